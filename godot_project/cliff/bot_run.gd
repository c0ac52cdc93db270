extends Node
## Prints the events of a bot's climb, and quits with 0 if it wins.

const PLAIN_EVENTS: Array[StringName] = [&"hop", &"drop", &"peck", &"too_weak", &"fall", &"hunger_low", &"first_light"]
const EVENTS_WITH_A_NODE: Array[StringName] = [&"land", &"grab", &"pullup", &"eat", &"crumble", &"crumbled"]

@onready var _crow: CrowController = $Climb/Crow


func _init() -> void:
	Shell.bot_plays = true


func _ready() -> void:
	print("A bot climbs the cliff.")
	print("difficulty: %s, dawn_time %d" % [Shell.difficulty, _crow.dawn_time])
	for event: StringName in PLAIN_EVENTS:
		_crow.connect(event, _report.bind(event))
	for event: StringName in EVENTS_WITH_A_NODE:
		_crow.connect(event, func(node: Node) -> void: _report("%s %s" % [event, node.name]))
	_crow.phase.connect(_on_crow_phase)


func _report(what: String) -> void:
	print("%6.2f s  hunger %3d  %s" % [_crow.time, ceili(_crow.hunger), what])


func _on_crow_phase(phase: StringName, reason: StringName) -> void:
	_report(("%s %s" % [phase, reason]).strip_edges())
	if phase == &"won" or phase == &"lost":
		get_tree().quit(0 if phase == &"won" else 1)


func _on_bot_gave_up(why: String) -> void:
	_report(why)
	get_tree().quit(1)
