extends "hud_fixture.gd"
## Hidden looks hidden. Points are in each place's own space.

## The side that each place is entered from, and the box that must hold the figure's head.
const PLACES := {
	"Pews": [Vector3.LEFT, AABB(Vector3(-0.9, 0.3, -0.7), Vector3(1.8, 0.55, 1.4))],
	"Hatch": [Vector3.FORWARD, AABB(Vector3(-0.4, 0.1, 0.1), Vector3(0.8, 0.6, 1.4))],
	"Wardrobe": [Vector3.FORWARD, AABB(Vector3(-0.9, 0.4, 0.45), Vector3(1.2, 1.5, 0.7))],
	"ReedsWell": [Vector3.BACK, AABB(Vector3(-0.7, 0.2, -0.7), Vector3(1.4, 0.6, 1.4))],
}

var look


func begin():
	await super()
	dismiss_vicar()
	look = player.get_node("Look")


func run_into(place, side):
	face(place.to_global(side * 3.0), place.basis * -side)
	await ticks(2)
	press(&"village_run")
	press(&"village_forward")
	var arrived = await until(func(): return place.occupied, 1.0)
	release(&"village_forward")
	await seconds(1.5)
	return check(arrived and place.occupied, "not in %s from %s, at %s" % [place.name, side, player.position])


func test_a_runner_from_any_open_side_ends_up_inside_with_the_lantern_covered():
	await begin()
	for place_name in PLACES:
		var place = director.get_node(place_name)
		for turn in [-0.35, 0.0, 0.35]:
			await run_into(place, PLACES[place_name][0].rotated(Vector3.UP, turn))
			var head = place.to_local(look.to_global(look.bone_pose("head").origin))
			check(PLACES[place_name][1].has_point(head), "in %s the head is at %s" % [place_name, head])
			equal([director.lantern, look.shutter > 0.9], [RAISED, true])


func test_the_door_is_drawn_to_and_thrown_open_again_as_the_player_leaves():
	await begin()
	for place_name in ["Hatch", "Wardrobe"]:
		var place = director.get_node(place_name)
		var door = place.get_node("Props/Door")
		var wide_open = door.quaternion
		await run_into(place, Vector3.FORWARD)
		check(door.quaternion.angle_to(wide_open) > 1.2, place_name + " stands open")
		press(&"village_back")
		await seconds(0.6)
		release(&"village_back")
		near(door.quaternion.angle_to(wide_open), 0.0, 0.01)
		equal([director.hidden, look.position, look.shown_lantern], [false, Vector3.ZERO, RAISED])


func test_a_new_night_takes_the_figure_out_at_once():
	await begin()
	await run_into(director.get_node("Wardrobe"), Vector3.FORWARD)
	village.get_node("Pause").restart()
	await ticks(2)
	near(look.global_position, player.position)


func test_nobody_walks_through_the_pews_the_hatch_or_the_wardrobe():
	await begin()
	for place_name in ["Pews", "Hatch", "Wardrobe"]:
		var place = director.get_node(place_name)
		face(place.position, place.basis.z)
		press(&"village_forward")
		await seconds(1.5)
		check(place.to_local(player.position).z < 0.5 and player.position.y < 0.1, "through " + place_name)
		var map = village.get_world_3d().navigation_map
		var within = place.to_global(Vector3.BACK * 0.9)
		check(NavigationServer3D.map_get_closest_point(map, within).distance_to(within) > 0.4, "not baked round")


func test_the_figure_watches_him_pass():
	await begin()
	var place = director.get_node("Wardrobe")
	await run_into(place, Vector3.FORWARD)
	brain.patrol_speed = 0.0
	brain.active = true
	for side in [-1.0, 1.0]:
		brain.warp(place.to_global(Vector3(side * 3.0, 0, -4)))
		await seconds(1.5)
		var gaze = look.global_basis * -look.bone_pose("head").basis.z
		check(gaze.slide(Vector3.UP).angle_to(brain.position - look.global_position.slide(Vector3.UP)) < 0.3)
