@tool
extends Node2D
## Draws the shelf above it: a slab of rock, a cracked one that shakes and falls, or the nest.

enum Kind { ROCK, CRUMBLE, ROOST }

const ROCK := Color(0.33, 0.39, 0.48)
const ROTTEN := Color(0.47, 0.39, 0.35)
const CRACK := Color(0.06, 0.06, 0.09)
const STRAW := Color(0.96, 0.7, 0.3)
const DEPTH: float = 22.0
const TOOTH: float = 24.0
const FALL_TIME: float = 0.8

var _shaken_by: CrowController
var _shaken_at: float
var _fallen_for: float = 0.0
var _drawn := Vector2.INF

@onready var _shelf: CliffShelf = get_parent()


func _process(delta: float) -> void:
	var shape := Vector2(_shelf.width, _shelf.kind)
	if shape != _drawn:
		_drawn = shape
		queue_redraw()
	if Engine.is_editor_hint():
		return
	_fallen_for = minf(_fallen_for + delta, FALL_TIME) if _shelf.fallen else 0.0
	if _shaken_by != null and (_shelf.fallen or _shaken_by.time < _shaken_at):
		_shaken_by = null
	var shakes: bool = _shaken_by != null and _shaken_by.current_phase == &"climb"
	position.x = randf_range(-2.5, 2.5) if shakes else 0.0
	position.y = 600.0 * _fallen_for * _fallen_for
	rotation = 0.6 * _fallen_for
	modulate.a = 1.0 - _fallen_for / FALL_TIME


func _draw() -> void:
	var half: float = _shelf.width / 2.0
	var colour: Color = ROTTEN if _shelf.kind == Kind.CRUMBLE else ROCK
	var teeth: int = maxi(roundi(_shelf.width / TOOTH), 2)
	var outline := PackedVector2Array([Vector2(half, 8), Vector2(half, 0)])
	outline.append_array([Vector2(-half, 0), Vector2(-half, 8)])
	for tooth: int in range(1, teeth):
		var ragged: float = DEPTH + 6.0 * sin(tooth * 2.4 + half)
		outline.append(Vector2(lerpf(-half, half, float(tooth) / teeth), ragged))
	draw_colored_polygon(outline, colour)
	draw_rect(Rect2(-half, 0, _shelf.width, 3), colour.lightened(0.45))
	match _shelf.kind:
		Kind.CRUMBLE:
			for x: float in [-half / 2.0, 0.0, half / 2.0]:
				var crack: PackedVector2Array = [Vector2(x, 0), Vector2(x + 5, 7), Vector2(x - 3, 17)]
				draw_polyline(crack, CRACK, 2.5)
		Kind.ROOST:
			for twig: int in 22:
				var x: float = (twig - 10.5) * 4.5
				var tip := Vector2(x * 1.2 + 18.0 * sin(twig * 2.4), -10.0 - absf(x) * 0.35)
				draw_line(Vector2(x, 0), tip, STRAW.darkened(0.15 * (twig % 3)), 3.0)


## Warns that the shelf is going, until it has gone or the round is put back.
func shake(crow: CrowController) -> void:
	_shaken_by = crow
	_shaken_at = crow.time
