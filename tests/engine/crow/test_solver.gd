extends "crow_fixture.gd"
## Solving, replays and new cliffs.


func generated(seed_number: int, count: int, tunables := {}) -> void:
	stage(tunables)
	equal(cliff.generate(seed_number, count), OK)
	await ticks(1)


func layout() -> Array:
	var pieces := cliff.get_children().filter(func(it): return it is CliffShelf or it is CliffFood)
	return pieces.map(func(it): return [it.name, it.position, it.kind, it.get("width")])


func scene_of(node: Node) -> PackedScene:
	var scene := PackedScene.new()
	scene.pack(node)
	node.free()
	return scene


func test_a_solved_route_wins_as_it_said_at_any_tick_rate():
	await generated(3, 16)
	for rate in [60, 24, 144]:
		set_tick_rate(rate)
		await ticks(2)
		crow.restart()
		var answer := crow.solve()
		equal([answer.winnable, answer.verdict, answer.path.size()], [true, "winnable", answer.replay.size() + 1])
		equal(answer.time_to_spare, crow.dawn_time - answer.time)
		var heard := record(crow, ["phase", "replay_finished"])
		crow.play_replay(answer.replay)
		check(crow.replaying and await until(func(): return not crow.replaying, 60.0))
		equal([crow.current_phase, crow.time, crow.hunger], ["won", answer.time, answer.hunger])
		equal(names(heard).slice(-2), ["phase", "replay_finished"])


func test_a_replay_ignores_the_player_and_waits_out_a_pause():
	await generated(4, 8)
	var answer := crow.solve()
	crow.play_replay(answer.replay)
	press("crow_left")
	for pause in 3:
		await seconds(0.7)
		await tap("crow_menu")
		equal(crow.current_phase, "paused")
		await tap("crow_hop")
		await tap("crow_menu")
	await until(func(): return not crow.replaying, 60.0)
	equal([crow.current_phase, crow.time], ["won", answer.time])


func test_a_replay_is_stopped_by_a_restart_and_a_bad_one_is_refused():
	stage()
	var heard := record(crow, ["replay_finished"])
	for stop in [crow.stop_replay, crow.restart]:
		crow.play_replay([2, 2, 2, 2, 2, 2])
		await ticks(3)
		near(crow.position.x, crow.sidle_speed * 3 / 60)
		stop.call()
		await ticks(5)
		equal([crow.replaying, crow.velocity, heard], [false, Vector2.ZERO, []])
		crow.restart()
	expect_error("byte 1 is 200")
	crow.play_replay([2, 200])
	check(not crow.replaying)
	crow.play_replay([])
	await ticks(1)
	equal(heard.size(), 1)


func test_a_failure_says_whether_it_is_proved_and_what_stopped_it():
	stage()
	equal([crow.solve().verdict, crow.solve().stopped_by], ["unreachable", "no_roost"])
	ground.name = "Beach"
	var roost := shelf(0, -200, 1500, ROOST)
	roost.name = "Nest"
	var answer := crow.solve()
	equal([answer.verdict, answer.stopped_by, answer.highest_shelf], ["unreachable", "gap", ground])
	check("from Beach to Nest" in answer.reason, answer.reason)
	roost.position.y = -120
	answer = crow.solve()
	equal([answer.verdict, answer.stopped_by, answer.highest_shelf], ["no_route_found", "gap", ground])


func test_generate_replaces_the_pieces_and_nothing_else_and_a_seed_repeats():
	stage()
	var backdrop := Sprite2D.new()
	cliff.add_child(backdrop)
	food(0, 0).reparent(backdrop)
	var heard := record(cliff, ["generated"])
	cliff.generate(7, 20)
	var first := layout()
	equal([cliff.get_shelves().size(), cliff.get_shelves()[0].name, cliff.get_roost().name], [20, "Shore", "Roost"])
	equal([backdrop.get_parent(), backdrop.get_child_count()], [cliff, 0])
	check(cliff.get_foods().size() > 2)
	cliff.generate(8, 20)
	check(layout() != first)
	cliff.generate(7, 20)
	equal(layout(), first)
	await ticks(2)
	equal([heard.size(), is_instance_valid(ground)], [3, false])


func test_generate_builds_for_its_crow_and_starts_it_on_the_shore():
	stage({apex = 200.0, position = Vector2(900, -300), sea_y = 5000.0})
	cliff.position = Vector2(40, 70)
	await seconds(0.5)
	cliff.generate(1, 12)
	await ticks(1)
	check(cliff.get_shelves()[1].position.y < -100)
	equal([crow.position, crow.ledge.name, last_phase()], [cliff.position, "Shore", ["climb", ""]])
	check(crow.time < 0.05 and crow.solve().winnable)


func test_generate_works_before_the_tree_and_what_it_makes_can_be_saved():
	var made := CrowCliff.new()
	made.generate(5, 10)
	var copy: CrowCliff = add(scene_of(made).instantiate())
	equal(copy.get_shelves().size(), 10)


func test_generated_pieces_are_instances_of_the_given_scenes():
	stage()
	var mine := CliffShelf.new()
	mine.default_look = false
	cliff.shelf_scene = scene_of(mine)
	cliff.generate(1, 5)
	equal(cliff.get_shelves().map(func(it): return it.default_look), [false, false, false, false, false])


func test_what_cannot_be_generated_is_refused_with_the_reason_and_changes_nothing():
	stage()
	var before := layout()
	for count in [-1, 0, 1, 1 << 40]:
		expect_error("from 2 to 2000 shelves")
		equal(cliff.generate(1, count), ERR_PARAMETER_RANGE_ERROR)
	expect_error("the dawn allows")
	equal(cliff.generate(1, 500), ERR_PARAMETER_RANGE_ERROR)
	cliff.food_scene = scene_of(Node2D.new())
	expect_error("the root of food_scene must be a CliffFood")
	equal(cliff.generate(1, 30), ERR_INVALID_PARAMETER)
	cliff.food_scene = null
	crow.reparent(ground)
	expect_error("the crow is beneath")
	equal(cliff.generate(1, 30), ERR_LOCKED)
	equal(layout(), before)


func test_a_busy_cliff_refuses_to_generate():
	stage()
	var outcomes := []
	tree.root.remove_child(world)
	ground.tree_entered.connect(func(): outcomes.append(cliff.generate(1, 5)))
	expect_error("Parent node is busy")
	expect_error("generate.call_deferred()")
	add(world)
	equal([outcomes, cliff.get_shelves()], [[ERR_BUSY], [ground]])


func test_a_shelf_past_the_stated_width_is_refused():
	await stage()
	var vast := shelf(0, 50)
	vast.scale.x = 1e9
	expect_error("px wide in all, and for this crow the solver takes up to 140000000")
	equal(crow.solve_to(Vector2(18, -2000)), {})
	vast.scale.x = 1
	equal(crow.solve_to(Vector2(18, -2000)).verdict, "unreachable")
