extends "../engine/shot.gd"
## The figures, the hiding places and the HUD, in the village.

const RAISED := 0
const HOODED := 1
const OUT := 2
## On the church street, with twenty clear metres to the north.
const STREET := Vector3(-3.6, 0, 36)

var village
var director
var brain
var player
var vigil


func begin(taught := true):
	village = open("res://village/village.tscn")
	director = village.get_node("Hunt")
	brain = village.get_node("Hunt/StalkerBrain")
	player = village.get_node("Player")
	vigil = village.get_node("Vigil")
	Shell.device = &"keys" if screen == "desktop" else &"touch"
	Shell.settings.captions = true
	Shell.clear_captions()
	if taught:
		village.get_node("Hud/%Lessons").hide()
		village.get_node("Hud/%Banner").hide()
	await ticks(3)


func stand(at, facing):
	player.position = at
	player.look_at(facing)
	player.reset_physics_interpolation()
	village.get_node("Player/Look").restart()
	village.get_node("CameraRig").restart()


func look_from(eye, at, fov):
	var camera = Camera3D.new()
	camera.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
	village.add_child(camera)
	camera.fov = fov
	camera.look_at_from_position(eye, at)
	camera.make_current()


func shot_vicar():
	await begin()
	brain.active = false
	village.get_node("Hud").hide()
	var body = brain.body
	body.brain = null
	stand(STREET, STREET + Vector3(0.2, 0, -1))
	for far in [20, 5]:
		brain.warp(STREET + Vector3(0.1, 0, -1) * far)
		if far < 10:
			look_from(brain.position + Vector3(-1.5, 1.5, 6.5), brain.position + Vector3.UP * 1.55, 31)
			stand(brain.position + Vector3(1.0, 0, 5.5), brain.position)
		for pose in [&"patrol", &"investigate", &"search", &"chase", &"withdraw"]:
			body.pose = pose
			await seconds(1.2)
			body.rotation.y = PI * 0.78
			body.reset_physics_interpolation()
			await snap("%s-%s" % [pose, "near" if far < 10 else "at_20_m"])
	director.lantern = OUT
	body.pose = &"search"
	await seconds(1.0)


func shot_player():
	await begin()
	brain.active = false
	village.get_node("Hud").hide()
	stand(STREET + Vector3(1, 0, -6), STREET + Vector3(2, 0, -20))
	for lantern in ["raised", "hooded", "out"]:
		await seconds(0.7)
		look_from(player.position + Vector3(2.6, 1.7, -2.2), player.position + Vector3.UP, 36)
		await snap(lantern)
		await tap("village_lantern")
	press("village_forward")
	for gait in ["walking", "running"]:
		await seconds(0.7)
		look_from(player.position + Vector3(3, 2, 2), player.position + Vector3.UP, 36)
		await snap(gait)
		press("village_run")
	await until(func(): return player.winded, 7.0)
	release("village_forward")
	stand(STREET + Vector3(1, 0, -6), STREET + Vector3(2, 0, -20))
	await seconds(0.6)
	look_from(player.position + Vector3(3, 2, 2), player.position + Vector3.UP, 36)


func shot_hiding_place():
	await begin()
	village.get_node("Hud").hide()
	brain.active = false
	for place in director.find_children("*", "HidingPlace"):
		director.lantern = RAISED
		stand(place.position + place.basis * Vector3(1.9, 0, -1.9), place.position + place.basis * Vector3(1.2, 0, 0))
		await seconds(1.0)
		look_from(place.position + place.basis * Vector3(-1.4, 2.6, -4.6), place.position + Vector3.UP * 0.7, 50)
		await snap(place.key)
	var reeds = director.get_node("ReedsWell")
	stand(reeds.position, reeds.position + Vector3.BACK)
	tree.root.get_camera_3d().clear_current(false)
	village.get_node("CameraRig").find_children("*", "Camera3D")[0].make_current()
	village.get_node("Hud").show()
	director.lantern = HOODED
	brain.active = true
	brain.warp(reeds.position + Vector3(-4, 0, 4))
	brain.hear(reeds.position)
	await seconds(2.0)


func shot_hidden():
	await begin()
	brain.patrol_speed = 0.0
	for view in [["Pews", Vector3.LEFT], ["Hatch", Vector3(0.2, 0, -1)], ["Wardrobe", Vector3(-0.2, 0, -1)]]:
		await hide_in(director.get_node(view[0]), view[1])
		await snap(view[0].to_lower())
	await hide_in(director.get_node("ReedsWell"), Vector3.BACK)


## Walks in from one side, and has the Vicar stand close by.
func hide_in(place, side):
	director.restart()
	brain.active = false
	stand(place.to_global(side * 2.2), place.position)
	press("village_forward")
	await seconds(0.7)
	release("village_forward")
	brain.warp(place.to_global(side.rotated(Vector3.UP, 1.2) * 2.6))
	brain.active = true
	await seconds(1.5)


func shot_lesson():
	await begin(false)
	await seconds(1.0)
	await snap("walk")
	press("village_forward")
	await seconds(2.6)
	await snap("hood")
	await tap("village_lantern")
	await seconds(1.0)
	release("village_forward")
	await seconds(6.0)
	press("village_forward")
	await seconds(1.3)


func shot_chase():
	await begin(false)
	stand(STREET, STREET + Vector3.FORWARD)
	brain.warp(STREET + Vector3(2.5, 0, -15))
	await seconds(2.7)
	await snap("seen")
	stand(STREET, STREET + Vector3(0.4, 0, 1))
	await seconds(0.4)
	await snap("behind")
	await until(func(): return vigil.catches == 1, 5.0)
	await seconds(0.45)
	await snap("caught")
	await seconds(1.5)


func shot_footsteps():
	await begin()
	brain.active = false
	director.lantern = HOODED
	stand(STREET + Vector3(2, 0, -10), STREET + Vector3(3, 0, -20))
	press("village_forward")
	await seconds(1.7)
	await snap("walking")
	press("village_run")
	await seconds(1.3)


func shot_kindling():
	await begin(false)
	brain.active = false
	await seconds(7.0)
	var candle = village.get_node("Candles/Well").global_position
	stand(candle + Vector3(-1.2, 0, 1.6), candle + Vector3(-1, 0, 0))
	await seconds(3.0)


func shot_lures():
	await begin(false)
	brain.active = false
	director.lantern = HOODED
	stand(STREET + Vector3(1.2, 0, -7), STREET)
	await tap("village_rushlight")
	await ticks(2)
	stand(STREET, STREET + Vector3.FORWARD)
	await seconds(vigil.smoulder_time + 1.0)
	await tap("village_throw")
	await seconds(0.3)
	await snap("thrown")
	await seconds(0.9)
	brain.active = true
	brain.warp(STREET + Vector3(1.5, 0, -10))
	await seconds(1.5)


func shot_debug_view():
	await begin()
	director.lantern = HOODED
	stand(STREET, STREET + Vector3.FORWARD)
	brain.warp(STREET + Vector3(2, 0, -14))
	brain.hear(STREET + Vector3(2, 0, -3))
	await tap("village_insight")
	press("village_forward")
	await seconds(0.6)


func shot_win():
	await begin(false)
	brain.active = false
	vigil.kindle_time = 0.0
	while not vigil.over:
		stand(vigil.next_goal.global_position + Vector3(0.2, 0, 1), Vector3(0, 0, 40))
		await seconds(0.2)
	await seconds(2.0)
	await snap("dawn")
	await seconds(2.0)


func shot_loss():
	await begin(false)
	stand(STREET, STREET + Vector3.FORWARD)
	while not vigil.over:
		brain.warp(STREET + Vector3.FORWARD)
		await seconds(1.0)
	await snap("taken")
	await seconds(3.5)


## The figures, the props and the HUD, shadows included: in a chase at each hiding place, looking across the village.
func shot_within_35_draw_calls():
	await begin(false)
	brain.chase_speed = 0.1
	var places = director.find_children("*", "HidingPlace")
	var ours = places + [brain.body, village.get_node("Player/Look").skin, village.get_node("Player/Look/Flame/Halo")]
	ours += ["FearVignette", "NoiseRings", "GuideEmbers"].map(func(part): return village.get_node("Hud/%" + part))
	ours += [village.get_node("Hud/Safe")]
	# The first frames also draw the maps that the scenery keeps.
	await draw(4)
	var most = 0
	for place in places:
		director.restart()
		var at = place.position + place.basis * Vector3(0.5, 0, -2.8)
		stand(at, Vector3(0, 0, 10))
		brain.warp(at + place.basis * Vector3(1.6, 0, 0))
		village.get_node("Hud/%NoiseRings").spread_from(at, 8)
		await seconds(0.6)
		village.process_mode = Node.PROCESS_MODE_DISABLED
		village.get_node("Hud/Safe").show()
		var with_ours = await draw_calls()
		ours.map(func(node): node.hide())
		most = maxi(most, with_ours - await draw_calls())
		ours.map(func(node): node.show())
		village.process_mode = Node.PROCESS_MODE_INHERIT
	print("The figures, the props and the HUD take at most %d draw calls" % most)
	check(most <= 35)


func draw_calls():
	await draw(1)
	return RenderingServer.get_rendering_info(RenderingServer.RENDERING_INFO_TOTAL_DRAW_CALLS_IN_FRAME)
