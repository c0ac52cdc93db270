extends "building_parts.gd"
## What the Thackerays left in the manor. Each piece stands on the origin, with its front toward +Z.

const LINEN: Color = Color(0.7, 0.71, 0.7)
const PEWTER: Color = Color(0.55, 0.58, 0.62)
const BRASS: Color = Color(0.66, 0.53, 0.28)
const VELVET: Color = Color(0.38, 0.14, 0.17)
const BINDINGS: Array[Color] = [VELVET, Color(0.2, 0.3, 0.26), Color(0.45, 0.36, 0.24), Color(0.2, 0.24, 0.34)]


func model_bookcase() -> void:
	_shelves(Vector3(1.9, 3.0, 0.4), 0.25, 6)
	for shelf: int in 6:
		var x: float = -0.86
		while x < 0.74:
			var size := Vector2(0.1 + vary(0.04), 0.3 + vary(0.06))
			if random.randf() < 0.85:
				trim(Grain.PLASTER, BINDINGS[random.randi() % BINDINGS.size()].lightened(vary(0.08)))
				panel(Rect2(Vector2(x, 0.28 + shelf * 0.45), size), 0.13 + vary(0.03))
			x += size.x + 0.012


func model_dresser() -> void:
	solid(Grain.PLANKS, OAK)
	box(Vector3.ZERO, Vector3(1.8, 0.9, 0.46))
	trim(Grain.BARK, DARK_OAK)
	for x: float in [-0.8, -0.24, 0.32]:
		panel(Rect2(x, 0.15, 0.48, 0.62), 0.24)
	at(Vector3(0, 0.9, -0.1))
	_shelves(Vector3(1.8, 1.45, 0.24), 0.0, 3)
	trim(Grain.PLASTER, Color(0.7, 0.75, 0.8))
	for plate: int in 12:
		if plate % 5 != 3:
			slab(oval(Vector2(0.16, 0.16), 10), Vector3(plate % 4 * 0.41 - 0.62, 0.2 + floorf(plate / 4.0) * 0.45, 0))


## Its embers have never quite gone out.
func model_hearth() -> void:
	solid(Grain.MASONRY, STONE)
	box(Vector3(0, 1.5, -0.08), Vector3(1.9, 2.45, 0.42), 0.85)
	for side: float in [-1.0, 1.0]:
		solid(Grain.ROUGH, DRESSED)
		box(Vector3(side * 0.85, 0, 0), Vector3(0.34, 1.3, 0.52))
		_candlestick(Vector3(side * 0.85, 1.58, 0.2))
	trim(Grain.ROUGH, DRESSED)
	box(Vector3(0, 1.3, 0), Vector3(2.1, 0.28, 0.56), 1.07)
	box(Vector3(0, 0, 0.1), Vector3(2.2, 0.07, 0.8))
	trim(Grain.MASONRY, IRON.darkened(0.4))
	panel(Rect2(-0.7, 0, 1.4, 1.3), -0.2)
	trim(Grain.BARK, IRON)
	for _log: int in 3:
		limb([Vector3(-0.45, 0.16, vary(0.12)), Vector3(0.45, 0.22 + vary(0.1), vary(0.12))], 0.08, 0.06, 4)
	for _ember: int in 9:
		glow(Color(0.5, 0.13, 0.05).darkened(random.randf() * 0.6))
		box(Vector3(vary(0.4), 0.07, 0.12 + vary(0.12)), Vector3(0.09, 0.05, 0.08), 0.5)


func model_bed() -> void:
	solid(Grain.PLANKS, DARK_OAK)
	box(Vector3(0, 0, -1.12), Vector3(1.8, 1.6, 0.08))
	box(Vector3.ZERO, Vector3(1.8, 0.45, 2.2))
	trim(Grain.PLASTER, LINEN)
	box(Vector3(0, 0.45, 0), Vector3(1.76, 0.24, 2.16), 0.95)
	for x: float in [-0.42, 0.42]:
		box(Vector3(x, 0.68, -0.8), Vector3(0.68, 0.16, 0.44), 0.7)
	trim(Grain.ROUGH, VELVET)
	box(Vector3(0, 0.25, 0.38), Vector3(1.92, 0.48, 1.56), 0.93)
	solid(Grain.ROUGH, VELVET)
	box(Vector3(0, 2.6, 0), Vector3(2.0, 0.36, 2.4))
	for corner: Vector3 in [Vector3(-1, 0, -1), Vector3(1, 0, -1), Vector3(1, 0, 1), Vector3(-1, 0, 1)]:
		var foot: Vector3 = corner * Vector3(0.9, 0, 1.1)
		solid(Grain.BARK, OAK)
		limb([foot, foot + Vector3.UP * 2.6], 0.09, 0.05, 5)
		trim(Grain.PLASTER, VELVET.darkened(0.1))
		var drape: Array[Vector2] = [Vector2(0.17, 0.8), Vector2(0.1, 1.35), Vector2(0.2, 2.0), Vector2(0.3, 2.6)]
		lathe(foot * 0.88, drape, 6, 0.12)


## Laid for a supper that nobody ate.
func model_dining_table() -> void:
	_table(Vector3(2.6, 0.8, 1.0))
	trim(Grain.PLASTER, LINEN)
	box(Vector3(0, 0.6, 0), Vector3(2.66, 0.215, 0.6))
	for x: float in [-0.45, 0.45]:
		_candlestick(Vector3(x, 0.81, 0))
	for seat: int in 6:
		var side: float = 1.0 if seat < 3 else -1.0
		at(Vector3((seat % 3 - 1) * 0.85, 0, 0))
		trim(Grain.PLASTER, PEWTER)
		lathe(Vector3(0, 0.82, side * 0.32), [Vector2(0.15, 0.02), Vector2(0, 0)], 7)
		at(Vector3((seat % 3 - 1) * 0.85, 0, side * 0.62), 90.0 + side * 90.0 + vary(14.0))
		_chair()


func model_desk() -> void:
	_table(Vector3(1.6, 0.8, 0.8))
	_candlestick(Vector3(-0.6, 0.8, -0.2))
	trim(Grain.PLASTER, LINEN)
	for side: float in [-1.0, 1.0]:
		var fore_edge := Vector3(side * 0.24, 0.86, 0)
		face([Vector3(0, 0.81, 0), fore_edge, fore_edge + Vector3.BACK * 0.32, Vector3(0, 0.81, 0.32)])
	trim(Grain.ROUGH, Color(0.45, 0.45, 0.34))
	var globe: Array[Vector2] = [Vector2(0.12, 0), Vector2(0.02, 0.12), Vector2(0.17, 0.2), Vector2(0.22, 0.34)]
	globe.append_array([Vector2(0.16, 0.48), Vector2(0, 0.55)])
	lathe(Vector3(0.52, 0.8, -0.1), globe, 8, 0.001)


func model_shrouded_chair() -> void:
	solid(Grain.PLASTER, LINEN)
	lathe(Vector3.ZERO, [Vector2(0.56, 0), Vector2(0.46, 0.3), Vector2(0.47, 0.6), Vector2(0, 0.5)], 10, 0.1)
	place = Transform3D(Basis.from_scale(Vector3(1, 1, 0.5)), Vector3(0, 0, -0.26))
	var back: Array[Vector2] = [Vector2(0.54, 0), Vector2(0.44, 0.8), Vector2(0.45, 1.2), Vector2(0.25, 1.4)]
	back.append(Vector2(0, 1.44))
	lathe(Vector3.ZERO, back, 10, 0.1)


func model_clock() -> void:
	solid(Grain.BARK, OAK)
	box(Vector3.ZERO, Vector3(0.62, 0.55, 0.42))
	box(Vector3(0, 0.55, 0), Vector3(0.46, 1.35, 0.32))
	slab(arch(0.62, 0.95), Vector3(0, 1.9, 0), 0.42)
	trim(Grain.PLASTER, VOID)
	panel(Rect2(-0.14, 0.7, 0.28, 1.05), 0.17)
	beam(Vector3(0, 2.24, 0.23), Vector3(0, 2.43, 0.23), 0.025)
	beam(Vector3(0, 2.24, 0.23), Vector3(-0.06, 2.35, 0.23), 0.03)
	trim(Grain.PLASTER, Color(0.8, 0.8, 0.72, 0.7))
	slab(oval(Vector2(0.23, 0.23), 12), Vector3(0, 2.24, 0.22))
	trim(Grain.PLASTER, BRASS)
	beam(Vector3(0, 1.75, 0.18), Vector3(0.03, 0.95, 0.18), 0.02)
	hoop(Vector3(0.03, 0.9, 0.18), 0.05, 0.05)


func model_armour() -> void:
	solid(Grain.ROUGH, DARK_OAK)
	box(Vector3.ZERO, Vector3(0.6, 0.3, 0.5), 0.9)
	trim(Grain.PLASTER, PEWTER)
	for side: float in [-1.0, 1.0]:
		limb(
			[Vector3(side * 0.13, 0.3, 0), Vector3(side * 0.12, 0.75, 0.03), Vector3(side * 0.1, 1.2, 0)], 0.06, 0.1, 5
		)
		limb([Vector3(side * 0.24, 1.75, 0), Vector3(side * 0.3, 1.42, 0.02), Vector3(0, 1.3, 0.22)], 0.1, 0.05, 5)
	slab([Vector2(-0.04, 1.2), Vector2(0, 0.3), Vector2(0.04, 1.2)], Vector3(0, 0, 0.23))
	beam(Vector3(-0.16, 1.2, 0.23), Vector3(0.16, 1.2, 0.23), 0.035)
	solid(Grain.PLASTER, PEWTER)
	var plate: Array[Vector2] = [Vector2(0.24, 1.05), Vector2(0.15, 1.3), Vector2(0.24, 1.65), Vector2(0.07, 1.82)]
	plate.append_array([Vector2(0.14, 1.9), Vector2(0.13, 2.06), Vector2(0, 2.18)])
	lathe(Vector3.ZERO, plate, 6)
	trim(Grain.PLASTER, VOID)
	box(Vector3(0, 1.97, 0.05), Vector3(0.22, 0.03, 0.19))


func model_trunk() -> void:
	solid(Grain.PLANKS, OAK)
	box(Vector3.ZERO, Vector3(1.1, 0.55, 0.62))
	box(Vector3(0, 0.56, 0), Vector3(1.14, 0.18, 0.66), 0.82)
	trim(Grain.ROUGH, IRON)
	for x: float in [-0.36, 0.36]:
		box(Vector3(x, 0, 0), Vector3(0.07, 0.6, 0.68))
	trim(Grain.PLASTER, BRASS)
	panel(Rect2(-0.06, 0.42, 0.12, 0.14), 0.33)


func model_cradle() -> void:
	_rockers(0.45, 0.4, 90.0)
	solid(Grain.PLANKS, OAK)
	box(Vector3(0, 0.14, 0), Vector3(0.9, 0.45, 0.45), 1.2)
	trim(Grain.PLASTER, LINEN)
	box(Vector3(0.05, 0.59, 0), Vector3(0.9, 0.06, 0.46), 0.8)
	at(Vector3(-0.36, 0.58, 0), 90.0)
	solid(Grain.PLANKS, OAK)
	slab(arch(0.54, 0.48), Vector3.ZERO, 0.34)


func model_rocking_horse() -> void:
	_rockers(0.65, 0.17, 0.0)
	solid(Grain.ROUGH, LINEN)
	var horse: Array[Vector2] = [Vector2(-0.42, 0.58), Vector2(0.34, 0.56), Vector2(0.44, 0.98), Vector2(0.62, 0.88)]
	horse.append_array([Vector2(0.68, 0.97), Vector2(0.42, 1.24), Vector2(0.16, 0.84), Vector2(-0.4, 0.84)])
	slab(horse, Vector3.ZERO, 0.2)
	trim(Grain.ROUGH, LINEN)
	for end: float in [-1.0, 1.0]:
		for side: float in [-1.0, 1.0]:
			beam(Vector3(end * 0.3, 0.62, side * 0.07), Vector3(end * 0.46, 0.12, side * 0.17), 0.06)
	trim(Grain.ROUGH, VELVET)
	box(Vector3(-0.08, 0.68, 0), Vector3(0.3, 0.19, 0.24))
	trim(Grain.THATCH, IRON)
	beam(Vector3(0.38, 1.24, 0), Vector3(0.13, 0.88, 0), 0.08)
	limb([Vector3(-0.4, 0.8, 0), Vector3(-0.56, 0.72, 0), Vector3(-0.6, 0.4, 0)], 0.06, 0.02, 4)


## An open case whose lowest shelf is `lowest` up.
func _shelves(size: Vector3, lowest: float, count: int) -> void:
	solid(Grain.PLANKS, DARK_OAK.darkened(0.4))
	panel(Rect2(-size.x / 2.0, 0, size.x, size.y), 0.06 - size.z / 2.0)
	solid(Grain.BARK, OAK)
	for side: float in [-1.0, 1.0]:
		box(Vector3(side * (size.x / 2.0 - 0.04), 0, 0), Vector3(0.08, size.y, size.z))
	trim(Grain.BARK, OAK)
	box(Vector3.UP * (size.y - 0.05), Vector3(size.x, 0.14, size.z), 1.08)
	for shelf: int in count:
		var height: float = lowest + shelf * 0.45
		panel(Rect2(-size.x / 2.0, height - 0.03, size.x, 0.06), size.z / 2.0 - 0.01)
		sheet(Rect2(-size.x / 2.0, -size.z / 2.0, size.x, size.z - 0.01), height + 0.03)


func _table(size: Vector3) -> void:
	solid(Grain.BARK, OAK)
	box(Vector3.UP * (size.y - 0.1), Vector3(size.x, 0.1, size.z))
	for corner: Vector3 in [Vector3(-1, 0, -1), Vector3(1, 0, -1), Vector3(1, 0, 1), Vector3(-1, 0, 1)]:
		var foot: Vector3 = corner * (size / 2.0 - Vector3.ONE * 0.1)
		limb([foot, foot + Vector3.UP * (size.y - 0.1)], 0.04, 0.08, 4)


func _chair() -> void:
	trim(Grain.BARK, DARK_OAK)
	for x: float in [-0.2, 0.2]:
		beam(Vector3(x, 0, 0.2), Vector3(x, 0.45, 0.2), 0.05)
		beam(Vector3(x, 0, -0.2), Vector3(x, 1.25, -0.26), 0.05)
	trim(Grain.ROUGH, VELVET)
	box(Vector3.UP * 0.43, Vector3(0.46, 0.07, 0.46))
	solid(Grain.BARK, OAK)
	slab(arch(0.38, 0.7), Vector3(0, 0.65, -0.25))


func _candlestick(foot: Vector3) -> void:
	trim(Grain.PLASTER, BRASS)
	lathe(foot, [Vector2(0.07, 0), Vector2(0.02, 0.05), Vector2(0.04, 0.26)], 4)
	trim(Grain.PLASTER, LINEN)
	beam(foot + Vector3.UP * 0.26, foot + Vector3.UP * (0.4 + vary(0.07)), 0.035)


func _rockers(reach: float, apart: float, degrees: float) -> void:
	at(Vector3.ZERO, degrees)
	trim(Grain.BARK, DARK_OAK)
	for z: float in [-apart, apart]:
		var curve: Array[Vector3] = []
		for share: float in [-1.0, -0.5, 0.0, 0.5, 1.0]:
			curve.append(Vector3(share * reach, 0.05 + share * share * 0.17, z))
		limb(curve, 0.04, 0.04, 4)
	at()
