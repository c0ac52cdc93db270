@tool
extends Node2D
## The ribs of a boat that the sea has thrown up. Its origin is the middle of its keel, and it stops nothing.

const TIMBER := Color(0.13, 0.13, 0.19)
const WET := Color(0.27, 0.27, 0.33)
## How much is left of each rib, from the stem aft.
const RIBS: PackedFloat32Array = [1.0, 0.95, 0.55, 0.9, 0.8, 0.35, 0.62, 0.3]


func _draw() -> void:
	var mesh := MeshBuilder2D.new()
	var stem: PackedVector2Array = MeshBuilder2D.path([120, 0, -70, 0, -112, -22, -136, -70, -142, -132, -134, -150])
	for index: int in RIBS.size():
		var rib := PackedVector2Array()
		for step: int in 7:
			var up: float = RIBS[index] * step / 6.0
			rib.append(Vector2(-78.0 + index * 27.0 - 26.0 * sin(up * 2.3), -112.0 * up))
		mesh.lit = 0.35
		mesh.stroke(MeshBuilder2D.place(Vector2(1.6, 0)) * rib, 8.0, 4.5, WET)
		mesh.lit = 0.0
		mesh.stroke(rib, 7.0, 3.5, TIMBER)
	for plank: int in 4:
		var y: float = -16.0 - plank * 17.0
		var fore: float = [-102.0, -116.0, -125.0, -134.0][plank]
		var aft: float = [96.0, 30.0, -42.0, -70.0][plank]
		mesh.lit = 0.12
		var board: PackedVector2Array = MeshBuilder2D.path(
			[fore, y - 14, -60, y - 7, aft, y - 5, aft - 9, y, aft + 5, y + 8]
		)
		board.append_array([Vector2(-60, y + 7), Vector2(fore + 5.0, y)])
		mesh.gradient(board, WET.darkened(0.15), TIMBER)
	mesh.lit = 0.1
	mesh.stroke(stem, 13.0, 8.0, TIMBER)
	mesh.draw(get_canvas_item())
