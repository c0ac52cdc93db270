extends CanvasLayer
## Hunger, the dawn and the height, and a word when one of them matters.

const HungerGauge := preload("hunger_gauge.gd")
const DawnGauge := preload("dawn_gauge.gd")
const HeightGauge := preload("height_gauge.gd")

const MEALS: Dictionary[StringName, String] = {&"limpet": "Limpet", &"egg": "Egg", &"fish": "Fish"}
const NOTICE_TIME: float = 2.5
const GAIN_TIME: float = 1.4
const FADE_TIME: float = 0.4

@export var crow: CrowController
@export var cliff: CrowCliff
@export var ghost: Node2D

## The hunger and the seconds left, as they are written. A gauge is only looked at when its own changes.
var _reading := Vector2i.MAX
var _opacity: float = 1.0
var _shown_y: float = NAN
var _is_starving: bool = false
var _roost: CliffShelf
var _notice_left: float = 0.0
var _gain_left: float = 0.0

@onready var _gauges: Control = $Gauges
@onready var _hunger: HungerGauge = %HungerGauge
@onready var _hunger_label: Label = %HungerLabel
@onready var _gain: Label = %Gain
@onready var _dawn: DawnGauge = %Dawn
@onready var _dawn_label: Label = %DawnLabel
@onready var _height: HeightGauge = %Height
@onready var _notice: Label = %Notice


func _process(delta: float) -> void:
	var is_climbing: bool = crow.current_phase == &"climb"
	if _opacity != float(is_climbing):
		_opacity = move_toward(_opacity, float(is_climbing), delta / FADE_TIME)
		_gauges.modulate.a = _opacity
	var time: float = crow.time
	var hunger: float = crow.hunger
	var reading := Vector2i(ceili(hunger), ceili(maxf(crow.dawn_time - time, 0.0) - 0.001))
	if reading.x != _reading.x:
		_show_hunger(hunger)
	if reading.y != _reading.y:
		_show_dawn(reading.y)
	_reading = reading
	if _is_starving:
		_hunger.modulate.a = 1.0 if CrowLook.is_motion_reduced() else 0.8 + 0.2 * sin(time * 7.0)

	var y: float = crow.position.y
	if y != _shown_y:
		_shown_y = y
		_height.value = _share_climbed(crow)
	if ghost.visible:
		_height.ghost = _share_climbed(ghost)
	elif not is_nan(_height.ghost):
		_height.ghost = NAN

	if _notice_left > 0.0:
		_notice_left = _fade(_notice, _notice_left - delta if is_climbing else 0.0)
	if _gain_left > 0.0:
		_gain_left = _fade(_gain, _gain_left - delta if is_climbing else 0.0)


func _fade(label: Label, time_left: float) -> float:
	label.modulate.a = clampf(time_left / FADE_TIME, 0.0, 1.0)
	return time_left


func _show_hunger(hunger: float) -> void:
	_is_starving = hunger < crow.hunger_low_below
	_hunger.modulate.a = 1.0
	_hunger.low_below = crow.hunger_low_below / crow.max_hunger
	_hunger.value = hunger / crow.max_hunger
	_hunger_label.text = tr("Starving {0}" if _is_starving else "Belly {0}").format([ceili(hunger)])
	_hunger_label.self_modulate = HungerGauge.ALARM.lightened(0.4) if _is_starving else Color.WHITE


func _show_dawn(seconds_left: int) -> void:
	_dawn.first_light = crow.first_light_at
	_dawn.value = crow.dawn
	_dawn_label.text = tr("Dawn in {0}").format(["%d:%02d" % [floori(seconds_left / 60.0), seconds_left % 60]])
	_dawn_label.self_modulate = HungerGauge.AMBER.lightened(0.3) if crow.dawn >= crow.first_light_at else Color.WHITE


func _share_climbed(climber: Node2D) -> float:
	if not is_instance_valid(_roost):
		_roost = cliff.get_roost()
	return 0.0 if _roost == null else inverse_lerp(crow.spawn_position.y, _roost.position.y, climber.position.y)


func _announce(text: String) -> void:
	_notice.text = tr(text)
	_notice_left = NOTICE_TIME


func _on_crow_eat(food: CliffFood) -> void:
	_gain.text = "%s +%d" % [tr(MEALS.get(food.kind, food.kind.capitalize())), crow.food.get(food.kind, 0)]
	_gain_left = GAIN_TIME
