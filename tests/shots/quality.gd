extends "../engine/shot.gd"


func each_level():
	for level in ["low", "medium"]:
		Shell.settings.quality = level
		await ticks(2)
		await snap(level)
	Shell.settings.quality = "high"
	await ticks(2)


func shot_village():
	open("res://village/village.tscn")
	await seconds(7.0)
	await each_level()


func shot_manor():
	var village = open("res://village/village.tscn")
	village.get_node("Hunt/StalkerBrain").patrol_speed = 0.0
	village.get_node("Hunt/StalkerBrain").sight_scale = 0.0
	village.get_node("Hud").hide()
	await ticks(3)
	village.get_node("Hunt/StalkerBrain").warp(Vector3(39.4, 1.46, 20.2))
	village.get_node("Player").transform = Transform3D(Basis(Vector3.UP, -0.95), Vector3(36.2, 0, 21.8))
	village.get_node("CameraRig").restart()
	await seconds(2.5)
	await each_level()


func shot_cliff():
	open("res://cliff/cliff.tscn")
	await seconds(1.0)
	await each_level()


func shot_cave():
	open("res://cliff/cave.tscn").get_node("Crow").position = Vector2(-790, -42)
	await seconds(3.0)
	await each_level()
