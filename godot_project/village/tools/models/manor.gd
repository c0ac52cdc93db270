extends "manor_plan.gd"
## The outside of Thackeray Manor, and the leaf of its doors.

const SANDSTONE: Color = Color(0.54, 0.53, 0.5)
const LAMPLIGHT: Color = Color(1.0, 0.72, 0.32, 0.0)
const EAVES: float = 8.6
const RIDGE_Z: float = -1.5


func model_manor() -> void:
	for corner: int in OUTSIDE.size():
		for level: float in [0.0, STOREY]:
			_outer_wall(along(OUTSIDE[corner], OUTSIDE[corner - 1], level), level)
	at(Vector3(0, EAVES, RIDGE_Z))
	solid(Grain.MASONRY, SANDSTONE)
	shell(Vector3(20, 0.02, 13), 5.4)
	solid(Grain.SLATE, SLATE)
	roof(-0.2, Vector3(20.6, 5.8, 14), 0.18, 0.25)
	for x: float in [-9.4, -3.3, 3.3, 9.4]:
		chimney(Vector3(x, 3.6, 0), 4.6 + vary(0.4), 3)
	for side: float in [-1.0, 1.0]:
		_wing(side)
	trim(Grain.MASONRY, SANDSTONE)
	at(Vector3(0, EAVES, 3.2), 90.0)
	shell(Vector3(3.7, 0.9, 3), 2.2)
	trim(Grain.SLATE, SLATE)
	roof(0.7, Vector3(4.2, 2.5, 3.6), 0.14, 0.05)
	at(Vector3(0, EAVES, 5.05))
	lancet(Vector2(0, 0.4), Vector2(0.7, 1.4), VOID)
	at(Vector3(6.5, 0, -8), 180.0)
	ivy(Vector3.ZERO, Vector2(3, 5))


## One of a pair. It hangs on the y axis, and reaches along x to the middle of the doorway.
func model_door_leaf() -> void:
	var size := Vector3(DOORWAY.x / 2.0 - 0.04, DOORWAY.y - 0.04, 0.07)
	# What a shut door would shade is out of sight behind it.
	trim(Grain.PLANKS, Color(0.36, 0.28, 0.23))
	box(Vector3(size.x / 2.0, 0, 0), size)
	for side: float in [-1.0, 1.0]:
		for field: Vector2 in [Vector2(0.22, 0.75), Vector2(1.2, 1.05), Vector2(2.42, 0.45)]:
			trim(Grain.ROUGH, TIMBER.darkened(0.3))
			panel(Rect2(0.15, field.x, 0.66, field.y), side * 0.045)
			trim(Grain.BARK, Color(0.42, 0.33, 0.26))
			panel(Rect2(0.15, field.x, 0.66, field.y).grow(-0.05), side * 0.06)
		trim(Grain.PLASTER, Color(0.75, 0.62, 0.36, 0.8))
		box(Vector3(size.x - 0.08, 1.04, side * 0.07), Vector3(0.06, 0.12, 0.07))


func _outer_wall(length: float, level: float) -> void:
	solid(Grain.MASONRY, SANDSTONE)
	var stretches: Array[Vector2] = cover(length, EAVES - STOREY if level else STOREY)
	trim(Grain.ROUGH, DRESSED)
	for stretch: Vector2 in stretches:
		for height: float in [0.0, 4.0] if level else [0.5]:
			beam(Vector3(stretch.x, height, 0), Vector3(stretch.y, height, 0), 0.22)
	for casement: Vector2 in in_wall(WINDOWS, length):
		window(Vector2(casement.x, SILL), Vector2(casement.y, WINDOW_HEIGHT), DRESSED)
	for doorway: Vector2 in in_wall(DOORWAYS, length):
		trim(Grain.ROUGH, DRESSED)
		for side: float in [-1.0, 1.0]:
			box(Vector3(doorway.x + side * 1.21, 0, 0.05), Vector3(0.44, DOORWAY.y, 0.2))
		box(Vector3(doorway.x, DOORWAY.y - 0.02, 0.08), Vector3(3.0, 0.32, 0.3))
		slab([Vector2(-1.6, 0), Vector2(1.6, 0), Vector2(0, 0.75)], Vector3(doorway.x, DOORWAY.y + 0.3, 0.1), 0.36)
		sheet(Rect2(doorway.x - 1.4, -0.2, 2.8, 1.0), 0.03)


func _wing(side: float) -> void:
	const WIDTH: float = 6.0
	const RISE: float = 4.4
	at(Vector3(side * 7, EAVES, 3.25), 90.0)
	solid(Grain.MASONRY, SANDSTONE)
	shell(Vector3(7.5, 0.02, WIDTH), RISE)
	solid(Grain.SLATE, SLATE)
	roof(-0.3, Vector3(8.0, RISE + 0.4, WIDTH + 0.8), 0.18, 0.1)
	at(Vector3(side * 7, 0, 7))
	lancet(Vector2(0, EAVES + 0.3), Vector2(1.3, 2.2), LAMPLIGHT if side < 0.0 else DARK_GLASS)
	box(Vector3(0, EAVES + RISE, 0.1), Vector3(0.35, 1.7, 0.35), 0.05)
	for edge: float in [-1.0, 1.0]:
		trim(Grain.ROUGH, DRESSED)
		beam(Vector3(edge * (WIDTH / 2.0 + 0.35), EAVES - 0.2, 0.2), Vector3(0, EAVES + 0.25 + RISE, 0.2), 0.3)
		for quoin: int in 8:
			box(Vector3(edge * (WIDTH / 2.0 - 0.12), quoin, -0.12), Vector3(0.46, 0.5, 0.46))
	ivy(Vector3(side * 2.0, 0, 0), Vector2(2.2, 7))
