extends "building_parts.gd"
## Props: what the villagers left behind.


func model_cart() -> void:
	for side: float in [-1.0, 1.0]:
		at(Vector3(side * 0.78, 0.6, -0.4), 90.0)
		solid(Grain.ROUGH, TIMBER.lightened(0.12))
		hoop(Vector3.ZERO, 0.56, 0.08)
		for spoke: int in 4:
			var out: Vector3 = Vector3.UP.rotated(Vector3.BACK, spoke * PI / 4.0) * 0.56
			beam(-out, out, 0.05)
	place = Transform3D(Basis(Vector3.RIGHT, 0.3), Vector3(0, 0.66, -0.4))
	solid(Grain.PLANKS, BOARDS)
	box(Vector3.ZERO, Vector3(1.3, 0.08, 1.9))
	box(Vector3(0, 0, -0.92), Vector3(1.3, 0.4, 0.06))
	for side: float in [-1.0, 1.0]:
		solid(Grain.PLANKS, BOARDS)
		box(Vector3(side * 0.63, 0, 0), Vector3(0.06, 0.4, 1.9))
		trim(Grain.ROUGH, TIMBER)
		beam(Vector3(side * 0.55, -0.04, -1.0), Vector3(side * 0.42, -0.04, 2.0), 0.09)
		for z: float in [-0.9, 0.0, 0.9]:
			beam(Vector3(side * 0.68, 0, z), Vector3(side * 0.7, 0.55, z), 0.06)
	trim(Grain.THATCH, STRAW)
	lathe(Vector3(0, 0.05, 0.3), [Vector2(0.62, 0), Vector2(0.5, 0.35), Vector2(0, 0.5)], 7, 0.12)


func model_pebble() -> void:
	trim(Grain.ROUGH, Color(0.9, 0.9, 0.88))
	lathe(Vector3.ZERO, [Vector2(0, -0.06), Vector2(0.08, -0.03), Vector2(0.07, 0.04), Vector2(0, 0.07)], 5, 0.2)


func model_rushlight() -> void:
	trim(Grain.ROUGH, IRON)
	lathe(Vector3.ZERO, [Vector2(0.13, 0), Vector2(0.11, 0.07), Vector2(0.02, 0.09), Vector2(0.02, 0.36)], 6)
	trim(Grain.PLASTER, Color(0.95, 0.88, 0.62, 0.6))
	beam(Vector3(-0.14, 0.2, 0), Vector3(0.12, 0.5, 0), 0.025)


func model_barrels() -> void:
	_barrel(Vector3(-0.3, 0, -0.2), 1.0)
	_barrel(Vector3(0.36, 0, -0.05), 0.78)
	at(Vector3(-0.05, 0, 0.42), 20.0)
	solid(Grain.PLANKS, BOARDS.lightened(0.1))
	box(Vector3.ZERO, Vector3(0.6, 0.42, 0.45))


func model_fingerpost() -> void:
	lean.y = Vector3(0.07, 1, 0.03)
	solid(Grain.ROUGH, STONE)
	lathe(Vector3.ZERO, [Vector2(0.32, 0), Vector2(0.24, 0.3), Vector2(0, 0.36)], 6, 0.1)
	solid(Grain.ROUGH, BOARDS)
	beam(Vector3.ZERO, Vector3.UP * 3.0, 0.13)
	for arm: int in 3:
		at(Vector3.UP * (2.25 + arm * 0.24), arm * 115.0)
		solid(Grain.ROUGH, LIME.darkened(0.2))
		var finger: Array[Vector2] = [
			Vector2(0, 0), Vector2(0.8, -0.04), Vector2(0.98, 0.05), Vector2(0.8, 0.15), Vector2(0, 0.19)
		]
		slab(finger, Vector3.ZERO, 0.04)


## Half sunk, by the stern.
func model_punt() -> void:
	place = Transform3D(Basis.from_euler(Vector3(0.1, 0, 0.09)), Vector3(0, -0.08, 0))
	trim(Grain.ROUGH, BOARDS.lightened(0.15))
	var last: Array[Vector3] = []
	for rib: Vector3 in [
		Vector3(0.03, 0.25, -2.2), Vector3(0.5, 0.05, -1.2), Vector3(0.62, 0, 0), Vector3(0.45, 0, 1.7)
	]:
		var keel := Vector3(rib.x * 0.7, rib.y, rib.z * 0.92)
		var gunwale := Vector3(rib.x, 0.42 + rib.y * 0.6, rib.z)
		var next: Array[Vector3] = [gunwale, keel, keel * Vector3(-1, 1, 1), gunwale * Vector3(-1, 1, 1)]
		for strake: int in 0 if last.is_empty() else 3:
			face([last[strake], next[strake], next[strake + 1], last[strake + 1]])
		beam(next[0], next[3], 0.1)
		last = next
	face(last)
	at()
	trim(Grain.ROUGH, TIMBER)
	limb([Vector3(0.7, 0, -2), Vector3(0.95, 2.6, -2.2)], 0.06, 0.04, 4)


func _barrel(foot: Vector3, height: float) -> void:
	solid(Grain.PLANKS, BOARDS)
	var profile: Array[Vector2] = []
	for step: Vector2 in [
		Vector2(0.29, 0), Vector2(0.37, 0.33), Vector2(0.37, 0.67), Vector2(0.29, 1), Vector2(0, 0.96)
	]:
		profile.append(step * height)
	lathe(foot, profile, 8, 0.001)
	trim(Grain.ROUGH, IRON)
	for level: float in [0.27, 0.67]:
		lathe(foot, [Vector2(0.38, level) * height, Vector2(0.38, level + 0.06) * height], 8)
