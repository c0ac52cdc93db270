extends CanvasLayer
## Hands the night to each part of the HUD, and keeps the heartbeat that they share.

const HudContext := preload("hud_context.gd")
const Banner := preload("banner.gd")
const DebugView := preload("debug_view.gd")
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

var context := HudContext.new()

@onready var _safe: Control = $Safe
@onready var _debug_view: DebugView = %DebugView


func _enter_tree() -> void:
	context.director = director
	context.brain = brain
	context.player = player
	context.vigil = vigil
	for part: Node in find_children("*"):
		if &"context" in part:
			part.set(&"context", context)


func _ready() -> void:
	context.read()
	# A restart comes between ticks, and may be followed by a frame.
	vigil.restarted.connect(context.read)
	director.sfx.connect(_on_sfx)
	Shell.controls_changed.connect(_set_type)
	_set_type()
	# A touch screen has no key for it. The menu may be readied after us.
	menu.add_switch.call_deferred("What he knows", _debug_view.is_visible, _debug_view.set_shown)


func _physics_process(_delta: float) -> void:
	context.read()


func _process(delta: float) -> void:
	context.pulse *= exp(-PULSE_FADE * delta)


func _notification(what: int) -> void:
	if what in [NOTIFICATION_PAUSED, NOTIFICATION_UNPAUSED] and is_node_ready():
		_safe.visible = what == NOTIFICATION_UNPAUSED


## Call it once a saved night has been loaded.
func show_continued() -> void:
	context.read()
	(%Banner as Banner).reopen()
	(%Gauges as Control).queue_redraw()


func _set_type() -> void:
	var type: Vector2i = TOUCH_TYPE if Shell.device == &"touch" else TYPE
	_safe.theme.set_font_size(&"font_size", &"Label", type.x)
	_safe.theme.set_font_size(&"normal_font_size", &"RichTextLabel", type.x)
	_safe.theme.set_font_size(&"font_size", &"Aside", type.y)


func _on_sfx(sound: StringName) -> void:
	if sound == &"heartbeat" and not Shell.settings.reduced_motion:
		context.pulse = 1.0
