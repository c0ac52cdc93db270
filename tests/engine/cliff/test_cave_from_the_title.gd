extends "../ui/shell_fixture.gd"
## The sea cave as a player meets it: chosen on the title, and played through the events of a real device.

## By their bits in a replay.
const KEYS = {1: KEY_A, 2: KEY_D, 4: KEY_W, 8: KEY_S, 16: KEY_SPACE, 32: KEY_E}
const OLD_GHOST = "user://ghosts/climb-standard.ron"
const CAVE_GHOST = "user://ghosts/climb-standard-cave.ron"

var crow


func arrives():
	if not await reaches_scene(CAVE):
		return false
	await ticks(3)
	crow = tree.current_scene.get_node("Crow")
	return true


func hold(code, is_down):
	var event = InputEventKey.new()
	event.keycode = code
	event.physical_keycode = code
	event.pressed = is_down
	send(event)


## A bot's fingers play the solver's route, a step each tick.
func play_by_keys(replay):
	for bits in replay:
		var down = KEYS.keys().filter(func(bit): return bits & bit)
		for bit in down:
			hold(KEYS[bit], true)
		await ticks(1)
		for bit in down:
			hold(KEYS[bit], false)


func is_shown_as_a_record():
	equal(crow.current_phase, "won")
	check(await until(func(): return "a record" in words(), 10.0), "the time is shown as a record")
	check("the sea cave" in words(), words())
	near(Shell.best_time(&"climb"), crow.time, 0.01)


func stored(file):
	var tests = get_script().resource_path.get_base_dir().path_join("../..").simplify_path()
	return FileAccess.get_file_as_bytes(tests.path_join("stored/0.1.0").path_join(file))


func test_it_is_won_by_keys_alone_and_keeps_its_own_time_and_ghost():
	DirAccess.make_dir_recursive_absolute(OLD_GHOST.get_base_dir())
	DirAccess.remove_absolute(CAVE_GHOST)
	FileAccess.open(OLD_GHOST, FileAccess.WRITE).store_buffer(stored("ghost.ron"))
	FileAccess.open(Shell.PROFILE_PATH, FileAccess.WRITE).store_buffer(stored("profile.ron"))
	equal(Shell.settings.open(Shell.PROFILE_PATH), "")
	Shell.settings.reset_bindings()
	open(TITLE)
	for code in [KEY_DOWN, KEY_ENTER, KEY_UP, KEY_RIGHT, KEY_DOWN, KEY_ENTER]:
		await key(code)
	if not await arrives():
		return
	check(not tree.current_scene.get_node("Ghost").visible and Shell.best_times(&"climb").is_empty())
	await play_by_keys(crow.solve().replay)
	await is_shown_as_a_record()
	var time = crow.time
	await key(KEY_ENTER)
	await seconds(3.0)
	var ghost = tree.current_scene.get_node("Ghost")
	check(ghost.visible and ghost.position.x < -200.0, "the ghost has gone ahead, into the cave")

	var next_run = ShellProfile.new()
	equal([next_run.open(Shell.PROFILE_PATH), next_run.cliff_seed], ["", Shell.SEA_CAVE])
	equal([next_run.best_times("climb-standard", 1), next_run.best_times("climb-cruel-4711", 1)], [[118.9], [97.02]])
	near(next_run.best_times("climb-standard-cave", 1)[0], time, 0.01)
	equal([FileAccess.get_file_as_bytes(OLD_GHOST), FileAccess.file_exists(CAVE_GHOST)], [stored("ghost.ron"), true])
	tree.current_scene.free()
	var old_cliff = open(CLIFF)
	await ticks(5)
	check(old_cliff.get_node("Ghost").visible and Shell.best_time(&"climb") == 118.9, "the old cliff has its own")


func test_it_is_won_by_touch_alone():
	open(TITLE)
	await touch_tap(shown("Climb"))
	for row in ["Difficulty", "Cliff"]:
		await touch_tap(shown(row).get_global_rect().end - Vector2(30, 30))
	await touch_tap(shown("Begin"))
	if await arrives():
		equal(Shell.course(&"climb"), "climb-cruel-cave")
		await climb_by_touch(crow.solve().replay)
		await is_shown_as_a_record()


func test_it_is_chosen_by_gamepad_and_continued_from_another_choice():
	open(TITLE)
	await pads([JOY_BUTTON_DPAD_DOWN, JOY_BUTTON_A, JOY_BUTTON_DPAD_UP, JOY_BUTTON_DPAD_RIGHT])
	check(not shown("Seed"))
	await pads([JOY_BUTTON_DPAD_DOWN, JOY_BUTTON_A])
	if not await arrives():
		return
	crow.play_replay(crow.solve().replay)
	await until(func(): return crow.altitude > 400.0 and crow.grounded, 60.0)
	crow.stop_replay()
	await pad(JOY_BUTTON_START)
	var before = [crow.position, crow.eaten, crow.hops, crow.current_phase]
	equal(crow.current_phase, "paused")
	Shell.cliff_seed = 4711
	tree.unload_current_scene()
	open(TITLE)
	await click(shown("Climb"))
	check("the sea cave" in shown("Continue").text, shown("Continue").text)
	await pad(JOY_BUTTON_A)
	if await arrives():
		equal([crow.position, crow.eaten, crow.hops, crow.current_phase], before)
		near(tree.current_scene.get_node("Camera").position, crow.position, 150.0)
		await pad(JOY_BUTTON_A)
		await play_by_keys(crow.solve().replay)
		equal(crow.current_phase, "won")


func test_a_profile_of_version_2_opens_whole_and_takes_the_cave():
	var text = '(version: 2, settings: (cliff_seed: -1, captions: true), best_times: {"climb-standard": {1: [118.9]}})'
	FileAccess.open(Shell.PROFILE_PATH, FileAccess.WRITE).store_string(text)
	equal(Shell.settings.open(Shell.PROFILE_PATH), "")
	Shell.cliff_seed = Shell.SEA_CAVE
	equal(Shell.record_win(&"climb", 130.0), 1)
	var next_run = ShellProfile.new()
	equal([next_run.open(Shell.PROFILE_PATH), next_run.captions], ["", true])
	equal([next_run.best_times("climb-standard", 1), next_run.best_times("climb-standard-cave", 1)], [[118.9], [130.0]])


func test_a_scene_that_is_run_by_itself_keeps_records_under_its_own_name():
	for case in [[CAVE, 4711, "climb-standard-cave"], [CLIFF, Shell.SEA_CAVE, "climb-standard"]]:
		Shell.cliff_seed = case[1]
		var scene = open(case[0])
		await ticks(2)
		equal(Shell.course(&"climb"), case[2])
		scene.free()
