@tool
extends PrimitiveMesh
## Many loose cards for a shader to place. UV is the corner, from -1 to 1, and UV2.x the card's number.

const SQUARE: PackedVector2Array = [
	Vector2(-1, -1), Vector2(-1, 1), Vector2(1, -1), Vector2(1, -1), Vector2(-1, 1), Vector2(1, 1)
]
const POINTED: PackedVector2Array = [Vector2(-1, -1), Vector2(0, 1), Vector2(1, -1)]

@export_range(1, 30000) var count: int = 1:
	set(value):
		count = maxi(value, 1)
		request_update()
## Makes each card one triangle, with its point up.
@export var pointed: bool = false:
	set(value):
		pointed = value
		request_update()


func _create_mesh_array() -> Array:
	var shape: PackedVector2Array = POINTED if pointed else SQUARE
	var corners := PackedVector2Array()
	var numbers := PackedVector2Array()
	var number := PackedVector2Array(shape)
	for card: int in count:
		corners.append_array(shape)
		number.fill(Vector2(card, 0))
		numbers.append_array(number)
	var points := PackedVector3Array()
	points.resize(corners.size())
	var arrays: Array = []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = points
	arrays[Mesh.ARRAY_TEX_UV] = corners
	arrays[Mesh.ARRAY_TEX_UV2] = numbers
	return arrays
