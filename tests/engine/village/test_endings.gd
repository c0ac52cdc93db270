extends "hud_fixture.gd"


func result():
	var menu = village.get_node("RoundMenu")
	return "%s: %s" % [menu.get_node("%Title").text, menu.get_node("%Detail").text] if menu.visible else ""


func test_a_win_dawns_is_recorded_and_leads_to_the_results():
	await begin()
	await be_caught()
	await keep_the_vigil()
	await says(banner_text, "THE VIGIL IS KEPT")
	near(Shell.best_time(&"hunt"), vigil.time, 0.05)
	equal(result(), "")
	await says(result, "Home in %s, caught once." % Shell.clock(vigil.time), 4.0)
	equal([tree.paused, part("FearVignette").material.get_shader_parameter("dawn")], [true, 1.0])
	await tap(&"village_menu")
	check(tree.paused, "the results were dismissed")


func test_nobody_is_caught_after_winning():
	await begin()
	await keep_the_vigil()
	var events = record(director, CHASE_EVENTS)
	brain.active = true
	brain.warp(player.position + Vector3.BACK * 0.5)
	await seconds(1.0)
	equal(events, [])


func test_the_third_catch_says_why_and_a_retry_starts_clean():
	await begin()
	var best = Shell.best_time(&"hunt")
	for _catch in 3:
		await be_caught()
	await says(banner_text, "TAKEN: Your lantern was raised")
	await seconds(1.5)
	check(part("CatchCloseUp").visible, "he does not stay")
	await tap(&"village_menu")
	await says(result, "The Vicar has you: You lit 0 of the 5 candles", 0.2)
	equal(Shell.best_time(&"hunt"), best)
	village.get_node("RoundMenu").restart_requested.emit()
	await says(banner_text, "THE VIGIL:")
	await ticks(3)
	equal([tree.paused, vigil.catches, part("CatchCloseUp").visible, brain.body.visible], [false, 0, false, true])
	near(part("FearVignette").closing, 0.0, 0.05)
	await be_caught()


func test_six_oclock_loses_the_night_after_an_hours_warning():
	await begin()
	brain.active = false
	vigil.hour_time = 1.0
	await says(banner_text, "One hour is left.", 6.0)
	await says(banner_text, "THE CLOCK STRIKES SIX", 2.0)
	await says(result, "The clock strikes six: You lit 0 of the 5 candles", 4.0)
	equal([vigil.phase, part("CatchCloseUp").visible], [&"lost", false])


func test_he_fills_the_picture_for_a_moment_at_a_catch_unless_motion_is_reduced():
	await begin()
	await be_caught()
	equal([part("CatchCloseUp").visible, brain.body.visible], [true, false])
	await seconds(1.0)
	equal([part("CatchCloseUp").visible, brain.body.visible], [false, true])
	Shell.settings.reduced_motion = true
	await be_caught()
	equal([part("CatchCloseUp").visible, brain.body.visible], [false, true])
	await says(banner_text, "CAUGHT")


func test_a_catch_names_the_candle_that_it_snuffs():
	await begin()
	vigil.kindle_time = 0.0
	player.position = vigil.next_goal.global_position + Vector3.RIGHT
	await until(func(): return vigil.candles_lit == 1, 1.0)
	player.position = LANE_MIDDLE
	await be_caught()
	await says(banner_text, "Two chances left.\nHe has snuffed the candle at the church.")
