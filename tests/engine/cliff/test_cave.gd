extends "cave_climber.gd"
## The sea cave as a level: its balance, how forgiving it is, and what the player sees of it.


func start(difficulty = "standard"):
	await open_cave(difficulty)
	look_away()


func again():
	crow.restart()
	await ticks(2)


func outcome():
	await until(func(): return crow.current_phase != "climb", crow.dawn_time)
	return crow.lost_reason if crow.current_phase == "lost" else crow.current_phase


func put(feet):
	crow.position = feet
	await ticks(3)


func is_in_view(point, margin):
	return tree.root.get_visible_rect().grow(-margin).has_point(scene.get_canvas_transform() * point)


func test_the_solver_wins_every_difficulty_even_with_no_crumbles():
	for difficulty in shell().DIFFICULTIES:
		await start(difficulty)
		for has_crumbles in [true, false]:
			for crumble in [] if has_crumbles else shelves([Kind.CRUMBLE]):
				crumble.free()
			await again()
			var answer = crow.solve()
			if check(answer.winnable, "%s: %s" % [difficulty, answer.get("reason")]):
				crow.play_replay(answer.replay)
				equal(await outcome(), "won", difficulty)
		scene.free()


func test_a_good_climb_takes_about_two_minutes_and_has_time_in_hand():
	await start()
	equal(await follow(fed_way()), null)
	equal(await outcome(), "won")
	near(crow.time, 120.0, 12.0)
	check(crow.dawn_time - crow.time > 30.0 and crow.hunger > 30.0, "%s is a close thing" % crow.debug())
	equal([crow.eaten, crow.crumbled_count], [scene.find_children("*", "CliffFood").size(), 0])


func test_the_detours_can_be_left_out_on_standard_and_not_on_cruel():
	for case in [["standard", plain_way(), "won"], ["cruel", plain_way(), "starved"], ["cruel", fed_way(), "won"]]:
		await start(case[0])
		await follow(case[1])
		equal(await outcome(), case[2], case[0])
		scene.free()


func test_dawdling_is_late_on_standard_and_wins_on_gentle():
	hesitation = 1.2
	for case in [["standard", "late"], ["gentle", "won"]]:
		await start(case[0])
		await follow(fed_way())
		equal(await outcome(), case[1], case[0])
		scene.free()


func test_every_hop_may_be_early_or_late():
	await start("gentle")
	hesitation = 0.05
	for by in [-14.0, 14.0]:
		lateness = by
		await again()
		equal(await follow(fed_way()), null, "by %d" % by)


func test_the_crumbles_over_the_pit_save_time_and_miss_an_egg():
	await start()
	var results = []
	for way in [PIT, OVER_THE_PIT]:
		await again()
		await put(Vector2(-1150, -1552))
		equal(await follow(way), null)
		results.append([crow.time, crow.eaten])
	check(results[1][0] < results[0][0] - 1.0 and results[1][1] < results[0][1], str(results))


func test_no_fall_ends_in_a_trap():
	await start()
	crow.survival = false
	# Between the stumps.
	for x in [-1890, -2030, -2170, -2310]:
		await again()
		press("crow_down")
		await put(Vector2(x, -860))
		await until(func(): return crow.grounded, 2.0)
		release("crow_down")
		check(crow.grounded and crow.solve().winnable, "from %s" % crow.position)


func test_each_landing_and_each_detour_is_in_view_beforehand():
	await start()
	for leg in fed_way():
		if leg is String:
			check(is_in_view(shelf(leg).position, 10.0), "%s from %s" % [leg, crow.position])
		elif leg.size() == 2:
			await _sidle_to(leg[0])
			check(is_in_view(leg[1], 60.0) and is_in_view(crow.position, 100.0), "%s from %s" % [leg, crow.position])
		hesitation = 0.2
		await follow([leg])


func test_a_first_climb_is_taught_one_thing_at_a_time():
	shell().device = "keys"
	await open_cave()
	var label = scene.get_node("Lessons/Layer/Prompt")
	var taught = []
	var read = func():
		if label.visible and label.modulate.a == 1.0 and label.text not in taught:
			taught.append(label.text)
	tree.physics_frame.connect(read)
	await seconds(0.5)
	await _sidle_to(60.0)
	await follow(fed_way())
	tree.physics_frame.disconnect(read)
	var topics = ["sidle", "inside the cave", "to hop", "peck", "hungrier", "low roof", "lip", "pull up", "let go"]
	topics += ["nest", "steep", "crumbles", "round it", "fish"]
	if equal(taught.size(), topics.size(), str(taught)):
		for index in topics.size():
			check(topics[index] in taught[index], "%s is not about %s" % [taught[index], topics[index]])


func test_a_crow_that_starves_in_the_air_or_on_a_lip_comes_down_on_the_rock():
	await open_cave()
	for case in [[Vector2(-60, 0), 0.3, 0.0], [Vector2(-475, -1710), 0.8, -1710.0]]:
		await again()
		await put(case[0])
		press("crow_right")
		await tap("crow_hop")
		await seconds(case[1])
		release("crow_right")
		check(not crow.grounded)
		crow.hunger = 0.0
		await ends("lost", "starved", "Starved")
		near(crow.position.y + look().offset.y, case[2], 1.0)


func test_the_rock_is_lit_by_the_dawn_and_follows_the_quality():
	await open_cave()
	var lit = scene.get_node("Rocks/Landing").material
	var at_night = lit.get_shader_parameter("key")
	crow.time = crow.dawn_time * 0.9
	shell().settings.quality = "low"
	await ticks(3)
	check(lit.get_shader_parameter("key").r > at_night.r + 0.3 and lit.get_shader_parameter("plain"))
	shell().settings.quality = "auto"


func test_a_rock_is_drawn_where_its_polygon_is_dragged_to():
	var rock = add(load("res://cliff/pieces/rock.tscn").instantiate())
	var clockwise = [Vector2(0, 0), Vector2(300, -80), Vector2(280, 200), Vector2(20, 160)]
	var backward = clockwise.duplicate()
	backward.reverse()
	for corners in [clockwise, backward]:
		rock.polygon = corners
		await ticks(2)
		var drawn = rock._mesh.get_rect()
		check(drawn.encloses(Rect2(0, -80, 300, 280)) and Rect2(-30, -110, 360, 380).encloses(drawn), str(drawn))


func test_a_piece_with_a_senseless_polygon_is_drawn_without_an_error():
	for kind in ["rock", "back_wall"]:
		var piece = add(load("res://cliff/pieces/%s.tscn" % kind).instantiate())
		for numbers in [[], [0, 0, 9, 9], [0, 0, 0, 0, 0, 0], [0, 0, 1e6, 0, 0, 1e6]]:
			piece.polygon = MeshBuilder2D.path(numbers)
			await ticks(2)
			equal(piece._drawn_from[0], piece.polygon)
