extends Label
## A label that names controls: {an_action} in its text becomes the key or the gamepad control
## bound to that action, whichever device was used last.

const PAD_BUTTONS: Dictionary[JoyButton, String] = {
	JOY_BUTTON_A: "A",
	JOY_BUTTON_B: "B",
	JOY_BUTTON_X: "X",
	JOY_BUTTON_Y: "Y",
	JOY_BUTTON_START: "Start",
	JOY_BUTTON_DPAD_UP: "Up",
	JOY_BUTTON_DPAD_DOWN: "Down",
	JOY_BUTTON_DPAD_LEFT: "Left",
	JOY_BUTTON_DPAD_RIGHT: "Right",
}
## A resting stick sends motion too.
const STICK_LEAN: float = 0.5

var _by_pad: bool = not Input.get_connected_joypads().is_empty()

@onready var _template: String = text


func _ready() -> void:
	# The nodes that add their own actions may not be ready yet.
	_name_controls.call_deferred()


func _input(event: InputEvent) -> void:
	var motion := event as InputEventJoypadMotion
	var by_pad: bool = event is InputEventJoypadButton or (motion != null and absf(motion.axis_value) > STICK_LEAN)
	if (by_pad or event is InputEventKey) and by_pad != _by_pad:
		_by_pad = by_pad
		_name_controls()


func _name_controls() -> void:
	var controls: Dictionary[String, String] = {}
	for action: StringName in InputMap.get_actions():
		if _template.contains("{%s}" % action):
			controls[String(action)] = _control_for(action)
	text = _template.format(controls)


func _control_for(action: StringName) -> String:
	for event: InputEvent in InputMap.action_get_events(action):
		var key := event as InputEventKey
		var button := event as InputEventJoypadButton
		if key != null and not _by_pad:
			return OS.get_keycode_string(key.keycode if key.keycode else key.physical_keycode)
		if button != null and _by_pad:
			return PAD_BUTTONS.get(button.button_index, "Button %d" % button.button_index)
	return "Stick" if _by_pad else "?"
