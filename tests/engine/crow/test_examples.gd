extends "crow_fixture.gd"

const EXAMPLES = "res://addons/vicar_and_crow/examples/"


func test_the_climb_example_is_won_and_starts_again():
	var example = open(EXAMPLES + "climb.tscn")
	crow = example.get_node("Crow")
	crow.play_replay(crow.solve().replay)
	await until(func(): return not crow.replaying, 60.0)
	await ticks(2)
	check("won" in example.get_node("Hud/Status").text)
	await seconds(2.5)
	equal([crow.current_phase, crow.hops], ["climb", 0])


func test_both_players_of_the_two_crows_example_can_win():
	var example = open(EXAMPLES + "two_crows.tscn")
	for id in [1, 2]:
		crow = example.get_node("Spawner").spawn_function.call(id)
		example.get_node("Cliff").add_child(crow)
		check(crow.solve().winnable)


func test_the_tutorials_first_lip_is_caught_however_soon_the_direction_follows_the_hop():
	stage()
	shelf(150, -120, 160, ROOST)
	for delay in 12:
		crow.restart()
		await ticks(1)
		press("crow_hop")
		await ticks(delay)
		press("crow_right")
		await seconds(0.8)
		release("crow_hop")
		release("crow_right")
		await ticks(1)
		await tap("crow_hop")
		equal(crow.current_phase, "won", "after %d ticks" % delay)


func test_every_coin_of_the_tiles_example_can_be_taken():
	var example = open(EXAMPLES + "tiles.tscn")
	crow = example.get_node("Crow")
	var coins: Node = example.get_node("Coins")
	var go_to := func(point: Vector2):
		crow.play_replay(crow.solve_to(point).replay)
		await until(func(): return not crow.replaying, 60.0)
		await until(func(): return crow.grounded, 3.0)
	await ticks(2)
	for title in ["Hill", "Block", "Plank", "Ledge", "Lifted"]:
		if coins.has_node(title):
			await go_to.call(coins.get_node(title).position)
	await ticks(3)
	equal(coins.get_children().map(func(coin): return coin.name), ["Sprung"])
	equal(crow.solve_to(coins.get_node("Sprung").position).depends_on, [example.get_node("Spring")])

	crow.restart()
	press("crow_left")
	await until(func(): return crow.velocity.y < 0, 2.0)
	release("crow_left")
	await seconds(0.4)
	press("crow_right")
	await until(func(): return not coins.has_node("Sprung"), 2.0)
	release("crow_right")
	equal(coins.get_child_count(), 0)
