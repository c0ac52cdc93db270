extends "climber.gd"


func lesson():
	var label = scene.get_node("Lessons/Layer/Prompt")
	return label.text if label.visible and label.modulate.a == 1.0 else ""


func test_a_first_climb_is_taught_one_move_at_a_time():
	shell().device = "keys"
	await open_cliff()
	var taught = []
	var read = func():
		if lesson() != "" and lesson() not in taught:
			taught.append(lesson())
			var label = scene.get_node("Lessons/Layer/Prompt")
			check(tree.root.get_visible_rect().encloses(label.get_rect()), lesson() + " is out of view")
	tree.physics_frame.connect(read)
	await climb(plain_way().slice(0, 7))
	tree.physics_frame.disconnect(read)
	var topics = ["sidle", "to hop", "hungrier", "peck", "lip", "pull up", "let go", "Cracked", "nest"]
	if equal(taught.size(), topics.size(), str(taught)):
		for index in topics.size():
			check(topics[index] in taught[index], "%s is not about %s" % [taught[index], topics[index]])


func test_the_lessons_name_the_controls_of_the_device_last_used():
	await open_cliff()
	await stand_on("Shore", -50.0)
	await seconds(0.5)
	shell().device = "pad"
	equal(lesson(), "A to hop")
	shell().device = "keys"
	equal(lesson(), "Space to hop")
	shell().device = "touch"
	await ticks(2)
	equal(lesson(), "Tap Hop to get up there")


func test_a_lesson_never_hides_the_crow():
	await open_cliff()
	await seconds(0.5)
	check("sidle" in lesson())
	await tap("crow_hop")
	await seconds(0.35)
	check(scene.get_node("Lessons/Layer/Prompt").modulate.a < 0.5)
