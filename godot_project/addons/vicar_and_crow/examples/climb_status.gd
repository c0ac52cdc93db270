extends Label
## Shows a crow's two clocks, and starts it again a moment after its round ends.

const CONTROLS: String = "A and D sidle. Space hops, and pulls up from a lip. E pecks."
const RESTART_DELAY: float = 2.0

@export var crow: CrowController

var _ended_for: float = 0.0


func _process(delta: float) -> void:
	if crow == null:
		return
	var over: bool = crow.current_phase in [&"won", &"lost"]
	var state: Array = [ceili(crow.hunger), int(crow.dawn * 100.0), crow.current_phase, crow.lost_reason]
	text = CONTROLS + "\nHunger %d   Dawn %d%%   %s %s" % state
	_ended_for = _ended_for + delta if over else 0.0
	if _ended_for > RESTART_DELAY:
		crow.restart()
