extends "editor_fixture.gd"

const EXAMPLE = "res://addons/vicar_and_crow/examples/climb.tscn"

var scene: Node2D
var cliff: CrowCliff
var crow: CrowController


func open_example() -> void:
	scene = await edit(EXAMPLE)
	cliff = scene.get_node("Cliff")
	crow = scene.get_node("Crow")
	EditorInterface.set_main_screen_editor("2D")


## The solver's thread keeps real time, so a warning is asked for until it is the one wanted.
func warns(node: Node, words: String) -> void:
	var warning := ""
	for attempt in 40:
		warning = await warnings_of(node)
		if words in warning if words else warning == "":
			break
		OS.delay_msec(100)
	check(words in warning if words else warning == "", "%s should warn of '%s': %s" % [node.name, words, warning])


func drag_on(node: Node2D, from: Vector2, to: Vector2) -> void:
	var surface: Control = tree.root.find_children("*", "CanvasItemEditorViewport", true, false)[0]
	var to_screen := node.get_viewport_transform() * node.global_transform
	await drag(surface, to_screen * from, to_screen * to)


func test_no_round_runs_and_the_input_map_is_untouched():
	await open_example()
	crow.position.y = -30
	await seconds(1)
	equal([crow.position.y, crow.time, InputMap.has_action("crow_hop")], [-30, 0, false])
	check(not InputMap.action_get_events("ui_accept").is_empty())


func test_a_warning_says_what_is_wrong_and_goes_when_it_is_mended():
	await open_example()
	var part := func(title: String): return cliff.get_node(title)
	for fault in [
		[crow, crow, "cliff", null, "no cliff"],
		[crow, crow, "hang_drain", 0.5, "hang_drain is under"],
		[crow, crow, "apex", 60.0, "unreachable. No hop gets from Ledge to Lip"],
		[crow, crow, "dawn_time", 4.0, "The dawn catches"],
		[crow, part.call("Roost"), "position", Vector2(230, -700), "from Perch to Roost"],
		[part.call("Crumble"), part.call("Brow"), "position", Vector2(-160, -470), "no way up"],
		[cliff, part.call("Roost"), "kind", 0, "no roost"],
		[part.call("Step"), part.call("Step"), "rotation", 0.2, "tilted"],
		[part.call("Step"), part.call("Step"), "position", Vector2(130, 200), "under the sea"],
		[part.call("Egg"), part.call("Egg"), "kind", &"cake", 'no "cake"'],
		[part.call("Fish"), part.call("Fish"), "position", Vector2(600, 0), "beyond a peck"],
	]:
		var good = fault[1].get(fault[2])
		fault[1].set(fault[2], fault[3])
		await warns(fault[0], fault[4])
		fault[1].set(fault[2], good)
		await warns(fault[0], "")
	part.call("Step").reparent(scene)
	await warns(scene.get_node("Step"), "not beneath a CrowCliff")


func test_a_click_picks_a_shelf_and_its_handles_resize_it_and_undo():
	await open_example()
	var shelf: CliffShelf = cliff.get_node("Lip")
	scene.position = Vector2(300, 600)  # A press above the view would be on its ruler.
	await select(crow)
	await drag_on(shelf, Vector2(70, 0), Vector2(70, 0))
	equal(EditorInterface.get_selection().get_selected_nodes(), [shelf])
	await ticks(5)
	for side in [-1, 1]:
		await drag_on(shelf, Vector2(side * 125, 0), Vector2(side * 165, 9))
		equal([shelf.width, shelf.position], [290, Vector2(60 + side * 20, -258)])
		await undo()
		equal([shelf.width, shelf.position], [250, Vector2(60, -258)])


func test_a_selected_shelf_is_dragged_by_its_drawing_and_it_undoes():
	await open_example()
	var shelf: CliffShelf = cliff.get_node("Lip")
	var home := shelf.position
	scene.position = Vector2(300, 600)
	await select(shelf)
	for grip in [Vector2(70, 0), Vector2(-60, 25)]:
		await drag_on(shelf, grip, grip + Vector2(40, -30))
		equal([shelf.position.round(), shelf.width], [home + Vector2(40, -30), 250])
		equal(EditorInterface.get_selection().get_selected_nodes(), [shelf])
		await undo()
		equal(shelf.position, home)
	await drag_on(shelf, Vector2(200, 0), Vector2(240, -30))
	equal(shelf.position, home, "from beside it")
	await select(shelf)
	shelf.set_meta("_edit_lock_", true)
	await drag_on(shelf, Vector2(70, 0), Vector2(110, -30))
	equal(shelf.position, home, "locked")


func test_a_level_that_is_too_large_says_so_until_it_is_mended():
	await open_example()
	cliff.get_node("Lip").scale.x = 1e9
	await warns(crow, "It is not solved")
	cliff.get_node("Lip").scale.x = 1
	await warns(crow, "")


func test_the_generate_button_makes_shelves_that_are_saved_and_it_undoes():
	await open_example()
	var saved := func():
		EditorInterface.save_scene_as("res://generated.tscn", false)
		return FileAccess.get_file_as_string("res://generated.tscn")
	cliff.get_node("Limpet").reparent(cliff.get_node("Ledge"))
	crow.position = Vector2(130, -70)
	cliff.generate_shelves = 20
	var before: String = saved.call()
	cliff._generate_button.call()
	await ticks(3)
	equal([saved.call().count('type="CliffShelf"'), crow.position], [20, Vector2.ZERO])
	check("DefaultLook" not in saved.call())
	await warns(crow, "")
	await undo()
	equal(saved.call(), before)


func test_a_selected_crows_reach_keeps_up_as_tiles_are_painted():
	scene = await edit("res://addons/vicar_and_crow/examples/tiles.tscn")
	crow = scene.get_node("Crow")
	EditorInterface.set_main_screen_editor("2D")
	await select(crow)
	await warns(crow, "cannot tell if it gets to Sprung.")
	scene.get_node("Ground").set_cell(Vector2i(5, 16), 0, Vector2i(1, 0))
	equal(crow.solve_to(scene.get_node("Coins/Sprung").position).verdict, "winnable", "as the tutorial says")
	scene.get_node("Ground").erase_cell(Vector2i(5, 16))
	scene.get_node("Spring").add_to_group(&"crow_inert")
	await warns(crow, "does not get it to Sprung.")
	scene.get_node("Lift/AnimationPlayer").autoplay = &""
	await warns(crow, "cannot tell if it gets to Sprung, Lifted.")
	scene.get_node("Lift").free()
	await warns(crow, "does not get it to Sprung, Lifted.")
	var ground: TileMapLayer = scene.get_node("Ground")
	await select(ground)
	ground.set_cell(Vector2i(27, 11), 0, Vector2i(1, 0))
	await warns(crow, "does not get it to Sprung.")
	var marker := Marker2D.new()
	marker.name = "Buried"
	marker.position = Vector2(640, 600)
	scene.add_child(marker)
	await warns(crow, "Sprung, Buried.")
	await select(scene)
	await warns(crow, "")


## Only Linux lists its threads.
func is_searching() -> bool:
	var names := Array(DirAccess.get_directories_at("/proc/self/task")).map(
		func(task):
			var file := FileAccess.open("/proc/self/task/%s/comm" % task, FileAccess.READ)
			return file.get_line() if file else ""
	)
	return "climb solver" in names


func test_a_long_stroke_is_searched_on_a_thread_while_frames_go_on():
	scene = await edit("res://addons/vicar_and_crow/examples/tiles.tscn")
	crow = scene.get_node("Crow")
	var ground: TileMapLayer = scene.get_node("Ground")
	for x in range(40, 1500):
		ground.set_cell(Vector2i(x, 20), 0, Vector2i.ZERO)
		ground.set_cell(Vector2i(x, 19 if x % 5 == 0 else 21), 0, Vector2i.ZERO)
	var marker := Marker2D.new()
	marker.name = "Far"
	marker.position = Vector2(1491.5 * 32, 630)
	scene.add_child(marker)
	await select(crow)
	await select(ground)
	await warns(crow, "Far")
	for y in range(15, 20):
		ground.erase_cell(Vector2i(39, y))
	# A search on the main thread would be over before the next frame.
	var frames := 0
	for x in range(100, 220):
		ground.set_cell(Vector2i(x, 22), 0, Vector2i.ZERO)
		await ticks(1)
		frames += int(OS.get_name() != "Linux" or is_searching())
	check(frames > 0, "no frame began while a search was running")
	await warns(crow, "gets to Sprung.")
