@tool
extends "beds.gd"
## Solid rock: dark at its heart, rugged and pale at its edge, and palest where the crow can stand, as a shelf is.

enum Cover { TURF, MOSS, WEED }

const HEART := Color(0.075, 0.08, 0.14)
const STONE := Color(0.46, 0.45, 0.53)
const UNDERSIDE := Color(0.2, 0.2, 0.3)
const FOOTING := Color(0.82, 0.8, 0.8)
const GRASS := Color(0.44, 0.58, 0.42)
const MOSS := Color(0.42, 0.66, 0.6)
const WRACK := Color(0.58, 0.62, 0.4)
## The crow walks a face whose normal has this much of up in it.
const WALKABLE: float = 0.694
## How far in the dark is complete.
const DARK_DEPTH: float = 140.0
## A block that is this far in is at the dark edge of the screen, if it is seen at all, and is drawn plain.
const PLAIN_DEPTH: float = 320.0


func build(cover: Cover, turf_area: Rect2) -> MeshBuilder2D:
	var cover_at := func(span: Span) -> Cover:
		var is_sunless: bool = turf_area.has_area() and not turf_area.has_point(span.middle)
		return Cover.MOSS if cover == Cover.TURF and is_sunless else cover
	_mesh.fill(_outline, HEART)
	if not _can_draw():
		return _mesh
	_lay_beds(0.8)
	var spans: Array[Span] = _spans(_outline, 44.0)
	for span: Span in spans:
		if -span.out.y < WALKABLE:
			_crag(span, cover_at.call(span))
	var footings: Array[Span] = spans.filter(func(span: Span) -> bool: return -span.out.y >= WALKABLE)
	for span: Span in footings:
		_kerb(span)
	for span: Span in footings:
		_grow(span, cover_at.call(span))
	return _mesh


func _block(corners: PackedVector2Array, pieces: Array[PackedVector2Array], shade: Color, is_hard: bool) -> void:
	var colour: Color = shade.lerp(STONE, 0.2).darkened(_between(0.2, 0.32) + (0.0 if is_hard else 0.2))
	var depth: float = INF
	for piece: PackedVector2Array in pieces:
		var area: Rect2 = _bounds_of(piece)
		var inward: Vector2 = _from_edge(area.get_center())
		var way: Vector2 = inward.normalized() if inward.length() > 1.0 else Vector2.DOWN
		var half: float = way.abs().dot(area.size) / 2.0
		depth = inward.length()
		_mesh.lit = 0.12 * _light(depth)
		if depth > PLAIN_DEPTH:
			var plain: Color = HEART.lerp(colour, _light(depth))
			_mesh.quad(corners[0], corners[1], corners[3], corners[4], plain, plain)
			return
		_mesh.gradient(piece, HEART.lerp(colour, _light(depth - half)), HEART.lerp(colour, _light(depth + half)), way)
	if is_hard:
		_carve(corners, HEART.lerp(colour, _light(depth) * 1.1), _light(depth))


func _light(depth: float) -> float:
	return lerpf(0.28, 1.0, (1.0 - clampf(depth / DARK_DEPTH, 0.0, 1.0)) ** 1.6)


## The shortest way from the edge to a point.
func _from_edge(point: Vector2) -> Vector2:
	var shortest := Vector2.INF
	for index: int in _outline.size():
		var way: Vector2 = point - Geometry2D.get_closest_point_to_segment(point, _outline[index - 1], _outline[index])
		if way.length_squared() < shortest.length_squared():
			shortest = way
	return shortest


## A stone of a wall or a roof. It stands out by less than the crow's feathers do, so it never looks like a footing.
func _crag(span: Span, cover: Cover) -> void:
	var along: Vector2 = span.to - span.from
	var colour: Color = STONE.lerp(UNDERSIDE, clampf(0.5 + span.out.y * 0.5, 0.0, 1.0)).darkened(_between(0, 0.16))
	var knuckle: Vector2 = (
		span.from + along * _between(0.25, 0.75) + span.out * minf(_between(2, 7), along.length() / 6.0)
	)
	var root: Vector2 = span.from + along * _between(0.3, 0.7) - span.out * _between(16, 38)
	var lit: float = clampf(0.22 + 0.45 * span.out.x, 0.05, 1.0)
	_mesh.lit = lit * 0.5
	var back: PackedVector2Array = [span.from, span.to, span.to.lerp(root, 0.4) - span.out * 12.0, root]
	back.append(span.from.lerp(root, 0.3) - span.out * 10.0)
	_facet(back, colour.darkened(0.1), colour.lerp(HEART, 0.55), -span.out)
	_mesh.lit = lit * _between(0.7, 1.1)
	_mesh.gradient([span.from, knuckle, span.to, knuckle.lerp(root, 0.6)], colour, colour.darkened(0.2), -span.out)
	_mesh.lit = 0.0
	_mesh.stroke([span.from, knuckle, span.to], 1.8, 1.8, HEART)
	if cover == Cover.TURF and span.out.y > 0.5 and _random.randf() < 0.3:
		_mesh.lit = 0.3
		ShelfLook.add_ivy(_mesh, _random, knuckle - span.out * 8.0, _between(20, 60))


## A block of the ground, whose top is exactly what the crow walks on.
func _kerb(span: Span) -> void:
	var colour: Color = STONE.lightened(0.08).darkened(_between(0, 0.16))
	var low: float = _between(15, 30)
	var along: Vector2 = (span.to - span.from).normalized()
	var toe: Vector2 = span.to - along * _between(5, 11) + Vector2(0, low)
	var heel: Vector2 = span.from + along * 5.0 + Vector2(0, low - _between(0, 8))
	var knee: Vector2 = span.to + Vector2(0, low / 2.0)
	_mesh.lit = 0.0
	_facet([span.from, span.to, knee + Vector2(0, low), heel + Vector2(0, 14)], Color(HEART, 0.9), Color(HEART, 0.0))
	_mesh.lit = 0.1
	_facet(
		[span.from, span.to, knee, toe, heel, span.from + Vector2(0, low / 2.0)], colour, colour.lerp(UNDERSIDE, 0.6)
	)
	_mesh.lit = 0.45
	_facet([span.to - along * 13.0, span.to, knee, toe], colour.lightened(0.12), colour.darkened(0.1))
	_mesh.lit = 0.3
	_mesh.stroke([span.from + Vector2(0, 0.7), span.to + Vector2(0, 0.7)], 3.6, 3.6, FOOTING)


func _grow(span: Span, cover: Cover) -> void:
	var length: float = span.from.distance_to(span.to)
	if length < 20.0 or _random.randf() > (0.8 if cover == Cover.TURF else 0.5):
		return
	var mat: PackedVector2Array = [span.to, span.to.lerp(span.from, 0.1) + Vector2(0, -2.2)]
	mat.append_array([span.from.lerp(span.to, 0.1) + Vector2(0, -2.2), span.from])
	var points: int = roundi(length / 3.5)
	for index: int in range(1, points):
		var depth: float = _between(5, 22 if cover == Cover.WEED else 12) if index % 2 == 1 else _between(2.5, 4.5)
		mat.append(span.from.lerp(span.to, float(index) / points) + Vector2(0, depth))
	_mesh.lit = 0.2
	_mesh.gradient(mat, [GRASS, MOSS, WRACK][cover], WEED if cover == Cover.WEED else TURF)
	for _tuft: int in 3:
		var root: Vector2 = span.from.lerp(span.to, _between(0.1, 0.9))
		if cover == Cover.TURF:
			var size: Vector2 = Vector2.ONE * _between(0.6, 1.4)
			_mesh.append(ShelfLook.grass_mesh(_random, 0.0), MeshBuilder2D.place(root, 0.0, size))
		elif _holds(root + Vector2(0, 34)):
			# Barnacles, or beads of wet.
			_mesh.circle(root + Vector2(0, _between(10, 30)), _between(0.9, 1.9), Color(CHALK, 0.5))
