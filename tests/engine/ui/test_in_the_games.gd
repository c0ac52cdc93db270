extends "shell_fixture.gd"
## The shell around the two shipped games.

const UP = JOY_BUTTON_DPAD_UP
const DOWN = JOY_BUTTON_DPAD_DOWN
const RIGHT = JOY_BUTTON_DPAD_RIGHT
const A = JOY_BUTTON_A
const B = JOY_BUTTON_B
const START = JOY_BUTTON_START


func is_paused():
	var crow = tree.current_scene.get_node_or_null("Crow")
	return menu().visible and (crow.current_phase == "paused" if crow else tree.paused)


## Walks the D-pad from every button that it can get to, and checks that it gets to all that are shown.
func pad_reaches_every_button():
	var ways = {focused(): tree.root.gui_get_focus_owner()}
	var left_to_try = ways.values()
	var first = left_to_try[0]
	while left_to_try:
		var from = left_to_try.pop_back()
		for way in [UP, DOWN] if "choices" in from or from.name.ends_with("Tab") else [UP, DOWN, RIGHT]:
			from.grab_focus()
			await pad(way)
			if focused() not in ways:
				ways[focused()] = tree.root.gui_get_focus_owner()
				left_to_try.append(ways[focused()])
	for button in tree.root.find_children("*", "Button", true, false):
		check(button.name in ways or button.name.ends_with("Tab") or not button.is_visible_in_tree(), button.name)
	first.grab_focus()


func test_every_screen_by_gamepad_alone():
	open(TITLE)
	await pads([DOWN, DOWN, A])
	for tab in ["Sound", "View", "Touch", "HuntControls", "ClimbControls"]:
		equal(focused(), tab + "Tab")
		check(shown(tab))
		await pad(RIGHT)
	await pads([UP, UP, A])
	check(Shell.settings.captions)
	await pads([JOY_BUTTON_LEFT_SHOULDER, DOWN, RIGHT, A, JOY_BUTTON_Y, B])
	equal([Shell.control_name("crow_hop"), focused()], ["Y", "OpenSettings"])

	await pads([UP, A, UP, RIGHT, RIGHT, DOWN, A, DOWN, DOWN, RIGHT, UP, UP, UP, UP])
	check(Shell.cliff_seed >= 0 and Shell.difficulty == "cruel", Shell.course(&"climb"))
	equal(focused(), "Difficulty")
	await pads([RIGHT, UP, A])
	if not await reaches_scene(CLIFF):
		return
	var crow = tree.current_scene.get_node("Crow")
	await pads([JOY_BUTTON_Y, START, DOWN, DOWN, A])
	check(crow.hops == 1 and shown("Tabs"), "the settings open from the pause")
	await pad(START)
	check(is_paused() and focused() == "OpenSettings", "and close onto it")
	await pad(B)
	await lean(JOY_AXIS_LEFT_X, -1.0)
	check(await until(func(): return menu().visible, crow.dawn_time + 10.0), "a crow that only sidles loses")
	await lean(JOY_AXIS_LEFT_X, 0.0)
	check("Best times" in words())
	await pad(A)
	equal(crow.current_phase, "climb", "one press starts again")
	await pads([START, UP, A])

	await reaches_scene(TITLE)
	await pads([A, A])
	if await reaches_scene(VILLAGE):
		await pads([START, DOWN, DOWN, A, B])
		check(is_paused() and focused() == "OpenSettings")
		await pads([UP, UP, UP, A])
		await reaches_scene(TITLE)


func test_the_d_pad_reaches_every_button_of_every_screen():
	open(TITLE)
	await pad_reaches_every_button()
	await pads([DOWN, A, UP, RIGHT, RIGHT])
	await pad_reaches_every_button()
	await pads([B, DOWN, A])
	for _tab in shown("Tabs").get_child_count():
		await pad_reaches_every_button()
		await pad(RIGHT)


func test_losing_focus_pauses_and_back_pauses_or_goes_back():
	for scene in [CLIFF, VILLAGE]:
		var game = open(scene)
		await ticks(5)
		for _frame in 3:
			await tree.process_frame
			tree.root.propagate_notification(Node.NOTIFICATION_APPLICATION_FOCUS_OUT)
		await notify(Node.NOTIFICATION_APPLICATION_PAUSED)
		check(is_paused(), "and no later one undoes the first")
		await touch_tap(shown("OpenSettings"))
		for paused_after in [true, false, true]:
			await notify(Node.NOTIFICATION_WM_GO_BACK_REQUEST)
			equal([is_paused(), shown("Tabs")], [paused_after, null], scene)
		game.free()
		await ticks(2)


func test_a_tap_of_escape_within_one_frame_goes_back_exactly_one_screen():
	for scene in [CLIFF, VILLAGE]:
		var game = open(scene)
		await ticks(5)
		await key(KEY_ESCAPE)
		await click(shown("OpenSettings"))
		for paused_after in [true, false, true]:
			await tree.process_frame
			for pressed in [true, false]:
				var event = InputEventKey.new()
				event.keycode = KEY_ESCAPE
				event.physical_keycode = KEY_ESCAPE
				event.pressed = pressed
				send(event)
			await ticks(6)
			equal([is_paused(), shown("Tabs")], [paused_after, null], scene)
		game.free()
		await ticks(2)


func test_a_gamepad_that_drops_out_pauses():
	open(CLIFF)
	await pad(JOY_BUTTON_Y)
	Input.joy_connection_changed.emit(0, false)
	await ticks(5)
	check(is_paused())


func test_the_village_by_touch():
	var village = open(VILLAGE)
	await ticks(5)
	var overlay = menu().get_node("Touch/Overlay")
	var player = village.get_node("Player")
	var start = player.position
	var yaw = player.view_yaw
	touch(0, overlay.get_node("Stick"))
	slide(0, Vector2(0, -200))
	await seconds(0.5)
	equal(player.view_yaw, yaw, "the stick's finger does not look")
	check(player.position.distance_to(start) > 0.5)
	for part in ["Look", "Run"]:
		touch(1, overlay.get_node(part))
		slide(1, Vector2(30, 0))
		equal(Input.is_action_pressed("village_run"), part == "Run")
		lift(1)
		await ticks(2)
		check(angle_difference(yaw, player.view_yaw) < -0.1, part + " turns the view to the right")
		yaw = player.view_yaw
	touch(1, overlay.get_node("Lantern"))
	lift(1)
	await ticks(2)
	equal(village.get_node("Hunt").lantern, 1)
	touch(1, overlay.get_node("Pause"))
	await ticks(4)
	check(is_paused() and not Input.is_action_pressed("village_forward"))
	[0, 1].map(lift)
	await touch_tap(shown("Resume"))
	check(not is_paused() and overlay.is_visible_in_tree())


func test_the_shipped_cliff_is_won_by_touch_alone():
	open(TITLE)
	await touch_tap(shown("Climb"))
	await touch_tap(shown("Begin"))
	if not await reaches_scene(CLIFF):
		return
	await ticks(3)
	var crow = tree.current_scene.get_node("Crow")
	await climb_by_touch(crow.solve().replay)
	equal(crow.current_phase, "won")
	check(await until(func(): return "a record" in words(), 10.0), "the time is shown as a record")
	near(Shell.best_time(&"climb"), crow.time, 0.01)
	await touch_tap(shown("Restart"))
	equal(crow.current_phase, "climb")
