extends "../row.gd"
## The cliff's draw calls in the worst view: from every shelf and food, in the tallest and the widest window, by touch.

const DRAWS := true


func run() -> void:
	Shell.bot_plays = true
	Shell.device = &"touch"
	var worst := Vector2i.ZERO
	for cliff_seed: int in [Shell.SHIPPED_CLIFF, Shell.SEA_CAVE, 1]:
		Shell.cliff_seed = cliff_seed
		var path: String = "res://cliff/cave.tscn" if cliff_seed == Shell.SEA_CAVE else "res://cliff/cliff.tscn"
		var scene: Node = (load(path) as PackedScene).instantiate()
		add_child(scene)
		var overlay: TouchOverlay = scene.get_node(^"RoundMenu/Touch/Overlay")
		overlay.shown = true
		for size: Vector2i in [Vector2i(480, 360), Vector2i(600, 270)]:
			get_window().size = size
			worst = worst.max(await _worst_view(scene))
		check(overlay.shown, "the touch controls were not drawn")
		scene.free()
	check(worst.x > 15, "the cliff was not drawn")
	at_most("The cliff's worst view", worst.x, 60.0, "draw calls")
	report("The cliff's worst view", "%d triangles" % worst.y)


func _worst_view(scene: Node) -> Vector2i:
	var crow: CrowController = scene.get_node(^"Crow")
	var worst := Vector2i.ZERO
	var cliff: CrowCliff = scene.get_node(^"Cliff")
	for place: Node2D in Array(cliff.get_shelves()).slice(0, -1) + Array(cliff.get_foods()):
		# A restart cuts the camera to the crow.
		crow.spawn_position = place.position
		crow.restart()
		for _frame in 2:
			await RenderingServer.frame_post_draw
		var calls := RenderingServer.get_rendering_info(RenderingServer.RENDERING_INFO_TOTAL_DRAW_CALLS_IN_FRAME)
		var shapes := RenderingServer.get_rendering_info(RenderingServer.RENDERING_INFO_TOTAL_PRIMITIVES_IN_FRAME)
		worst = worst.max(Vector2i(calls, shapes))
	return worst
