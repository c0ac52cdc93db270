@tool
extends Node2D
## Draws the swell. Its origin is the waterline.

const WATER := Color(0.05, 0.13, 0.2, 0.94)
const FOAM := Color(0.6, 0.72, 0.8)
const HALF_WIDTH: int = 1500
const DEPTH: float = 400.0

var _time: float = 0.0


func _process(delta: float) -> void:
	_time += delta
	queue_redraw()


func _draw() -> void:
	var surface := PackedVector2Array()
	for x: int in range(-HALF_WIDTH, HALF_WIDTH + 1, 25):
		var swell: float = 5.0 * sin(x * 0.02 + _time * 1.4) + 3.0 * sin(x * 0.047 - _time * 2.1)
		surface.append(Vector2(x, swell))
	var bed: PackedVector2Array = [Vector2(HALF_WIDTH, DEPTH), Vector2(-HALF_WIDTH, DEPTH)]
	draw_colored_polygon(surface + bed, WATER)
	draw_polyline(surface, FOAM, 2.0)
