extends "../row.gd"
## A whole frame of each made cliff, in the main thread's processor time, while the crow plays the solver's route.

const FRAMES := 3000


func run() -> void:
	Shell.bot_plays = true
	for level: Array in [["The old cliff", "res://cliff/cliff.tscn"], ["The sea cave", "res://cliff/cave.tscn"]]:
		await _time(level[0], level[1])


func _time(called: String, path: String) -> void:
	var scene: Node = (load(path) as PackedScene).instantiate()
	add_child(scene)
	var crow: CrowController = scene.get_node(^"Crow")
	for _frame in 3:
		await get_tree().process_frame
	var replay: PackedByteArray = crow.solve().replay
	var least := INF
	for _repeat in 5:
		crow.restart()
		await get_tree().physics_frame
		crow.play_replay(replay)
		var start := _processor_nanoseconds()
		for _frame in FRAMES:
			await get_tree().process_frame
		least = minf(least, (_processor_nanoseconds() - start) / 1000.0 / FRAMES)
		check(crow.altitude > 3000.0, "the crow did not climb")
	report(called + ", a whole frame", "%.0f µs" % least)
	scene.free()


func _processor_nanoseconds() -> int:
	return FileAccess.open("/proc/thread-self/schedstat", FileAccess.READ).get_line().get_slice(" ", 0).to_int()
