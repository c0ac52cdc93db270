extends "../row.gd"
## What the village's worst view costs, with every pass counted: shadows, the water's mirror and the HUD.

const DRAWS := true
## The player stands on a grid this many metres apart, and looks each of so many ways.
const SPACING := 16
const HEADINGS := 6


func run() -> void:
	Shell.settings.quality = "high"
	var village: Node3D = load("res://village/village.tscn").instantiate()
	add_child(village)
	village.get_node("Hunt/StalkerBrain").active = false
	village.get_node("Vigil").process_mode = Node.PROCESS_MODE_DISABLED
	# A 20:9 phone sees the most. The counts do not depend on the number of pixels, and the time does.
	var window := get_window()
	window.content_scale_size = Vector2i(1600, 720)
	window.content_scale_aspect = Window.CONTENT_SCALE_ASPECT_KEEP
	window.scaling_3d_scale = 0.1
	window.msaa_3d = Viewport.MSAA_DISABLED
	window.positional_shadow_atlas_size = 256
	for _frame in 10:
		await RenderingServer.frame_post_draw
	var worst := Vector3i.ZERO
	var views := 0
	for spot in _spots(village):
		for heading in HEADINGS:
			worst = worst.max(await _cost(village, spot, TAU * heading / HEADINGS))
			views += 1
	check(views > 100 and worst.z > 0, "the sweep saw too little, or no shadows")
	at_most("Village, draw calls in the worst of %d views" % views, worst.x, 150, "calls")
	at_most("Village, triangles in the worst view", worst.y / 1000.0, 200, "thousand")


func _spots(village: Node3D) -> Array[Vector3]:
	var map := village.get_world_3d().navigation_map
	var spots: Array[Vector3] = [village.get_node("Player").position]
	for x in range(-48, 49, SPACING):
		for z in range(-30, 67, SPACING):
			spots.append(NavigationServer3D.map_get_closest_point(map, Vector3(x, 0, z)))
	for place: Node3D in village.find_children("*", "HidingPlace"):
		spots.append(place.position + place.basis * Vector3(0.5, 0.0, -2.8))
	for door: Node3D in village.find_children("*", "HuntDoor"):
		spots.append(door.to_global(Vector3.FORWARD * 1.5))
	check(spots[1] != spots[2], "the navigation map does not answer")
	return spots


## Draw calls, triangles, and the shadows' triangles. The lantern is raised and the Vicar is in view.
func _cost(village: Node3D, spot: Vector3, heading: float) -> Vector3i:
	var player: Node3D = village.get_node("Player")
	player.transform = Transform3D(Basis(Vector3.UP, heading), spot)
	player.reset_physics_interpolation()
	village.get_node("Hunt/StalkerBrain").warp(spot - player.basis.z * 3.0)
	village.get_node("CameraRig").restart()
	RenderingServer.render_loop_enabled = false
	for _frame in 4:
		await get_tree().process_frame
	RenderingServer.render_loop_enabled = true
	await RenderingServer.frame_post_draw
	return Vector3i(
		RenderingServer.get_rendering_info(RenderingServer.RENDERING_INFO_TOTAL_DRAW_CALLS_IN_FRAME),
		RenderingServer.get_rendering_info(RenderingServer.RENDERING_INFO_TOTAL_PRIMITIVES_IN_FRAME),
		get_viewport().get_render_info(Viewport.RENDER_INFO_TYPE_SHADOW, Viewport.RENDER_INFO_PRIMITIVES_IN_FRAME)
	)
