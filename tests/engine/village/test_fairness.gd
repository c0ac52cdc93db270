extends "village_fixture.gd"
## The bots' nights, on the village's own navigation mesh and walls.


func playtest(difficulty, nights):
	Shell.difficulty = difficulty
	await enter()
	Shell.difficulty = "standard"
	await ticks(10)
	var bots = HuntPlaytest.new()
	bots.nights = nights
	village.add_child(bots)
	var findings = bots.run()
	equal(findings.faults, [], difficulty)
	return findings


func median(numbers):
	numbers.sort()
	return numbers[numbers.size() / 2]


func test_over_200_nights_care_mostly_wins_by_moving_and_haste_loses():
	var findings = await playtest("standard", 200)
	var careful = findings.bots.careful
	var report = findings.report
	check(careful.won >= 140 and careful.won <= 180, report)
	check(findings.bots.reckless.won <= 20 and findings.bots.idle.won == 0, report)
	near(median(careful.win_times) / 60.0, 5.0, 1.0)
	check(careful.seconds_hidden <= 0.2 * careful.seconds, report)
	check(careful.spotted.size() >= 2 * 200, report)
	check(careful.outran >= 0.25 * (careful.outran + careful.hid), report)
	for place in findings.places:
		check(place.visits > 0 and place.escapes <= 0.4 * careful.hid, report)


func test_each_difficulty_is_harder_than_the_last():
	var wins = []
	var chases = []
	for difficulty in Shell.DIFFICULTIES:
		var careful = (await playtest(difficulty, 30)).bots.careful
		wins.append(careful.won)
		chases.append(careful.spotted.size())
		village.free()
	check(wins[0] > wins[1] and wins[1] > wins[2] and wins[2] >= 6, "wins: %s" % [wins])
	check(chases[0] < chases[1] and chases[1] < chases[2], "chases: %s" % [chases])


func test_the_standard_night_has_the_addons_own_ranges_and_times_and_is_paced():
	await enter()
	var hunt = ["vicar_sight", "vicar_sight_dim", "vicar_sight_dark", "vicar_hear_run", "vicar_hear_walk", "grace_time"]
	equal(hunt.map(director.get), [26, 5.5, 2.5, 22, 8, 5])
	equal(["trail_range", "trail_time", "search_time"].map(brain.get), [8, 3, 6])
	equal([director.pacing, add(HuntDirector.new()).pacing], [true, false])
