extends Node2D
## Joins the crow's phases to the menu, and its weight to the shelves.

const RoundMenu := preload("res://ui/round_menu.gd")
const ShelfLook := preload("looks/shelf_look.gd")
const Hud := preload("hud.gd")

## A title and a line of advice, for each reason that the round can end with. A win has none.
const ENDINGS: Dictionary[StringName, Array] = {
	&"": ["Home to roost", "The Old Crow sleeps through another sunrise."],
	&"starved": ["Starved", "Every hop costs. Peck what you pass, and hang briefly."],
	&"sea": ["Taken by the sea", "Steer as you fall: any lip will hold you."],
	&"late": ["Caught by the dawn", "A crumbling shelf is often the quick way up."],
}

@onready var _crow: CrowController = %Crow
@onready var _menu: RoundMenu = %RoundMenu
## Lets the ending be seen, and keeps a last press of hop from pressing a button.
@onready var _result_delay: Timer = %ResultDelay


func _on_crow_phase(phase: StringName, _reason: StringName) -> void:
	_result_delay.stop()
	match phase:
		&"climb":
			_menu.close()
		&"paused":
			_menu.show_paused()
		_:
			_result_delay.start()


func _on_crow_crumble(shelf: CliffShelf) -> void:
	var look := shelf.get_node_or_null(^"Look") as ShelfLook
	if look != null:
		look.shake(_crow)


func _on_result_delay_timeout() -> void:
	var ending: Array = ENDINGS[_crow.lost_reason]
	var score: String = "Time %s   ·   Hops %d   ·   Eaten %d" % [Hud.clock(_crow.time), _crow.hops, _crow.eaten]
	_menu.show_result(ending[0], "%s\n%s" % [ending[1], score])


func _on_resume_requested() -> void:
	_crow.resume()


func _on_restart_requested() -> void:
	_crow.restart()
