extends CanvasLayer
## The pause and result screens of both games, with their touch controls. The game answers a request, and calls close().

## The pause screen has opened.
signal paused
signal resume_requested
signal restart_requested

const MenuButtons := preload("menu_buttons.gd")
const BestTimes := preload("best_times.gd")
const ChoiceRow := preload("rows/choice_row.gd")
const SettingsScreen := preload("settings/settings_screen.gd")
const TouchLayer := preload("touch/touch_layer.gd")
const TITLE_SCENE: String = "res://ui/title.tscn"
const SETTINGS_SCENE: String = "res://ui/settings/settings_screen.tscn"
const PAUSE_ACTIONS: Dictionary[StringName, StringName] = {&"hunt": &"village_menu", &"climb": &"crow_menu"}
## What the player can do, and the action or group of actions that does it.
const CONTROLS: Dictionary[StringName, Dictionary] = {
	&"hunt":
	{
		"Walk": &"hunt_move",
		"Look": &"hunt_look",
		"Run": &"village_run",
		"Lantern": &"village_lantern",
		"Stone": &"village_throw",
		"Rushlight": &"village_rushlight"
	},
	&"climb": {"Sidle": &"climb_move", "Hop, pull up": &"crow_hop", "Peck": &"crow_peck", "Let go": &"crow_down"},
}
const FADE_TIME: float = 0.15
## A press of pause has opened the menu within this many ticks. A second one before then would close it again.
const TICKS_TO_PAUSE: int = 4

## Which game this is the menu of: hunt or climb.
@export var game: StringName

var _cancel_is_down: bool = false
var _asked_at_tick: int = -TICKS_TO_PAUSE
var _settings: SettingsScreen
## Whether opening the settings paused the tree.
var _holds_tree: bool = false
var _switches: Dictionary[ChoiceRow, Callable] = {}

@onready var _screen: Control = %Screen
@onready var _title: Label = %Title
@onready var _detail: Label = %Detail
@onready var _buttons: VBoxContainer = %Buttons
@onready var _resume: Button = %Resume
@onready var _open_settings: Button = %OpenSettings
@onready var _best_times: BestTimes = %BestTimes
@onready var _controls: Control = %Controls
@onready var _touch: TouchLayer = $Touch


func _ready() -> void:
	Shell.interrupted.connect(_ask_for_pause)
	Shell.back_requested.connect(_on_back_requested)
	Shell.controls_changed.connect(_name_controls)
	if game in PAUSE_ACTIONS:
		_touch.lay_out(game)
		Shell.picture.watch(game, self)


func _unhandled_input(event: InputEvent) -> void:
	if not visible:
		return
	# Cancel shares its keys with pause. It acts on release, or the game would see the same press
	# and pause again.
	var pause: StringName = PAUSE_ACTIONS.get(game, &"ui_cancel")
	if event.is_echo() or not (event.is_action(&"ui_cancel") or event.is_action(pause)):
		return
	if event.is_pressed():
		_cancel_is_down = true
	elif _cancel_is_down:
		_cancel_is_down = false
		# A tap within one frame is still a fresh press in the next tick, so that tick has to pass first.
		await get_tree().physics_frame
		await get_tree().process_frame
		if visible:
			_go_back()


func show_paused() -> void:
	_open(tr("Paused"), "", true)
	paused.emit()


## Both texts must already be translated.
func show_result(title: String, detail: String) -> void:
	_open(title, detail, false)
	if Shell.last_place == 1:
		Shell.menu_sound.emit(&"record")


func close() -> void:
	_close_settings()
	hide()
	_touch.show()
	Shell.last_place = 0


## Adds a row to the pause screen for something of the game's own that is on or off.
func add_switch(text: String, getter: Callable, setter: Callable) -> void:
	var row := ChoiceRow.new()
	row.text = text
	row.choices = ["Off", "On"]
	row.value_share = 0.49
	row.add_theme_font_size_override(&"font_size", 23)
	row.chosen.connect(func(index: int) -> void: setter.call(index == 1))
	_switches[row] = getter
	(%OpenSettings as Node).add_sibling(row)


func _open(title: String, detail: String, can_resume: bool) -> void:
	_close_settings()
	_title.text = title
	_detail.text = detail
	_detail.visible = not detail.is_empty()
	_resume.visible = can_resume
	for row: ChoiceRow in _switches:
		row.visible = can_resume
		row.index = int(_switches[row].call())
	_best_times.visible = not can_resume and game in PAUSE_ACTIONS
	_best_times.show_times(game, Shell.last_place)
	_name_controls()
	_touch.hide()
	Shell.clear_captions()
	show()
	create_tween().tween_property(_screen, ^"modulate:a", 1.0, FADE_TIME).from(0.0)
	var column: Array[Button] = []
	column.assign(_buttons.get_children())
	MenuButtons.offer(column)
	# The press that opened the menu may still be on its way here.
	set_deferred(&"_cancel_is_down", false)


## The touch controls carry their own names.
func _name_controls() -> void:
	_controls.visible = _resume.visible and game in CONTROLS and Shell.device != &"touch"
	var deeds: Dictionary = CONTROLS.get(game, {})
	(%Deeds as Label).text = "\n".join(deeds.keys().map(tr))
	(%Keys as Label).text = "\n".join(deeds.values().map(Shell.control_name))


## As the player would, so that each game pauses in its own way, and only when it can.
func _ask_for_pause() -> void:
	if visible or game not in PAUSE_ACTIONS or Engine.get_physics_frames() < _asked_at_tick + TICKS_TO_PAUSE:
		return
	_asked_at_tick = Engine.get_physics_frames()
	for is_down: bool in [true, false]:
		var press := InputEventAction.new()
		press.action = PAUSE_ACTIONS[game]
		press.pressed = is_down
		Input.parse_input_event(press)
	Input.flush_buffered_events()


func _go_back() -> void:
	if _settings != null:
		Shell.menu_sound.emit(&"back")
		_settings.go_back()
	elif _resume.visible:
		resume_requested.emit()


func _close_settings() -> void:
	if _settings == null:
		return
	_settings.hide()
	_settings.queue_free()
	_settings = null
	_screen.show()
	_open_settings.grab_focus()
	if _holds_tree:
		get_tree().paused = false


func _on_back_requested() -> void:
	if not visible:
		_ask_for_pause()
	elif _settings == null and not _resume.visible:
		_on_leave_pressed()
	else:
		_go_back()


func _on_resume_pressed() -> void:
	resume_requested.emit()


func _on_restart_pressed() -> void:
	restart_requested.emit()


func _on_open_settings_pressed() -> void:
	# A paused crow still listens for its pause action, which here means "close the settings".
	_holds_tree = not get_tree().paused
	get_tree().paused = true
	_screen.hide()
	_settings = (load(SETTINGS_SCENE) as PackedScene).instantiate()
	_settings.closed.connect(_close_settings)
	add_child(_settings)


func _on_leave_pressed() -> void:
	get_tree().paused = false
	Shell.last_place = 0
	get_tree().change_scene_to_file(TITLE_SCENE)
