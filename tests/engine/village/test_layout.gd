extends "village_fixture.gd"

const NavigationBaker := preload("res://village/tools/navigation_baker.gd")
const PLACES := {
	&"pews": [0, Vector3(0, 0, 47)],
	&"hatch": [1, Vector3(30, 0, 26)],
	&"reeds_well": [3, Vector3(21, 0, -22)],
	&"reeds_lane": [3, Vector3(6, 0, -27)],
	&"wardrobe": [2, Vector3(-7, 0, -14)],
	&"reeds_mill": [3, Vector3(-33, 0, 17)],
}
const LANDMARKS := [
	"StBrannocs/Nave", "ThackerayManor/Manor", "WeepingWell/Well", "DrownedMill/Mill", "TheLane/Cottage"
]


func test_each_of_the_six_hiding_places_is_reached_on_foot():
	await enter()
	dismiss_vicar()
	var places = {}
	for place in village.find_children("*", "HidingPlace"):
		places[place.key] = place
	equal(places.size(), PLACES.size())
	press(&"village_run")
	for key in PLACES:
		equal([places[key].kind, places[key].global_position], PLACES[key])
		check(await go_to(PLACES[key][1]), "stuck at %s on the way to %s" % [player.position, key])
		check(director.hidden and places[key].occupied, "not hidden in " + key)


func test_each_of_the_five_candles_can_be_reached():
	await enter()
	var candles = village.get_node("Candles").get_children()
	equal(candles.map(func(candle): return candle.name), ["Church", "Manor", "Well", "Lane", "Mill"])
	for candle in candles:
		near(way_to(candle.position)[-1], candle.position, 1.3, candle.name)


func test_the_vicar_walks_his_whole_round_past_every_landmark_without_sticking():
	await enter()
	player.position = PLACES[&"pews"][1]
	var curve = village.get_node("Rounds/Parish").curve
	var unvisited = range(curve.point_count).map(curve.get_point_position)
	var unpassed = LANDMARKS.map(func(path): return village.get_node("Land/" + path))
	var map = village.get_world_3d().navigation_map
	var trail = []
	while not unvisited.is_empty() and trail.size() < 400:
		await seconds(0.5)
		var at = brain.global_position
		trail.append(at)
		unvisited = unvisited.filter(func(point): return point.distance_to(at) > 1.5)
		unpassed = unpassed.filter(func(mark): return mark.global_position.distance_to(at) > 13.0)
		if not near(NavigationServer3D.map_get_closest_point(map, at), at, 0.2, "off the mesh"):
			return
		if (
			trail.size() > 8
			and not check(trail.slice(-8).any(func(was): return was.distance_to(at) > 1.0), "stuck at %s" % at)
		):
			return
	equal(unvisited, [])
	equal(unpassed, [])


func test_the_saved_navigation_mesh_is_the_bake_of_the_colliders():
	await enter()
	var saved = village.get_node("Land").navigation_mesh
	check(NavigationBaker.bake(village).vertices == saved.vertices, "run village/tools/rebake.gd")


func test_the_village_is_about_110_metres_across_and_closed_by_the_fen():
	await enter()
	var mesh = village.get_node("Land").navigation_mesh
	var extent = AABB()
	for vertex in mesh.vertices:
		extent = extent.expand(vertex)
	near(Vector2(extent.size.x, extent.size.z), Vector2(110, 110), 8.0)
	# A gap in the fen would let the mesh run on to the edge of the baked area.
	check(mesh.filter_baking_aabb.grow(-0.9).encloses(extent), "the ground runs out at %s" % extent)


func test_the_player_cannot_run_into_the_fen():
	await enter()
	dismiss_vicar()
	press(&"village_run")
	steer(Vector3.BACK)
	await seconds(5.0)
	check(player.position.z > 68.0 and player.position.z < 69.0, "at %s" % player.position)
	near(player.position.y, 0.0, 0.05)
