@tool
extends RefCounted
## The small things that every drawing of rock shares: stains, ivy, fossils, turf and thorn.

const SHADOW := Color(0.05, 0.06, 0.13)
const CHALK := Color(0.75, 0.8, 0.86)
const BARK := Color(0.09, 0.08, 0.14)
const TURF := Color(0.15, 0.27, 0.25)
const TURF_SHADE := Color(0.1, 0.13, 0.21)
const WEED := Color(0.07, 0.12, 0.17)

var _mesh := MeshBuilder2D.new()
var _random := RandomNumberGenerator.new()


func _between(least: float, most: float) -> float:
	return _random.randf_range(least, most)


## The shadow and the streaks under a shelf, which end at `right`.
func _stain(top: Rect2, right: float) -> void:
	var y: float = top.position.y
	if right < top.position.x:
		return
	_mesh.lit = 0.0
	var shadow: PackedVector2Array = MeshBuilder2D.path([top.position.x + 2, y + 8, right, y + 8, right - 40, y + 105])
	shadow.append(Vector2(top.position.x - 44, y + 95))
	_mesh.gradient(shadow, Color(SHADOW, 0.62), Color(SHADOW, 0.0))
	for _run: int in mini(roundi(top.size.x / 70.0), 8):
		var x: float = _between(top.position.x + 10, right - 20)
		for strand: int in 3:
			var from := Vector2(x + strand * _between(3, 6), y + 16)
			var run: PackedVector2Array = [
				from, from + Vector2(_between(2, 9), 0), from + Vector2(1, _between(50, 140))
			]
			_mesh.gradient(run, Color(CHALK, 0.3), Color(CHALK, 0.03))


func _ivy(at: Vector2) -> void:
	_mesh.lit = 0.0
	var crack: PackedVector2Array = [
		at + Vector2(-30, 7), at + Vector2(-8, -1), at + Vector2(26, -5), at + Vector2(2, 7)
	]
	_mesh.fill(crack, Color(SHADOW, 0.55))
	_mesh.lit = 0.15
	for strand: int in 3:
		var root: Vector2 = at + Vector2(strand * 10 - 12, 4 - strand * 1.5)
		ShelfLook.add_ivy(_mesh, _random, root, _between(14, 70))
		_mesh.append(
			ShelfLook.grass_mesh(_random, 0.55),
			MeshBuilder2D.place(root, _between(-0.3, 0.3), Vector2.ONE * _between(0.9, 1.4))
		)


func _ammonite(at: Vector2, radius: float) -> void:
	var coil := PackedVector2Array()
	_mesh.lit = 0.0
	_mesh.circle(at, radius * 0.85, Color(SHADOW, 0.22))
	_mesh.lit = 0.2
	for step: int in 44:
		var out: Vector2 = Vector2.from_angle(step * 0.33 + radius) * radius * exp(-step * 0.045)
		coil.append(at + out)
		_mesh.stroke([at + out * 0.92, at + out.rotated(0.06) * 0.56], out.length() * 0.2, 0.6, Color(CHALK, 0.16))
	_mesh.stroke(coil, 1.3, 0.6, Color(SHADOW, 0.45))


func _sod(at: Vector2, slope: float) -> void:
	var sod: PackedVector2Array = MeshBuilder2D.path(
		[-14, -1, 0, -3, 14, -1, 11, 9, 6, 7, 2, _between(12, 26), -3, 8, -9, 15]
	)
	_mesh.lit = 0.3
	_mesh.gradient(MeshBuilder2D.place(at, slope) * sod, TURF, TURF_SHADE)
	_mesh.append(
		ShelfLook.grass_mesh(_random, 0.5), MeshBuilder2D.place(at, slope * 0.5, Vector2.ONE * _between(0.9, 1.9))
	)


## A thorn that the sea wind has combed inland.
func _bough(from: Vector2, heading: float, length: float, girth: float) -> void:
	var elbow: Vector2 = from + Vector2.from_angle(heading + _between(-0.3, 0.3)) * length * 0.5
	var tip: Vector2 = elbow + Vector2.from_angle(heading + _between(-0.4, 0.2)) * length * 0.5
	_mesh.stroke([from, elbow, tip], girth, girth * 0.66, BARK)
	_mesh.circle(tip, girth * 0.28, BARK)
	if girth > 1.1:
		var blown: float = lerpf(heading, -3.0, 0.28)
		_bough(tip, blown - _between(0.15, 0.5), length * _between(0.7, 0.9), girth * 0.66)
		_bough(tip, blown + _between(0.4, 0.9), length * _between(0.55, 0.8), girth * 0.55)
