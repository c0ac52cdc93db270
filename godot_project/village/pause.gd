extends Node
## Pauses, resumes, ends and restarts the night, and holds the mouse while it is played.

const CameraRig := preload("camera_rig.gd")
const PlayerLook := preload("player_look.gd")
const RoundMenu := preload("res://ui/round_menu.gd")
## The seconds from the night's end to its results.
const ENDING: float = 3.0
## By the number of catches. A third would have lost the night.
const HOME: Array[String] = ["Home in {0}, never caught.", "Home in {0}, caught once.", "Home in {0}, caught twice."]

@export var director: HuntDirector
@export var player: VillagePlayer
@export var vigil: VillageVigil
@export var camera_rig: CameraRig
@export var menu: RoundMenu

var _until_results: float = INF


func _ready() -> void:
	vigil.ended.connect(_on_ended)
	vigil.restarted.connect(_on_restarted)
	_set_paused(false)


func _exit_tree() -> void:
	get_tree().paused = false
	Input.mouse_mode = Input.MOUSE_MODE_VISIBLE


func _physics_process(delta: float) -> void:
	_until_results -= delta
	if _until_results <= 0.0:
		pause()


## Once the night is over, this goes straight to its results.
func pause() -> void:
	_until_results = INF
	_set_paused(true)


func resume() -> void:
	_set_paused(false)


func restart() -> void:
	start_over()
	resume()


## Puts the night back to its start, paused or not.
func start_over() -> void:
	player.restart()
	(player.get_node("Look") as PlayerLook).restart()
	director.restart()
	vigil.restart()
	camera_rig.restart()


func _on_ended(won: bool) -> void:
	if won:
		Shell.record_win(&"hunt", vigil.time)
	# Nobody is caught after the end.
	director.process_mode = Node.PROCESS_MODE_DISABLED
	_until_results = ENDING


func _on_restarted() -> void:
	director.process_mode = Node.PROCESS_MODE_INHERIT
	_until_results = INF


func _set_paused(paused: bool) -> void:
	get_tree().paused = paused
	Input.mouse_mode = Input.MOUSE_MODE_VISIBLE if paused else Input.MOUSE_MODE_CAPTURED
	if not paused:
		menu.close()
	elif not vigil.over:
		menu.show_paused()
	elif vigil.phase == &"won":
		menu.show_result(tr("The vigil is kept"), tr(HOME[mini(vigil.catches, 2)]).format([Shell.clock(vigil.time)]))
	else:
		var tally: Array = [vigil.candles_lit, vigil.candle_count, Shell.clock(vigil.time)]
		var title: String = tr(
			"The Vicar has you" if vigil.catches >= vigil.catches_to_lose else "The clock strikes six"
		)
		menu.show_result(title, tr("You lit {0} of the {1} candles, and lasted {2}.").format(tally))
