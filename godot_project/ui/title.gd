extends TextureRect
## The first screen, which leads to either game.

const MenuButtons := preload("menu_buttons.gd")
const HUNT_SCENE: String = "res://village/village.tscn"
const CLIMB_SCENE: String = "res://cliff/cliff.tscn"

@onready var _hunt: Button = %Hunt
@onready var _climb: Button = %Climb
@onready var _quit: Button = %Quit


func _ready() -> void:
	MenuButtons.offer([_hunt, _climb, _quit])
	if not OS.get_cmdline_user_args().is_empty():
		load("res://ui/bot_arguments.gd").follow(get_tree())


func _on_hunt_pressed() -> void:
	get_tree().change_scene_to_file(HUNT_SCENE)


func _on_climb_pressed() -> void:
	get_tree().change_scene_to_file(CLIMB_SCENE)


func _on_quit_pressed() -> void:
	get_tree().quit()
