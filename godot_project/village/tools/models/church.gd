extends "building_parts.gd"
## St. Brannoc's and its churchyard.

const MOONLIT_GLASS: Color = Color(0.27, 0.4, 0.53, 0.0)
const DOORWAY: Vector2 = Vector2(2.6, 4.1)


func model_nave() -> void:
	_long_wall(Vector3(0, 0, 4), 0.0, 5.0)
	_long_wall(Vector3(0, 0, -4), 180.0, 4.0)
	for side: float in [-1.0, 1.0]:
		at(Vector3(side * 8.3, 0, 0), side * 90.0)
		solid(Grain.MASONRY, STONE)
		slab(
			[Vector2(-4.3, 0), Vector2(4.3, 0), Vector2(4.3, 5.9), Vector2(0, 10.5), Vector2(-4.3, 5.9)],
			Vector3.ZERO,
			0.6
		)
	for side: float in [-1.0, 1.0]:
		at(Vector3(8.3 + side * 0.3, 0, 0), side * 90.0)
		lancet(Vector2(0, 2.4), Vector2(1.7, 4.8), MOONLIT_GLASS)
		for x: float in [-2.0, 2.0]:
			lancet(Vector2(x, 2.4), Vector2(1.0, 3.2), MOONLIT_GLASS)
	at(Vector3(8.3, 0, 0), 90.0)
	cross(Vector3(0, 10.4, 0), 1.7, 0.2)
	at()
	solid(Grain.SLATE, SLATE)
	roof(5.4, Vector3(16.4, 4.6, 9.6), 0.18, 0.22)
	_trusses()
	_altar()
	_furnishings()


func model_tower() -> void:
	var stages: Array[Vector3] = [Vector3(5.6, 5.5, 5.6), Vector3(5.3, 4.2, 5.3), Vector3(5.0, 4.3, 5.0)]
	var top: float = 0.0
	for stage: Vector3 in stages:
		at()
		solid(Grain.MASONRY, STONE)
		box(Vector3.UP * top, stage)
		trim(Grain.ROUGH, DRESSED)
		box(Vector3.UP * (top + stage.y - 0.15), Vector3(stage.x + 0.25, 0.25, stage.z + 0.25))
		for wall: int in 4:
			var half: float = on_wall(wall, stage) / 2.0
			solid(Grain.MASONRY, DRESSED)
			box(Vector3(half - 0.25, top, -0.25), Vector3(0.95, stage.y, 0.95), 0.8)
			if stage == stages[-1]:
				_belfry(top, half)
			else:
				lancet(Vector2(0, top + 1.6), Vector2(0.6, 1.9), VOID)
		top += stage.y
	on_wall(0, stages[0])
	ivy(Vector3(-1.2, 0, 0.1), Vector2(3, 6))
	at()
	solid(Grain.SLATE, SLATE)
	limb([Vector3(0, top, 0), Vector3(0.05, top + 2.4, 0), Vector3(0.4, top + 5.4, 0)], 1.9, 0.04, 8)
	trim(Grain.ROUGH, IRON)
	cross(Vector3(0.4, top + 5.2, 0), 1.3, 0.1)


func model_lych_gate() -> void:
	for side: float in [-1.0, 1.0]:
		solid(Grain.MASONRY, STONE)
		box(Vector3(side * 1.7, 0, 0), Vector3(0.6, 1.0, 2.4))
		trim(Grain.ROUGH, DRESSED)
		box(Vector3(side * 1.7, 1.0, 0), Vector3(0.7, 0.1, 2.5))
		solid(Grain.ROUGH, TIMBER.lightened(0.1))
		beam(Vector3(side * 1.7, 3.4, -1.35), Vector3(side * 1.7, 3.4, 1.35), 0.2)
		beam(Vector3(side * 1.7, 1.1, 0), Vector3(side * 1.7, 3.4, 0), 0.28)
		for z: float in [-1.05, 1.05]:
			beam(Vector3(side * 1.7, 1.1, z), Vector3(side * 1.7, 3.4, z), 0.14)
			limb([Vector3(side * 1.7, 2.4, z), Vector3(side * 1.3, 3.1, z), Vector3(side * 0.6, 3.5, z)], 0.09, 0.07, 4)
			beam(Vector3(side * 2.1, 3.4, z * 1.25), Vector3(0, 4.75, z * 1.25), 0.17)
	for z: float in [-1.05, 1.05]:
		beam(Vector3(-1.9, 3.5, z), Vector3(1.9, 3.5, z), 0.19)
		beam(Vector3(0, 3.5, z), Vector3(0, 4.7, z), 0.15)
	cross(Vector3(0, 4.8, 1.3), 0.75, 0.09)
	trim(Grain.ROUGH, IRON.lightened(0.1))
	box(Vector3(0, 2.9, -1.05), Vector3(0.28, 0.04, 0.28))
	box(Vector3(0, 3.3, -1.05), Vector3(0.36, 0.14, 0.36), 0.2)
	for corner: int in 4:
		var bar: Vector3 = Vector3(0.13, 0, 0.13).rotated(Vector3.UP, corner * PI / 2.0)
		beam(Vector3(0, 2.9, -1.05) + bar, Vector3(0, 3.3, -1.05) + bar, 0.025)
	at(Vector3.ZERO, 90.0)
	solid(Grain.SLATE, SLATE)
	roof(3.35, Vector3(2.8, 1.5, 4.7), 0.1, 0.06)


func model_mausoleum() -> void:
	at(Vector3.ZERO, 90.0)
	solid(Grain.MASONRY, DRESSED)
	shell(Vector3(4.2, 3, 3.5), 1.25)
	solid(Grain.SLATE, SLATE)
	roof(2.95, Vector3(4.8, 1.4, 4.2), 0.14, 0.03)
	at(Vector3(0, 0, 2.1))
	trim(Grain.ROUGH, VOID)
	slab(arch(1.3, 2.3), Vector3(0, 0, 0.02))
	surround(Vector3.ZERO, Vector2(1.3, 2.3), 0.2)
	cross(Vector3(0, 4.4, 0.1), 0.9, 0.13)
	for x: float in [-1.5, 1.5]:
		lathe(Vector3(x, 0, 0), [Vector2(0.3, 0), Vector2(0.2, 0.4), Vector2(0.17, 2.6), Vector2(0.3, 3)], 6)
	trim(Grain.ROUGH, IRON.lightened(0.15))
	for bar: int in 5:
		beam(Vector3(bar * 0.24 - 0.48, 0, 0.08), Vector3(bar * 0.24 - 0.48, 2.0, 0.08), 0.04)


func model_headstone() -> void:
	place = Transform3D(Basis.from_euler(Vector3(-0.1, 0, 0.07)), Vector3(0, -0.05, 0))
	solid(Grain.ROUGH, DRESSED)
	slab(arch(0.68, 1.15), Vector3.ZERO, 0.16)
	trim(Grain.ROUGH, STONE.darkened(0.45))
	for side: float in [-0.075, 0.075]:
		cross(Vector3(0, 0.68, side), 0.28, 0.03)
		for line: int in 3:
			var half := Vector3(0.2 - 0.04 * line, 0, 0)
			beam(Vector3(0, 0.56 - line * 0.1, side) - half, Vector3(0, 0.56 - line * 0.1, side) + half, 0.022)


func model_grave_cross() -> void:
	solid(Grain.ROUGH, STONE)
	box(Vector3.ZERO, Vector3(0.7, 0.3, 0.34), 0.8)
	place = Transform3D(Basis.from_euler(Vector3(0.06, 0, -0.11)), Vector3(0, 0.2, 0))
	solid(Grain.ROUGH, DRESSED)
	cross(Vector3.ZERO, 1.25, 0.16)
	hoop(Vector3(0, 0.875, 0), 0.24, 0.06)


func model_chest_tomb() -> void:
	solid(Grain.MASONRY, STONE)
	box(Vector3.ZERO, Vector3(0.95, 0.74, 2.05))
	trim(Grain.ROUGH, STONE)
	box(Vector3.ZERO, Vector3(1.15, 0.16, 2.25), 0.95)
	trim(Grain.ROUGH, VOID)
	box(Vector3(0, 0.74, 0), Vector3(0.75, 0.01, 1.85))
	at(Vector3(0.1, 0.75, 0), 11.0)
	solid(Grain.ROUGH, DRESSED)
	box(Vector3.ZERO, Vector3(1.1, 0.16, 2.2), 0.92)


func model_market_cross() -> void:
	solid(Grain.MASONRY, STONE)
	for step: int in 3:
		var radius: float = 1.35 - step * 0.33
		lathe(Vector3.UP * step * 0.27, [Vector2(radius, 0), Vector2(radius, 0.27), Vector2(0, 0.27)], 8)
	solid(Grain.ROUGH, DRESSED)
	box(Vector3(0, 0.8, 0), Vector3(0.46, 2.5, 0.4), 0.6)
	cross(Vector3(0, 3.0, 0), 1.9, 0.24)
	hoop(Vector3(0, 4.33, 0), 0.4, 0.1)


func model_candle_stand() -> void:
	solid(Grain.ROUGH, DRESSED)
	lathe(
		Vector3.ZERO,
		[
			Vector2(0.36, 0),
			Vector2(0.33, 0.14),
			Vector2(0.17, 0.26),
			Vector2(0.13, 0.8),
			Vector2(0.3, 0.96),
			Vector2(0.3, 1.02),
			Vector2(0, 1.02)
		],
		8
	)
	trim(Grain.ROUGH, IRON)
	hoop(Vector3(0, 1.5, 0), 0.42, 0.035)
	cross(Vector3(0, 1.9, 0), 0.36, 0.035)


func model_candle() -> void:
	trim(Grain.PLASTER, Color(0.95, 0.92, 0.8, 0.6))
	lathe(Vector3.UP, [Vector2(0.2, 0.02), Vector2(0.09, 0.08), Vector2(0.08, 0.48), Vector2(0, 0.46)], 7, 0.08)
	for drip: int in 7:
		var rim: Vector3 = Vector3(0.3, 1.03, 0).rotated(Vector3.UP, drip + vary(0.3))
		limb([rim, rim + Vector3.DOWN * (0.12 + vary(0.12))], 0.035, 0.008, 3)
	trim(Grain.ROUGH, IRON)
	beam(Vector3(0, 1.45, 0), Vector3(0.01, 1.53, 0), 0.015)


func _long_wall(middle: Vector3, degrees: float, door_x: float) -> void:
	at(middle, degrees)
	var outline: Array[Vector2] = [Vector2(8, 0), Vector2(8, 5.7), Vector2(-8, 5.7), Vector2(-8, 0)]
	for point: Vector2 in arch(DOORWAY.x, DOORWAY.y):
		outline.append(point + Vector2(door_x, 0))
	solid(Grain.MASONRY, STONE)
	slab(outline, Vector3.ZERO, 0.6)
	for x: float in [-8.1, -4.6, -1.2, 2.1, 8.1]:
		solid(Grain.MASONRY, DRESSED)
		box(Vector3(x, 0, 0.3), Vector3(0.75, 2.6, 0.6), 0.9)
		box(Vector3(x, 2.6, 0.25), Vector3(0.62, 2.3, 0.5), 0.6)
	ivy(Vector3(7.4, 0, 0.3), Vector2(1.6, 5))
	ivy(Vector3(-4.4, 0, 0.5), Vector2(2, 3))
	var wall: Transform3D = place
	for side: float in [-1.0, 1.0]:
		place = wall * Transform3D(Basis.from_scale(Vector3(1, 1, side)), Vector3(0, 0, side * 0.3))
		surround(Vector3(door_x, 0, 0), DOORWAY - Vector2(0.04, 0.04), 0.34)
		for x: float in [-6.3, -2.9, 0.5]:
			lancet(Vector2(x, 1.9), Vector2(1.1, 2.9), MOONLIT_GLASS)


func _trusses() -> void:
	trim(Grain.ROUGH, TIMBER)
	for x: float in [-6.0, -2.0, 2.0, 6.0]:
		beam(Vector3(x, 5.5, -3.8), Vector3(x, 5.5, 3.8), 0.28)
		beam(Vector3(x, 5.5, 0), Vector3(x, 9.5, 0), 0.22)
		for side: float in [-1.0, 1.0]:
			beam(Vector3(x, 4.4, side * 3.7), Vector3(x, 5.5, side * 2.5), 0.2)


func _furnishings() -> void:
	at()
	for row: int in 8:
		for column: int in 13:
			var flag := Vector3(column * 1.24 - 7.6 + row % 2 * 0.45, 0.016, row * 0.96 - 3.36)
			trim(Grain.ROUGH, STONE.darkened(0.12 + vary(0.12)))
			var corners: Array[Vector3] = []
			for corner: Vector2 in [Vector2(-1, -1), Vector2(1, -1), Vector2(1, 1), Vector2(-1, 1)]:
				corners.append(flag + Vector3(corner.x * 0.6 + vary(0.015), 0, corner.y * 0.46 + vary(0.015)))
			face(corners)
	trim(Grain.ROUGH, IRON)
	box(Vector3.ZERO, Vector3(16.4, 0.008, 7.8))
	trim(Grain.PLASTER, LIME)
	for _page: int in 16:
		at(Vector3(vary(6.0), 0.024, vary(3.0)), vary(180.0))
		face([Vector3.ZERO, Vector3(0.16, 0, 0), Vector3(0.16, 0.03, 0.23), Vector3(0, 0, 0.23)])
	sway = 0.04
	rooted_at = 5.4
	for x: float in [-2.0, 2.0, 6.0]:
		for side: float in [-1.0, 1.0]:
			at(Vector3(x, 5.4, side * 2.1), 90.0)
			trim(Grain.THATCH, Color(0.32, 0.21, 0.25))
			var rag: Array[Vector2] = [Vector2(0.42, 0), Vector2(-0.42, 0)]
			for tatter: int in 7:
				rag.append(Vector2(tatter * 0.14 - 0.42, -1.6 + tatter % 2 * 0.3 + vary(0.16)))
			slab(rag, Vector3.ZERO)
			trim(Grain.PLASTER, Color(0.66, 0.6, 0.45))
			cross(Vector3(0, -1.15, 0), 0.8, 0.07)
	sway = 0.0


func _altar() -> void:
	solid(Grain.ROUGH, DRESSED)
	box(Vector3(7.5, 0, -1), Vector3(0.85, 0.9, 2.0))
	trim(Grain.PLASTER, Color(0.45, 0.2, 0.2))
	box(Vector3(7.5, 0.45, -1), Vector3(1.04, 0.57, 0.9))
	trim(Grain.ROUGH, DRESSED)
	box(Vector3(7.5, 0.88, -1), Vector3(1.0, 0.12, 2.2))
	at(Vector3(7.6, 1, -1), 90.0)
	trim(Grain.PLASTER, Color(0.7, 0.62, 0.4))
	cross(Vector3.ZERO, 0.9, 0.06)


func _belfry(floor_height: float, half: float) -> void:
	for x: float in [-0.8, 0.8]:
		lancet(Vector2(x, floor_height + 0.8), Vector2(0.9, 2.7), VOID)
	var top: float = floor_height + 4.3
	trim(Grain.MASONRY, STONE)
	for x: float in [-1.2, 0.0, 1.2]:
		box(Vector3(x, top, -0.15), Vector3(0.65, 0.8, 0.35))
	box(Vector3(half - 0.2, top, -0.2), Vector3(0.7, 1.1, 0.7))
	box(Vector3(half - 0.2, top + 1.1, -0.2), Vector3(0.8, 1.7, 0.8), 0.03)
