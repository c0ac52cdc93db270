extends Node
## Records the engine's mixer, and holds the game back to the mixer's pace, which is real time.

## What reached the master bus, before its limiter.
var mix := PackedVector2Array()
## What each player given to `single_out` played, by its name.
var stems := {}

var _captures := {}
var _master := AudioEffectCapture.new()
var _buses := AudioServer.generate_bus_layout()
var _game_time := 0.0


static func peak(frames: PackedVector2Array) -> float:
	var most := Vector2.ZERO
	for frame in frames:
		most = most.max(frame.abs())
	return maxf(most.x, most.y)


## The RMS of the left and of the right.
static func levels(frames: PackedVector2Array) -> Vector2:
	var power := Vector2.ZERO
	for frame in frames:
		power += frame * frame / frames.size()
	return Vector2(sqrt(power.x), sqrt(power.y))


func _ready() -> void:
	process_mode = PROCESS_MODE_ALWAYS
	_master.buffer_length = 10
	AudioServer.add_bus_effect(0, _master, 0)


func _exit_tree() -> void:
	AudioServer.set_bus_layout(_buses)


func _physics_process(delta: float) -> void:
	_game_time += delta
	for _wait in 2000:
		mix.append_array(_master.get_buffer(_master.get_frames_available()))
		if mix.size() >= _game_time * AudioServer.get_mix_rate():
			break
		OS.delay_msec(5)
	for stem in _captures:
		stems[stem].append_array(_captures[stem].get_buffer(_captures[stem].get_frames_available()))


## Records what is sent to a bus of this name, and passes it on to Effects.
func open_stem(stem: StringName) -> StringName:
	_captures[stem] = AudioEffectCapture.new()
	_captures[stem].buffer_length = 5
	stems[stem] = PackedVector2Array()
	var bus := AudioServer.bus_count
	AudioServer.add_bus()
	AudioServer.set_bus_name(bus, stem)
	AudioServer.set_bus_send(bus, &"Effects")
	AudioServer.add_bus_effect(bus, _captures[stem])
	return stem


func single_out(player: Node) -> void:
	player.bus = open_stem(player.name)


## How many sounds are on a player's stem. Whatever outlasts one take at its slowest counts as another.
func sounds_of(player: Node) -> int:
	var frames: PackedVector2Array = stems[player.name]
	var length: float = PcmVoices.stream(player.voice).get_length() * 1.06 / player.pitch_scale
	var count := 0
	var frame := 0
	while frame < frames.size():
		if absf(frames[frame].x) > 0.0002:
			count += 1
			frame += int(length * AudioServer.get_mix_rate())
		frame += 1
	return count
