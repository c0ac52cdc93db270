extends "../engine/shot.gd"


func shot_hunt():
	var hunt: HuntDirector = open("res://addons/vicar_and_crow/examples/hunt.tscn").get_node("Hunt")
	hunt.lantern = 0
	hunt.player.position = Vector3(9, 0, 2)
	await until(func(): return hunt.vicar_dist < 7, 30)
