extends "tile_fixture.gd"
## The solver with lifts, and with what it cannot foresee.

const LOW := Vector2(200, 600)
const HIGH := Vector2(200, 200)
const ON_THE_LEDGE := Vector2(400, 170)


func stage_a_ledge() -> void:
	await stage({survival = false})
	paint(Rect2i(9, 6, 5, 1))


func add_lift() -> AnimatableBody2D:
	var lift := add_box(AnimatableBody2D.new(), HIGH, Vector2(80, 16))
	lift.name = "Lift"
	return lift


func animate(node: Node, property: String, values: Array, loop_mode := Animation.LOOP_PINGPONG) -> AnimationPlayer:
	var animation := Animation.new()
	animation.length = 3.3
	animation.loop_mode = loop_mode
	animation.add_track(Animation.TYPE_VALUE)
	animation.track_set_path(0, ".:" + property)
	animation.track_insert_key(0, 0.0, values[0], -2.0)
	animation.track_insert_key(0, 1.6 if loop_mode == Animation.LOOP_LINEAR else 3.3, values[1], -2.0)
	var player := AnimationPlayer.new()
	player.add_animation_library(&"", AnimationLibrary.new())
	player.get_animation_library(&"").add_animation(&"move", animation)
	player.autoplay = &"move"
	node.add_child(player)
	return player


## The replay must end where the search did, and all the way the crow must stand only on what the engine has there.
func rides_to_the_ledge(lift: Node2D, why: String) -> void:
	var answer := crow.solve_to(ON_THE_LEDGE)
	equal(answer.verdict, "winnable", why)
	crow.play_replay(answer.replay)
	var worst := -1.0
	while crow.replaying:
		await ticks(1)
		if crow.grounded and crow.position.y > 210 and crow.position.y < 580:
			worst = maxf(worst, absf(crow.position.y + 8 - lift.global_position.y))
	equal(Vector2(crow.debug().crow.x, crow.debug().crow.y), answer.path[-1], why)
	check(worst < 16, "%s: it stood %.1f px from its lift" % [why, worst])


func test_a_replay_rides_an_animated_lift_however_the_engine_moves_that():
	for way in [[60, true, true], [60, false, false], [120, false, true], [50, true, false]]:
		set_tick_rate(way[0])
		await stage_a_ledge()
		var lift := add_lift()
		lift.sync_to_physics = way[2]
		var player := animate(lift, "position:y", [HIGH.y, LOW.y])
		if way[1]:
			player.callback_mode_process = AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_PHYSICS
		await seconds(4.0 if way[2] else 0.7)
		await rides_to_the_ledge(lift, str(way))
		world.free()


func test_a_lift_may_follow_a_path_by_a_remote_transform():
	await stage_a_ledge()
	var path := Path2D.new()
	path.curve = Curve2D.new()
	for point in [HIGH, Vector2(100, 400), LOW]:
		path.curve.add_point(point)
	path.add_child(PathFollow2D.new())
	var remote := RemoteTransform2D.new()
	remote.update_rotation = false
	path.get_child(0).add_child(remote)
	world.add_child(path)
	var lift := add_lift()
	remote.remote_path = remote.get_path_to(lift)
	animate(path.get_child(0), "progress_ratio", [0.0, 1.0], Animation.LOOP_LINEAR).speed_scale = 0.4
	await seconds(1.0)
	await rides_to_the_ledge(lift, "on a path")


func test_a_replay_does_not_ride_a_lift_that_has_been_stopped():
	await stage_a_ledge()
	var player := animate(add_lift(), "position", [HIGH, LOW])
	await ticks(3)
	crow.play_replay(crow.solve_to(ON_THE_LEDGE).replay)
	player.pause()
	var highest := FLOOR
	while crow.replaying:
		await ticks(1)
		highest = minf(highest, crow.position.y)
	check(highest >= FLOOR - crow.apex - 1, "it got up to %.0f" % highest)
	equal(crow.solve_to(ON_THE_LEDGE).verdict, "unknown")


func test_a_lift_that_a_script_moves_is_unknown_and_is_not_stood_on():
	await stage_a_ledge()
	var lift := add_lift()
	lift.position = Vector2(200, 560)
	await ticks(2)
	var answer := crow.solve_to(ON_THE_LEDGE)
	equal([answer.verdict, answer.winnable, answer.depends_on], ["unknown", false, [lift]])
	check("cannot foresee Lift" in answer.reason, answer.reason)
	var above := Vector2(200, 440)
	equal(crow.solve_to(above).verdict, "winnable")
	lift.create_tween().tween_property(lift, "position:x", 150.0, 5.0)
	await ticks(10)
	equal(crow.solve_to(above).verdict, "unknown")


func test_a_spring_is_unknown_unless_it_is_inert_or_cannot_see_the_crow():
	await stage_a_ledge()
	var spring: Area2D = add_box(Area2D.new(), Vector2(200, 636), Vector2(32, 8))
	equal(crow.solve_to(ON_THE_LEDGE).verdict, "unreachable")
	spring.body_entered.connect(func(body): body.set("velocity", Vector2(0, -1200)))
	equal(crow.solve_to(ON_THE_LEDGE).get("depends_on"), [spring])
	spring.collision_mask = 2
	equal(crow.solve_to(ON_THE_LEDGE).verdict, "unreachable")
	spring.collision_mask = 1
	world.add_to_group(&"crow_inert")
	equal(crow.solve_to(ON_THE_LEDGE).verdict, "unreachable")


func test_a_shelf_that_is_animated_or_has_travelled_leaves_the_roost_unknown():
	var cliff := CrowCliff.new()
	for y in [0, -60, -400]:
		var shelf := CliffShelf.new()
		shelf.position.y = y
		shelf.kind = 2 if y == -400 else 0
		cliff.add_child(shelf)
	crow = CrowController.new()
	cliff.add_child(crow)
	add(cliff)
	var shelf: CliffShelf = cliff.get_child(1)
	equal(crow.solve().verdict, "unreachable")
	var player := animate(shelf, "position:y", [-60.0, -380.0])
	equal(crow.solve().get("depends_on"), [shelf])
	await ticks(20)
	player.free()
	equal(crow.solve().get("depends_on"), [shelf])


func test_a_level_past_the_stated_size_is_refused_and_still_played():
	await stage({survival = false})
	var segments := PackedVector2Array()
	segments.resize(2 * 5000)
	for index in 5000:
		segments[2 * index] = Vector2(4 * index, 2000)
		segments[2 * index + 1] = Vector2(4 * index + 3, 2000)
	var shape := ConcavePolygonShape2D.new()
	shape.segments = segments
	var body := StaticBody2D.new()
	for row in 100:
		var holder := body.create_shape_owner(body)
		body.shape_owner_add_shape(holder, shape)
		body.shape_owner_set_transform(holder, Transform2D(0, Vector2(0, 8 * row)))
	world.add_child(body)
	expect_error("500040 colliders, and the solver takes up to 500000")
	equal(crow.solve_to(Vector2(100, 630)), {})
	expect_error("the solver takes up to 500000")
	equal([crow.start_solve(), crow.solving], [ERR_INVALID_PARAMETER, false])
	crow.set_input(Vector2.RIGHT, false, false)
	await ticks(1)
	check(crow.grounded and crow.position.x > 0)
