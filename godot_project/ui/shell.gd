extends Node
## The autoload `Shell`: what outlives a scene. Settings and records, the device in use, and words for the player.

## The device in use, or a binding, has changed.
signal controls_changed
## A finger turns the village's camera: x to the right and y down, before look_scale().
signal look_dragged(radians: Vector2)
## One of move, choose, back and record.
signal menu_sound(sound: StringName)
## The window has lost the focus, the app has gone to the background, or the gamepad in use has dropped out.
signal interrupted
## Android's Back, once for each press.
signal back_requested

const ControlNames := preload("control_names.gd")
const Notices := preload("notices.gd")
const Picture := preload("picture.gd")
const SettingsSaver := preload("settings_saver.gd")
const PROFILE_PATH: String = "user://profile.ron"
const DIFFICULTIES: Array[String] = ["gentle", "standard", "cruel"]
const DIFFICULTY_NAMES: Dictionary[String, String] = {"gentle": "Gentle", "standard": "Standard", "cruel": "Cruel"}
## The values of `cliff_seed` that stand for a made cliff.
const SHIPPED_CLIFF: int = -1
const SEA_CAVE: int = -2
const FIRST_NIGHT: int = 0
## Raise a level's number when its layout changes. The times and ghosts of other layouts are kept, and not shown.
const LAYOUTS: Dictionary[StringName, int] = {&"hunt": 2, &"climb": 1, &"cave": 1}
## A seed always gives the same cliff.
const SEEDED_LAYOUT: int = 1

var settings := ShellProfile.new()
## What the next round is played at. The title's choice is kept in `settings`; these three are not saved.
var difficulty: String
var cliff_seed: int
var night: int
## What `ui/saved_round.gd` has read, until the next round takes it.
var round_to_continue: Dictionary
## A bot sets no records, and plays on without the focus.
var bot_plays: bool = false
## One of keys, pad and touch.
var device: StringName = &"keys":
	set(value):
		if value != device:
			device = value
			controls_changed.emit()
## Where the last win came among the best times, until a result has shown it.
var last_place: int = 0
## Stands in for the screen's pixels to the inch, to try another device's menus. 0 asks the system.
var pretend_dpi: float = 0.0

@onready var picture: Picture = $Picture
@onready var _notices: Notices = $Notices
@onready var _settings_saver: SettingsSaver = $SettingsSaver


func _init() -> void:
	if OS.has_feature("mobile"):
		device = &"touch"
	elif not Input.get_connected_joypads().is_empty():
		device = &"pad"


func _ready() -> void:
	tell(settings.open(PROFILE_PATH))
	difficulty = settings.difficulty
	cliff_seed = settings.cliff_seed
	night = settings.night
	Input.joy_connection_changed.connect(_on_joy_connection_changed)
	settings.changed.connect(controls_changed.emit)
	# Not _input, which misses what another node handles first.
	get_window().window_input.connect(_note_device)


func _notification(what: int) -> void:
	if what in [NOTIFICATION_APPLICATION_FOCUS_OUT, NOTIFICATION_APPLICATION_PAUSED] and not bot_plays:
		interrupted.emit.call_deferred()


## Names what is being played, as hunt-cruel or climb-gentle-4711. Each course has its own best times.
func course(game: StringName) -> String:
	if level(game) == &"cave":
		return "climb-%s-cave" % difficulty
	if game == &"hunt" and night != FIRST_NIGHT:
		return "hunt-%s-%d" % [difficulty, night]
	return "%s-%s%s" % [game, difficulty, "-%d" % cliff_seed if is_seeded(game) else ""]


## The same, for the player.
func course_name(game: StringName) -> String:
	var called: String = tr(DIFFICULTY_NAMES[difficulty])
	if level(game) == &"cave":
		return tr("{0}, the sea cave").format([called])
	if game == &"hunt" and night != FIRST_NIGHT:
		return tr("{0}, night {1}").format([called, "%05d" % night])
	return tr("{0}, cliff {1}").format([called, "%05d" % cliff_seed]) if is_seeded(game) else called


## Whether the level is made from `cliff_seed`.
func is_seeded(game: StringName) -> bool:
	return game == &"climb" and cliff_seed >= 0


## Which of `LAYOUTS` is being played, unless it is seeded.
func level(game: StringName) -> StringName:
	return &"cave" if game == &"climb" and cliff_seed == SEA_CAVE else game


## Which layout of its course is being played.
func layout(game: StringName) -> int:
	return SEEDED_LAYOUT if is_seeded(game) else LAYOUTS.get(level(game), 1)


## Each layout of each course has a ghost of its own.
func ghost_path() -> String:
	var number: int = layout(&"climb")
	return "user://ghosts/%s%s.ron" % [course(&"climb"), ".layout-%d" % number if number > 1 else ""]


## Returns the win's place among the course's best times, counted from 1, or 0.
func record_win(game: StringName, seconds: float) -> int:
	last_place = 0 if bot_plays else settings.record(course(game), seconds, layout(game))
	if last_place > 0:
		_settings_saver.save()
	return last_place


## Quickest first.
func best_times(game: StringName) -> PackedFloat64Array:
	return settings.best_times(course(game), layout(game))


## INF until the course has been won.
func best_time(game: StringName) -> float:
	var times: PackedFloat64Array = best_times(game)
	return INF if times.is_empty() else times[0]


## As 1:05.3.
func clock(seconds: float) -> String:
	var tenths: int = roundi(seconds * 10.0)
	return "%d:%04.1f" % [floori(tenths / 600.0), (tenths % 600) / 10.0]


## What to multiply each turn of the camera by.
func look_scale() -> Vector2:
	return Vector2(-1.0 if settings.invert_x else 1.0, -1.0 if settings.invert_y else 1.0) * settings.look_sensitivity


## The control that does an action on the device in use.
func control_name(action: StringName) -> String:
	return ControlNames.of_action(action, device)


## Translates a text, and replaces each {action} in it with its control.
func name_controls(text: String) -> String:
	return ControlNames.fill(text, device)


## Writes a sound on the screen, if captions are on. It replaces any caption with the same topic, or the same text.
## Like a notice, it must already be translated.
func caption(text: String, topic: StringName = &"") -> void:
	if settings.captions:
		_notices.caption(text, text if topic.is_empty() else String(topic))


func clear_captions() -> void:
	_notices.clear_captions()


## Shows a notice over whatever scene there is.
func tell(text: String) -> void:
	if not text.is_empty():
		_notices.tell(text)


## Renames a file that cannot be used, and tells the player why. If this returns false, do not write over it.
func set_aside(path: String, why: String) -> bool:
	var outcome: Dictionary = ShellProfile.set_aside(path, why)
	tell(outcome.notice)
	return outcome.moved


func _on_back_pressed() -> void:
	back_requested.emit()


func _on_joy_connection_changed(_pad: int, is_there: bool) -> void:
	if not is_there and device == &"pad" and not bot_plays:
		interrupted.emit()


func _note_device(event: InputEvent) -> void:
	var used: StringName = TouchOverlay.device_of(event)
	if not used.is_empty():
		device = used
