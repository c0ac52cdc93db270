extends Control
## What the three gauges share: a frame and some parts that are drawn once, so that a new reading only moves the parts.

const AMBER := Color(0.98, 0.72, 0.3)
const PALE := Color(0.84, 0.88, 0.92)
const ALARM := Color(1.0, 0.42, 0.32)
const NIGHT := Color(0.03, 0.04, 0.09, 0.78)

## From 0 to 1.
var value: float = 0.0:
	set(share):
		share = clampf(share, 0.0, 1.0)
		if share != value:
			value = share
			_show_reading()


class Part:
	extends Node2D

	var mesh := MeshBuilder2D.new()

	func _draw() -> void:
		mesh.draw(get_canvas_item())


func _draw() -> void:
	var mesh := MeshBuilder2D.new()
	_draw_frame(mesh)
	mesh.draw(get_canvas_item())
	_show_reading()


func _add_part() -> Part:
	var part := Part.new()
	add_child(part)
	return part


func _draw_frame(_mesh: MeshBuilder2D) -> void:
	pass


func _show_reading() -> void:
	pass
