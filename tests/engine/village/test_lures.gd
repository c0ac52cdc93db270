extends "village_fixture.gd"
## Misleading the Vicar, by the player's own controls.

## On the church street, with twenty clear metres to the north.
const STREET := Vector3(-3.6, 0, 36)

var vigil


func begin(vicar_at):
	await enter_bare(1.0)
	vigil = village.get_node("Vigil")
	await set_lantern(HOODED)
	stage(STREET, vicar_at)
	player.view_yaw = 0.0
	await ticks(2)


func test_a_stone_flies_where_the_view_looks_and_he_goes_to_it():
	await begin(Vector3(0, 0, 6))
	var fell = record(vigil, ["stone_fell"])
	await tap(&"village_throw")
	await ticks(2)
	check(village.get_node("Lures/Stone").visible, "no stone in the air")
	check(await until(func(): return not fell.is_empty(), 2.0))
	await ticks(3)
	near(fell[0].args[0], STREET + Vector3.FORWARD * vigil.throw_range, 0.5)
	equal([vigil.stones_left, brain.state, village.get_node("Lures/Stone").visible], [1, &"investigate", false])
	near(brain.debug().last_known, fell[0].args[0], 0.1)


func test_a_stone_thrown_at_the_church_falls_outside_it():
	await begin(Vector3(0, 0, -8))
	player.position.x = 0.0
	player.view_yaw = PI
	var fell = record(vigil, ["stone_fell"])
	await tap(&"village_throw")
	check(await until(func(): return not fell.is_empty(), 2.0))
	check(fell[0].args[0].z < 41.5 and absf(fell[0].args[0].y) < 0.1, str(fell[0].args))


func test_he_goes_to_a_rushlight_and_while_he_prays_a_raised_lantern_passes_him():
	await begin(Vector3(0, 0, -8))
	var heard = record(vigil, ["rushlight_left", "rushlight_seen", "rushlight_snuffed"])
	await tap(&"village_rushlight")
	await ticks(2)
	player.position = Vector3(0, 0, 47)
	check(await until(func(): return vigil.rushlight_flares, vigil.smoulder_time + 0.1))
	check(village.get_node("Lures/Rushlight").visible, "nothing shows")
	brain.warp(STREET + Vector3.FORWARD * 15.0)
	check(await until(func(): return heard.size() == 3, 10.0), str(names(heard)))
	near(brain.global_position, STREET, 1.7)
	player.position = STREET + Vector3.FORWARD * 6.0
	await set_lantern(RAISED)
	await seconds(vigil.prayer_time - 1.0)
	check(director.vicar_state != &"chase")
	check(await until(func(): return director.vicar_state == &"chase", 1.5), "he never woke")
	equal([vigil.rushlights_left, village.get_node("Lures/Rushlight").visible], [1, false])


func test_each_hour_quickens_him_and_a_restart_slows_him_again():
	await begin(Vector3(0, 0, -8))
	vigil.hour_time = 1.0
	await seconds(2.5)
	equal(vigil.hour, 2)
	near(brain.velocity.length(), brain.patrol_speed * (1.0 + 2.0 * vigil.quickening), 0.01)
	vigil.restart()
	await ticks(1)
	equal(brain.speed_scale, 1.0)
