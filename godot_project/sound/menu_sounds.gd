extends Node
## Sounds the menus. Each child is named after one of Shell's `menu_sound`s.


func play(sound: StringName) -> void:
	(get_node(sound.capitalize()) as AudioStreamPlayer).play()
