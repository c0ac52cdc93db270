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
		# The pointer moves the focus, so that only one button is ever lit.
		if not button.mouse_entered.is_connected(button.grab_focus):
			button.mouse_entered.connect(button.grab_focus)
	shown[0].grab_focus()
