extends "../row.gd"
## A whole frame of the village, with nothing drawn, in the first 20 s that its bot plays.


class Night:
	extends Setup

	var _player: Node3D
	var _start: Vector3

	func _init(scene: PackedScene) -> void:
		add_child(scene.instantiate())
		_player = get_child(0).get_node(^"Village/Player")
		_start = _player.position

	func fault() -> String:
		return "the bot went nowhere" if _start.distance_to(_player.position) < 10.0 else ""


func run() -> void:
	var scene: PackedScene = load("res://village/bot_run.tscn")
	var cost := (await time_frames([func() -> Setup: return Night.new(scene)], 1200, 5))[0]
	var figures := [cost.mean, cost.percentile_99, cost.worst]
	report("The village, a whole frame", "%.0f µs, 99th percentile %.0f, worst %.0f" % figures)
