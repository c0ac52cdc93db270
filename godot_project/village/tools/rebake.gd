extends SceneTree
## Saves a fresh navigation mesh for the village. Run it after moving a piece or a collider:
##
##     godot --headless --path godot_project -s village/tools/rebake.gd

const NavigationBaker := preload("navigation_baker.gd")
const VILLAGE: String = "res://village/village.tscn"
const MESH: String = "res://village/navigation_mesh.tres"


func _initialize() -> void:
	change_scene_to_file(VILLAGE)
	await scene_changed
	var mesh: NavigationMesh = NavigationBaker.bake(current_scene as Node3D)
	var saved: bool = mesh.get_polygon_count() > 0 and ResourceSaver.save(mesh, MESH) == OK
	if saved:
		print("Saved %d polygons to %s" % [mesh.get_polygon_count(), MESH])
	quit(0 if saved else 1)
