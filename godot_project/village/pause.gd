extends Node
## Pauses, resumes and restarts the village, and holds the mouse while it is played.

const CameraRig := preload("camera_rig.gd")
const RoundMenu := preload("res://ui/round_menu.gd")

@export var director: HuntDirector
@export var player: VillagePlayer
@export var camera_rig: CameraRig
@export var menu: RoundMenu


func _ready() -> void:
	_set_paused(false)


func _exit_tree() -> void:
	get_tree().paused = false
	Input.mouse_mode = Input.MOUSE_MODE_VISIBLE


func _physics_process(_delta: float) -> void:
	# The player, who reads this action in play, is paused with the tree.
	if get_tree().paused and Input.is_action_just_pressed(&"village_menu"):
		resume()


func pause() -> void:
	_set_paused(true)


func resume() -> void:
	_set_paused(false)


func restart() -> void:
	player.restart()
	director.restart()
	camera_rig.restart()
	resume()


func _set_paused(paused: bool) -> void:
	get_tree().paused = paused
	Input.mouse_mode = Input.MOUSE_MODE_VISIBLE if paused else Input.MOUSE_MODE_CAPTURED
	if paused:
		menu.show_paused()
	else:
		menu.close()
