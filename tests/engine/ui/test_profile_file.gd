extends "shell_fixture.gd"

const PATH = "user://profile.ron"


func write(bytes):
	FileAccess.open(PATH, FileAccess.WRITE).store_buffer(bytes.to_utf8_buffer() if bytes is String else bytes)


## Starts a shell of its own on the file, as a new run of the game does.
func start_again():
	return add(load("res://ui/shell.tscn").instantiate())


func test_a_first_start_says_nothing_and_writes_nothing():
	await seconds(1.0)
	DirAccess.remove_absolute(PATH)
	start_again()
	await seconds(1.0)
	equal([words(), FileAccess.file_exists(PATH)], ["", false])


func test_settings_and_records_outlive_the_game():
	Shell.settings.captions = true
	await seconds(1.0)
	check(start_again().settings.captions)
	equal([Shell.record_win(&"climb", 80.0), Shell.record_win(&"climb", 65.26)], [1, 1])
	var next_run = start_again()
	equal([next_run.clock(next_run.best_time(&"climb")), next_run.best_time(&"hunt")], ["1:05.3", INF])


func test_a_change_is_saved_at_once_when_the_app_goes_to_the_background():
	Shell.settings.touch_size = 1.2
	await ticks(1)
	await notify(Node.NOTIFICATION_APPLICATION_PAUSED)
	equal(start_again().settings.touch_size, 1.2)


func test_a_bot_sets_no_record():
	Shell.bot_plays = true
	equal([Shell.record_win(&"hunt", 9.0), Shell.best_time(&"hunt")], [0, INF])
	Shell.bot_plays = false


func test_a_file_that_cannot_be_used_is_set_aside_and_the_player_told():
	var files = [
		["(version: 1, settings: (captions: tr", "damaged (line 1"],
		["(version: 7, hats: 2)", "newer version of the game"],
		["(version: 1)".to_utf16_buffer(), "damaged"],
		[PackedByteArray([255, 254, 40, 0]), "not UTF-8"],
		[" ".repeat(2_000_000), "the limit is"],
		['(version: 1, best_times: {"c": [118,9, 124,5]})', "118,9 has a comma"],
		['(version: 1, best_times: {"c": [118.9], "c": [200]})', '"c" is listed twice'],
	]
	var written = []
	for file in files:
		write(file[0])
		written.append(FileAccess.get_file_as_bytes(PATH))
		var shell = start_again()
		check(file[1] in words() and "profile.ron.set-aside-%d" % written.size() in words(), words())
		equal(shell.settings.save(), "")
		shell.free()
	for index in written.size():
		check(FileAccess.get_file_as_bytes("%s.set-aside-%d" % [PATH, index + 1]) == written[index], "it is untouched")


func test_a_save_that_fails_is_told_and_leaves_the_old_file():
	Shell.record_win(&"hunt", 300.0)
	var before = FileAccess.get_file_as_string(PATH)
	DirAccess.make_dir_absolute(PATH + ".partial")
	Shell.record_win(&"hunt", 200.0)
	DirAccess.remove_absolute(PATH + ".partial")
	check("Nothing was saved" in words())
	equal(FileAccess.get_file_as_string(PATH), before)


func test_a_senseless_setting_is_refused():
	expect_error("look_sensitivity must be")
	Shell.settings.look_sensitivity = INF
	equal(Shell.settings.look_sensitivity, 1.0)


func copy():
	var profile = ShellProfile.new()
	profile.open(PATH)
	return profile


func test_two_running_copies_keep_each_others_wins_and_settings():
	var a = copy()
	var b = copy()
	a.record("hunt-standard", 300.0)
	a.captions = true
	equal(a.save(), "")
	b.master_volume = 0.5
	equal(b.save(), "")
	equal(copy().best_times("hunt-standard"), [300.0])
	a.record("hunt-standard", 280.0)
	a.save()
	equal(b.record("hunt-standard", 290.0), 2, "behind the other copy's win")
	b.save()
	var next_run = copy()
	equal(
		[next_run.best_times("hunt-standard"), next_run.captions, next_run.master_volume], [[280, 290, 300], true, 0.5]
	)


func test_copies_that_save_at_the_same_moment_lose_nothing():
	if skip_in_export("only the editor's engine takes --script"):
		return
	var script = get_script().resource_path.get_base_dir().path_join("winning_copy.gd")
	var project = ProjectSettings.globalize_path("res://")
	var copies = ["a", "b"].map(
		func(key):
			return OS.create_process(
				OS.get_executable_path(), ["--headless", "--quiet", "--path", project, "-s", script, "--", key]
			)
	)
	while copies.any(OS.is_process_running):
		OS.delay_msec(20)
	var next_run = copy()
	for key in ["a", "b"]:
		equal(range(40).filter(func(index): return next_run.best_times(key + str(index)).is_empty()), [], key)


func test_a_file_that_is_spoilt_during_a_run_is_set_aside_at_the_next_save():
	Shell.record_win(&"hunt", 300.0)
	write("mine")
	Shell.record_win(&"hunt", 200.0)
	var aside = Array(DirAccess.get_files_at("user://")).filter(func(file): return file in words() and "aside" in file)
	equal(FileAccess.get_file_as_string("user://" + aside.back()), "mine")
	equal(copy().best_times("hunt-standard", Shell.layout(&"hunt")), [200, 300])


func test_an_unknown_binding_is_named_and_kept_and_costs_nothing_else():
	var usual = Shell.control_name(&"crow_hop")
	for case in [
		["crow_fly", 'Key("F")', 'no action "crow_fly"'],
		["ui_accept", "", 'no action "ui_accept"'],
		["crow_hop", 'Key("Any")', 'no Key("Any")'],
		["crow_hop", "Button(200)", "no Button(200)"],
		["crow_hop", "Pedal(1)", "no Pedal(1)"],
	]:
		var binding = '"%s": [%s]' % case.slice(0, 2)
		write('(version: 1, bindings: {%s, "crow_peck": [Key("K")]}, best_times: {"climb-standard": [300]})' % binding)
		check(case[2] in Shell.settings.open(PATH), case[2])
		equal([Shell.control_name(&"crow_hop"), Shell.control_name(&"crow_peck")], [usual, "K"])
		check(not InputMap.action_get_events(&"ui_accept").is_empty())
		equal(Shell.record_win(&"climb", 400.0), 2)
		check(binding in FileAccess.get_file_as_string(PATH), binding)
	var key = InputEventKey.new()
	key.physical_keycode = KEY_J
	Shell.settings.rebind("crow_hop", key)
	Shell.settings.save()
	check("Pedal(1)" in FileAccess.get_file_as_string(PATH), "after a rebind")


func test_times_of_another_layout_are_kept_and_not_shown():
	write('(version: 2, best_times: {"hunt-standard": {99: [10]}})')
	Shell.settings.open(PATH)
	equal([Shell.best_time(&"hunt"), Shell.record_win(&"hunt", 300.0)], [INF, 1])
	equal(copy().best_times("hunt-standard", 99), [10])


func test_changed_is_sent_only_for_a_change():
	await ticks(2)
	var changes = record(Shell.settings, ["changed"])
	var key = InputEventKey.new()
	key.physical_keycode = KEY_J
	var reopen = Shell.settings.open.bind(PATH)
	var rebind = Shell.settings.rebind.bind("crow_hop", key)
	for case in [
		[Shell.settings.reset_bindings, 0],
		[reopen, 0],
		[rebind, 1],
		[rebind, 0],
		[Shell.settings.save, 0],
		[reopen, 0],
		[Shell.settings.reset_bindings, 1],
		[reopen, 1],
	]:
		changes.clear()
		case[0].call()
		await ticks(2)
		equal(changes.size(), case[1], case[0].get_method())


func test_a_key_that_a_file_gives_to_one_action_is_not_also_the_default_of_another():
	write('(version: 1, bindings: {"village_run": [Key("E"), Button(0)]})')
	equal(Shell.settings.open(PATH), "")
	equal([Shell.control_name(&"village_run"), Shell.control_name(&"village_throw")], ["E", "(not bound)"])
	Shell.settings.reset_bindings()
	equal(Shell.control_name(&"village_throw"), "E")
