extends "../story.gd"
## A story told with the events that a keyboard, a gamepad and a mouse really send.


func key(code):
	var event = InputEventKey.new()
	event.keycode = code
	event.physical_keycode = code
	await _down_and_up(event)


func pad(button):
	var event = InputEventJoypadButton.new()
	event.button_index = button
	await _down_and_up(event)


func click(control):
	# Containers place their children at the end of a frame.
	await ticks(3)
	var event = InputEventMouseButton.new()
	event.button_index = MOUSE_BUTTON_LEFT
	event.position = tree.root.get_final_transform() * control.get_global_rect().get_center()
	await _down_and_up(event)


func focused():
	var button = tree.root.gui_get_focus_owner()
	return button.name if button else ""


func reaches_scene(path):
	var is_there = func(): return tree.current_scene and tree.current_scene.scene_file_path == path
	return check(await until(is_there, 2.0), "never reached " + path)


func _down_and_up(event):
	for pressed in [true, false]:
		var edge = event.duplicate()
		edge.pressed = pressed
		Input.parse_input_event(edge)
		Input.flush_buffered_events()
		await ticks(3)
