extends Node
## What every file in `rows/` extends. A row defines `run()`, which measures and reports. Each has a
## process of its own, headless unless the file has the line `const DRAWS := true`. With
## `const IN_EDITOR := true` that process is the editor.

const Setup := preload("setup.gd")

## Frames are also timed in runs of this many, because the clock counts whole microseconds.
const RUN := 20
const SETTLING_FRAMES := 20


## The cost of one setup's frames, in microseconds.
class Frames:
	var mean := 0.0
	## Of all the frames as they were timed, whatever disturbed them.
	var percentile_99 := 0.0
	var worst := 0.0

	var _frames := PackedInt64Array()
	var _runs := PackedFloat64Array()

	## Every repeat plays the same frames, so the least time seen for each run is its cost undisturbed.
	func add(stamps: PackedInt64Array) -> void:
		for index in range(1, stamps.size()):
			_frames.append(stamps[index] - stamps[index - 1])
		_frames.sort()
		_keep_least(_runs, stamps, RUN)
		percentile_99 = _frames[int(_frames.size() * 0.99)]
		worst = _frames[-1]
		mean = 0.0
		for time in _runs:
			mean += time / (_runs.size() * RUN)

	func _keep_least(least: PackedFloat64Array, stamps: PackedInt64Array, stride: int) -> void:
		var slot := 0
		for end in range(stride, stamps.size(), stride):
			if slot == least.size():
				least.append(INF)
			least[slot] = minf(least[slot], stamps[end] - stamps[end - stride])
			slot += 1


## Adds a line with no target to the table.
func report(what: String, figure: String) -> void:
	_print_line(what, figure, "", "")


func at_least(what: String, value: float, target: float, unit: String) -> void:
	_judge(what, value, "≥ " + _amount(target, unit), value >= target, unit)


func at_most(what: String, value: float, target: float, unit: String) -> void:
	_judge(what, value, "≤ " + _amount(target, unit), value <= target, unit)


## Fails the run unless `ok`. Use it to show that the thing timed really happened.
func check(ok: bool, why: String) -> void:
	if not ok:
		push_error(why)


## The least time that `work` takes in so many calls, in milliseconds.
func best_of(repeats: int, work: Callable) -> float:
	var least := INF
	for _repeat in repeats:
		var start := Time.get_ticks_usec()
		work.call()
		least = minf(least, (Time.get_ticks_usec() - start) / 1000.0)
	return least


## Times whole frames of the engine with each setup in turn, over and over. Each of `makers` returns
## a new setup. Before that, every setup plays once untimed and must pass its own check.
func time_frames(makers: Array[Callable], frames: int, repeats: int) -> Array[Frames]:
	var costs: Array[Frames] = []
	for make in makers:
		await _play(make.call(), frames, true)
		costs.append(Frames.new())
	for _repeat in repeats:
		for index in makers.size():
			costs[index].add(await _play(makers[index].call(), frames, false))
	return costs


## Times our nodes against a script. `make(kind, count)` returns a setup of one of `kinds`: the level
## with no agents, ours and the script's.
func compare_with_script(agent: String, make: Callable, kinds: Array[GDScript], frames: int, target := 3.0) -> void:
	for count: int in [1, 20, 200]:
		var makers: Array[Callable] = []
		for kind in kinds:
			makers.append(make.bind(kind, count))
		var costs := await time_frames(makers, frames, 3 if count == 200 else 7)
		var ticks: Array[float] = []
		for index: int in [1, 2]:
			ticks.append(maxf(costs[index].mean - costs[0].mean, 0.001) / count)
			report(
				"%s × %d, %s" % [agent, count, "ours" if index == 1 else "GDScript"],
				(
					"%.2f µs a tick; frame %.0f µs, 99th percentile %.0f, worst %.0f"
					% [ticks[-1], costs[index].mean, costs[index].percentile_99, costs[index].worst]
				)
			)
		at_least("%s × %d, speed against GDScript" % [agent, count], ticks[1] / ticks[0], target, "×")


## Compares `make(count)` with `make(10 * count)`, in memory and in time over `make(0)`.
func growth(what: String, make: Callable, count: int, frames: int, most_time := 12.0) -> void:
	var title := "%s, %d to %d" % [what, count, 10 * count]
	# All stay alive, so that none moves into memory freed by another. The first batch pays for what is shared, and the
	# second is ten small setups, because one alone would fit in the gaps of the heap.
	var setups: Array[Setup] = []
	var grown: Array[float] = []
	for batch: Vector2i in [Vector2i(1, 10 * count), Vector2i(10, count), Vector2i(1, 10 * count)]:
		var before := _resident_kilobytes()
		for _setup in batch.x:
			setups.append(make.call(batch.y))
			await _enter(setups[-1])
			setups[-1].process_mode = Node.PROCESS_MODE_DISABLED
		grown.append((_resident_kilobytes() - before) / batch.x)
	for setup in setups:
		setup.free()

	var costs := await time_frames([make.bind(0), make.bind(count), make.bind(10 * count)], frames, 5)
	var figures := [costs[1].mean, costs[2].mean, costs[1].worst, costs[2].worst, grown[1], grown[2]]
	report(title, "frame %.0f to %.0f µs, worst %.0f to %.0f; %.0f to %.0f kB" % figures)
	# A cost that is lost in the clock's grain would make the ratio one of two noises.
	var times := [maxf(costs[1].mean - costs[0].mean, 1.0), maxf(costs[2].mean - costs[0].mean, 1.0)]
	at_most(title + ", time", times[1] / times[0], most_time, "×")
	check(grown[1] > 0.0, "the smaller setup's memory was not measured")
	at_most(title + ", memory", grown[2] / grown[1], 12.0, "×")


func _enter(setup: Setup) -> void:
	await get_tree().process_frame
	add_child(setup)
	for _frame in SETTLING_FRAMES:
		await get_tree().process_frame


func _play(setup: Setup, frames: int, checked: bool) -> PackedInt64Array:
	var stamps := PackedInt64Array()
	stamps.resize(frames + 1)
	var next_frame := get_tree().process_frame
	await _enter(setup)
	for frame in frames + 1:
		stamps[frame] = Time.get_ticks_usec()
		setup.drive(frame)
		await next_frame
		if checked:
			setup.watch()
	if checked:
		var fault := setup.fault()
		check(fault.is_empty(), "%s: %s" % [(setup.get_script() as Script).resource_path, fault])
	setup.free()
	return stamps


## Godot's own counter is off in a release export, and never sees Rust's memory.
func _resident_kilobytes() -> float:
	var file := FileAccess.open("/proc/self/smaps_rollup", FileAccess.READ)
	while file and not file.eof_reached():
		var line := file.get_line()
		if line.begins_with("Anonymous:"):
			return line.to_int()
	return NAN


func _amount(value: float, unit: String) -> String:
	return String.num(value, 2 if value < 100.0 else 0).trim_suffix(".0") + ("" if unit == "×" else " ") + unit


func _judge(what: String, value: float, target: String, holds: bool, unit: String) -> void:
	_print_line(what, _amount(value, unit), target, "holds" if holds else "MISSED")


func _print_line(what: String, figure: String, target: String, verdict: String) -> void:
	printerr("@bench ", "\t".join([what, figure, target, verdict]))
