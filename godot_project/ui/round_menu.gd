extends CanvasLayer
## The pause and result screens of both games. The game answers a request, and calls close().

signal resume_requested
signal restart_requested

const MenuButtons := preload("menu_buttons.gd")
const TITLE_SCENE: String = "res://ui/title.tscn"

## Which game this is the menu of: hunt or climb.
@export var game: StringName

var _cancel_is_down: bool = false

@onready var _title: Label = %Title
@onready var _detail: Label = %Detail
@onready var _resume: Button = %Resume
@onready var _restart: Button = %Restart
@onready var _leave: Button = %Leave


func _unhandled_input(event: InputEvent) -> void:
	if not visible or not _resume.visible:
		return
	# Cancel shares its keys with pause. It acts on release, or the game would see the same press
	# and pause again.
	if event.is_action_pressed(&"ui_cancel"):
		_cancel_is_down = true
	elif event.is_action_released(&"ui_cancel") and _cancel_is_down:
		_cancel_is_down = false
		resume_requested.emit()


func show_paused() -> void:
	_open("Paused", "", true)


func show_result(title: String, detail: String) -> void:
	_open(title, detail, false)


func close() -> void:
	hide()


func _open(title: String, detail: String, can_resume: bool) -> void:
	_title.text = title
	_detail.text = detail
	_detail.visible = not detail.is_empty()
	_resume.visible = can_resume
	show()
	MenuButtons.offer([_resume, _restart, _leave])
	# The press that opened the menu may still be on its way here.
	set_deferred(&"_cancel_is_down", false)


func _on_resume_pressed() -> void:
	resume_requested.emit()


func _on_restart_pressed() -> void:
	restart_requested.emit()


func _on_leave_pressed() -> void:
	get_tree().paused = false
	get_tree().change_scene_to_file(TITLE_SCENE)
