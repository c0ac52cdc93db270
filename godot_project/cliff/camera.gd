extends Camera2D
## Looks up the cliff from the crow's last footing, and down it in a fall.

## Of the way to its goal, it covers all but 1/e in this many seconds.
const CLIMB_LAG: float = 0.3
const FALL_LAG: float = 0.12

@export var crow: CrowController
## How far above the crow's footing the middle of the view is.
@export var lead: float = 90.0

var _footing_y: float


func _ready() -> void:
	_cut_to_crow()


func _physics_process(delta: float) -> void:
	# Following the footing, not the crow, keeps a hop from bobbing the view.
	if crow.ledge != null:
		_footing_y = crow.global_position.y
	var sunk: float = maxf(crow.global_position.y - _footing_y, 0.0)
	var goal: float = _footing_y + sunk - lead + minf(sunk, 2.0 * lead)
	var lag: float = FALL_LAG if sunk > 0.0 else CLIMB_LAG
	global_position.y = lerpf(goal, global_position.y, exp(-delta / lag))


func _cut_to_crow() -> void:
	_footing_y = crow.global_position.y
	global_position.y = _footing_y - lead
	reset_physics_interpolation()


func _on_crow_phase(_phase: StringName, _reason: StringName) -> void:
	if crow.time == 0.0:
		_cut_to_crow()
