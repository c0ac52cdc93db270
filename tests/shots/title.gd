extends "../engine/shot.gd"


func shot_menu():
	open("res://ui/title.tscn")
	await seconds(2.0)
