extends "../row.gd"
## A whole frame of each game, with nothing drawn, in the first 20 s that its bot plays.


class Game:
	extends Setup

	var _player: Node
	var _start: Variant

	func _init(scene: PackedScene, player: NodePath) -> void:
		add_child(scene.instantiate())
		_player = get_child(0).get_node(player)
		_start = _player.get(&"position")

	func fault() -> String:
		return "the bot went nowhere" if _start.distance_to(_player.get(&"position")) < 10.0 else ""


func run() -> void:
	await _time("village", ^"Village/Player")
	await _time("cliff", ^"Climb/Crow")


func _time(game: String, player: NodePath) -> void:
	var scene: PackedScene = load("res://%s/bot_run.tscn" % game)
	var cost := (await time_frames([func() -> Setup: return Game.new(scene, player)], 1200, 5))[0]
	var figures := [cost.mean, cost.percentile_99, cost.worst]
	report("A headless frame of the " + game, "%.0f µs, 99th percentile %.0f, worst %.0f" % figures)
