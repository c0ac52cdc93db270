extends Node2D
## Shows one lesson at a time, where it is needed: the first of its children that applies.

const Lesson := preload("lesson.gd")
const Prompt := preload("res://ui/prompt.gd")

const FADE_TIME: float = 0.15
## The crow shows through a lesson that it hops behind.
const VEILED: float = 0.25
const MARGIN := Vector2(60, 100)
## On solid rock, the lessons are looked through again each time the crow has gone this far.
const STRIDE: float = 16.0

@export var crow: CrowController

var _footing: CliffShelf
var _feet := Vector2.INF
## The lessons that belong there.
var _of_footing: Array[Lesson]
var _shown: Lesson

## On a layer of its own, so that the camera's zoom does not blur it.
@onready var _label: Prompt = $Layer/Prompt


func _process(delta: float) -> void:
	if crow.grounded or crow.hanging:
		_note_footing()
	var wanted: Lesson = null if _of_footing.is_empty() else _wanted()
	if wanted == null and _shown == null:
		return
	var is_right: bool = wanted == _shown and wanted != null
	var extent := Vector2(crow.crow_width, crow.crow_height)
	var body := Rect2(-extent, extent * Vector2(2.0, 1.0))
	var covers_crow: bool = _label.get_rect().intersects(crow.get_global_transform_with_canvas() * body)
	var opacity: float = float(is_right) * (VEILED if covers_crow else 1.0)
	_label.modulate.a = move_toward(_label.modulate.a, opacity, delta / FADE_TIME)
	if _label.modulate.a == 0.0 and wanted != _shown:
		_shown = wanted
	_label.visible = _shown != null
	if _shown != null:
		if _label.template != _shown.words():
			_label.template = _shown.words()
		_label.reset_size()
		var corner: Vector2 = _shown.get_global_transform_with_canvas().origin - _label.size / 2.0
		_label.position = corner.clamp(MARGIN, get_viewport_rect().size - MARGIN - _label.size)


func _note_footing() -> void:
	var ledge: CliffShelf = crow.ledge
	if ledge == _footing and (ledge != null or _feet.distance_to(crow.global_position) < STRIDE):
		return
	_footing = ledge
	_feet = crow.global_position
	_of_footing.clear()
	for child: Node in get_children():
		if child is Lesson and (child as Lesson).belongs_to(ledge, _feet):
			_of_footing.append(child)


func _wanted() -> Lesson:
	if crow.current_phase == &"climb":
		for lesson: Lesson in _of_footing:
			if lesson.applies(crow):
				return lesson
	return null
