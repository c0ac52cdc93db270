extends Node
## Writes what would be heard of the Vicar, and from which side.

const HudContext := preload("hud_context.gd")
const SOUNDS: Dictionary[StringName, String] = {
	&"patrol": "Wet breathing",
	&"investigate": "A hem drags nearer",
	&"search": "He casts about",
	&"chase": "He rushes at you",
	&"withdraw": "He drags himself away",
}
const EARSHOT: float = 20.0
const CLOSE: float = 6.0
## Turning the camera changes his side faster than anyone reads.
const SOONEST: float = 1.0
const LATEST: float = 7.0

var context: HudContext

var _said: String
var _since: float = INF


func _ready() -> void:
	context.brain.state_changed.connect(
		func(_from: StringName, _to: StringName) -> void: _since = maxf(_since, SOONEST)
	)
	context.vigil.candle_lit.connect(_on_candle_lit)
	context.vigil.stone_fell.connect(_on_stone_fell)


func _physics_process(delta: float) -> void:
	_since += delta
	if context.vicar_dist > EARSHOT and context.vicar_state != &"chase":
		return
	if _since < SOONEST or context.is_over or not Shell.settings.captions:
		return
	var form: String = tr("{0}: close, {1}") if context.vicar_dist < CLOSE else tr("{0}: {1}")
	var text: String = form.format([tr(SOUNDS[context.vicar_state]), context.his_direction()])
	if text != _said or _since > LATEST:
		_said = text
		_since = 0.0
		Shell.caption(text, &"vicar")


func _on_stone_fell(_point: Vector3) -> void:
	Shell.caption(tr("The stone clatters."), &"stone")


func _on_candle_lit(_candle: Node3D) -> void:
	Shell.caption("%s %s" % [tr("The bell tolls."), context.where_he_is()], &"bell")
