extends Node3D
## Joins the pieces' meshes into a few large ones as the village opens, because the Compatibility
## renderer spends a draw call on every mesh in every pass. In the editor the pieces stay apart.
##
## It takes each MeshInstance3D in the group `village_batched`. What moves in play stays out of that group.
## What is beneath a node in the group `village_rooms` is joined apart, and drawn only from near by.

const GROUP: StringName = &"village_batched"
const MATERIAL: Material = preload("scenery.tres")
const INDOORS: Material = preload("indoors.tres")
const SHADOW: Material = preload("shadow.tres")
## The width of the squares that are joined. Smaller ones cull more triangles and cost more calls.
const CELL: float = 17.0
## From their middle, how far off rooms are drawn.
const ROOMS_SEEN: float = 26.0

## The joined meshes that stand out of doors, in the world's coordinates.
var looks: Array[Mesh] = []
var shadows: Array[Mesh] = []


func _ready() -> void:
	if DisplayServer.get_name() != "headless":
		join()


func join() -> void:
	var parts: Array[Node] = get_tree().get_nodes_in_group(GROUP).filter(_is_drawn)
	for rooms: Node in get_tree().get_nodes_in_group(&"village_rooms"):
		for batch: MeshInstance3D in _join(parts.filter(rooms.is_ancestor_of), INF, INDOORS):
			batch.visibility_range_end = ROOMS_SEEN
	for batch: MeshInstance3D in _join(parts.filter(_is_drawn), CELL, MATERIAL):
		(shadows if batch.material_override == SHADOW else looks).append(batch.mesh)


## Takes the parts' meshes from them, and adds a look and a shadow for each square of this width.
func _join(parts: Array[Node], width: float, material: Material) -> Array[MeshInstance3D]:
	var cells: Dictionary[Vector3i, SurfaceTool] = {}
	for part: MeshInstance3D in parts:
		var is_shadow: bool = part.cast_shadow == GeometryInstance3D.SHADOW_CASTING_SETTING_SHADOWS_ONLY
		var middle: Vector3 = part.global_transform * part.get_aabb().get_center()
		var square: Vector3 = (middle / width).round()
		var tool: SurfaceTool = cells.get_or_add(
			Vector3i(int(square.x), int(is_shadow), int(square.z)), SurfaceTool.new()
		)
		tool.append_from(part.mesh, 0, part.global_transform)
		part.mesh = null
	var batches: Array[MeshInstance3D] = []
	for cell: Vector3i in cells:
		var batch := MeshInstance3D.new()
		batch.mesh = cells[cell].commit()
		batch.top_level = true
		if cell.y == 1:
			batch.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_SHADOWS_ONLY
			batch.material_override = SHADOW
		else:
			batch.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
			batch.material_override = material
		add_child(batch)
		batches.append(batch)
	return batches


func _is_drawn(node: Node) -> bool:
	var part := node as MeshInstance3D
	return part != null and part.mesh != null and part.is_visible_in_tree()
