extends "../engine/shot.gd"


func shot_start():
	open("res://cliff/cliff.tscn")
	await seconds(1.0)


func shot_hang():
	var scene = open("res://cliff/cliff.tscn")
	var bot = load("res://cliff/bot.gd").new()
	bot.crow = scene.get_node("Crow")
	scene.add_child(bot)
	await until(func(): return bot.crow.hanging and bot.crow.altitude > 1500.0, 100.0)
