extends "climber.gd"
## The three difficulties, as a practised player finds them.


func start(difficulty):
	await open_cliff(difficulty)
	look_away()


func outcome():
	await until(func(): return crow.current_phase != "climb", crow.dawn_time)
	return crow.lost_reason if crow.current_phase == "lost" else crow.current_phase


func test_standard_is_the_defaults():
	var plain = CrowController.new()
	plain.save_tuning("user://saved.ron")
	plain.free()
	await start("standard")
	crow.save_tuning("user://loaded.ron")
	equal(FileAccess.get_file_as_string("user://saved.ron"), FileAccess.get_file_as_string("user://loaded.ron"))


func test_a_good_climb_takes_about_two_minutes_and_has_time_in_hand():
	await start("standard")
	await climb(fed_way())
	equal(await outcome(), "won")
	near(crow.time, 120.0, 12.0)
	check(crow.dawn_time - crow.time > 30.0 and crow.hunger > 30.0, "%s is a close thing" % crow.debug())


func test_without_a_detour_it_is_won_hungry():
	await start("standard")
	await climb(plain_way())
	equal(await outcome(), "won")
	check(crow.hunger < crow.hunger_low_below, "%d is left, so no fish is worth its time" % crow.hunger)


func test_eating_nothing_starves_even_on_gentle():
	await start("gentle")
	eats = false
	await climb(plain_way())
	equal(await outcome(), "starved")


func test_dawdling_is_late_on_standard_and_wins_on_gentle():
	hesitation = 1.0
	for case in [["standard", "late"], ["gentle", "won"]]:
		await start(case[0])
		await climb(fed_way())
		equal(await outcome(), case[1], "on " + case[0])
		scene.free()


func test_cruel_is_won_only_with_the_detours():
	await start("cruel")
	await climb(plain_way())
	equal(await outcome(), "starved")
	crow.restart()
	await ticks(2)
	await climb(fed_way())
	equal(await outcome(), "won")


func test_each_crumble_short_cut_saves_time_and_misses_a_meal():
	await start("standard")
	for case in [
		["GullLedge", "LongGallery", "ShortCut", "UpperGallery", "WestStep"],
		["Lintel", "Terrace", "HighShortCut", "UpperTerrace", "Knuckle"],
	]:
		var long_way = await race(case[0], [case[1], case[3], case[4]], true)
		var short_cut = await race(case[0], case.slice(1), false)
		check(short_cut.time < long_way.time - 3.0, "%s: %s against %s" % [case[2], short_cut, long_way])
		check(short_cut.hunger < long_way.hunger - 10.0, "%s: %s against %s" % [case[2], short_cut, long_way])


func test_the_rotten_steps_lead_to_a_fish():
	await start("standard")
	var sound = await race("Balcony", ["EastPerch", "Bridge", "Anvil"], true)
	var rotten = await race("Balcony", ["RottenStep", "RottenSpan", "Larder", "Anvil"], true)
	check(rotten.hunger > sound.hunger + 25.0, "%s against %s" % [rotten, sound])


func race(from, way, with_meals):
	crow.restart()
	await stand_on(from)
	crow.hunger = 30.0
	eats = with_meals
	check(await climb(way), "it did not get by %s" % [way])
	return {time = crow.time, hunger = crow.hunger}
