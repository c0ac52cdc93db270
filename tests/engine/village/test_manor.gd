extends "village_fixture.gd"
## Thackeray Manor. Points are in the house's own space: the front door is toward +Z.

const STOREY := 4.25
const DRIVE := Vector3(0, 0, 10)
const GARDEN := Vector3(0, 0, -12)
const HALL := Vector3(0, 0, 3)
const KITCHEN := Vector3(8.6, 0, -5.9)
const PARLOUR := Vector3(-7, 0, 4.3)
const LANDING := Vector3(0, STOREY, -6)
const STUDY := Vector3(-6.5, STOREY, -4)
const BEDCHAMBER := Vector3(-6, STOREY, 3.4)
const NURSERY := Vector3(8.6, STOREY, 3.2)

var manor


func enter():
	await super()
	manor = village.get_node("Land/ThackerayManor/Manor")


func door(door_name):
	return manor.get_node("Doors/" + door_name)


func open_doors():
	return manor.get_node("Doors").get_children().filter(func(it): return it.open).map(func(it): return String(it.name))


func enter_alone(at):
	await enter()
	dismiss_vicar()
	stage(manor.to_global(at), brain.position)


func walk(points):
	for point in points:
		if not check(await go_to(manor.to_global(point)), "stuck at %s" % manor.to_local(player.position)):
			return


func test_the_player_walks_in_and_up_the_grand_stair_and_lights_the_candle():
	await enter_alone(DRIVE)
	var candle = village.get_node("Candles/Manor")
	check(manor.to_local(candle.position).y > 4.0, "the candle is not upstairs")
	var front = record(door("Front"), ["opened", "closed"])
	await walk([HALL, LANDING, STUDY, manor.to_local(way_to(candle.position)[-1])])
	check(await until(func(): return candle.lit, 10.0), "the candle did not take")
	equal(names(front), ["opened", "closed"])


func test_a_runner_goes_up_the_back_stair_and_down_the_grand_one_and_no_door_slows_them():
	await enter_alone(GARDEN)
	var openings = manor.get_node("Doors").get_children().map(func(it): return record(it, ["opened"]))
	var mishaps = []
	var watch = func():
		for index in player.get_slide_collision_count():
			if player.get_slide_collision(index).get_collider().name == &"Leaf":
				mishaps.append("met a door at %s" % player.position)
		if not player.is_on_floor():
			mishaps.append("left the floor at %s" % player.position)
	await ticks(3)
	tree.physics_frame.connect(watch)
	press(&"village_run")
	for point in [KITCHEN, NURSERY, BEDCHAMBER, STUDY, LANDING, HALL, PARLOUR, DRIVE]:
		await walk([point])
		await until(func(): return player.breath > 0.9, 10.0)
	tree.physics_frame.disconnect(watch)
	equal(mishaps, [])
	check(openings.all(func(events): return not events.is_empty()), "a door was not used")
	equal(open_doors(), [])


func test_the_vicar_follows_through_the_doors_and_up_either_stair():
	for way in [[DRIVE, HALL, LANDING, STUDY], [GARDEN, KITCHEN, NURSERY, BEDCHAMBER]]:
		await enter()
		stage(manor.to_global(way[0]), manor.to_global(way[0] * 1.3 + Vector3.RIGHT * 4.0))
		brain.trail_range = 60.0
		var catches = record(director, ["player_caught"])
		press(&"village_run")
		await walk(way.slice(1))
		release(&"village_run")
		await until(func(): return not catches.is_empty(), 25.0)
		equal(catches.size(), 1, "he is in %s at %s" % [brain.state, manor.to_local(brain.position)])
		near(brain.position.y, STOREY, 0.1)
		village.free()


func test_a_shut_door_hides_the_lantern_and_he_leaves_it_open():
	await enter()
	stage(manor.to_global(Vector3(-9, 0, 3.4)), manor.to_global(Vector3(-2.5, 0, 3.4)))
	brain.patrol_speed = 0.0
	await seconds(2.0)
	equal(brain.state, &"patrol")
	director.make_noise(player.position, 20.0)
	check(await until(func(): return door("Parlour").open, 5.0), "he never opens it")
	check(await until(func(): return brain.state == &"chase", 0.5), "he does not see through the open door")
	await seconds(8.0)
	check(door("Parlour").open, "it shut behind him")


func test_nobody_is_seen_or_caught_through_the_floor():
	for above in [[STOREY, 0.0], [0.0, STOREY]]:
		await enter()
		brain.patrol_speed = 0.0
		var spot = manor.to_global(Vector3(-6, 0, 3))
		stage(spot + Vector3.UP * above[0], spot + Vector3.UP * above[1])
		var events = record(director, CHASE_EVENTS)
		await seconds(3.0)
		equal(names(events), [])
		brain.chase_speed = 0.0
		for _tick in 60:
			brain.see(player.position)
			await ticks(1)
		equal(names(events), ["vicar_spotted"])
		near(absf(brain.position.y - player.position.y), STOREY, 0.1)
		village.free()


func test_a_saved_night_keeps_the_doors_and_a_new_night_shuts_them():
	await enter_alone(BEDCHAMBER + Vector3.LEFT * 3.0)
	door("Garden").open = true
	door("Study").open = true
	await seconds(1.0)
	var saved = JSON.stringify([player.save_state(), director.save_state()])
	village.free()
	await enter()
	var states = JSON.parse_string(saved)
	equal([player.load_state(states[0]), director.load_state(states[1])], [OK, OK])
	await seconds(1.0)
	equal(open_doors(), ["Garden", "Study"])
	equal(["Front", "Study"].map(func(it): return door(it).leaf.collision_layer), [1, 0])
	near(player.position.y, STOREY, 0.05)
	village.get_node("Pause").restart()
	await ticks(3)
	equal(open_doors(), [])


func test_the_compass_and_the_embers_lead_up_the_stairs():
	await enter_alone(HALL)
	var vigil = village.get_node("Vigil")
	var compass = village.get_node("Hud/%Compass")
	check(await until(func(): return vigil.next_goal == village.get_node("Candles/Manor"), 1.0), "another goal")
	await seconds(3.0)
	var embers = village.get_node("Hud/%GuideEmbers").embers
	check(embers.any(func(ember): return ember.at.y > STOREY), "no ember has climbed the stair")
	var follow_the_compass = func():
		steer(compass.aim - player.position)
		return vigil.candle_in_reach != null
	check(await until(follow_the_compass, 30.0), "it led to %s" % manor.to_local(player.position))


func test_wherever_the_player_fits_he_can_reach_them():
	await enter()
	var world = village.get_world_3d()
	var body = PhysicsShapeQueryParameters3D.new()
	body.shape = player.get_node("Shape").shape
	body.collision_mask = 1
	var fitted = 0
	var safe = []
	for cell in 2 * 48 * 35:
		var spot = Vector3(cell % 48 * 0.393 - 9.23, cell / (48 * 35) * STOREY, cell / 48 % 35 * 0.396 - 7.23)
		var feet = manor.to_global(spot)
		body.transform.origin = feet + Vector3.UP * 0.87
		var beneath = PhysicsRayQueryParameters3D.create(feet + Vector3.UP * 0.1, feet + Vector3.DOWN * 0.02, 1)
		if world.direct_space_state.intersect_shape(body, 1) or not world.direct_space_state.intersect_ray(beneath):
			continue
		fitted += 1
		if NavigationServer3D.map_get_closest_point(world.navigation_map, feet).distance_to(feet) > 1.1:
			safe.append(spot)
	check(fitted > 1200, "only %d spots" % fitted)
	equal(safe, [])
