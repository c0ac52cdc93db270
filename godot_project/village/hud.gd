extends CanvasLayer
## Shows the state of the hunt and of the player.

const LANTERNS: Array[String] = ["Raised", "Hooded", "Out"]
const ALERTS: Dictionary[StringName, String] = {
	&"chase": "He has seen you",
	&"investigate": "He heard something",
	&"search": "He is searching",
}
const KEYS: String = "WASD  walk\nMouse  look\nShift  run\nF  lantern\nEsc  pause"
const PAD: String = "Left stick  walk\nRight stick  look\nRight trigger  run\nX  lantern\nStart  pause"

@export var director: HuntDirector
@export var player: VillagePlayer

@onready var _alert: Label = %Alert
@onready var _lantern: Label = %Lantern
@onready var _breath_label: Label = %BreathLabel
@onready var _breath: ProgressBar = %Breath
@onready var _fear: ProgressBar = %Fear
@onready var _controls: Label = %Controls


func _ready() -> void:
	_controls.text = KEYS


func _process(_delta: float) -> void:
	_alert.text = _alert_text()
	_lantern.text = LANTERNS[director.lantern]
	_breath_label.text = "Winded" if player.winded else "Breath"
	_breath.value = player.breath
	_fear.value = director.fear


func _input(event: InputEvent) -> void:
	if event is InputEventKey:
		_controls.text = KEYS
	elif event.is_pressed() and (event is InputEventJoypadButton or event is InputEventJoypadMotion):
		_controls.text = PAD


func _alert_text() -> String:
	if director.hidden:
		return "Hidden"
	if director.vicar_state == &"withdraw":
		return "He caught you, and draws away"
	return ALERTS.get(director.vicar_state, "")
