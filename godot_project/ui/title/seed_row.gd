extends HBoxContainer
## The number of a cliff or a night: five wheels that a press turns and the number keys set, and a button to roll them.

signal changed

const DIGITS: int = 5
const WHEEL := Vector2(72.0, 74.0)

var number: int = 0:
	set(value):
		number = value
		for place: int in DIGITS:
			(get_child(place) as Button).text = _digits()[place]


func _ready() -> void:
	for place: int in DIGITS:
		var wheel: Button = _add_button("Digit%d" % (place + 1))  # NO_TRANSLATE
		wheel.auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
		wheel.pressed.connect(func() -> void: _set_digit(place, (int(wheel.text) + 1) % 10))
		wheel.gui_input.connect(_type.bind(place))
	var roll: Button = _add_button("Roll")  # NO_TRANSLATE
	roll.text = "Another"
	roll.size_flags_horizontal = SIZE_EXPAND_FILL
	roll.pressed.connect(_roll)
	roll.pressed.connect(changed.emit)
	_roll()


func _add_button(button_name: String) -> Button:
	var button := Button.new()
	button.name = button_name
	button.custom_minimum_size = WHEEL
	add_child(button)
	return button


func _digits() -> String:
	return str(number).pad_zeros(DIGITS)


func _roll() -> void:
	number = randi() % (10 ** DIGITS)


func _set_digit(place: int, digit: int) -> void:
	var digits: String = _digits()
	digits[place] = str(digit)
	number = int(digits)
	changed.emit()


func _type(event: InputEvent, place: int) -> void:
	var key := event as InputEventKey
	if key != null and key.pressed and key.unicode >= KEY_0 and key.unicode <= KEY_9:
		accept_event()
		_set_digit(place, key.unicode - KEY_0)
		(get_child(mini(place + 1, DIGITS - 1)) as Button).grab_focus()
