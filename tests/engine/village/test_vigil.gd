extends "village_fixture.gd"

const SIGNALS := ["kindling_started", "kindling_stopped", "candle_lit", "all_lit", "caught", "ended", "restarted"]

var vigil


func begin():
	await enter()
	vigil = village.get_node("Vigil")
	await ticks(1)


func stand_by(node):
	player.position = node.global_position + Vector3(1.2, 0, 0)
	await ticks(2)


func test_a_candle_takes_only_from_a_raised_lantern_and_its_bell_draws_the_vicar():
	await begin()
	var candle = vigil.next_goal
	equal([vigil.next_name, vigil.candle_count, vigil.phase], ["the church", 5, &"vigil"])
	near(vigil.way_to_goal()[-1], candle.global_position, 1.3)
	var heard = record(vigil, SIGNALS)
	await set_lantern(HOODED)
	await stand_by(candle)
	await seconds(1.0)
	equal([vigil.candle_in_reach, vigil.kindling, candle.progress], [candle, false, 0.0])
	await set_lantern(RAISED)
	await until(func(): return candle.lit, vigil.kindle_time + 0.1)
	await ticks(2)
	equal(names(heard), ["kindling_started", "kindling_stopped", "candle_lit"])
	equal([heard[2].args, vigil.candles_lit, vigil.next_name], [[candle], 1, "the manor"])
	equal(brain.state, &"investigate")
	near(brain.debug().last_known, candle.global_position)


func test_the_third_catch_loses_and_a_restart_puts_the_candles_out():
	await begin()
	var candle = vigil.next_goal
	vigil.kindle_time = 0.0
	vigil.snuffed_by_catch = 0.0
	await stand_by(candle)
	var heard = record(vigil, SIGNALS)
	var changes = record(candle, ["changed"])
	for count in 3:
		await until(func(): return director.grace_left == 0.0, 6.0)
		brain.warp(player.position + Vector3.BACK * 0.5)
		await until(func(): return vigil.catches > count, 1.0)
	equal(names(heard), ["caught", "caught", "caught", "ended"])
	equal([heard[-1].args, vigil.phase, vigil.over, vigil.next_goal], [[false], &"lost", true, null])
	player.restart()
	vigil.restart()
	await ticks(1)
	equal([vigil.catches, vigil.candles_lit, candle.lit, changes.size()], [0, 0, false, 1])
	equal(names(heard)[-1], "restarted")


func test_a_candle_the_gate_and_the_director_may_be_freed_in_play():
	await begin()
	dismiss_vicar()
	vigil.kindle_time = 0.0
	vigil.next_goal.free()
	vigil.gate.free()
	await ticks(2)
	for candle in vigil.candles.get_children():
		await stand_by(candle)
	equal([vigil.candle_count, vigil.phase], [4, &"won"])
	var lone = add(VillageVigil.new())
	lone.director = add(HuntDirector.new())
	lone.director.free()
	await ticks(2)
	equal([lone.director, lone.next_goal, lone.way_to_goal().size()], [null, null, 0])


func test_the_vigil_and_the_player_are_saved_through_json():
	await enter()
	brain.active = false
	player.position = village.get_node("Candles/Well").position + Vector3(0.8, 0, 0)
	await until(func(): return village.get_node("Vigil").candles_lit == 1, 10.0)
	press("village_run")
	press("village_forward")
	await seconds(1.0)
	["village_run", "village_forward"].map(release)
	var look = func():
		var night = village.get_node("Vigil")
		return [player.position, player.breath, night.time, night.next_name, village.get_node("Candles/Well").lit]
	var before = look.call()
	var states = JSON.parse_string(JSON.stringify([player.save_state(), village.get_node("Vigil").save_state()]))
	village.free()
	await enter()
	var fresh = look.call()
	expect_error("not saved by a VillagePlayer")
	expect_error("not saved by a VillageVigil")
	check(player.load_state(states[1]) != OK and village.get_node("Vigil").load_state(states[0]) != OK)
	equal(look.call(), fresh)
	equal([player.load_state(states[0]), village.get_node("Vigil").load_state(states[1])], [OK, OK])
	equal(look.call(), before)
