extends Node
## A bot walks to the four candles and back to the lych-gate, and this prints what happens.

## In the game's seconds. The walk takes about three minutes.
const TIME_LIMIT: float = 900.0

var _time: float = 0.0
var _stop_names: Array[String] = []

@onready var _bot: VillageBot = $Bot
@onready var _director: HuntDirector = $Village/Hunt
@onready var _brain: StalkerBrain = $Village/Hunt/StalkerBrain
@onready var _player: VillagePlayer = $Village/Player


func _ready() -> void:
	var stops := PackedVector3Array()
	for candle: Node3D in $Village/Candles.get_children():
		stops.append(candle.global_position)
		_stop_names.append("the %s candle" % candle.name.to_lower())
	stops.append(_player.global_position)
	_stop_names.append("the lych-gate")

	var places := PackedVector3Array()
	for place: HidingPlace in _director.find_children("*", "HidingPlace"):
		places.append(place.global_position)
		place.entered.connect(_say.bind("entered %s" % place.key))
		place.exited.connect(_say.bind("exited %s" % place.key))
	for event: String in ["vicar_spotted", "vicar_lost", "player_caught"]:
		_director.connect(event, _say.bind(event))
	_brain.state_changed.connect(_on_state_changed)
	_bot.arrived.connect(_on_arrived)
	_bot.finished.connect(get_tree().quit)
	_bot.begin(_player, stops, places)


func _physics_process(delta: float) -> void:
	_time += delta
	if _time > TIME_LIMIT:
		push_error("The bot did not finish in %d s. It is at %s." % [TIME_LIMIT, _player.position])
		get_tree().quit(1)


func _on_state_changed(from: StringName, to: StringName) -> void:
	_say("the Vicar: %s -> %s" % [from, to])


func _on_arrived(stop: int) -> void:
	_say("reached " + _stop_names[stop])


func _say(text: String) -> void:
	print("%6.1f s  %s" % [_time, text])
