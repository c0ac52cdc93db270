extends "../engine/shot.gd"

var scene
var crow


func shot_start():
	await _open()
	await seconds(2.0)


func shot_lip():
	await _stand("LimpetLedge", -55.0, 14.0, 84.0)
	await _hop("crow_left")
	await seconds(0.5)


func shot_crumble():
	await _stand("Balcony", -65.0, 78.0, 48.0)
	await _hop("crow_left")
	await seconds(0.75)
	press("crow_left")
	await seconds(0.3)
	await tap("crow_hop")
	await seconds(0.4)


func shot_fish():
	await _stand("Crossing", 38.0, 112.0, 34.0)
	press("crow_right")
	await seconds(0.15)
	await tap("crow_hop")
	await seconds(0.56)


func shot_near_the_roost():
	await _stand("Finial", 0.0, 142.0, 37.0)
	await _hop("crow_right")
	await seconds(0.3)


func shot_won():
	await _stand("Finial", 0.0, 118.0, 37.0)
	await _hop("crow_right")
	await tap("crow_hop")
	await _ending()
	await snap("asleep")
	await seconds(2.0)


func shot_starved():
	await _stand("Spur", 0.0, 50.0, 1.5)
	await _ending()


func shot_sea():
	await _stand("Shore", 250.0, 30.0, 70.0)
	press("crow_right")
	await until(func(): return crow.current_phase == "lost", 3.0)
	await seconds(0.35)
	await snap("splash")
	await _ending()


func shot_late():
	await _stand("Windy", 10.0, 157.5, 40.0)
	await _ending()


func shot_generated():
	await _open(4711)
	crow.position = scene.get_node("Cliff").get_shelves()[24].position
	crow.time = 66.0
	await seconds(3.0)


func shot_ghost():
	var best = CliffGhost.new()
	best.open("user://ghosts/climb-gentle.ron")
	best.note(100.0, Vector2(-130, -1270), 1, &"hop")
	best.finish(100.0, Vector2.ZERO, 1, &"sleep")
	await _open(-1, "gentle")
	crow.position = Vector2(60, -1132)
	crow.time = 60.0
	await seconds(2.0)
	press("crow_right")
	await seconds(0.3)


func _open(cliff_seed = -1, difficulty = "standard"):
	var shell = tree.root.get_node("Shell")
	# A staged win must leave no ghost in the next picture.
	shell.bot_plays = true
	shell.cliff_seed = cliff_seed
	shell.difficulty = difficulty
	shell.device = "keys" if screen == "desktop" else "touch"
	scene = open("res://cliff/cliff.tscn")
	crow = scene.get_node("Crow")
	await ticks(2)


func _stand(shelf_name, aside, time, hunger):
	await _open()
	crow.position = scene.get_node("Cliff/" + shelf_name).position + Vector2(aside, 0)
	crow.time = time
	crow.hunger = hunger
	await seconds(2.0)


func _hop(toward):
	press(toward)
	await seconds(0.15)
	await tap("crow_hop")
	await until(func(): return crow.ledge != null, 1.5)
	release(toward)


func _ending():
	await until(func(): return crow.current_phase != "climb", 3.0)
	await seconds(2.5)
