extends "village_fixture.gd"
## The numbered nights. `NIGHTS_DIFFICULTY=cruel` tries every layout on another difficulty.

## How many of the careful bot's seeds a layout is given.
const TRIES := 40


func layout():
	return [village.get_node("Candles").get_children().map(func(candle): return candle.position), brain.round_path]


func test_a_number_stands_each_candle_at_one_of_its_sites_and_picks_his_round():
	await enter()
	var vigil = village.get_node("Vigil")
	var placed = layout()
	vigil.night = 4711
	var numbered = layout()
	check(numbered != placed)
	for candle in vigil.candles.get_children():
		var sites = candle.get_node(candle.sites).get_children()
		var here = sites.filter(func(site): return site.global_position == candle.global_position)
		equal(here.map(func(site): return site.place_name), [candle.place()])
	vigil.night = 0
	equal(layout(), placed, "night 0 is the scene as it is saved")
	vigil.night = 4711
	expect_error("night")
	vigil.night = -1
	equal(layout(), numbered)


func test_the_careful_bot_wins_every_layout_that_a_number_can_give():
	if OS.has_environment("NIGHTS_DIFFICULTY"):
		Shell.difficulty = OS.get_environment("NIGHTS_DIFFICULTY")
	await enter()
	await ticks(10)
	var vigil = village.get_node("Vigil")
	var bots = HuntPlaytest.new()
	village.add_child(bots)
	var count = vigil.rounds.get_child_count()
	for sites in village.get_node("CandleSites").get_children():
		count *= sites.get_child_count()
	var won = {}
	for night in 5000:
		vigil.night = night
		if layout() not in won:
			won[layout()] = true
			check(range(TRIES).any(wins.bind(bots)), "night %d was not won" % night)
	equal(won.size(), count)


func wins(bot_seed, bots):
	bots.seed = bot_seed
	return bots.record_night(HuntPlaytest.STYLE_CAREFUL).won
