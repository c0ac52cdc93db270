extends "editor_fixture.gd"


func drag_in_3d(from: Vector3, to: Vector3) -> void:
	var view := EditorInterface.get_editor_viewport_3d()
	var camera := view.get_camera_3d()
	camera.look_at_from_position(from + Vector3(0, 20, 8), from)
	await drag(surface_of(view), camera.unproject_position(from), camera.unproject_position(to))


func test_no_round_runs_and_no_sound_plays():
	var scene = await edit(HUNT_EXAMPLE)
	var brain: StalkerBrain = scene.get_node("Hunt/Stalker")
	var placed := brain.position
	scene.get_node("Player").position = placed + Vector3(0, 0, 1)
	await seconds(2)
	equal([brain.position, brain.state], [placed, "patrol"])
	equal(scene.find_children("*", "AudioStreamPlayer3D", true, false), [])
	check(brain.body.is_visible_in_tree() and scene.get_node("Hunt/Reeds/Props").is_visible_in_tree())


func test_a_warning_says_what_is_missing_and_goes_when_it_is_mended():
	var scene = await edit(HUNT_EXAMPLE)
	var hunt: HuntDirector = scene.get_node("Hunt")
	var brain: StalkerBrain = hunt.get_node("Stalker")
	for fault in [
		[hunt, hunt, "player", null, "nobody to hunt"],
		[hunt, hunt, "vicar_sight_dim", 40.0, "vicar_sight_dim is beyond"],
		[brain, scene.get_node("Level"), "navigation_mesh", null, "press Bake"],
		[brain, brain, "navigation_layers", 4, "Navigation Layers"],
		[brain, brain, "position", Vector3(300, 0, 0), "no navigation mesh under it"],
		[brain, scene.get_node("Round"), "curve", Curve3D.new(), "no points"],
		[hunt.get_node("Reeds"), hunt.get_node("Reeds"), "reach", 1.0, "Raise Reach"],
	]:
		var good = fault[1].get(fault[2])
		fault[1].set(fault[2], fault[3])
		var warning := await warnings_of(fault[0])
		check(fault[4] in warning, "%s: %s" % [fault[2], warning])
		fault[1].set(fault[2], good)
		equal(await warnings_of(fault[0]), "")


func test_handles_set_a_radius_a_range_and_a_point_of_the_round_and_each_undoes():
	var scene = await edit(HUNT_EXAMPLE)
	EditorInterface.set_main_screen_editor("3D")
	var place: HidingPlace = scene.get_node("Hunt/Reeds")
	await select(place)
	await drag_in_3d(place.position + Vector3(0, 0, 5), place.position + Vector3(0, 0, 7))
	near(place.reach, 7.0, 0.11)
	await undo()
	equal(place.reach, 5.0)

	var brain: StalkerBrain = scene.get_node("Hunt/Stalker")
	await select(brain)
	await drag_in_3d(brain.position + Vector3(26, 0, 0), brain.position + Vector3(22, 0, 0))
	near(brain.get_parent().vicar_sight, 22.0, 0.11)
	await undo()
	equal(brain.get_parent().vicar_sight, 26.0)

	var curve := brain.round_path.curve
	var corner := curve.get_point_position(2)
	await drag_in_3d(corner, corner + Vector3(2, 0, -3))
	near(curve.get_point_position(2), corner + Vector3(2, 0, -3), 0.1)
	await undo()
	equal(curve.get_point_position(2), corner)


func choose_file(button: Callable, path: String) -> void:
	button.call()
	await ticks(3)
	var dialogs := tree.root.find_children("*", "EditorFileDialog", true, false)
	var dialog: EditorFileDialog = dialogs.filter(func(it): return it.visible)[0]
	dialog.current_path = path
	dialog.get_ok_button().pressed.emit()
	await ticks(3)


func test_the_buttons_save_and_load_a_tuning_and_loading_undoes():
	var hunt: HuntDirector = (await edit(HUNT_EXAMPLE)).get_node("Hunt")
	hunt.grace_time = 9
	await choose_file(hunt._save_tuning_button, "res://mine.ron")
	hunt.grace_time = 2
	await choose_file(hunt._load_tuning_button, "res://mine.ron")
	equal(hunt.grace_time, 9)
	await undo()
	equal(hunt.grace_time, 2)


func test_a_reload_of_the_library_keeps_the_tuning_the_links_and_the_gizmos():
	var scene = await edit(HUNT_EXAMPLE)
	var brain = scene.get_node("Hunt/Stalker")
	brain.chase_speed = 4.5
	var gizmos: int = brain.get_gizmos().size()
	GDExtensionManager.reload_extension("res://addons/vicar_and_crow/vicar_and_crow.gdextension")
	await seconds(1)
	equal([brain.chase_speed, brain.round_path], [4.5, scene.get_node("Round")])
	equal([brain.get_gizmos().size(), brain.get_child_count()], [gizmos, 1])
	equal(await warnings_of(scene.get_node("Hunt")), "")


func test_a_reload_after_closing_a_scene_with_a_handle_under_the_mouse_is_no_crash():
	var brain: StalkerBrain = (await edit(HUNT_EXAMPLE)).get_node("Hunt/Stalker")
	EditorInterface.set_main_screen_editor("3D")
	await select(brain)
	await drag_in_3d(brain.position + Vector3(26, 0, 0), brain.position + Vector3(22, 0, 0))
	await seconds(0.3)
	var view := EditorInterface.get_editor_viewport_3d()
	await mouse(
		surface_of(view), view.get_camera_3d().unproject_position(brain.position + Vector3(22, 0, 0)), false, false
	)
	var gizmos = brain.get_gizmos().map(weakref)
	await edit("res://ui/title.tscn")
	check(gizmos.any(func(it): return it.get_ref() != null), "the editor no longer keeps the gizmo of a freed node")
	GDExtensionManager.reload_extension("res://addons/vicar_and_crow/vicar_and_crow.gdextension")
	await seconds(1)
	check((await edit(HUNT_EXAMPLE)).get_node("Hunt/Stalker").get_gizmos().size() > 0)
