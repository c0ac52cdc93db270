extends RefCounted
## What every engine test extends. Each `test_` method runs on a new instance, between physics ticks:
## after `await ticks(1)` every node has stepped once and has sent its signals.

var tree := Engine.get_main_loop() as SceneTree
## Whether the test has run to its end. The runner reads it.
var told := false

var _story_metronome: Metronome
var _story_checks := 0
var _story_held := {}
var _story_taps: Array[Array] = []


## Keeps the game's time, and sounds at the very end of each physics tick, paused or not.
class Metronome:
	extends Node

	signal ticked

	var time := 0.0

	func _ready() -> void:
		process_mode = Node.PROCESS_MODE_ALWAYS
		process_physics_priority = 1 << 30
		get_tree().physics_frame.connect(func(): time += get_physics_process_delta_time())

	func _physics_process(_delta: float) -> void:
		# Deferred twice, to come after the nodes' deferred signals and after what their handlers defer.
		(func(): ticked.emit.call_deferred()).call_deferred()


## Leaves a line in the log for `cargo xtask test`.
static func mark(kind: String, text := "") -> void:
	printerr("@story %s:%s" % [kind, text.replace("\n", "\n  ")])


## A `name=value` that xtask passed, or "".
static func setting(name: String) -> String:
	for argument in OS.get_cmdline_user_args():
		if argument.begins_with(name + "="):
			return argument.trim_prefix(name + "=")
	return ""


## The mixer lets go of a stopped sound in real time, and one that it still holds counts as a leak.
static func let_the_mixer_finish() -> void:
	for _frame in 25:
		OS.delay_msec(10)
		await Engine.get_main_loop().process_frame


## Fails the test, which goes on, unless `ok`. Returns `ok`.
func check(ok, why := "the check failed") -> bool:
	_story_checks += 1
	if not ok:
		mark("fail", _story_caller() + why)
	return true if ok else false


## Compares by value and in depth. 3 equals 3.0, a String its StringName, and an Array a packed one.
func equal(got, want, why := "") -> bool:
	return check(_story_same(got, want), "got %s, want %s %s" % [got, want, why])


## For numbers and vectors.
func near(got, want, tolerance := 0.001, why := "") -> bool:
	var gap = got - want
	var distance: float = absf(gap) if gap is float or gap is int else gap.length()
	return check(distance <= tolerance, "got %s, want %s ± %s %s" % [got, want, tolerance, why])


## Excuses one error or warning that has this text, and fails the test if none comes.
func expect_error(text: String) -> void:
	_story_checks += 1
	mark("expect", text)


## Puts a node in the tree until the end of the test.
func add(node):
	tree.root.add_child(node)
	return node


## Makes a scene the current one until the end of the test.
func open(scene_path: String):
	var scene = load(scene_path).instantiate()
	add(scene)
	tree.current_scene = scene
	return scene


func ticks(count: int) -> void:
	for _tick in count:
		await _story_metronome.ticked


## Waits in the game's time.
func seconds(duration: float) -> void:
	await until(func(): return false, duration)


## Waits for a condition, asking after every tick. Returns false if it did not come in time.
func until(condition: Callable, limit_seconds: float) -> bool:
	var deadline := _story_metronome.time + limit_seconds - 1e-6
	while not condition.call():
		if _story_metronome.time >= deadline:
			return false
		await _story_metronome.ticked
	return true


## Holds an action down. Both polling and `_input` see it.
func press(action: StringName, strength := 1.0) -> void:
	_story_held[action] = true
	_story_send(action, true, strength)


func release(action: StringName) -> void:
	_story_held.erase(action)
	_story_send(action, false, 0.0)


## Holds an action for one tick, then leaves it up for one.
func tap(action: StringName) -> void:
	press(action)
	await ticks(1)
	release(action)
	await ticks(1)


## Sets the physics ticks a second. The frame under way ends at the old rate.
func set_tick_rate(hz: int) -> void:
	Engine.physics_ticks_per_second = hz


## Returns an array that gains `{name, args, time}` at each of these signals. Time counts from the test's start.
func record(object: Object, signal_names: Array) -> Array:
	var recorded := []
	for signal_name in signal_names:
		var note := func(...args):
			recorded.append({name = String(signal_name), args = args, time = _story_metronome.time})
		object.connect(signal_name, note)
		_story_taps.append([weakref(object), signal_name, note])
	return recorded


func names(recorded: Array) -> Array:
	return recorded.map(func(event): return event.name)


## For the runner: plays one test.
func tell(test: String, metronome: Metronome) -> void:
	_story_metronome = metronome
	metronome.time = 0.0
	await _story_play(test)
	if _story_checks == 0:
		mark("fail", "the test asserts nothing")
	told = true


## For the runner: lets go of what the test holds.
func close() -> void:
	for link in _story_metronome.ticked.get_connections():
		_story_metronome.ticked.disconnect(link.callable)
	for link in _story_taps:
		if link[0].get_ref():
			link[0].get_ref().disconnect(link[1], link[2])
	_story_taps.clear()
	for action in _story_held.keys():
		if InputMap.has_action(action):
			release(action)


func _story_play(method: String) -> void:
	await call(method)


func _story_send(action: StringName, pressed: bool, strength: float) -> void:
	if not InputMap.has_action(action):
		mark("fail", _story_caller() + "there is no action named " + action)
		return
	var event := InputEventAction.new()
	event.action = action
	event.pressed = pressed
	event.strength = strength
	Input.parse_input_event(event)
	Input.flush_buffered_events()


func _story_same(a, b) -> bool:
	if typeof(a) >= TYPE_ARRAY and typeof(b) >= TYPE_ARRAY:
		return a.size() == b.size() and range(a.size()).all(func(i): return _story_same(a[i], b[i]))
	if a is Dictionary and b is Dictionary:
		return a.size() == b.size() and a.keys().all(func(key): return key in b and _story_same(a[key], b[key]))
	for kin in [[TYPE_INT, TYPE_FLOAT], [TYPE_STRING, TYPE_STRING_NAME], [TYPE_NIL, TYPE_OBJECT]]:
		if typeof(a) in kin and typeof(b) in kin:
			return a == b
	return typeof(a) == typeof(b) and a == b


func _story_caller() -> String:
	for trace in Engine.capture_script_backtraces():
		for frame in trace.get_frame_count():
			var file := trace.get_frame_file(frame).get_file()
			if file != "story.gd":
				return "%s:%d: " % [file, trace.get_frame_line(frame)]
	return ""
