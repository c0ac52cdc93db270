extends CanvasLayer
## Notices at the top of the screen and captions at the foot, each gone after its reading time.

const MOST_LINES: int = 3
const LEAST_TIME: float = 2.5
const TIME_PER_LETTER: float = 0.06
const FADE_TIME: float = 0.4
const WIDEST: float = 860.0

var _fades: Dictionary[Label, Tween] = {}

@onready var _told: VBoxContainer = %Told
@onready var _captions: VBoxContainer = %Captions


func tell(text: String) -> void:
	_show(_told, text, text, &"Notice")


func caption(text: String, topic: String) -> void:
	_show(_captions, "[%s]" % text, topic, &"Caption")


func clear_captions() -> void:
	for label: Label in _captions.get_children():
		_remove(label)


func _show(column: VBoxContainer, text: String, topic: String, look: StringName) -> void:
	var lines: Array[Node] = column.get_children()
	var repeat: int = lines.find_custom(func(line: Label) -> bool: return line.get_meta(&"topic") == topic)
	var label: Label = lines[repeat] if repeat >= 0 else _add_line(column, text, look)
	label.text = text
	label.set_meta(&"topic", topic)
	if column.get_child_count() > MOST_LINES:
		_remove(lines[0] as Label)
	if label in _fades:
		_fades[label].kill()
	label.modulate.a = 1.0
	var fade: Tween = label.create_tween()
	fade.tween_property(label, ^"modulate:a", 0.0, FADE_TIME).set_delay(LEAST_TIME + text.length() * TIME_PER_LETTER)
	fade.tween_callback(_remove.bind(label))
	_fades[label] = fade


func _add_line(column: VBoxContainer, text: String, look: StringName) -> Label:
	var label := Label.new()
	label.text = text
	label.theme_type_variation = look
	label.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
	label.size_flags_horizontal = Control.SIZE_SHRINK_CENTER
	column.add_child(label)
	if label.get_minimum_size().x > WIDEST:
		label.custom_minimum_size.x = WIDEST
		label.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	return label


func _remove(label: Label) -> void:
	_fades.erase(label)
	label.get_parent().remove_child(label)
	label.queue_free()
