extends "shell_fixture.gd"

const BOT = "res://cliff/bot.gd"
const HUNT_FILE = "user://round-hunt.json"
const CLIMB_FILE = "user://round-climb.json"


## As a phone does: the app is told, and gets no further frame.
func kill_in_the_background():
	tree.root.propagate_notification(Node.NOTIFICATION_APPLICATION_PAUSED)
	tree.unload_current_scene()
	await ticks(3)
	Shell.difficulty = "standard"
	Shell.cliff_seed = Shell.SHIPPED_CLIFF
	Shell.night = Shell.FIRST_NIGHT


func continue_from_the_title(game, scene):
	open(TITLE)
	await click(shown(game))
	equal(focused(), "Continue")
	await key(KEY_ENTER)
	await reaches_scene(scene)
	check(menu().visible and shown("Resume"), "it waits on the pause menu")
	return tree.current_scene


func night_as_seen(night):
	return {
		place = night.get_node("Player").position,
		yaw = night.get_node("CameraRig").rotation.y,
		breath = night.get_node("Player").breath,
		lantern = night.get_node("Hunt").lantern,
		vicar = night.get_node("Hunt/StalkerBrain").global_position,
		lit = int(night.get_node("Candles/Well").lit),
		time = night.get_node("Vigil").time,
	}


func distance(from, to):
	return from.distance_to(to) if from is Vector3 else absf(to - from)


func test_a_killed_hunt_is_continued():
	Shell.difficulty = "gentle"
	Shell.night = 4
	var village = open(VILLAGE)
	var player = village.get_node("Player")
	var vicar = village.get_node("Hunt/StalkerBrain")
	await ticks(5)
	var fresh = night_as_seen(village)
	vicar.active = false
	player.position = village.get_node("Candles/Well").position + Vector3(0.8, 0, 0)
	check(await until(func(): return village.get_node("Vigil").candles_lit == 1, 10.0))
	vicar.active = true
	vicar.hear(player.position)
	Shell.look_dragged.emit(Vector2(1.0, 0.0))
	await tap("village_lantern")
	press("village_run")
	press("village_forward")
	await seconds(1.5)
	var before = night_as_seen(village)
	var mind = [vicar.state, vicar.debug().last_known]
	check(vicar.state != "patrol" and mind[1] != null, "he is after something")
	["village_run", "village_forward"].map(release)
	await kill_in_the_background()
	village = await continue_from_the_title("Hunt", VILLAGE)
	vicar = village.get_node("Hunt/StalkerBrain")
	var after = night_as_seen(village)
	for what in before:
		var tolerance = 0.3 if what in ["vicar", "place"] else 0.07
		near(after[what], before[what], tolerance, what)
		check(distance(fresh[what], before[what]) > 2.0 * tolerance, what + " differs from a new night's")
	equal([vicar.state, vicar.debug().last_known], mind)
	equal([village.get_node("Vigil").night, village.get_node("Hud/%Title").text], [4, "THE VIGIL GOES ON"])
	equal([village.get_node("Hunt").lantern, Shell.difficulty], [HuntDirector.LANTERN_HOODED, "gentle"])
	await key(KEY_ENTER)
	await seconds(0.5)
	check(vicar.global_position.distance_to(after.vicar) > 0.3, "he walks on")
	await key(KEY_ESCAPE)
	await click(shown("Restart"))
	check(not FileAccess.file_exists(HUNT_FILE), "starting again gives it up")


func test_a_paused_climb_of_a_seeded_cliff_is_continued_and_won():
	Shell.cliff_seed = 4711
	var cliff = open(CLIFF)
	var bot = load(BOT).new()
	bot.crow = cliff.get_node("Crow")
	cliff.add_child(bot)
	await until(func(): return bot.crow.time > 20.0 and bot.crow.grounded, 30.0)
	var crow = bot.crow
	bot.free()
	await key(KEY_ESCAPE)
	check(FileAccess.file_exists(CLIMB_FILE))
	var before = crow.debug()
	var place = crow.position
	check(before.eaten > 0 and before.hops > 0 and before.altitude > 0.0, "it has made a start")
	await kill_in_the_background()
	cliff = await continue_from_the_title("Climb", CLIFF)
	crow = cliff.get_node("Crow")
	var after = crow.debug()
	equal(Shell.cliff_seed, 4711)
	for what in ["eaten", "hops", "crumbled", "phase"]:
		equal(after[what], before[what], what)
	for what in ["time", "hunger", "dawn"]:
		near(after[what], before[what], 0.2, what)
	near(crow.position, place, 8.0)
	near(cliff.get_node("Camera").position.y, crow.position.y, 150.0)
	await key(KEY_ENTER)
	bot = load(BOT).new()
	bot.crow = crow
	cliff.add_child(bot)
	await until(func(): return crow.current_phase != "climb", 200.0)
	await notify(Node.NOTIFICATION_APPLICATION_PAUSED)
	equal([crow.current_phase, FileAccess.file_exists(CLIMB_FILE)], ["won", false])
	equal([Shell.best_times(&"climb").size(), FileAccess.file_exists(Shell.ghost_path())], [1, false])


func test_a_file_that_cannot_be_used_is_set_aside_with_the_reason():
	open(CLIFF)
	await seconds(1.5)
	await kill_in_the_background()
	var good = FileAccess.get_file_as_string(CLIMB_FILE)
	open(TITLE)
	for case in [
		[good.left(50), "It is damaged."],
		["[]", "It is damaged."],
		[good.replace('"standard"', "7"), "It is damaged."],
		['{"version": 9}', "newer version"],
		[good.replace('"layout": ', '"layout": 9'), "since changed"],
	]:
		FileAccess.open(CLIMB_FILE, FileAccess.WRITE).store_string(case[0])
		await click(shown("Climb"))
		check(case[1] in words() and not shown("Continue") and not FileAccess.file_exists(CLIMB_FILE), words())
		await key(KEY_ESCAPE)


func test_a_state_that_is_refused_begins_a_whole_new_round():
	var start = open(VILLAGE).get_node("Player").position
	press("village_forward")
	await seconds(1.5)
	release("village_forward")
	await kill_in_the_background()
	var saved = JSON.parse_string(FileAccess.get_file_as_string(HUNT_FILE))
	saved.parts.Vigil.data += " "
	FileAccess.open(HUNT_FILE, FileAccess.WRITE).store_string(JSON.stringify(saved))
	expect_error("checksum is wrong")
	near((await continue_from_the_title("Hunt", VILLAGE)).get_node("Player").position, start, 0.1)
	check("cannot be continued" in words())
