extends "hud_part.gd"
## Prompts that stand beside what they speak of. Each goes for good once it is obeyed, or has been up long enough.

const ControlNames := preload("res://ui/control_names.gd")
## How many seconds each may be up. A lesson that is due interrupts those after it.
const PATIENCE: Dictionary[StringName, float] = {
	&"flee": 12.0,
	&"kindle": INF,
	&"stay": 4.0,
	&"rushlight": 7.0,
	&"hidden": 4.0,
	&"stone": 8.0,
	&"glint": 7.0,
	&"walk": 10.0,
	&"hood": 10.0,
	&"dark": 6.0,
	&"noise": 10.0,
	&"hide": 8.0,
}
const WORDS: Dictionary[StringName, String] = {
	&"flee": "Press {village_lantern} to hood your light.\nHold {village_run} to get away, or hide.",
	&"kindle": "The candle takes only from a raised lantern.\nPress {village_lantern} until it is raised.",
	&"stay": "Stay close, with the lantern raised,\nuntil the candle takes.",
	&"hidden": "Here he cannot see, hear or catch you.",
	&"rushlight": "Press {village_rushlight} to leave a light, and go.\nIt will keep him busy when he comes.",
	&"stone": "Press {village_throw} to throw a stone where you look.\nHe goes to the noise.",
	&"glint": "Step inside the amber glint to hide.",
	&"walk": "{hunt_move} to walk\n{hunt_look} to look round",
	&"hood": "He sees as far as your light reaches.\nPress {village_lantern} to hood it.",
	&"dark": "Hooded, you are seen only from close by.\nPress {village_lantern} to put it out, and again to raise it.",
	&"noise": "He hears your steps as far as the rings spread.\nHold {village_run} to go faster, and far louder.",
	&"hide": "A hiding place lies this way.\nIt glints amber when you are near.",
}
const FLEE_HOODED: String = "Hold {village_run} to get away, or hide."
## The seconds between one look at which lesson is due and the next.
const REVIEW_TIME: float = 0.1
const WALKED: float = 4.0
## A stone is suggested when he is this near, and a rushlight for this many seconds after the bell.
const STONE_WITHIN: float = 18.0
const AFTER_THE_BELL: float = 8.0
const LEADER := Vector2(120.0, -34.0)
## The words keep clear of the banner above and the captions below, and of a touch screen's bottom corners.
const TOP: float = 215.0
const FOOT: float = 130.0
const TOUCH_FOOT: float = 440.0
const SIDE: float = 40.0

## The lesson that is up, or nothing.
var lesson: StringName

var _spent: Dictionary[StringName, float] = {}
var _start: Vector3
var _anchor: Vector2
var _template: String
var _due: StringName
var _until_review: float = 0.0
var _place: HidingPlace
var _since_bell: float = INF

@onready var _words: RichTextLabel = %Words


func _ready() -> void:
	_start = context.player.global_position
	Shell.controls_changed.connect(_write)
	context.vigil.candle_lit.connect(func(_candle: Node) -> void: _since_bell = 0.0)
	context.vigil.stone_thrown.connect(func() -> void: _spent[&"stone"] = INF)
	context.vigil.rushlight_left.connect(func() -> void: _spent[&"rushlight"] = INF)


func _physics_process(delta: float) -> void:
	_until_review -= delta
	_since_bell += delta
	if _until_review <= 0.0:
		_until_review = REVIEW_TIME
		_place = _nearest_place()
		_mark_obeyed()
		_due = _first_due()
	modulate.a = move_toward(modulate.a, float(_due == lesson and _due != &""), delta * 6.0)
	if modulate.a == 0.0:
		lesson = _due
	if lesson:
		_spent[lesson] = _spent.get(lesson, 0.0) + delta
		var template: String = FLEE_HOODED if lesson == &"flee" and not _is_raised() else WORDS[lesson]
		if template != _template:
			_template = template
			_write()


func _process(_delta: float) -> void:
	if not lesson:
		return
	var subject: Vector3 = _subject()
	_anchor = place_of(subject)
	if not _anchor.is_finite():
		_anchor = size * Vector2(0.5 + signf(context.bearing(subject)), 0.6)
	_anchor = _anchor.clamp(Vector2.ONE * 20.0, size - Vector2.ONE * 20.0)
	_words.reset_size()
	var corner: Vector2 = _anchor + LEADER - Vector2(0.0, _words.size.y)
	var foot: float = TOUCH_FOOT if Shell.device == &"touch" else FOOT
	_words.position = corner.clamp(Vector2(SIDE, TOP), size - Vector2(SIDE, foot) - _words.size).round()
	redraw_for([_anchor.round(), _words.get_rect()])


func _draw() -> void:
	if not lesson:
		return
	var area: Rect2 = _words.get_rect()
	plate(area, 0.8)
	var rule := Rect2(area.position.x - 8.0, area.end.y + 6.0, area.size.x + 16.0, 1.5)
	bar(rule, Color(AMBER, 0.6))
	var from := Vector2(clampf(_anchor.x, rule.position.x, rule.end.x), rule.position.y)
	draw_set_transform(from, from.angle_to_point(_anchor))
	bar(Rect2(0.0, 0.0, from.distance_to(_anchor), 1.5), Color(AMBER, 0.6))
	stamp(Sign.DOT, _anchor, 10.0, AMBER)


func _is_raised() -> bool:
	return context.lantern == Sign.RAISED


func _mark_obeyed() -> void:
	if context.is_hidden:
		_spent[&"glint"] = INF
	if &"glint" in _spent:
		_spent[&"hide"] = INF
	if lesson == &"walk" and context.player.global_position.distance_to(_start) > WALKED:
		_spent[lesson] = INF
	if lesson == &"hood" and not _is_raised():
		_spent[lesson] = INF
	if lesson == &"noise" and context.player.running:
		# It stays a moment, while the wide rings are there to see.
		_spent[lesson] = maxf(_spent[lesson], PATIENCE[lesson] - 3.0)


func _first_due() -> StringName:
	if context.is_over or context.grace_left > 0.0:
		return &""
	var calm: bool = context.vicar_state != &"chase" and not context.is_hidden and not context.is_kindling
	var due: Dictionary[StringName, bool] = {
		&"flee": context.vicar_state == &"chase",
		&"kindle": calm and context.candle_in_reach != null,
		&"stay": context.is_kindling,
		&"rushlight": calm and _since_bell < AFTER_THE_BELL and context.vigil.rushlights_left > 0,
		&"hidden": context.is_hidden,
		&"stone":
		context.vicar_state != &"chase" and context.vicar_dist < STONE_WITHIN and context.vigil.stones_left > 0,
		&"glint": calm and _place != null and _place.glinting,
		&"hood": calm and _is_raised(),
		&"dark": calm and context.lantern == Sign.HOODED,
		&"hide": calm and _place != null,
	}
	for candidate: StringName in PATIENCE:
		if due.get(candidate, calm) and _spent.get(candidate, 0.0) < PATIENCE[candidate]:
			return candidate
	return &""


func _nearest_place() -> HidingPlace:
	var nearest: HidingPlace = null
	var least: float = INF
	for child: Node in context.director.get_children():
		var place := child as HidingPlace
		var distance: float = context.distance_to(place) if place else INF
		if distance < least and place.enabled:
			nearest = place
			least = distance
	return nearest


func _subject() -> Vector3:
	var figure: Vector3 = context.player.get_global_transform_interpolated().origin
	var right: Vector3 = context.camera().global_basis.x
	match lesson:
		&"glint", &"hide":
			return _place.global_position + Vector3.UP * 0.3 if is_instance_valid(_place) else figure
		&"hood", &"dark", &"kindle", &"stay":
			return figure + right * 0.7 + Vector3.UP * (1.45 if _is_raised() else 0.7)
		&"noise":
			return figure + right * 0.7 + Vector3.UP * 0.1
	return figure + right * 0.5 + Vector3.UP * 0.8


## Controls are picked out in amber.
func _write() -> void:
	var pieces: PackedStringArray = ControlNames.pieces_of(_template)
	_words.clear()
	for piece: int in pieces.size():
		_words.push_color(AMBER if piece % 2 else PALE)
		_words.add_text(Shell.control_name(pieces[piece]) if piece % 2 else pieces[piece])
		_words.pop()
