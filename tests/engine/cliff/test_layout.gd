extends "climber.gd"


func test_it_has_one_roost_on_top_and_every_kind_of_food_on_a_shelf():
	await open_cliff()
	equal(shelves([Kind.ROOST]), [shelves().back()])
	var kinds = {}
	for food in scene.find_children("*", "CliffFood"):
		kinds[food.kind] = true
		var holds = func(one): return (food.position - one.position).abs().x < one.width / 2.0
		var level = shelves().filter(func(one): return one.position.y == food.position.y)
		check(level.any(holds), food.name + " lies on no shelf")
	equal(kinds.size(), crow.food.size())
	check(kinds.keys().all(func(kind): return kind in crow.food), "a food refills nothing")


func test_no_gap_is_out_of_reach_or_hard_to_tell_short_from_tall():
	await open_cliff()
	var solid = shelves([Kind.ROCK, Kind.ROOST])
	var tall = 0
	for index in range(1, solid.size()):
		var rise = solid[index - 1].position.y - solid[index].position.y
		check(rise <= crow.apex + crow.crow_height - 10.0, solid[index].name + " is too high")
		check(absf(rise - crow.apex) >= 15.0, solid[index].name + " is neither SHORT nor TALL")
		tall += int(rise > crow.apex)
	check(tall >= 10 and solid.size() - tall >= 10, "%d of %d are TALL" % [tall, solid.size()])


func test_the_shelf_above_a_crumble_is_back_over_the_shelf_below():
	await open_cliff()
	var solid = shelves([Kind.ROCK, Kind.ROOST])
	for crumble in shelves([Kind.CRUMBLE]):
		var index = solid.find_custom(func(one): return one.position.y < crumble.position.y)
		var above = solid[index]
		var below = solid[index - 1]
		var room = func(side):
			var hang_x = lip(above, side) + side * crow.crow_width / 2.0
			return hang_x > lip(below, -1) and hang_x < lip(below, 1)
		check(below.position.y - above.position.y <= crow.apex + crow.crow_height, crumble.name)
		check([-1, 1].any(room), "no lip of %s is over %s" % [above.name, below.name])


func test_the_first_shelves_teach_hop_peck_lip_and_crumble_in_turn():
	await open_cliff()
	var all = shelves()
	var is_tall = func(index): return all[index - 1].position.y - all[index].position.y > crow.apex
	var first_lip = all[range(1, all.size()).filter(is_tall)[0]]
	var food_heights = scene.find_children("*", "CliffFood").map(func(one): return one.position.y)
	check(all[1].position.y > food_heights.max(), "food comes before the hop")
	check(food_heights.max() > first_lip.position.y, "the lip comes before food")
	check(first_lip.position.y > shelves([Kind.CRUMBLE])[0].position.y, "a crumble comes first")


func test_a_hop_held_toward_a_lip_across_a_gap_catches_it_early_or_late():
	await open_cliff()
	var solid = shelves([Kind.ROCK, Kind.ROOST])
	var tried = 0
	look_away()
	for index in range(1, solid.size()):
		var from = solid[index - 1]
		var to = solid[index]
		var side = signf(to.position.x - from.position.x)
		var is_tall = from.position.y - to.position.y > crow.apex
		if not is_tall or (lip(to, -side) - lip(from, side)) * side <= 0.0:
			continue
		# The last of these is past the edge, in coyote time.
		for past_the_edge in [-45.0, -15.0, 15.0]:
			crow.restart()
			crow.position = Vector2(lip(from, side) - side * 55.0, from.position.y)
			press(toward(side))
			await until(func(): return (crow.position.x - lip(from, side)) * side > past_the_edge, 1.0)
			await tap("crow_hop")
			await until(func(): return crow.ledge != null, 1.0)
			release(toward(side))
			check(crow.hanging and crow.ledge == to, "%s from %d" % [to.name, past_the_edge])
			tried += 1
	check(tried >= 30)


func test_a_fall_never_leaves_the_view():
	await open_cliff()
	crow.position = Vector2(lip(shelf("HighCove"), 1), shelf("HighCove").position.y)
	await seconds(3.0)
	press("crow_right")
	var view = tree.root.get_visible_rect()
	var is_lost_to_view = func():
		var y = crow.get_global_transform_with_canvas().origin.y
		return crow.position.y < -100.0 and (y < 0.0 or y > view.size.y * 0.75)
	check(not await until(is_lost_to_view, 7.0), "there is no room to see below the crow")
	equal(crow.lost_reason, "sea")


func test_the_next_shelf_and_each_tempting_meal_are_in_view_from_where_the_choice_is_made():
	await open_cliff()
	look_away()
	var way = plain_way()
	var sights = [["Fork", "FishOnFishCove"], ["Crossing", "FishOnHighCove"], ["Balcony", "FishOnLarder"]]
	for index in range(1, way.size()):
		sights.append([way[index - 1], way[index]])
	for sight in sights:
		crow.spawn_position = shelf(sight[0]).position
		crow.restart()
		await ticks(3)
		var sought = shelf(sight[1])
		var half = sought.width / 2.0 if sought is CliffShelf else 0.0
		var nearest = Vector2(clampf(crow.position.x - sought.position.x, -half, half), 0.0)
		var seen_at = sought.get_global_transform_with_canvas() * nearest
		check(tree.root.get_visible_rect().grow(-20.0).has_point(seen_at), "%s does not see %s" % sight)
