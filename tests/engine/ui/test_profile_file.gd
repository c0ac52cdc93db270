extends "in_the_shell.gd"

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
		['(version: 1, bindings: {"ui_accept": []})', 'no action "ui_accept"'],
		['(version: 1, bindings: {"crow_hop": [Key("Any")]})', 'no Key("Any")'],
		['(version: 1, bindings: {"crow_hop": [Button(200)]})', "no Button(200)"],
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
