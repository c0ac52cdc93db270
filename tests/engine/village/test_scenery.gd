extends "village_fixture.gd"

const ModelBaker := preload("res://village/tools/model_baker.gd")


func lantern_light():
	return player.find_children("*", "OmniLight3D")[0]


func triangles(meshes):
	return meshes.reduce(func(sum, mesh): return sum + mesh.surface_get_array_index_len(0) / 3, 0)


func test_the_lantern_lights_as_far_as_it_is_seen_whatever_the_tuning():
	await enter()
	dismiss_vicar()
	director.vicar_sight = 19.0
	var ranges = {RAISED: 19.0, HOODED: director.vicar_sight_dim, OUT: director.vicar_sight_dark}
	for setting in ranges:
		await set_lantern(setting)
		await seconds(0.8)
		near(lantern_light().reach, ranges[setting], 0.01)
		check(lantern_light().omni_range > ranges[setting], "the light falls short")


func test_the_lantern_flickers_unless_motion_is_reduced():
	await enter()
	for reduced in [true, false]:
		Shell.settings.reduced_motion = reduced
		var energies = []
		for _sample in 20:
			await ticks(3)
			energies.append(lantern_light().light_energy)
		equal(energies.max() > energies.min() * 1.05, not reduced)


func test_the_light_stays_on_the_players_side_of_a_wall():
	await enter()
	dismiss_vicar()
	# The nave's south wall has its outer face at z 49.8.
	player.position = Vector3(1.4, 0, 50.3)
	steer(Vector3(-1, 0, -1))
	await seconds(0.8)
	check(lantern_light().get_parent().global_position.z < 49.8, "the lantern is not held in the wall")
	check(lantern_light().global_position.z > 49.9, "the light is at %s" % lantern_light().global_position)


func test_each_flame_shows_its_candle_and_the_gate_takes_light_with_the_last():
	await enter()
	dismiss_vicar()
	var lamp = village.get_node("Land/StBrannocs/LychGate/Lamp")
	var flames = village.get_node("Candles").get_children().map(func(candle): return candle.get_node("Flame"))
	var shown = func(flame, what): return flame.material_override.get_shader_parameter(what)
	for flame in flames:
		equal([shown.call(flame, &"progress"), shown.call(lamp, &"lit")], [0.0, 0.0])
		equal(shown.call(flame, &"reach"), village.get_node("Vigil").kindle_range)
		player.position = flame.get_parent().position + Vector3.LEFT
		await seconds(1.0)
		near(shown.call(flame, &"progress"), 0.5, 0.45)
		check(await until(func(): return shown.call(flame, &"lit") == 1.0, 20.0), "it never flares")
	equal(shown.call(lamp, &"lit"), 1.0)
	village.get_node("Vigil").restart()
	await ticks(2)
	equal((flames + [lamp]).map(shown.bind(&"lit")), [0.0, 0.0, 0.0, 0.0, 0.0, 0.0])


func test_joining_the_pieces_loses_no_triangle_and_leaves_out_a_hidden_piece():
	await enter()
	village.get_node("Land/Market/Barn").hide()
	var parts = tree.get_nodes_in_group(&"village_batched").filter(func(part): return part.is_visible_in_tree())
	var placed = triangles(parts.map(func(part): return part.mesh))
	var batcher = village.get_node("SceneryMaps/Batcher")
	batcher.join()
	equal(triangles(batcher.get_children().map(func(batch): return batch.mesh)), placed)
	check(parts.all(func(part): return part.mesh == null), "a piece is drawn twice")


func test_the_saved_meshes_are_what_the_models_make():
	var made = ModelBaker.build()
	equal(DirAccess.get_files_at("res://village/meshes").size(), made.size())
	for path in made:
		var saved = load(path)
		var same = triangles([saved]) == triangles([made[path]])
		check(same and saved.get_aabb().grow(0.02).encloses(made[path].get_aabb()), "run remodel.gd for " + path)
