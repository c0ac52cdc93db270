extends "on_the_cliff.gd"


func test_the_shipped_cliff_is_won_through_input_actions():
	await open_cliff()
	var events = record(crow, ["land", "grab", "pullup", "eat", "crumble"])
	await start_bot()
	await ends("won", "", "Home to roost")
	equal(crow.ledge, shelf("Roost"))
	for move in ["land", "grab", "pullup", "eat", "crumble"]:
		check(move in names(events), "the quickest climb has no " + move)
	var view = tree.root.get_visible_rect()
	check(view.has_point(crow.get_global_transform_with_canvas().origin), "the crow is out of view")
	near(scene.get_node("Hud/HeightBar").value, 1.0)


func test_it_is_won_with_every_crumble_fallen():
	await open_cliff()
	var spawn = crow.position
	var crumbles = shelves([Kind.CRUMBLE])
	for crumble in crumbles:
		crow.position = crumble.position
		check(await until(func(): return crumble.fallen, 3.0), crumble.name + " held")
	crow.position = spawn
	await ticks(2)
	await start_bot()
	await ends("won", "", "Home to roost")
	equal(crow.crumbled_count, crumbles.size())


func test_skipping_all_food_starves():
	await open_cliff()
	await start_bot()
	for food in scene.find_children("*", "CliffFood"):
		food.free()
	check(not crow.solve().winnable, "some route needs no food")
	await ends("lost", "starved", "Starved")


func test_sidling_off_the_shore_is_lost_to_the_sea():
	await open_cliff()
	press("crow_left")
	await ends("lost", "sea", "Taken by the sea")


func test_dawdling_is_late():
	await open_cliff()
	var warnings = record(crow, ["first_light"])
	await ends("lost", "late", "Caught by the dawn")
	near(crow.time, crow.dawn_time, 0.02)
	equal(warnings.size(), 1)
	equal(scene.get_node("Hud/DawnLabel").text, "Dawn in 0:00")
