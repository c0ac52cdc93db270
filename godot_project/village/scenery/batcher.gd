extends Node3D
## Joins the pieces' meshes into a few large ones as the village opens, because the Compatibility
## renderer spends a draw call on every mesh in every pass. In the editor the pieces stay apart.
##
## It takes each MeshInstance3D in the group `village_batched`. What moves in play stays out of that group.

const GROUP: StringName = &"village_batched"
const MATERIAL: Material = preload("scenery.tres")
const SHADOW: Material = preload("shadow.tres")
## The width of the squares that are joined. Smaller ones cull more triangles and cost more calls.
const CELL: float = 17.0

## The joined meshes, in the world's coordinates.
var looks: Array[Mesh] = []
var shadows: Array[Mesh] = []


func _ready() -> void:
	if DisplayServer.get_name() != "headless":
		join()


func join() -> void:
	var cells: Dictionary[Vector3i, SurfaceTool] = {}
	var parts: Array[Node] = get_tree().get_nodes_in_group(GROUP)
	for part: MeshInstance3D in parts.filter(_is_drawn):
		var is_shadow: bool = part.cast_shadow == GeometryInstance3D.SHADOW_CASTING_SETTING_SHADOWS_ONLY
		var middle: Vector3 = part.global_transform * part.get_aabb().get_center()
		var square: Vector3 = (middle / CELL).round()
		var tool: SurfaceTool = cells.get_or_add(
			Vector3i(int(square.x), int(is_shadow), int(square.z)), SurfaceTool.new()
		)
		tool.append_from(part.mesh, 0, part.global_transform)
		part.mesh = null
	for cell: Vector3i in cells:
		var batch := MeshInstance3D.new()
		batch.mesh = cells[cell].commit()
		batch.top_level = true
		if cell.y == 1:
			batch.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_SHADOWS_ONLY
			batch.material_override = SHADOW
			shadows.append(batch.mesh)
		else:
			batch.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
			batch.material_override = MATERIAL
			looks.append(batch.mesh)
		add_child(batch)


func _is_drawn(node: Node) -> bool:
	var part := node as MeshInstance3D
	return part != null and part.mesh != null and part.is_visible_in_tree()
