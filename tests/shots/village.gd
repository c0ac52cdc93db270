extends "../engine/shot.gd"


func shot_start():
	open("res://village/village.tscn")
	await seconds(0.5)


func shot_map():
	var village = open("res://village/village.tscn")
	var camera = Camera3D.new()
	village.add_child(camera)
	camera.set_orthogonal(125.0, 1.0, 100.0)
	camera.look_at_from_position(Vector3(0, 40, 13), Vector3(0, 0, 13), Vector3.FORWARD)
	camera.make_current()
	village.get_node("Night/Moon").light_energy = 2.0
	await seconds(0.5)
