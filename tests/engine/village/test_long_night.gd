extends "village_fixture.gd"
## The real Vicar and the real player's body, with the player running wild.

## The rules catch up by at most eight steps in a tick.
const HASTE := 8.0
const CELL := 0.25
## A bake follows a slope only roughly.
const ON_STAIRS := 0.5


func test_in_an_hour_he_never_sticks_or_leaves_the_mesh_and_the_player_stays_in_bounds():
	await enter_bare(HASTE)
	village.get_node("Vigil").director = null
	# With no vigil, nothing opens them for the player.
	village.find_children("*", "HuntDoor").map(func(door): door.open = true)
	var mesh = village.get_node("Land").navigation_mesh
	var map = village.get_world_3d().navigation_map
	var off_mesh = func(node): return NavigationServer3D.map_get_closest_point(map, node.position) - node.position
	var places = village.find_children("*", "HidingPlace").map(func(place): return place.position)
	var states = record(brain, ["state_changed"])
	var rng = RandomNumberGenerator.new()
	rng.seed = 5
	var trail = []
	var way = []
	for second in 3600:
		if second % 30 == 0:
			var corner = mesh.vertices[rng.randi() % mesh.vertices.size()]
			var goal = [places[rng.randi() % places.size()], brain.position, corner, corner][rng.randi() % 4]
			way = Array(way_to(goal))
			# Every corner of the mesh is beside a wall or the fen, and the player runs on into that.
			if goal == corner:
				way.append(corner + Vector3.RIGHT.rotated(Vector3.UP, rng.randf() * TAU) * 100.0)
			director.lantern = rng.randi() % 3
			(press if rng.randf() < 0.6 else release).call(&"village_run")
		await until(follow.bind(way), 1.0)
		trail = trail.slice(-7) + [brain.position]
		var moved = second < 8 or trail.any(func(was): return was.distance_to(trail[0]) > 0.5)
		var sound = [
			check(moved, "stuck at %s in %s" % [brain.position, brain.state]),
			near(
				off_mesh.call(brain), Vector3.ZERO, 0.1 if brain.position.y < 0.01 else ON_STAIRS, str(brain.position)
			),
			check(off_mesh.call(player).length() < director.vicar_catch_range, "out of bounds at %s" % player.position),
			check(player.is_on_floor(), "in the air at %s" % player.position),
		]
		if false in sound:
			return
	for state in [&"patrol", &"investigate", &"search", &"chase", &"withdraw"]:
		check(states.filter(func(change): return change.args[1] == state).size() >= 10, "seldom in " + state)


func test_the_player_fits_nowhere_that_he_cannot_reach():
	await enter()
	var space = village.get_world_3d().direct_space_state
	var map = village.get_world_3d().navigation_map
	var body = PhysicsShapeQueryParameters3D.new()
	body.shape = player.get_node("Shape").shape
	body.collision_mask = player.collision_mask
	var open_cells = [Vector3i(player.position / CELL)]
	var fits = {open_cells[0]: true}
	var havens = []
	while not open_cells.is_empty() and havens.is_empty():
		var cell = open_cells.pop_back()
		var beside_a_wall = false
		for next in [cell + Vector3i.LEFT, cell + Vector3i.RIGHT, cell + Vector3i.FORWARD, cell + Vector3i.BACK]:
			if next not in fits:
				body.transform.origin = next * CELL + Vector3.UP
				fits[next] = space.intersect_shape(body, 1).is_empty()
				if fits[next]:
					open_cells.append(next)
			beside_a_wall = beside_a_wall or not fits[next]
		var at = cell * CELL
		if beside_a_wall and NavigationServer3D.map_get_closest_point(map, at).distance_to(at) > 1.2:
			havens.append(at)
	equal(havens, [], "close the gap with a prop, and rebake")
	check(fits.size() > 100_000)


func test_through_a_night_he_never_jitters():
	await enter_bare(2.0)
	var vigil = village.get_node("Vigil")
	add(VillageBot.new()).begin(vigil, 0, 3)
	var yaw = brain.rotation.y
	var turn = 0.0
	var swings = []
	while vigil.time < 200.0:
		await ticks(1)
		var now = angle_difference(yaw, brain.rotation.y)
		yaw = brain.rotation.y
		if absf(now) > 0.02:
			if now * turn < 0.0:
				swings = swings.filter(func(time): return vigil.time - time < 0.5) + [vigil.time]
			turn = now
		if not check(swings.size() < 4, "he shakes his head at %s in %s" % [brain.position, brain.state]):
			return


## Steers along the corners of `way`, dropping each as it is reached.
func follow(way):
	while not way.is_empty() and way[0].distance_to(player.position) < 0.7:
		way.pop_front()
	steer(Vector3.ZERO if way.is_empty() else way[0] - player.position)
	return false
