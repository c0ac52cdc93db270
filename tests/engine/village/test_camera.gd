extends "village_fixture.gd"

var rig
var camera


func enter():
	await super()
	dismiss_vicar()
	rig = village.get_node("CameraRig")
	camera = rig.get_node("Camera")


func move_mouse(pixels, device := 0):
	var motion = InputEventMouseMotion.new()
	motion.screen_relative = pixels
	motion.device = device
	Input.parse_input_event(motion)
	Input.flush_buffered_events()


## Whether the camera's near plane touches a collider, or a building hides the player from it.
func is_walled():
	var space = village.get_world_3d().direct_space_state
	var lens = PhysicsShapeQueryParameters3D.new()
	lens.shape = SphereShape3D.new()
	lens.shape.radius = camera.near
	lens.transform.origin = camera.global_position
	lens.collision_mask = rig.WALLS
	var posts = tree.get_nodes_in_group(&"village_slender").map(func(body): return body.get_rid())
	var sight = PhysicsRayQueryParameters3D.create(rig.position, camera.global_position, rig.WALLS, posts)
	return not space.intersect_shape(lens).is_empty() or not space.intersect_ray(sight).is_empty()


func test_the_camera_is_never_in_or_behind_a_wall():
	await enter()
	var random = RandomNumberGenerator.new()
	random.seed = 5
	var pulled_in = 0
	var doors = village.find_children("*", "HuntDoor")
	# Every corner of the navigation mesh is beside something.
	for corner in village.get_node("Land").navigation_mesh.vertices:
		for door in doors:
			door.open = door.open or door.global_position.distance_to(corner) < 1.0
		player.position = corner
		player.reset_physics_interpolation()
		rig.restart()
		move_mouse(Vector2(random.randf_range(-1050, 1050), random.randf_range(-200, 300)))
		await tree.process_frame
		await tree.process_frame
		pulled_in += int(camera.position.z < 3.0)
		if not check(not is_walled(), "at %s, turned %s" % [corner, rig.rotation]):
			return
	check(pulled_in > 50, "only %d views met a wall" % pulled_in)


func test_the_camera_follows_through_the_gate_and_into_the_nave_without_a_lurch():
	await enter()
	move_mouse(Vector2(rig.rotation.y / rig.mouse_speed, 0))
	var last = camera.position.z
	steer(Vector3(-0.01, 0, -1))
	for _tick in 1200:
		await ticks(1)
		near(camera.position.z, last, 0.2, "with the player at %s" % player.position)
		last = camera.position.z
		if player.position.z < 46.0:
			break
	check(player.position.z < 46.0, "stopped at %s" % player.position)
	check(camera.position.z < 4.2, "it is no closer indoors")


func test_the_camera_comes_in_gently_as_a_corner_nears_its_line():
	await enter()
	# South of the nave's east end, looking south. Walking west puts the building behind the player.
	player.transform = Transform3D(Basis(Vector3.UP, PI), Vector3(12, 0, 52.5))
	rig.restart()
	steer(Vector3.LEFT)
	var lengths = [camera.position.z]
	while player.position.x > 7.5 and lengths.size() < 400:
		await ticks(1)
		near(camera.position.z, lengths[-1], 0.6)
		lengths.append(camera.position.z)
	check(lengths[-1] < 3.0, "the nave was never in the way")


func test_the_mouse_the_stick_and_a_drag_all_obey_the_look_settings():
	await enter()
	var hold_stick = func():
		press(&"village_look_right")
		await ticks(6)
		release(&"village_look_right")
	for look in [move_mouse.bind(Vector2(50, 0)), hold_stick, func(): Shell.look_dragged.emit(Vector2(0.2, 0))]:
		var turns = []
		for changed in [true, false]:
			Shell.settings.invert_x = changed
			Shell.settings.look_sensitivity = 2.0 if changed else 1.0
			var before = player.view_yaw
			await look.call()
			await ticks(2)
			turns.append(angle_difference(before, player.view_yaw))
		check(turns[1] < -0.1, "it does not turn right")
		near(turns[0], turns[1] * -2.0, 0.01)


func test_a_finger_does_not_also_turn_the_camera_as_a_mouse():
	await enter()
	var before = rig.rotation
	move_mouse(Vector2(80, 40), InputEvent.DEVICE_ID_EMULATION)
	await ticks(2)
	near(rig.rotation, before, 0.001)


func test_running_widens_the_view_unless_motion_is_reduced():
	await enter()
	press(&"village_run")
	steer(Vector3.FORWARD)
	for reduced in [true, false]:
		Shell.settings.reduced_motion = reduced
		await seconds(1.0)
		equal(camera.fov > rig.FIELD_OF_VIEW + 0.1, not reduced)
