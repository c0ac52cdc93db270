extends "hud_part.gd"
## Says what has just happened, and why.

const SHOWN: float = 4.0
const FADE: float = 0.5
## Footsteps that he goes on hearing are announced once in this many seconds.
const HEARD_AGAIN: float = 8.0
const HOURS: Array[String] = [
	"The clock strikes one",
	"The clock strikes two",
	"The clock strikes three",
	"The clock strikes four",
	"The clock strikes five"
]
const CHANCES_LEFT: Array[String] = ["No chances left.", "One chance left.", "Two chances left."]
const CANDLES_LEFT: Array[String] = [
	"Now to the lych-gate",
	"One candle to light",
	"Two candles to light",
	"Three candles to light",
	"Four candles to light"
]
## By the director's `lantern`. Each takes a distance.
const SEEN_BY: Array[String] = [
	"He saw your raised lantern from {0} away.",
	"Even hooded, your lantern shows within {0}.",
	"Even in the dark he sees you within {0}.",
]

var _left: float = 0.0
var _since_heard: float = INF
## What went wrong in the last catch.
var _fault: String

@onready var _title: Label = %Title
@onready var _why: Label = %Why


func _ready() -> void:
	context.director.vicar_spotted.connect(_on_spotted)
	context.director.vicar_lost.connect(_on_lost)
	context.brain.state_changed.connect(_on_state_changed)
	context.vigil.caught.connect(_on_caught)
	context.vigil.candle_lit.connect(_on_candle_lit)
	context.vigil.candle_snuffed.connect(_on_candle_snuffed)
	context.vigil.hour_struck.connect(_on_hour_struck)
	context.vigil.rushlight_seen.connect(_on_rushlight_seen)
	context.vigil.rushlight_snuffed.connect(_on_rushlight_snuffed)
	context.vigil.ended.connect(_on_ended)
	context.vigil.restarted.connect(_open)
	_open()


func _physics_process(delta: float) -> void:
	_left -= delta
	_since_heard += delta
	if _left > 0.0 or modulate.a > 0.0:
		modulate.a = move_toward(modulate.a, clampf(_left / FADE, 0.0, 1.0), delta * 8.0)
	if context.hears_steps() and not context.is_over:
		if _since_heard > HEARD_AGAIN:
			var is_loud: bool = context.noise_range > context.director.vicar_hear_walk
			var why: String = (
				"He heard you running from {0} away." if is_loud else "He heard you walking from {0} away."
			)
			_say(tr("Heard"), tr(why).format([HudContext.metres(context.vicar_dist)]), PALE)
		_since_heard = 0.0


func _draw() -> void:
	plate(words_of(_why).merge(words_of(_title)).grow_side(SIDE_TOP, -16.0), 0.62)


## For a night that goes on from a save.
func reopen() -> void:
	_say(tr("The vigil goes on"), _still_to_do(), AMBER)


func _say(title: String, why: String, colour: Color, seconds: float = SHOWN) -> void:
	_title.text = title.to_upper()
	_title.self_modulate = colour
	_why.text = why
	_left = seconds
	queue_redraw()


func _open() -> void:
	_since_heard = INF
	_say(tr("The vigil"), tr("Light the five candles, and be back at the lych-gate before six."), AMBER, 6.0)


func _on_spotted() -> void:
	var director: HuntDirector = context.director
	var distance: float = director.vicar_dist if director.lantern == Sign.RAISED else director.sight_range
	var why: String = tr(SEEN_BY[director.lantern]).format([HudContext.metres(distance)])
	_say(tr("Seen"), "%s %s" % [why, context.where_he_is()], BLOOD)


func _on_lost() -> void:
	if context.director.hidden:
		_say(tr("Hidden"), tr("He has lost you. Stay here until he gives up."), PALE)
	else:
		_say(tr("Escaped"), tr("He has lost your trail, and will search where he last had you."), PALE)


func _on_state_changed(from: StringName, to: StringName) -> void:
	if to == &"investigate" and context.vigil.kindling:
		_say(tr("Heard"), tr("He heard the wick spit, and is coming."), PALE)
	elif from == &"search" and to == &"patrol" and context.director.hidden:
		_say(tr("He gives up"), tr("He is going back to his round. Let him get clear before you leave."), PALE)


func _on_caught(catches: int) -> void:
	if context.director.lantern == Sign.RAISED:
		_fault = tr("Your lantern was raised, and it led him to you.")
	elif context.player.winded:
		_fault = tr("You ran out of breath.")
	elif context.player.running:
		_fault = tr("You ran within his reach.")
	else:
		_fault = tr("He is faster than a walk, and you were not hidden.")
	var left: int = context.vigil.catches_to_lose - catches
	_say(tr("Caught"), "%s %s" % [_fault, tr(CHANCES_LEFT[clampi(left, 0, 2)])], BLOOD, SHOWN + 1.0)


## This comes straight after the catch that it adds to.
func _on_candle_snuffed(candle: VigilCandle) -> void:
	var loss: String = tr("He has snuffed the candle at {0}.").format([candle.place()])
	_say(_title.text, "%s\n%s" % [_why.text, loss], BLOOD, SHOWN + 3.0)


func _on_candle_lit(_candle: Node3D) -> void:
	_say(_still_to_do(), tr("The bell has told him where you are. Hood your lantern, and go."), AMBER, SHOWN + 1.0)


func _still_to_do() -> String:
	var left: int = context.vigil.candle_count - context.vigil.candles_lit
	return tr(CANDLES_LEFT[left]) if left < CANDLES_LEFT.size() else tr("Candles to light: {0}").format([left])


## The gauges have the hour too, so all but the last warning give way to anything else.
func _on_hour_struck(hour: int) -> void:
	if hour == HOURS.size():
		_say(tr(HOURS[hour - 1]), tr("One hour is left. At six the village is his."), BLOOD)
	elif hour < HOURS.size() and _left <= 0.0:
		_say(tr(HOURS[hour - 1]), tr("He is quicker with every hour."), PALE)


func _on_rushlight_seen() -> void:
	_say(tr("Misled"), tr("He has seen your rushlight, and is going to it."), AMBER)


func _on_rushlight_snuffed() -> void:
	_say(tr("He prays"), tr("While he stands over your rushlight, he sees and hears nothing."), AMBER)


func _on_ended(won: bool) -> void:
	if won:
		_say(tr("The vigil is kept"), tr("The candles burn, and he cannot pass the gate."), AMBER, INF)
	elif context.vigil.catches < context.vigil.catches_to_lose:
		_say(tr("The clock strikes six"), tr("The vigil was not kept, and the village is his."), BLOOD, INF)
	else:
		_say(tr("Taken"), _fault, BLOOD, INF)
