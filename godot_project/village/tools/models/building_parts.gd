extends "model_builder.gd"
## The parts that buildings share. Windows, doors and framing go on a wall in the plane z = 0.

const OAK: Color = Color(0.37, 0.28, 0.22)
const DARK_OAK: Color = Color(0.24, 0.18, 0.15)
const DARK_GLASS: Color = Color(0.13, 0.18, 0.25, 0.45)


## The outline of a pointed arch that stands on the origin.
static func arch(width: float, height: float) -> Array[Vector2]:
	var half: float = width / 2.0
	var spring: float = height - width * 0.7
	var outline: Array[Vector2] = [Vector2(0, height)]
	for step: Vector2 in [
		Vector2(half * 0.5, height - width * 0.17),
		Vector2(half * 0.87, height - width * 0.42),
		Vector2(half, spring),
		Vector2(half, 0)
	]:
		outline.push_back(step)
		outline.push_front(step * Vector2(-1, 1))
	return outline


static func oval(radii: Vector2, points: int) -> Array[Vector2]:
	var outline: Array[Vector2] = []
	for point: int in points:
		outline.append(Vector2.UP.rotated(TAU * point / points) * radii)
	return outline


## Four walls, with gables that rise by `rise` at the ends of x.
func shell(size: Vector3, rise: float) -> void:
	box(Vector3.ZERO, size)
	for end: float in [-size.x / 2.0, size.x / 2.0]:
		var eave := Vector3(end, size.y, size.z / 2.0)
		face([eave, eave * Vector3(1, 1, -1), Vector3(end, size.y + rise, 0)])


## A roof whose ridge runs along x. `size` is its length, rise and span; the ridge dips by `sag`.
func roof(eaves: float, size: Vector3, thickness: float, sag: float) -> void:
	const BAYS: int = 6
	for side: float in [-1.0, 1.0]:
		var plane := Vector3(0, size.z / 2.0, size.y * side)
		var last: Array[Vector3] = []
		for bay: int in BAYS + 1:
			var x: float = size.x * (float(bay) / BAYS - 0.5)
			var dip: float = sag * sin(PI * bay / BAYS)
			var edge := Vector3(x, eaves + vary(sag * 0.25), side * size.z / 2.0)
			var next: Array[Vector3] = [
				Vector3(x, eaves + size.y + thickness - dip, 0),
				Vector3(x, eaves + size.y * 0.42 + thickness - dip * 0.6, side * size.z * 0.28),
				edge + Vector3.UP * thickness,
				edge - Vector3(0, 0.05, side * thickness * 0.4),
			]
			for strip: int in 0 if last.is_empty() else 3:
				face([last[strip], next[strip], next[strip + 1], last[strip + 1]], plane)
			if bay % BAYS == 0:
				var under: Vector3 = next[0] + Vector3.DOWN * (thickness + 0.2)
				face([under, next[0], next[1], next[2], next[3]])
			last = next


func chimney(foot: Vector3, height: float, pots: int) -> void:
	var size := Vector3(0.85, height, 0.4 + 0.45 * pots)
	solid(Grain.MASONRY, Color(0.5, 0.45, 0.43))
	box(foot, size, 0.85)
	trim(Grain.ROUGH, STONE)
	box(foot + Vector3.UP * (height - 0.3), Vector3(size.x + 0.08, 0.18, size.z + 0.08))
	trim(Grain.PLASTER, Color(0.45, 0.35, 0.3))
	for pot: int in pots:
		var base: Vector3 = foot + Vector3(0, height, (pot - (pots - 1) / 2.0) * 0.42)
		limb([base, base + Vector3(vary(0.08), 0.7 + vary(0.2), vary(0.08))], 0.17, 0.12, 5)


## A casement whose sill is at `sill`. Glass with no alpha shines.
func window(sill: Vector2, size: Vector2, frame: Color = TIMBER, glass: Color = DARK_GLASS) -> void:
	var foot := Vector3(sill.x, sill.y, 0.04)
	var half := Vector3(size.x / 2.0, 0, 0)
	var up := Vector3(0, size.y, 0)
	trim(Grain.GLASS, glass)
	face([foot - half, foot + half, foot + half + up, foot - half + up])
	trim(Grain.ROUGH, frame)
	beam(foot - half * 1.25, foot + half * 1.25, 0.16)
	beam(foot - half * 1.15 + up, foot + half * 1.15 + up, 0.14)
	for side: float in [-1.0, 1.0]:
		beam(foot + half * side, foot + half * side + up, 0.1)
	_board(foot + up * 0.5 + Vector3.BACK * 0.02, Vector2(0.07, size.y), 0.0)
	_board(foot + up * 0.62 + Vector3.BACK * 0.03, Vector2(size.x, 0.06), 0.0)


## A casement with a shutter hanging by one hinge, or with boards nailed across it.
func forsaken_window(sill: Vector2, size: Vector2) -> void:
	window(sill, size)
	trim(Grain.PLANKS, BOARDS)
	var middle := Vector3(sill.x, sill.y + size.y / 2.0, 0.13)
	if random.randf() < 0.45:
		for height: float in [-0.2, 0.22]:
			_board(middle + Vector3.UP * height, Vector2(size.x + 0.4, 0.17), vary(0.35))
	else:
		for side: float in [-1.0, 1.0]:
			_board(middle + Vector3.RIGHT * side * size.x * 0.8, size * Vector2(0.5, 1), vary(0.2))


## A pointed window with a stone surround and a mullion.
func lancet(sill: Vector2, size: Vector2, glass: Color) -> void:
	var foot := Vector3(sill.x, sill.y, 0.03)
	trim(Grain.GLASS, glass)
	slab(arch(size.x, size.y), foot)
	surround(foot, size, 0.2)
	beam(foot + Vector3.LEFT * size.x * 0.65, foot + Vector3.RIGHT * size.x * 0.65, 0.2)
	var fork: Vector3 = foot + Vector3.UP * (size.y - size.x * 0.8)
	beam(foot, fork, 0.08)
	for side: float in [-1.0, 1.0]:
		beam(fork, fork + Vector3(side * 0.32, 0.52, 0) * size.x, 0.07)


## Dressed stones round a pointed opening.
func surround(foot: Vector3, size: Vector2, width: float) -> void:
	trim(Grain.ROUGH, DRESSED)
	var inner: Array[Vector2] = arch(size.x, size.y)
	var outline: Array[Vector2] = arch(size.x + width * 2.0, size.y + width * 1.3)
	inner.reverse()
	outline.append_array(inner)
	slab(outline, foot, width)


func door(x: float, size: Vector2) -> void:
	var foot := Vector3(x, 0, 0.04)
	var half := Vector3(size.x / 2.0, 0, 0)
	var up := Vector3(0, size.y, 0)
	trim(Grain.PLANKS, Color(0.33, 0.34, 0.33))
	box(foot, Vector3(size.x, size.y, 0.1))
	trim(Grain.ROUGH, TIMBER)
	beam(foot - half, foot - half + up, 0.2)
	beam(foot + half, foot + half + up, 0.2)
	beam(foot - half * 1.4 + up, foot + half * 1.4 + up, 0.24)
	trim(Grain.ROUGH, IRON)
	for height: float in [0.25, 0.75]:
		_board(foot + up * height + Vector3.BACK * 0.06, Vector2(size.x * 0.8, 0.06), 0.0)
	trim(Grain.ROUGH, STONE)
	box(foot, Vector3(size.x + 0.4, 0.1, 0.7))


## Posts, rails and corner braces between two heights.
func framing(width: float, low: float, high: float, bays: int) -> void:
	trim(Grain.ROUGH, TIMBER)
	var half: float = width / 2.0
	for height: float in [low, high]:
		beam(Vector3(-half, height, 0), Vector3(half, height + vary(0.05), 0), 0.2)
	for post: int in bays + 1:
		var x: float = width * post / bays - half
		beam(Vector3(x, low, 0), Vector3(x + vary(0.07), high, 0), 0.18)
	for side: float in [-1.0, 1.0]:
		beam(Vector3(side * half, high - 0.2, 0), Vector3(side * (half - width / bays), low, 0), 0.14)


func cross(foot: Vector3, height: float, width: float) -> void:
	beam(foot, foot + Vector3.UP * height, width)
	var arms: Vector3 = foot + Vector3.UP * height * 0.7
	beam(arms + Vector3.LEFT * height * 0.29, arms + Vector3.RIGHT * height * 0.29, width * 0.95)


## A ring that stands in the plane of x and y.
func hoop(centre: Vector3, radius: float, width: float) -> void:
	for side: int in 10:
		var spoke: Vector3 = Vector3.UP.rotated(Vector3.BACK, TAU * side / 10.0) * radius
		beam(centre + spoke, centre + spoke.rotated(Vector3.BACK, TAU / 10.0), width)


## Ivy that climbs from `foot`, thinning as it goes.
func ivy(foot: Vector3, size: Vector2) -> void:
	for _leaf: int in int(size.x * size.y * 28.0):
		var climbed: float = random.randf() ** 1.5
		var across: float = vary(0.5) * size.x * (1.1 - climbed) + sin(climbed * 7.0) * 0.25
		var stem: Vector3 = foot + Vector3(across, climbed * size.y, 0.14 + vary(0.04))
		trim(Grain.PLASTER, Color(0.23, 0.32, 0.27).lightened(vary(0.07)))
		var tip := Vector3(vary(0.14), -0.18, 0.08)
		face([stem + Vector3(-0.1, vary(0.08), 0), stem + Vector3(0.1, vary(0.08), 0), stem + tip])


## Moves `place` to the middle of one of a building's walls: 0 faces +Z, 1 +X, 2 -Z and 3 -X.
## Returns the wall's width.
func on_wall(wall: int, size: Vector3, centre := Vector3.ZERO) -> float:
	var out: Vector3 = Vector3.BACK.rotated(Vector3.UP, wall * PI / 2.0)
	at(centre + out * size / 2.0, wall * 90.0)
	return size.x if wall % 2 == 0 else size.z


func _board(middle: Vector3, size: Vector2, tilt: float) -> void:
	var outline: Array[Vector2] = []
	for corner: Vector2 in [Vector2(-1, -1), Vector2(1, -1), Vector2(1, 1), Vector2(-1, 1)]:
		outline.append((corner * size / 2.0).rotated(tilt))
	slab(outline, middle)
