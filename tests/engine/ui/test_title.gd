extends "shell_fixture.gd"


func test_the_game_starts_at_the_title():
	equal(ProjectSettings.get_setting("application/run/main_scene"), TITLE)


func test_the_keyboard_leads_to_a_cliff_whose_number_is_typed():
	open(TITLE)
	for code in [KEY_DOWN, KEY_ENTER, KEY_UP, KEY_LEFT, KEY_DOWN, KEY_0, KEY_4, KEY_7, KEY_1, KEY_1, KEY_DOWN]:
		await key(code)
	equal(Shell.course(&"climb"), "climb-standard-4711")
	equal(Shell.course(&"hunt"), "hunt-standard")
	await key(KEY_ENTER)
	await reaches_scene(CLIFF)


func test_touch_chooses_the_difficulty_and_the_cliff():
	open(TITLE)
	await touch_tap(shown("Climb"))
	await touch_tap(shown("Difficulty").get_global_rect().end - Vector2(30, 30))
	for _choice in 2:
		await touch_tap(shown("Cliff").get_global_rect().position + Vector2(30, 30))
	var rolled = Shell.cliff_seed
	await touch_tap(shown("Digit5"))
	equal([Shell.difficulty, Shell.cliff_seed], ["cruel", rolled - rolled % 10 + (rolled + 1) % 10])
	equal([Shell.settings.difficulty, Shell.settings.cliff_seed], [Shell.difficulty, Shell.cliff_seed], "and is kept")
	await touch_tap(shown("Begin"))
	if await reaches_scene(CLIFF):
		check(menu().get_node("Touch/Overlay").shown, "the controls are out before the next touch")


func test_the_mouse_leads_to_the_village():
	open(TITLE)
	await click(shown("Hunt"))
	await click(shown("Begin"))
	await reaches_scene(VILLAGE)


func test_androids_back_goes_back_a_screen():
	check(not ProjectSettings.get_setting("application/config/quit_on_go_back"))
	open(TITLE)
	for screen in ["Hunt", "OpenSettings"]:
		await touch_tap(shown(screen))
		check(not shown("Climb"))
		await notify(Node.NOTIFICATION_WM_GO_BACK_REQUEST)
		equal(focused(), screen)


func test_the_menu_sounds_its_moves_and_not_its_opening():
	var sounds = record(Shell, ["menu_sound"])
	open(TITLE)
	await pads([JOY_BUTTON_DPAD_DOWN, JOY_BUTTON_A, JOY_BUTTON_B])
	equal(sounds.map(func(sound): return sound.args[0]), ["move", "choose", "back"])


func test_reduced_motion_stills_the_picture():
	var reeds = open(TITLE).find_child("Reeds1")
	for is_still in [false, true]:
		Shell.settings.reduced_motion = is_still
		var before = reeds.skew
		await ticks(10)
		equal(reeds.skew == before, is_still)
