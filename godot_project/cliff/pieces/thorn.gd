@tool
extends Node2D
## A thorn tree that stands on its origin. Its name picks its shape.


class Drawing:
	extends "../scenery/marks.gd"

	func build(called: StringName) -> MeshBuilder2D:
		_random.seed = hash(called)
		_mesh.lit = 0.3
		_bough(Vector2(0, 8), -1.6, 76.0, 19.0)
		return _mesh


func _draw() -> void:
	Drawing.new().build(name).draw(get_canvas_item())
