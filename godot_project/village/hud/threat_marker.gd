extends "hud_part.gd"
## While he is after the player: a sign for what he knows, over his hat or on an arc that points at him.

const LOOKS: Dictionary[StringName, Array] = {
	&"chase": [Sign.EYE, BLOOD],
	&"investigate": [Sign.EAR, PALE],
	&"search": [Sign.QUERY, PALE],
	&"held": [Sign.EYE_SHUT, AMBER],
}
## Farther off, he could not be heard either.
const WITHIN: float = 30.0
const ABOVE_HIS_HAT: float = 3.5
const BEADS: int = 12

## Where the sign is drawn.
var pointer: Vector2

var _look: Array = LOOKS[&"search"]


func _process(delta: float) -> void:
	var state: StringName = &"held" if context.is_vicar_held else context.vicar_state
	var alert: bool = state in LOOKS and context.vicar_dist < WITHIN and not context.is_over
	if alert:
		_look = LOOKS[state]
	elif modulate.a == 0.0:
		return
	modulate.a = move_toward(modulate.a, float(alert), delta * 5.0)
	if modulate.a > 0.0:
		queue_redraw()


func _draw() -> void:
	var colour: Color = _look[1]
	var width: float = 46.0 + 8.0 * context.pulse
	var breast: Vector2 = place_of(context.brain.global_position + Vector3.UP * 2.0)
	pointer = place_of(context.brain.global_position + Vector3.UP * ABOVE_HIS_HAT)
	if breast.is_finite() and pointer.is_finite() and Rect2(Vector2.ZERO, size).grow(-40.0).has_point(breast):
		pointer = pointer.clamp(Vector2.ONE * 30.0, size - Vector2.ONE * 30.0)
		stamp(_look[0], pointer, width * 0.8, colour)
		return
	var bearing: float = context.bearing(context.brain.global_position)
	var spread: float = remap(clampf(context.vicar_dist, 2.0, 20.0), 2.0, 20.0, 0.42, 0.16)
	for bead: int in range(-BEADS, BEADS + 1):
		var out: float = absf(bead) / BEADS
		var turn: float = bearing + spread * bead / BEADS
		stamp(Sign.DOT, _on_ring(turn, 0.0), lerpf(15.0, 4.0, out), Color(colour, 1.0 - out * 0.6), turn)
	stamp(Sign.CHEVRON, _on_ring(bearing, 17.0), 32.0, colour, bearing)
	pointer = _on_ring(bearing, -38.0)
	shade(Rect2(pointer - Vector2.ONE * 44.0, Vector2.ONE * 88.0))
	stamp(_look[0], pointer, width, colour)


func _on_ring(bearing: float, beyond: float) -> Vector2:
	return size * Vector2(0.5, 0.55) + Vector2.UP.rotated(bearing) * (Vector2(290.0, 185.0) + Vector2.ONE * beyond)
