extends CrowLook
## The player's best climb of this course, beside the one under way. It is only a drawing.

const LookFinder := preload("look_finder.gd")

## It fades out within this distance of the crow, so that it never hides it.
const FADE_DISTANCE: float = 70.0
## A recording takes this many poses a second.
const POSES_A_SECOND: float = 20.0

@export var crow: CrowController

var _climbs := CliffGhost.new()
## A continued climb has no recording of its start, so it leaves no ghost.
var _is_whole: bool = true
var _poses_noted: int = 0
var _poses: Array[StringName] = CrowLook.get_poses()


func _ready() -> void:
	var path: String = Shell.ghost_path()
	var fault: String = _climbs.open(path, Shell.layout(&"climb"))
	if not fault.is_empty():
		Shell.set_aside(path, fault)


func _process(_delta: float) -> void:
	var time: float = crow.time
	if time * POSES_A_SECOND + 0.001 >= _poses_noted and _is_whole and crow.current_phase == &"climb":
		_poses_noted = floori(time * POSES_A_SECOND + 0.001) + 1
		var look: CrowLook = LookFinder.of(crow)
		_climbs.note(time, crow.position + look.displacement(), crow.facing, look.pose)


func _physics_process(_delta: float) -> void:
	if _climbs.best_time() == INF:
		set_physics_process(false)
		return
	var best: Dictionary = _climbs.at(crow.time)
	var was_visible: bool = visible
	visible = not best.is_empty() and crow.current_phase in [&"climb", &"paused"]
	if visible:
		position = best.position
		facing = -1 if best.facing < 0 else 1
		pose = best.pose if best.pose in _poses else &"stand"
		modulate.a = smoothstep(0.0, FADE_DISTANCE, position.distance_to(crow.position))
	if not was_visible:
		reset_physics_interpolation()


func _on_crow_phase(phase: StringName, _reason: StringName) -> void:
	playing = phase == &"climb"
	set_physics_process(true)
	if phase == &"climb" and crow.time < 0.05:
		_poses_noted = 0
		_climbs.begin()
		_is_whole = true
		hide()
	elif phase == &"won" and _is_whole and not Shell.bot_plays:
		Shell.tell(_climbs.finish(crow.time, crow.position, crow.facing, &"sleep"))


func _on_round_continued() -> void:
	_is_whole = false
