extends "rooms_fixture.gd"
## Doors, and sound in a level that has walls.


## Sends the stalker east, and returns where it crossed the wall's line, or null.
func send_east():
	var arrived = record(brain, ["arrived"])
	var crossed = null
	brain.go_to(EAST)
	for _tick in 1800:
		await ticks(1)
		if crossed == null and brain.position.x > 0:
			crossed = brain.position
		if arrived:
			break
	equal(arrived.size(), 1, "it is at %s" % brain.position)
	return crossed


func test_a_stalker_waits_at_a_door_and_opens_it_whether_or_not_the_leaf_was_baked():
	for baked in [false, true]:
		await rooms(false, baked)
		door.open_time = 2.0
		var heard = record(door, ["opened", "closed"])
		var links = record(brain, ["link_reached"])
		brain.go_to(EAST)
		await until(func(): return brain.position.x > -1.0, 5)
		await seconds(1.7)
		check(not door.open and brain.position.x < -0.3, "it did not wait, at %s" % brain.position)
		check(await until(func(): return brain.position.distance_to(EAST) < 0.5, 6), "at %s" % brain.position)
		equal(names(heard), ["opened"])
		equal(links, [])
		near(absf(door.leaf.rotation_degrees.y), 95.0, 0.1)
		door.open = false
		await seconds(0.6)
		equal(names(heard), ["opened", "closed"])
		check(door.leaf.transform.is_equal_approx(Transform3D.IDENTITY), str(door.leaf.transform))
		level.free()


func test_it_opens_a_door_that_it_comes_to_at_a_slant_or_is_sent_right_up_to():
	for goal in [Vector3(6, 0, -1), Vector3(-2, 0, 0.2)]:
		begin()
		door = put(HuntDoor.new())
		door.width = 6.0
		door.swing = 0.0
		door.leaf = put(box(StaticBody3D.new(), Vector3(6, 3, 0.2)), Vector3.ZERO, door)
		brain.position = Vector3(-6, 0, 1)
		await ticks(2)
		var blocked = record(brain, ["blocked"])
		brain.go_to(goal)
		check(await until(func(): return brain.position.distance_to(goal) < 0.3, 12), "at %s" % brain.position)
		equal([door.open, blocked], [true, []])
		level.free()


func test_it_goes_round_a_locked_door():
	await rooms(true)
	door.locked = true
	var crossed = await send_east()
	check(crossed != null and crossed.z > 7, str(crossed))
	check(not door.open)
	near(brain.position, EAST, 0.5)


func test_with_no_way_round_it_stays_out_until_the_door_is_unlocked():
	await rooms(false)
	door.locked = true
	door.open = true
	check(not door.open)
	equal(await send_east(), null)
	door.locked = false
	check(await send_east() != null)


func test_a_shut_door_blocks_sight_and_an_open_one_does_not():
	await rooms(false)
	player.position = EAST
	await seconds(1)
	equal(brain.state, "patrol")
	door.open = true
	check(await until(func(): return brain.state == "chase", 1))


func hears(point: Vector3, radius: float) -> bool:
	hunt.restart()
	await ticks(2)
	hunt.make_noise(point, radius)
	await ticks(2)
	return brain.state == "investigate"


func test_a_wall_muffles_a_noise_which_also_goes_round():
	await rooms(true)
	door.locked = true
	check(await hears(EAST, 9), "by default a wall takes nothing")
	hunt.wall_muffle = 0.5
	check(not await hears(EAST, 15))
	check(await hears(EAST, 16.5))
	hunt.wall_muffle = 1.0
	check(not await hears(EAST, 16.5))
	check(await hears(EAST, 30), "round by the gap")
	check(await hears(WEST + Vector3.BACK * 3, 4), "in the same room")


func test_the_bots_open_doors_and_a_locked_one_is_a_fault():
	await rooms(false)
	brain.sight_scale = 0.0
	brain.hearing_scale = 0.0
	player.position = Vector3(-6, 0, -6)
	var playtest = put(HuntPlaytest.new())
	playtest.nights = 3
	put(Marker3D.new(), EAST, playtest)
	await ticks(10)
	equal(playtest.run().faults, [])
	check(not door.open, "the level's own door stays as it was")
	door.locked = true
	await ticks(2)
	check(not playtest.run().faults.is_empty())
