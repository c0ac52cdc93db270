extends RefCounted
## What a player calls each key, button and touch control.

const PAD_BUTTONS: Array[String] = [
	"A",
	"B",
	"X",
	"Y",
	"Back",
	"Guide",
	"Start",
	"L3",
	"R3",
	"LB",
	"RB",
	"D-pad up",
	"D-pad down",
	"D-pad left",
	"D-pad right"
]
## The same places, on the pads that mark them otherwise.
const SONY_BUTTONS: Array[String] = [
	"Cross", "Circle", "Square", "Triangle", "Share", "PS", "Options", "L3", "R3", "L1", "R1"
]
const NINTENDO_BUTTONS: Array[String] = ["B", "A", "Y", "X", "Minus", "Home", "Plus", "L3", "R3", "L", "R"]
const SONY: int = 0x054c
const NINTENDO: int = 0x057e
## Each axis, leaned the negative way and the positive.
const LEANS: Array[String] = [
	"Stick left",
	"Stick right",
	"Stick up",
	"Stick down",
	"Right stick left",
	"Right stick right",
	"Right stick up",
	"Right stick down",
	"Left trigger",
	"Left trigger",
	"Right trigger",
	"Right trigger",
]
const MOUSE_BUTTONS: Array[String] = ["", "Left click", "Right click", "Middle click", "Wheel up", "Wheel down"]
## The keys whose names differ from one language to the next.
const KEYS: Dictionary[Key, String] = {
	KEY_LEFT: "Left arrow",
	KEY_RIGHT: "Right arrow",
	KEY_UP: "Up arrow",
	KEY_DOWN: "Down arrow",
	KEY_SPACE: "Space",
	KEY_ENTER: "Enter",
	KEY_ESCAPE: "Escape",
	KEY_TAB: "Tab",
	KEY_SHIFT: "Shift",
	KEY_CTRL: "Ctrl",
	KEY_BACKSPACE: "Backspace",
	KEY_DELETE: "Delete",
}
const TOUCH: Dictionary[StringName, String] = {
	&"crow_left": "Stick left",
	&"crow_right": "Stick right",
	&"crow_up": "Stick up",
	&"crow_down": "Stick down",
	&"crow_hop": "Hop",
	&"crow_peck": "Peck",
	&"crow_menu": "Pause",
	&"village_left": "Stick left",
	&"village_right": "Stick right",
	&"village_forward": "Stick up",
	&"village_back": "Stick down",
	&"village_run": "Run",
	&"village_lantern": "Lantern",
	&"village_throw": "Stone",
	&"village_rushlight": "Rushlight",
	&"village_menu": "Pause",
	&"climb_move": "Stick",
	&"hunt_move": "Stick",
	&"hunt_look": "Drag",
}
## Names for several actions at once.
const GROUPS: Dictionary[StringName, Array] = {
	&"climb_move": [&"crow_left", &"crow_right"],
	&"hunt_move": [&"village_forward", &"village_left", &"village_back", &"village_right"],
}


## Translates a text, and names the control of each {action} in it.
static func fill(text: String, device: StringName) -> String:
	var pieces: PackedStringArray = pieces_of(text)
	for piece: int in range(1, pieces.size(), 2):
		pieces[piece] = of_action(pieces[piece], device)
	return "".join(pieces)


## Translates a text, and cuts it at its braces. Every second piece is the name of an action.
static func pieces_of(text: String) -> PackedStringArray:
	var pieces: PackedStringArray = _translate(text).replace("}", "{").split("{")
	if TranslationServer.pseudolocalization_enabled:
		# That spoils the letters of the actions' names too.
		var plain: PackedStringArray = text.replace("}", "{").split("{")
		for piece: int in range(1, mini(pieces.size(), plain.size()), 2):
			pieces[piece] = plain[piece]
	return pieces


static func of_action(action: StringName, device: StringName) -> String:
	if device == &"touch":
		return _translate(TOUCH.get(action, "Tap"))
	if action == &"hunt_look":
		return _translate("Right stick" if device == &"pad" else "Mouse")
	if action in GROUPS:
		var names: Array = GROUPS[action].map(of_action.bind(device))
		var left_stick: Array = LEANS.slice(0, 4).map(_translate)
		var is_the_stick: bool = names.all(func(one: String) -> bool: return one in left_stick)
		return _translate("Left stick") if is_the_stick else (" " if device == &"keys" else ", ").join(names)
	var bound: PackedStringArray = all_of_action(action, device)
	return _translate("(not bound)") if bound.is_empty() else bound[0]


## Every control of an action on the keyboard and mouse, or on the pad.
static func all_of_action(action: StringName, device: StringName) -> PackedStringArray:
	var names := PackedStringArray()
	if not InputMap.has_action(action):
		ShellProfile.supply_actions()
	if InputMap.has_action(action):
		for event: InputEvent in InputMap.action_get_events(action):
			if (event is InputEventWithModifiers) == (device == &"keys"):
				names.append(of_event(event))
	return names


static func of_event(event: InputEvent) -> String:
	if event is InputEventKey:
		return _translate(_of_key(event as InputEventKey))
	if event is InputEventMouseButton:
		return _pick(MOUSE_BUTTONS, (event as InputEventMouseButton).button_index, "Mouse {0}")
	if event is InputEventJoypadMotion:
		var lean := event as InputEventJoypadMotion
		return _pick(LEANS, lean.axis * 2 + int(lean.axis_value > 0.0), "Axis {0}")
	return _of_pad_button((event as InputEventJoypadButton).button_index)


static func _of_key(key: InputEventKey) -> String:
	if key.physical_keycode in KEYS:
		return KEYS[key.physical_keycode]
	if key.physical_keycode == KEY_NONE:
		return OS.get_keycode_string(key.keycode)
	# W is marked Z on a French keyboard. Only a desktop can say so.
	if OS.has_feature("pc") and DisplayServer.get_name() != "headless" and key.physical_keycode < KEY_SPECIAL:
		return OS.get_keycode_string(DisplayServer.keyboard_get_keycode_from_physical(key.physical_keycode))
	return OS.get_keycode_string(key.physical_keycode)


static func _of_pad_button(button: int) -> String:
	var pads: Array[int] = Input.get_connected_joypads()
	var maker: int = 0 if pads.is_empty() else int(Input.get_joy_info(pads[0]).get("vendor_id", 0))
	if maker == SONY and button < SONY_BUTTONS.size():
		return _translate(SONY_BUTTONS[button])
	if maker == NINTENDO and button < NINTENDO_BUTTONS.size():
		return _translate(NINTENDO_BUTTONS[button])
	return _pick(PAD_BUTTONS, button, "Button {0}")


static func _pick(names: Array[String], number: int, otherwise: String) -> String:
	return _translate(names[number]) if number < names.size() else _translate(otherwise).format([number])


static func _translate(text: String) -> String:
	return TranslationServer.translate(text)
