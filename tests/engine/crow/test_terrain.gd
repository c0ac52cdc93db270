extends "tile_fixture.gd"


func test_it_stands_on_tiles_beneath_sea_y_with_no_cliff():
	await stage()
	await seconds(0.5)
	equal([crow.position, crow.grounded, crow.ledge, crow.current_phase], [Vector2(0, FLOOR), true, null, "climb"])
	equal(events, [])


func test_it_walks_a_flipped_slope_catches_a_corner_and_pulls_up():
	await stage()
	paint(Rect2i(-2, 19, 1, 1), SLOPE, TileSetAtlasSource.TRANSFORM_FLIP_H)
	paint(Rect2i(-8, 19, 6, 1))
	paint(Rect2i(-8, 15, 3, 4))
	await walk(-1, 1.5)
	near(crow.position.distance_to(Vector2(-146, 608)), 0, 0.01)
	await tap("crow_hop")
	await seconds(1)
	await tap("crow_hop")
	await ticks(2)
	equal([names(events), events[1].args, crow.position], [["hop", "grab", "pullup"], [null], Vector2(-174, 480)])


func test_tiles_may_be_painted_erased_and_switched_off_in_play():
	await stage({survival = false})
	paint(Rect2i(2, 18, 1, 2))
	await walk(1, 1)
	near(crow.position.x, 50, 0.01)
	paint(Rect2i(-20, 24, 40, 1))
	crow.set_input(Vector2.DOWN, false, false)
	tiles.erase_cell(Vector2i(1, 20))
	await seconds(1)
	equal([names(events), crow.position.y, crow.hunger, crow.dawn], [["drop", "land"], 768, 100, 0])
	tiles.collision_enabled = false
	await ticks(3)
	check(not crow.grounded)


func test_it_collides_only_with_what_is_on_its_mask_and_switched_on():
	await stage()
	var wall := add_box(StaticBody2D.new(), Vector2(60, 600), Vector2(40, 400))
	for change in [
		[wall, "collision_layer", 2],
		[wall.get_child(0), "disabled", true],
		[wall, "process_mode", Node.PROCESS_MODE_DISABLED],
		[wall.get_child(0), "one_way_collision", true],
		[wall, "position", Vector2(-200, 0)],
	]:
		var was = change[0].get(change[1])
		for value in [was, change[2]]:
			change[0].set(change[1], value)
			crow.position = Vector2(-10, FLOOR)
			await walk(1, 0.6)
			equal([change[1], crow.position.x > 27], [change[1], value != was])
		change[0].set(change[1], was)
	wall.free()
	await walk(1, 0.2)
	check(crow.grounded)


func test_an_area_reports_the_crow_and_may_throw_it():
	await stage()
	var spring: Area2D = add_box(Area2D.new(), Vector2(60, 630), Vector2(10, 10))
	spring.body_entered.connect(func(body: CharacterBody2D): body.velocity = Vector2(0, -800))
	await walk(1, 0.4)
	await until(func(): return crow.velocity.y < 0, 1)
	crow.position.x += 1
	await until(func(): return crow.velocity.y >= 0, 1)
	near(crow.position.y, FLOOR - 256, 0.5)


func test_a_lift_carries_it_and_a_press_crushes_it():
	await stage()
	var lift := add_box(AnimatableBody2D.new(), Vector2(0, 600), Vector2(80, 16))
	crow.position.y = 592
	await ticks(3)
	var tween := world.create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
	tween.tween_property(lift, "position", Vector2(100, 500), 1)
	await seconds(1.2)
	near(crow.position.distance_to(Vector2(100, 492)), 0, 0.01)
	crow.position.y = FLOOR
	world.create_tween().tween_property(lift, "position:y", 630, 1)
	await seconds(1.5)
	equal(names(events).count("crushed"), 1)


func test_a_level_may_be_moved_and_scaled_with_its_crow():
	await stage()
	world.transform = Transform2D(0, Vector2(3, 3), 0, Vector2(77.7, 5))
	await walk(1, 1)
	equal([crow.grounded, crow.position.y, events], [true, FLOOR, []])


func test_its_actions_may_be_the_projects_own():
	await stage({action_hop = &"ui_accept", action_menu = &"", short_hop = true})
	check(not InputMap.action_get_events("ui_accept").is_empty(), "an action that it reads is not stood down")
	await tap("ui_accept")
	await until(func(): return not events.is_empty() and crow.velocity.y >= 0, 1)
	check(crow.position.y < FLOOR and crow.position.y > FLOOR - 45, "a tap is a short hop")


func test_a_crow_that_reads_no_input_leaves_the_bindings_alone():
	await stage({reads_input = false})
	check(not InputMap.action_get_events("ui_accept").is_empty())


func test_a_disabled_shelf_is_not_there():
	await stage()
	var cliff := CrowCliff.new()
	var shelf := CliffShelf.new()
	shelf.position.y = 500
	cliff.add_child(shelf)
	world.add_child(cliff)
	crow.cliff = cliff
	for mode in [Node.PROCESS_MODE_DISABLED, Node.PROCESS_MODE_INHERIT]:
		crow.position.y = 490
		shelf.process_mode = mode
		await seconds(1)
		equal(crow.position.y, FLOOR if mode == Node.PROCESS_MODE_DISABLED else 500.0)


func test_a_character_body_is_solid_but_not_another_crow_or_what_a_crow_carries():
	await stage()
	add_box(CharacterBody2D.new(), Vector2(120, 600), Vector2(40, 400))
	add_box(StaticBody2D.new(), Vector2(0, 620), Vector2(60, 60)).reparent(crow)
	var other := CrowController.new()
	other.position = Vector2(40, FLOOR)
	world.add_child(other)
	await walk(1, 1)
	equal([crow.position, other.position, events], [Vector2(86, FLOOR), Vector2(40, FLOOR), []])


func test_each_kind_of_edit_of_a_collision_polygon_is_followed():
	await stage({survival = false})
	var body = StaticBody2D.new()
	var wall = CollisionPolygon2D.new()
	wall.polygon = MeshBuilder2D.path([50, 500, 70, 500, 70, 640, 50, 640])
	body.add_child(wall)
	world.add_child(body)
	for edit in [
		[wall, "position", Vector2(10, 0), 46.0],
		[wall, "polygon", MeshBuilder2D.path([70, 500, 90, 500, 90, 640, 70, 640]), 66.0],
		[wall, "disabled", true, 145.0],
		[wall, "disabled", false, 66.0],
		[body, "collision_layer", 2, 145.0],
		[body, "collision_layer", 1, 66.0],
		[wall, "one_way_collision", true, 145.0],
	]:
		crow.restart()
		await ticks(2)
		edit[0].set(edit[1], edit[2])
		await walk(1, 1)
		near(crow.position.x, edit[3], 5.0, edit[1])
