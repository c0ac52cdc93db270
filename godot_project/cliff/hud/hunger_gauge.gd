extends "gauge.gd"
## Hunger, as a feather that loses its barbs from the tip.

const BARBS: int = 25
const QUILL: float = 22.0

## Below this the feather is red.
var low_below: float = 0.25

var _full: Array[MeshBuilder2D] = []
var _low: Array[MeshBuilder2D] = []
var _feather: Part = _add_part()
## How many barbs it has, and 1 if they are red.
var _drawn := Vector2i.MAX


func _draw_frame(mesh: MeshBuilder2D) -> void:
	_drawn = Vector2i.MAX
	_full.clear()
	_low.clear()
	mesh.glow(size / 2.0, size * Vector2(0.75, 1.3), Color(NIGHT, 0.7))
	for index: int in BARBS:
		mesh.append(_barb(index, Color(PALE, 0.2)))
		_full.append(_barb(index, AMBER))
		_low.append(_barb(index, ALARM))


func _show_reading() -> void:
	var reading := Vector2i(mini(ceili(value * BARBS), _full.size()), int(value < low_below))
	if reading == _drawn:
		return
	_drawn = reading
	var mesh := MeshBuilder2D.new()
	_feather.mesh = mesh
	_feather.queue_redraw()
	for index: int in reading.x:
		mesh.append(_low[index] if value < low_below else _full[index])
	mesh.stroke([_shaft(-0.1), _shaft(0.2), _shaft(0.45), _shaft(0.7), _shaft(0.98)], 3.2, 0.8, PALE)


func _shaft(along: float) -> Vector2:
	return Vector2(lerpf(QUILL, size.x - 12.0, along), size.y / 2.0 + 3.0 - 6.0 * sin(along * 2.6))


func _barb(index: int, colour: Color) -> MeshBuilder2D:
	var mesh := MeshBuilder2D.new()
	var roots: PackedVector2Array = [_shaft(float(index) / BARBS), _shaft((index + 0.76) / BARBS)]
	for side: float in [-1.0, 1.0]:
		var outline: PackedVector2Array = roots.duplicate()
		for end: int in [1, 0]:
			var along: float = (index + 0.6 + end * 0.76) / (BARBS + 0.5)
			var length: float = pow(sin(PI * pow(along, 0.8)), 0.55) * (0.82 if (index + int(side)) % 7 == 3 else 1.0)
			outline.append(roots[end] + Vector2(13.0, side * size.y * 0.42) * length)
		mesh.gradient(outline, colour.lightened(0.2), colour.darkened(0.2))
	return mesh
