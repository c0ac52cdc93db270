@tool
extends Polygon2D
## Rock behind the crow, which stops nothing. Drag the polygon, and its drawing follows.

const Outline := preload("../scenery/outline.gd")
const WallDrawing := preload("wall_drawing.gd")

## A cave's wall is dim and blue, with stalactites and glow-worms in place of ivy.
@export var is_cave: bool = false:
	set(value):
		is_cave = value
		queue_redraw()
## The body whose polygons shade it.
@export var rocks: StaticBody2D
## Its sound shelves shade and stain it.
@export var cliff: CrowCliff

var _mesh: MeshBuilder2D
var _drawn_from: Array


func _ready() -> void:
	set_process(Engine.is_editor_hint())


## Nothing tells it that a rock or a shelf has been dragged.
func _process(_delta: float) -> void:
	if _drawn_from != _facts():
		queue_redraw()


func _draw() -> void:
	var facts: Array = _facts()
	if _drawn_from != facts:
		_drawn_from = facts
		_mesh = WallDrawing.new(polygon, name).build(is_cave, _outlines(), _tops())
	# The polygon's own fill would be a second draw call.
	RenderingServer.canvas_item_clear(get_canvas_item())
	_mesh.draw(get_canvas_item())


func _facts() -> Array:
	return [polygon, name, is_cave, _outlines(), _tops()]


func _outlines() -> Array[PackedVector2Array]:
	var outlines: Array[PackedVector2Array] = []
	if is_instance_valid(rocks):
		for rock: CollisionPolygon2D in rocks.find_children("*", "CollisionPolygon2D", false, false):
			outlines.append(global_transform.affine_inverse() * rock.global_transform * rock.polygon)
	return outlines


func _tops() -> Array[Rect2]:
	var tops: Array[Rect2] = []
	if is_instance_valid(cliff):
		for shelf: CliffShelf in cliff.get_shelves():
			if shelf.kind != Outline.CRUMBLE:
				tops.append(
					Rect2(to_local(shelf.global_position) - Vector2(shelf.width / 2.0, 0), Vector2(shelf.width, 0))
				)
	return tops
