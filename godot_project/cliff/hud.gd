extends CanvasLayer
## Hunger, the dawn and the height, and a word of warning when one of them matters.

const WARNING_TINT := Color(1.0, 0.5, 0.4)
const NOTICE_TIME: float = 2.5

@export var crow: CrowController
@export var roost: CliffShelf

var _notice_left: float = 0.0

@onready var _hunger: ProgressBar = %HungerBar
@onready var _hunger_label: Label = %HungerLabel
@onready var _dawn: ProgressBar = %DawnBar
@onready var _dawn_label: Label = %DawnLabel
@onready var _height: ProgressBar = %HeightBar
@onready var _notice: Label = %Notice


## Minutes and seconds, as 1:05.
static func clock(seconds: float) -> String:
	return "%d:%02d" % [floori(seconds / 60.0), int(seconds) % 60]


func _process(delta: float) -> void:
	var is_low: bool = crow.hunger < crow.hunger_low_below
	_hunger.value = crow.hunger / crow.max_hunger
	_hunger.modulate = WARNING_TINT if is_low else Color.WHITE
	_hunger_label.text = "%s %d" % ["Starving" if is_low else "Belly", ceili(crow.hunger)]

	_dawn.value = crow.dawn
	_dawn.modulate = WARNING_TINT if crow.dawn >= crow.first_light_at else Color.WHITE
	_dawn_label.text = "Dawn in %s" % clock(ceilf(maxf(crow.dawn_time - crow.time, 0.0)))

	var still_to_climb: float = crow.global_position.y - roost.global_position.y
	_height.value = crow.altitude / (crow.altitude + still_to_climb)

	_notice_left = maxf(_notice_left - delta, 0.0) if crow.current_phase == &"climb" else 0.0
	_notice.modulate.a = minf(_notice_left, 1.0)


func _announce(text: String) -> void:
	_notice.text = text
	_notice_left = NOTICE_TIME
