extends "building_parts.gd"
## The plan of Thackeray Manor, which its outside and its rooms share. The front door is toward +Z.
## The colliders in `pieces/manor.tscn` follow these figures.

const STOREY: float = 4.25
const CEILING: float = 8.15
const WALL: float = 0.4
const DOORWAY := Vector2(2.0, 3.1)
const SILL: float = 1.2
const WINDOW_HEIGHT: float = 2.1
## The outer faces of the walls, in x and z. Each outline goes round the same way.
const OUTSIDE: Array[Vector2] = [
	Vector2(-10, -8),
	Vector2(10, -8),
	Vector2(10, 7),
	Vector2(4, 7),
	Vector2(4, 5),
	Vector2(-4, 5),
	Vector2(-4, 7),
	Vector2(-10, 7),
]
## The middle of each doorway, on its floor. In w is 1 if the way through it runs along x.
const DOORWAYS: Array[Vector4] = [
	Vector4(0, 0, 4.8, 0),
	Vector4(0, 0, -7.8, 0),
	Vector4(-4.2, 0, 3.4, 1),
	Vector4(4.2, 0, 3.4, 1),
	Vector4(-4.2, 0, -6.2, 1),
	Vector4(4.2, 0, -6.2, 1),
	Vector4(-5.9, 0, -0.5, 0),
	Vector4(5.9, 0, -0.5, 0),
	Vector4(8.6, 0, -5.0, 0),
	Vector4(-4.2, STOREY, 3.4, 1),
	Vector4(4.2, STOREY, 3.4, 1),
	Vector4(-4.2, STOREY, -6.2, 1),
	Vector4(4.2, STOREY, -6.2, 1),
	Vector4(-5.9, STOREY, -0.5, 0),
	Vector4(5.9, STOREY, -0.5, 0),
	Vector4(8.6, STOREY, 1.8, 0),
]
## The same for each window, with its width in w.
const WINDOWS: Array[Vector4] = [
	Vector4(-7, 0, 6.8, 2.2),
	Vector4(7, 0, 6.8, 2.2),
	Vector4(-2.7, 0, 4.8, 1.1),
	Vector4(2.7, 0, 4.8, 1.1),
	Vector4(-2.7, 0, -7.8, 1.1),
	Vector4(2.7, 0, -7.8, 1.1),
	Vector4(-9.8, 0, -6.0, 1.4),
	Vector4(-9.8, 0, -2.8, 1.4),
	Vector4(-9.8, 0, 4.4, 1.4),
	Vector4(9.8, 0, -6.4, 1.2),
	Vector4(9.8, 0, 4.2, 1.4),
	Vector4(-7, STOREY, 6.8, 2.2),
	Vector4(7, STOREY, 6.8, 2.2),
	Vector4(-2.5, STOREY, 4.8, 1.2),
	Vector4(0, STOREY, 4.8, 1.2),
	Vector4(2.5, STOREY, 4.8, 1.2),
	Vector4(-2.5, STOREY, -7.8, 1.2),
	Vector4(0, STOREY, -7.8, 2.0),
	Vector4(2.5, STOREY, -7.8, 1.2),
	Vector4(-7, STOREY, -7.8, 1.4),
	Vector4(7, STOREY, -7.8, 1.4),
	Vector4(-9.8, STOREY, -6.0, 1.4),
	Vector4(-9.8, STOREY, -2.8, 1.4),
	Vector4(-9.8, STOREY, 4.4, 1.4),
	Vector4(9.8, STOREY, -2.6, 1.2),
	Vector4(9.8, STOREY, 4.2, 1.4),
]


## Moves `place` to the start of a wall, with x along it and +Z to its right in plan. Returns its length.
func along(from: Vector2, to: Vector2, level: float) -> float:
	at(Vector3(from.x, level, from.y), -rad_to_deg((to - from).angle()))
	return from.distance_to(to)


## Of these doorways or windows, those in the wall that `place` is on: how far along each is, and its w.
func in_wall(openings: Array[Vector4], length: float) -> Array[Vector2]:
	var found: Array[Vector2] = []
	for opening: Vector4 in openings:
		var local: Vector3 = place.affine_inverse() * Vector3(opening.x, opening.y, opening.z)
		if absf(local.y) < 0.1 and absf(local.z) < WALL * 0.6 and local.x > 0.0 and local.x < length:
			found.append(Vector2(local.x, opening.w))
	found.sort()
	return found


## Covers the wall that `place` is on, but for its doorways. Returns where each stretch between them starts and ends.
func cover(length: float, height: float) -> Array[Vector2]:
	var stretches: Array[Vector2] = []
	var start: float = 0.0
	for doorway: Vector2 in in_wall(DOORWAYS, length):
		stretches.append(Vector2(start, doorway.x - DOORWAY.x / 2.0))
		start = doorway.x + DOORWAY.x / 2.0
		panel(Rect2(start - DOORWAY.x, DOORWAY.y, DOORWAY.x, height - DOORWAY.y))
	stretches.append(Vector2(start, length))
	stretches.assign(stretches.filter(func(stretch: Vector2) -> bool: return stretch.y - stretch.x > 0.05))
	for stretch: Vector2 in stretches:
		panel(Rect2(stretch.x, 0, stretch.y - stretch.x, height))
	return stretches
