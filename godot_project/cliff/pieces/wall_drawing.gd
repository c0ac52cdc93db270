@tool
extends "beds.gd"
## Rock behind the crow: even and hazy, so that it is never taken for solid, and shaded by the solid rock before it.

const CAVE_HAZE := Color(0.17, 0.3, 0.4)
const OPEN_HAZE := Color(0.4, 0.47, 0.64)
const WORM_LIGHT := Color(0.55, 1.1, 1.0)

var _is_cave: bool
var _rocks: Array[PackedVector2Array]


## `rocks` and the `tops` of shelves are in the wall's own coordinates.
func build(is_cave: bool, rocks: Array[PackedVector2Array], tops: Array[Rect2]) -> MeshBuilder2D:
	_is_cave = is_cave
	_rocks = rocks
	_mesh.fill(_outline, RECESS)
	if not _can_draw():
		return _mesh
	_lay_beds(1.25)
	for span: Span in _spans(_outline, 50.0):
		_turn_away(span)
	for _mark: int in roundi(_bounds.get_area() / 45000.0):
		var at: Vector2 = _bounds.position + _bounds.size * Vector2(_random.randf(), _random.randf())
		if _holds(at - Vector2(40, 20)) and _holds(at + Vector2(40, 70)):
			if not is_cave:
				_ivy(at)
			elif _random.randf() < 0.4:
				_ammonite(at, _between(13, 24))
	for top: Rect2 in tops:
		if _holds(top.position + Vector2(-44, 95)) and _holds(top.position + Vector2(0, 8)):
			var right: float = top.end.x
			while right > top.position.x and not _holds(Vector2(right + 10.0, top.position.y + 130.0)):
				right -= 10.0
			_stain(top, right)
	for rock: PackedVector2Array in rocks:
		if _bounds_of(rock).intersects(_bounds) and _bounds_of(rock).size.length() < 2.0 * LARGEST:
			_shade(_clockwise(rock))
	return _mesh


func _block(corners: PackedVector2Array, pieces: Array[PackedVector2Array], shade: Color, is_hard: bool) -> void:
	var colour: Color = shade.lerp(_haze(), 0.6).darkened(_between(0.03, 0.09))
	colour = colour.lerp(RECESS, 0.0 if is_hard else 0.16)
	_mesh.lit = 0.06
	for piece: PackedVector2Array in pieces:
		_mesh.gradient(piece, colour.darkened(0.1 if is_hard else 0.02), colour, Vector2.RIGHT)
	if is_hard:
		_carve(corners, colour, 0.6, 0.55)


func _haze() -> Color:
	return CAVE_HAZE if _is_cave else OPEN_HAZE


## Where the wall ends it turns toward the light, or from it.
func _turn_away(span: Span) -> void:
	var colour: Color = RockWall.BEDS[0].lerp(_haze(), 0.5).lerp(RECESS, 0.2 - 0.15 * span.out.x + _between(0, 0.15))
	var knuckle: Vector2 = span.from.lerp(span.to, _between(0.25, 0.75)) + span.out * _between(2, 12)
	var corners: PackedVector2Array = [span.from, knuckle, span.to, span.to - span.out * _between(8, 26)]
	corners.append(span.from - span.out * _between(8, 26))
	_mesh.lit = maxf(0.15 + 0.4 * span.out.x, 0.0) * _between(0.6, 1.0)
	_mesh.gradient(corners, colour, colour.darkened(0.12), -span.out)


func _shade(rock: PackedVector2Array) -> void:
	for span: Span in _spans(rock, 60.0):
		if not _holds(span.middle + span.out * 6.0) or span.out.y < -0.5:
			continue
		var cast: Vector2 = span.out * 34.0 + Vector2(0, 52.0 * maxf(span.out.y, 0.0))
		_mesh.lit = 0.0
		if _holds(span.from + cast) and _holds(span.to + cast):
			_mesh.quad(span.from, span.to, span.to + cast, span.from + cast, Color(SHADOW, 0.6), Color(SHADOW, 0.0))
		if _is_cave and span.out.y > 0.6:
			_hang(span)


## Stalactites, and glow-worms on their threads.
func _hang(span: Span) -> void:
	for _spike: int in _random.randi_range(0, 3):
		var root: Vector2 = span.from.lerp(span.to, _random.randf()) + Vector2(0, -8)
		var length: float = _between(18, 48) * (1.7 if _random.randf() < 0.2 else 1.0)
		# None hangs into the way of a crow that walks beneath it.
		var headroom: Vector2 = root + Vector2(0, length + 55.0)
		if _rocks.any(func(rock: PackedVector2Array) -> bool: return Geometry2D.is_point_in_polygon(headroom, rock)):
			continue
		var spike: Transform2D = MeshBuilder2D.place(root, 0.0, Vector2(5.0 + length * 0.14, length))
		_mesh.lit = 0.0
		_mesh.gradient(spike * MeshBuilder2D.path([-1, 0, 1, 0, 0.35, 0.5, 0, 1, -0.4, 0.55]), SHADOW, RECESS)
		_mesh.lit = 0.3
		_mesh.gradient(spike * MeshBuilder2D.path([0.2, 0, 1, 0, 0.35, 0.5, 0, 1]), RECESS, CAVE_HAZE.lightened(0.3))
	if _random.randf() < 0.45:
		_mesh.lit = 0.0
		_mesh.glow(span.middle + Vector2(0, 22), Vector2(70, 50), Color(WORM_LIGHT, 0.1))
		for _worm: int in _random.randi_range(3, 6):
			var root: Vector2 = span.from.lerp(span.to, _random.randf())
			var bead: Vector2 = root + Vector2(0, _between(10, 44))
			_mesh.stroke([root, bead], 0.3, 0.7, Color(WORM_LIGHT, 0.25))
			_mesh.glow(bead, Vector2(7, 7), Color(WORM_LIGHT, 0.4))
			_mesh.circle(bead, _between(0.7, 1.3), WORM_LIGHT)
