extends Camera2D
## Looks up the cliff from the crow's last footing, and down it in a fall, with some sky always in view.
## Among placed rock, which has no one edge, it looks the way that the crow is going.

const Scenery := preload("scenery/scenery.gd")

## Of the way to its goal, it covers all but 1/e in this many seconds.
const CLIMB_LAG: float = 0.35
const FALL_LAG: float = 0.12
const SIDEWAYS_LAG: float = 0.7
const CLOSING_LAG: float = 0.6
## The cliff's edge is taken as its mean over this far above and below.
const EDGE_SPAN: int = 300
## The bottom of a 16:9 view stays above this. A taller one shows more sea, which keeps the crow clear of thumbs.
const DEEPEST: float = 150.0
const HALF_HEIGHT: float = 360.0
## Among placed rock the crow goes this far before the view turns with it, so that a chimney does not rock the view.
const SLACK: float = 100.0
const LOOK_AHEAD: float = 170.0

@export var crow: CrowController
@export var scenery: Scenery
## How far above the crow's footing the middle of the view is.
@export var lead: float = 70.0
@export var climb_zoom: float = 1.3
@export var ending_zoom: float = 2.1

## An ending looks at this point from close by. INF follows the climb.
var subject := Vector2.INF

var _footing_y: float
## The cliff's mean edge, at the height where it was last asked for.
var _edge := Vector2.INF
## It is dragged along `SLACK` behind the crow.
var _trail_x: float
var _jolt: float = 0.0


func _physics_process(delta: float) -> void:
	# Following the footing, not the crow, keeps a hop from bobbing the view.
	if crow.grounded:
		_footing_y = crow.global_position.y
	elif crow.hanging:
		_footing_y = crow.global_position.y - crow.crow_height
	var lag := Vector2(SIDEWAYS_LAG, FALL_LAG if _sunk() > 0.0 else CLIMB_LAG)
	var is_close: bool = subject.is_finite() and not CrowLook.is_motion_reduced()
	if is_close:
		lag = Vector2(CLOSING_LAG, CLOSING_LAG)
	var wanted_zoom: float = ending_zoom if is_close else climb_zoom
	if not is_equal_approx(zoom.x, wanted_zoom):
		zoom = Vector2.ONE * lerpf(wanted_zoom, zoom.x, exp(-delta / CLOSING_LAG))
	var goal: Vector2 = subject if is_close else _goal()
	goal.y = minf(goal.y, DEEPEST - HALF_HEIGHT / zoom.y)
	position = goal + (position - goal) * Vector2(exp(-delta / lag.x), exp(-delta / lag.y))
	if _jolt > 0.0:
		_jolt = _jolt * exp(-9.0 * delta) if _jolt > 0.01 else 0.0
		offset = Vector2.ZERO if CrowLook.is_motion_reduced() else Vector2(0.0, _jolt * sin(_jolt * 9.0))


func cut_to_crow() -> void:
	_footing_y = crow.global_position.y
	_edge = Vector2.INF
	_trail_x = crow.global_position.x
	zoom = Vector2.ONE * climb_zoom
	position = _goal().min(Vector2(INF, DEEPEST - HALF_HEIGHT / zoom.y))
	reset_physics_interpolation()


func jolt(pixels: float) -> void:
	_jolt = pixels


func _view() -> Vector2:
	return get_viewport_rect().size / zoom


## How far the crow is below its last footing. A hang does not count.
func _sunk() -> float:
	return maxf(crow.global_position.y - _footing_y - crow.crow_height - 1.0, 0.0)


func _goal() -> Vector2:
	var sunk: float = _sunk()
	var y: float = _footing_y + sunk - lead + minf(sunk, 3.0 * lead)
	var crow_x: float = crow.global_position.x
	if scenery.outline == null:
		_trail_x = clampf(_trail_x, crow_x - SLACK, crow_x + SLACK)
		return Vector2(_trail_x + (SLACK + LOOK_AHEAD) * ((crow_x - _trail_x) / SLACK) ** 5.0, y)
	if not is_equal_approx(y, _edge.y):
		_edge = Vector2(0.0, y)
		for step: int in range(-3, 4):
			_edge.x += scenery.outline.edge(y + step * EDGE_SPAN / 3.0) / 7.0
	var width: float = _view().x
	var x: float = lerpf(_edge.x - width * 0.175, crow_x, 0.33)
	return Vector2(clampf(x, crow_x - width * 0.2, crow_x + width * 0.3), y)


func _on_crow_crumble(_shelf: CliffShelf) -> void:
	jolt(3.0)


func _on_crow_phase(phase: StringName, _reason: StringName) -> void:
	if phase == &"climb" and crow.time < 0.05:
		cut_to_crow()
