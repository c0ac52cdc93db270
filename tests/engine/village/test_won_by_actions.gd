extends "village_fixture.gd"


func test_a_night_is_won_through_the_input_actions():
	await enter_bare(4.0)
	var vigil = village.get_node("Vigil")
	var heard = record(vigil, ["candle_lit", "all_lit", "ended"])
	var snuffed = record(vigil, ["candle_snuffed"])
	add(VillageBot.new()).begin(vigil, HuntPlaytest.STYLE_CAREFUL, 1)
	await until(func(): return vigil.over, 600.0)
	equal(names(heard).count("candle_lit"), 5 + snuffed.size())
	equal(names(heard).slice(-3), ["candle_lit", "all_lit", "ended"])
	equal(vigil.phase, &"won")
	await ticks(2)
	check(not Input.is_anything_pressed(), "the bot lets go")


func test_a_reckless_night_is_lost_through_the_input_actions():
	await enter_bare(1.0)
	var vigil = village.get_node("Vigil")
	var snuffed = record(vigil, ["candle_snuffed"])
	add(VillageBot.new()).begin(vigil, HuntPlaytest.STYLE_RECKLESS, 1)
	await until(func(): return vigil.over, 300.0)
	equal([vigil.phase, vigil.catches], [&"lost", 3])
	check(not snuffed.is_empty())
