extends RefCounted
## What the buttons of every menu have in common.


## Joins a column's shown buttons in a ring, and puts the focus on the first.
static func offer(column: Array[Button]) -> void:
	Input.mouse_mode = Input.MOUSE_MODE_VISIBLE
	var shown: Array[Button] = column.filter(func(button: Button) -> bool: return button.visible)
	for index: int in shown.size():
		var button: Button = shown[index]
		var above: Button = shown[index - 1]
		button.focus_neighbor_top = button.get_path_to(above)
		above.focus_neighbor_bottom = above.get_path_to(button)
		if not button.gui_input.is_connected(_follow_pointer):
			button.gui_input.connect(_follow_pointer.bind(button))
	shown[0].grab_focus()


## A moving pointer takes the focus, so that only one button is ever lit. One that merely rests
## where a menu opens must not, or the next press would choose whatever lies under it.
static func _follow_pointer(event: InputEvent, button: Button) -> void:
	if event is InputEventMouseMotion:
		button.grab_focus()
