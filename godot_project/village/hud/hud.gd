extends CanvasLayer
## Hands the night to each part of the HUD, and keeps the heartbeat that they share.

const Watch := preload("watch.gd")
const Insight := preload("insight.gd")
const RoundMenu := preload("res://ui/round_menu.gd")
const PULSE_FADE: float = 5.0
## The size of words and of asides. A touch screen is small.
const TYPE := Vector2i(20, 16)
const TOUCH_TYPE := Vector2i(25, 20)

@export var director: HuntDirector
@export var brain: StalkerBrain
@export var player: VillagePlayer
@export var vigil: VillageVigil
@export var menu: RoundMenu

var watch := Watch.new()

@onready var _safe: Control = $Safe
@onready var _insight: Insight = %Insight


func _enter_tree() -> void:
	watch.director = director
	watch.brain = brain
	watch.player = player
	watch.vigil = vigil
	for part: Node in find_children("*"):
		if &"watch" in part:
			part.set(&"watch", watch)


func _ready() -> void:
	director.sfx.connect(_on_sfx)
	Shell.controls_changed.connect(_set_type)
	_set_type()
	# A touch screen has no key for it. The menu may be readied after us.
	menu.add_switch.call_deferred("What he knows", _insight.is_visible, _insight.set_shown)


func _process(delta: float) -> void:
	watch.pulse *= exp(-PULSE_FADE * delta)


func _notification(what: int) -> void:
	if what in [NOTIFICATION_PAUSED, NOTIFICATION_UNPAUSED] and is_node_ready():
		_safe.visible = what == NOTIFICATION_UNPAUSED


func _set_type() -> void:
	var type: Vector2i = TOUCH_TYPE if Shell.device == &"touch" else TYPE
	_safe.theme.set_font_size(&"font_size", &"Label", type.x)
	_safe.theme.set_font_size(&"normal_font_size", &"RichTextLabel", type.x)
	_safe.theme.set_font_size(&"font_size", &"Aside", type.y)


func _on_sfx(sound: StringName) -> void:
	if sound == &"heartbeat" and not Shell.settings.reduced_motion:
		watch.pulse = 1.0
