extends Node
## Plays a crow by pressing the solver's route as input actions, one step each physics tick.

## There is no way up from where the crow stands.
signal gave_up(why: String)

## In the order of a replay's bits.
const ACTIONS: Array[StringName] = [&"crow_left", &"crow_right", &"crow_up", &"crow_down", &"crow_hop", &"crow_peck"]
const STEPS_PER_SECOND: float = 60.0

@export var crow: CrowController

var _replay: PackedByteArray
var _started_at: float


func _ready() -> void:
	# A press counts from the next tick, so the bot acts after the crow has taken this one.
	process_physics_priority = crow.process_physics_priority + 1


func _exit_tree() -> void:
	_press(0)


func _physics_process(_delta: float) -> void:
	if _replay.is_empty():
		var solution: Dictionary = crow.solve()
		if not solution.winnable:
			_give_up("no route: %s" % solution.reason)
			return
		_replay = solution.replay
		_started_at = crow.time
	var step: int = roundi((crow.time - _started_at) * STEPS_PER_SECOND)
	if crow.current_phase != &"climb":
		_press(0)
	elif step < _replay.size():
		_press(_replay[step])
	else:
		_give_up("the route ran out")


func _give_up(why: String) -> void:
	set_physics_process(false)
	_press(0)
	gave_up.emit(why)


func _press(bits: int) -> void:
	for bit: int in ACTIONS.size():
		# Releasing first makes a hop on two steps running two presses.
		Input.action_release(ACTIONS[bit])
		if bits & (1 << bit):
			Input.action_press(ACTIONS[bit])
