@tool
extends CollisionPolygon2D
## Solid rock, beneath a StaticBody2D. Drag the polygon, and its drawing follows. A later rock hides an earlier one.

const RockDrawing := preload("rock_drawing.gd")

## What grows where the crow can stand.
@export var cover: RockDrawing.Cover = RockDrawing.Cover.TURF:
	set(value):
		cover = value
		queue_redraw()
## For a rock that is partly in a cave: outside this rectangle its turf is moss. With no size, the turf is everywhere.
@export var turf_area: Rect2:
	set(value):
		turf_area = value
		queue_redraw()

var _mesh: MeshBuilder2D
var _drawn_from: Array


func _draw() -> void:
	if _drawn_from != [polygon, cover, turf_area, name]:
		_drawn_from = [polygon, cover, turf_area, name]
		_mesh = RockDrawing.new(polygon, name).build(cover, turf_area)
	_mesh.draw(get_canvas_item())
