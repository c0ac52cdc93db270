extends "shell_fixture.gd"
## The scene is the standard difficulty. Gentle and cruel change only the fields that their files name.

const BRAIN = "Hunt/StalkerBrain"


## The values of some `node:property` paths, once a scene with these edits has started.
func played(scene_path, difficulty, paths, edits = {}):
	Shell.difficulty = difficulty
	var scene = load(scene_path).instantiate()
	for path in edits:
		scene.get_node(path.get_slice(":", 0)).set(path.get_slice(":", 1), edits[path])
	add(scene)
	await ticks(2)
	var values = paths.map(func(path): return scene.get_node(path.get_slice(":", 0)).get(path.get_slice(":", 1)))
	scene.free()
	return values


func test_an_edit_of_the_crow_is_played_unless_the_difficulty_names_its_field():
	var edits = {"Crow:apex": 120.0, "Crow:hop_cost": 1.0}
	for case in [["standard", [120, 1]], ["cruel", [120, 3]], ["gentle", [120, 1.5]]]:
		equal(await played(CLIFF, case[0], edits.keys(), edits), case[1], case[0])


func test_an_edit_of_the_village_is_played_even_when_it_is_the_addons_default():
	var edits = {
		BRAIN + ":chase_speed": 4.0, BRAIN + ":turn_speed": 360.0, "Hunt:fear_range": 7.0, "Vigil:ebb_time": 2.0
	}
	for case in [["standard", [4, 360, 7, 2]], ["cruel", [5.2, 360, 7, 2]]]:
		equal(await played(VILLAGE, case[0], edits.keys(), edits), case[1], case[0])


func test_no_difficulty_leaves_anything_behind_for_the_next():
	var village = [BRAIN + ":chase_speed", BRAIN + ":patrol_speed", "Hunt:pacing_quiet_time", "Vigil:snuffed_by_catch"]
	var wanted = {
		gentle = [3.8, 1.6, 50, 0, 0.16, 270],
		standard = [4.7, 2.2, 20, 1, 0.1, 160],
		cruel = [5.2, 2.3, 15, 1, 0.1, 130],
	}
	for difficulty in ["cruel", "gentle", "standard", "cruel", "standard"]:
		var got = await played(VILLAGE, difficulty, village)
		got += await played(CLIFF, difficulty, ["Crow:coyote", "Crow:dawn_time"])
		equal(got, wanted[difficulty], difficulty)
