extends "hud_fixture.gd"


## Where the Vicar's hat and hands are, in his own space.
func outline(body):
	var hat = body.bone_pose("head") * Vector3(0, 0.35, 0)
	return [hat, body.bone_pose("hand_l").origin, body.bone_pose("hand_r").origin]


func test_the_game_swaps_the_stand_in_for_the_real_body_and_back():
	await begin()
	var body = village.get_node("Vicar").get_child(0)
	equal([brain.body, brain.find_child("StandIn", false, false)], [body, null])
	await seconds(1.0)
	near(body.global_position, brain.global_position)
	body.free()
	await be_caught()
	equal(brain.body.name, "StandIn")


func test_the_vicar_takes_the_pose_of_his_state():
	await begin()
	var body = brain.body
	equal(body.pose, &"patrol")
	brain.hear(brain.position + Vector3.FORWARD * 3.0)
	await says(func(): return body.pose, "investigate")
	await says(func(): return body.pose, "search", 6.0)
	stage(LANE_MIDDLE, LANE_FOOT)
	await says(func(): return body.pose, "chase")
	await says(func(): return body.pose, "withdraw", 6.0)


func test_any_two_poses_differ_by_half_a_metre_of_outline():
	var body = add(load("res://village/figures/vicar.tscn").instantiate())
	var seen = {}
	for state in [&"patrol", &"investigate", &"search", &"chase", &"withdraw"]:
		body.pose = state
		await seconds(1.5)
		var now = outline(body)
		for other in seen:
			var gap = range(3).map(func(point): return now[point].distance_to(seen[other][point])).max()
			check(gap > 0.5, "%s is only %.2f m from %s" % [state, gap, other])
		seen[state] = now
	check(seen[&"chase"][0].z < seen[&"patrol"][0].z and seen[&"patrol"][0].z < -0.4, "he is not bowed")
	check(absf(seen[&"investigate"][0].x) > 0.4, "his head is not cocked")


func test_the_lantern_is_held_high_then_low_and_shuttered_then_dark():
	await begin()
	dismiss_vicar()
	var look = player.get_node("Look")
	var states = []
	for setting in [RAISED, HOODED, OUT]:
		await set_lantern(setting)
		await seconds(0.7)
		var glows = look.cloth.get_shader_parameter("flame") > 0.1
		states.append([look.get_node("Flame").position.y > 1.3, look.shutter > 0.9, glows])
	equal(states, [[true, false, true], [false, true, true], [false, false, false]])


func test_the_player_walks_runs_tires_and_crouches():
	await begin()
	dismiss_vicar()
	var look = player.get_node("Look")
	var posture = func(): return look.posture
	var height = look.bone_pose("head").origin.y
	face(LANE_FOOT, Vector3.BACK)
	await says(posture, "standing")
	press(&"village_forward")
	await says(posture, "walking")
	press(&"village_run")
	await says(posture, "running")
	await says(posture, "winded", 12.0)
	release(&"village_forward")
	player.position = director.get_node("ReedsLane").position + Vector3.FORWARD
	press(&"village_forward", 0.6)
	await seconds(0.6)
	equal(look.posture, &"crouched")
	check(look.bone_pose("head").origin.y < height - 0.5, "the head is not down")


func test_rings_spread_exactly_as_far_as_steps_are_heard():
	await begin()
	dismiss_vicar()
	var ripples = part("NoiseRings")
	face(LANE_FOOT, Vector3.BACK)
	await seconds(0.5)
	equal(ripples.rings, [])
	press(&"village_forward")
	for carries in [director.vicar_hear_walk, director.vicar_hear_run]:
		var radii = [0.0]
		var measure = func():
			radii.append_array(ripples.rings.map(ripples.radius_of))
			return false
		await until(measure, 2.6)
		near(radii.max(), carries, 0.01)
		press(&"village_run")
	release(&"village_forward")
	await seconds(2.0)
	equal([ripples.rings, ripples.visible], [[], false])
