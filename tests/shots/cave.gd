extends "../engine/shot.gd"

var scene
var crow


func shot_mouth():
	await _stand(Vector2.ZERO, 0.0, 100.0)


func shot_stones():
	await _stand(Vector2(-650, -12), 8.0, 95.0)
	scene.get_node("Lessons").free()
	await _hop("crow_left", 0.3)


func shot_crawl():
	await _stand(Vector2(-1190, -30), 16.0, 88.0)
	press("crow_left")
	await seconds(0.4)


func shot_blowhole():
	await _stand(Vector2(-1720, -316), 28.0, 66.0)
	await _hop("crow_right", 0.9)


func shot_hall():
	await _stand(Vector2(-2100, -790), 38.0, 52.0)
	await _hop("crow_left", 0.3)


func shot_gallery():
	await _stand(Vector2(-1055, -1540), 46.0, 70.0)
	await _hop("crow_right", 0.3)


func shot_overhang():
	await _stand(Vector2(165, -1968), 75.0, 52.0)
	await _hop("crow_left", 0.9)


func shot_arch():
	await _stand(Vector2(310, -2548), 108.0, 58.0)
	await _hop("crow_right", 0.3)


func shot_eye():
	await _stand(Vector2(1260, -2800), 120.0, 50.0)
	await _hop("crow_right", 0.3)


func shot_stack():
	await _stand(Vector2(930, -3556), 138.0, 36.0)
	await _hop("crow_right", 0.3)


func shot_won():
	await _stand(Vector2(960, -4056), 120.0, 30.0)
	await seconds(0.4)


func _stand(feet, time, hunger):
	# A staged win must leave no ghost in the next picture.
	Shell.bot_plays = true
	Shell.difficulty = "standard"
	scene = open("res://cliff/cave.tscn")
	crow = scene.get_node("Crow")
	await ticks(2)
	crow.position = feet
	crow.time = time
	crow.hunger = hunger
	scene.get_node("Camera").cut_to_crow()
	await seconds(2.0)


func _hop(toward, flight):
	press(toward)
	await seconds(0.15)
	await tap("crow_hop")
	await seconds(flight)
