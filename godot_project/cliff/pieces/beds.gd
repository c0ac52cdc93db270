@tool
extends "../scenery/marks.gd"
## What the drawings of solid rock and of the wall behind it share: a polygon, cut into tilted beds of jointed blocks.

const RockWall := preload("../scenery/rock_wall.gd")

const DIP: Vector2 = RockWall.DIP
const RECESS: Color = RockWall.RECESS
## A larger polygon is drawn plain, so that a corner dragged far astray cannot hang the editor.
const LARGEST: float = 10000.0

## Clockwise on the screen, so that `orthogonal()` of an edge points out of it.
var _outline: PackedVector2Array
var _bounds: Rect2


## A part of an edge.
class Span:
	var from: Vector2
	var to: Vector2
	var middle: Vector2
	var out: Vector2

	func _init(start: Vector2, end: Vector2) -> void:
		from = start
		to = end
		middle = start.lerp(end, 0.5)
		out = (end - start).orthogonal().normalized()


func _init(polygon: PackedVector2Array, called: StringName) -> void:
	_outline = _clockwise(polygon)
	_random.seed = hash(called)
	_bounds = _bounds_of(_outline)


func _can_draw() -> bool:
	return _outline.size() >= 3 and _bounds.size.x < LARGEST and _bounds.size.y < LARGEST


static func _clockwise(polygon: PackedVector2Array) -> PackedVector2Array:
	var outline: PackedVector2Array = polygon.duplicate()
	# Geometry2D takes y to point up.
	if Geometry2D.is_polygon_clockwise(outline):
		outline.reverse()
	return outline


static func _bounds_of(corners: PackedVector2Array) -> Rect2:
	var bounds := Rect2() if corners.is_empty() else Rect2(corners[0], Vector2.ZERO)
	for corner: Vector2 in corners:
		bounds = bounds.expand(corner)
	return bounds


## Cuts each edge into parts of about this length.
func _spans(outline: PackedVector2Array, length: float) -> Array[Span]:
	var spans: Array[Span] = []
	for index: int in outline.size():
		var start: Vector2 = outline[index - 1]
		var count: int = maxi(roundi(start.distance_to(outline[index]) / length), 1)
		var from: Vector2 = start
		for part: int in range(1, count + 1):
			var to: Vector2 = start.lerp(outline[index], (part + _between(-0.3, 0.3)) / count if part < count else 1.0)
			spans.append(Span.new(from, to))
			from = to
	return spans


## Calls `_block` for each, from the bottom up, so that a bed can shade the one below. `grain` scales them.
func _lay_beds(grain: float) -> void:
	var left: float = _bounds.position.x - 60.0
	var y: float = _bounds.end.y - DIP.y * (_bounds.size.x + 120.0)
	var is_hard: bool = false
	while y > _bounds.position.y:
		is_hard = not is_hard and _random.randf() < 0.85
		var thickness: float = (_between(50, 110) if is_hard else _between(14, 34)) * grain
		var head := Vector2(left, y - thickness)
		var joint: PackedVector2Array = [head, head + Vector2(0, thickness / 2.0), head + Vector2(0, thickness + 1.0)]
		var shade: Color = RockWall.BEDS[_random.randi() % RockWall.BEDS.size()]
		while joint[0].x < _bounds.end.x + 30.0:
			var top: Vector2 = joint[0] + DIP * (_between(60, 170) if is_hard else _between(140, 320)) * grain
			var lean: float = _between(-0.3, 0.1) * thickness
			var kink: Vector2 = top + Vector2(0, thickness * _between(0.3, 0.7)) + DIP * (lean / 2.0 + _between(-9, 9))
			var next: PackedVector2Array = [top, kink, top + Vector2(0, thickness + 1.0) + DIP * lean]
			var corners: PackedVector2Array = [joint[0], next[0], next[1], next[2], joint[2], joint[1]]
			var pieces: Array[PackedVector2Array] = Geometry2D.intersect_polygons(corners, _outline)
			if not pieces.is_empty():
				_block(corners, pieces, shade, is_hard)
			joint = next
		y -= thickness


## `corners` run clockwise from the top left, with a kink in each joint. `pieces` are what is inside the polygon.
func _block(_corners: PackedVector2Array, _pieces: Array[PackedVector2Array], _shade: Color, _is_hard: bool) -> void:
	pass


## A hard block's cheek toward the sea, the cleft beside it, and its shadow on the bed below.
func _carve(corners: PackedVector2Array, colour: Color, relief: float, dark: float = 1.0) -> void:
	var drop := Vector2(-6, _between(8, 20))
	_mesh.lit = 0.0
	_facet(
		[corners[4], corners[3], corners[3] + drop, corners[4] + drop * 0.4],
		Color(SHADOW, 0.5 * dark),
		Color(SHADOW, 0.1 * dark)
	)
	_facet(
		[corners[0], corners[5] + DIP * _between(3, 8), corners[4], corners[5]],
		Color(SHADOW, 0.7 * dark),
		Color(SHADOW, 0.4 * dark)
	)
	_mesh.lit = _between(0.16, 0.36) * relief
	var cheek: PackedVector2Array = corners.slice(1, 4)
	cheek.append_array([corners[3] - DIP * _between(14, 40), corners[1] - DIP * _between(20, 50)])
	_facet(cheek, Color(colour, 0.0), colour, Vector2.RIGHT)


## Nothing shows outside the polygon.
func _facet(corners: PackedVector2Array, from: Color, to: Color, along: Vector2 = Vector2.DOWN) -> void:
	for piece: PackedVector2Array in Geometry2D.intersect_polygons(corners, _outline):
		_mesh.gradient(piece, from, to, along)


func _holds(point: Vector2) -> bool:
	return Geometry2D.is_point_in_polygon(point, _outline)
