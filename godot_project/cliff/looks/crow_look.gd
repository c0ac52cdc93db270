@tool
extends Node2D
## Draws the crow above it, facing right, and poses that drawing from the crow's state.

const FEATHERS := Color(0.02, 0.02, 0.04)
const RIM := Color(0.72, 0.79, 0.9)
const BEAK := Color(0.96, 0.7, 0.3)
const BODY: PackedVector2Array = [
	Vector2(-23, -9),
	Vector2(-11, -24),
	Vector2(-1, -30),
	Vector2(2, -38),
	Vector2(9, -40),
	Vector2(14, -36),
	Vector2(13, -27),
	Vector2(13, -18),
	Vector2(6, -8),
	Vector2(-6, -8),
	Vector2(-13, -11),
	Vector2(-23, -9),
]
## How quickly a squash, a peck or a haul dies away, per second.
const RECOVERY: float = 12.0

var _squash: float = 0.0
var _bow: float = 0.0

@onready var _crow: CrowController = get_parent()


func _process(delta: float) -> void:
	if Engine.is_editor_hint():
		return
	var kept: float = exp(-RECOVERY * delta)
	_squash *= kept
	_bow *= kept
	position *= kept
	var sway: float = 0.0
	if _crow.hanging:
		sway = 0.06 * sin(_crow.time * 24.0)
	elif _crow.grounded and _crow.velocity.x != 0.0:
		sway = 0.1 * sin(_crow.time * 20.0)
	scale = Vector2(_crow.facing * (1.0 + _squash), 1.0 - _squash)
	rotation = _crow.facing * (_bow + sway)


func _draw() -> void:
	for x: float in [-3.0, 4.0]:
		draw_polyline([Vector2(x, -9), Vector2(x - 1, -1), Vector2(x + 4, -1)], RIM, 1.5)
	draw_colored_polygon(BODY.slice(1), FEATHERS)
	draw_polyline(BODY, RIM, 1.2, true)
	draw_colored_polygon([Vector2(13, -37), Vector2(25, -31), Vector2(13, -30)], BEAK)
	draw_circle(Vector2(9, -34), 1.6, Color.WHITE)


func _on_hop() -> void:
	_squash = -0.25


func _on_land(_shelf: CliffShelf) -> void:
	_squash = 0.3


func _on_peck() -> void:
	_bow = 1.2


func _on_too_weak() -> void:
	_squash = 0.45


## The rules put the crow on the shelf at once, so the body starts from where it hung.
func _on_pullup(_shelf: CliffShelf) -> void:
	position = Vector2(-_crow.facing * _crow.crow_width, _crow.crow_height)
	_bow = 0.5
