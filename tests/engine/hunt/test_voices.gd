extends "hunt_fixture.gd"
## The hunt's own noises. What is heard is taken from the engine's mixer, which runs in real time.

const BUS = &"Overheard"

var _capture := AudioEffectCapture.new()


func listen() -> void:
	if AudioServer.get_bus_index(BUS) < 0:
		AudioServer.add_bus()
		AudioServer.set_bus_name(AudioServer.bus_count - 1, BUS)
	var bus := AudioServer.get_bus_index(BUS)
	while AudioServer.get_bus_effect_count(bus) > 0:
		AudioServer.remove_bus_effect(bus, 0)
	_capture.buffer_length = 2
	AudioServer.add_bus_effect(bus, _capture)
	brain.bus = BUS
	put(Camera3D.new(), Vector3(0, 2, 0)).make_current()


## The left and right levels of the same stretch of breath, heard from a stalker at `point`.
func breath_from(point: Vector3) -> Vector2:
	brain.patrol_speed = 0
	brain.warp(point)
	await ticks(2)
	var breath: AudioStreamPlayer3D = brain.get_node_or_null("Breath")
	if breath:
		breath.stop()
	await overhear(4096)
	if breath:
		breath.play(0.6)
	var power := Vector2.ZERO
	for frame in await overhear(16384):
		power += frame * frame / 16384
	return Vector2(sqrt(power.x), sqrt(power.y))


func overhear(frames: int) -> PackedVector2Array:
	await ticks(2)
	_capture.clear_buffer()
	for _wait in 1000:
		if _capture.can_get_buffer(frames):
			break
		OS.delay_msec(5)
	return _capture.get_buffer(frames)


## Counts the sounds that a player starts, and cuts each short.
func count_plays(speaker: AudioStreamPlayer3D, duration: float) -> int:
	var plays := [0]
	var count := func():
		plays[0] += int(speaker.playing)
		speaker.stop()
		return false
	await until(count, duration)
	return plays[0]


func test_the_breath_grows_as_he_nears_and_comes_from_his_side():
	begin()
	listen()
	var levels := []
	for distance in [40, 20, 10, 3]:
		levels.append((await breath_from(Vector3(0, 0, -distance))).length())
	check(levels[0] == 0 and levels[1] > 0, "it carries 20 m and not 40: %s" % [levels])
	check(levels[2] > 2 * levels[1] and levels[3] > 2 * levels[2], "%s" % [levels])
	var left := await breath_from(Vector3(-5, 0, 0))
	var right := await breath_from(Vector3(5, 0, 0))
	check(left.x > 1.5 * left.y and right.y > 1.5 * right.x, "left %s, right %s" % [left, right])


func test_the_breath_goes_on_unbroken_through_a_swap_and_stays_with_the_body():
	begin()
	brain.body_container = put(Node3D.new())
	brain.hear(Vector3(30, 0, 0))
	await seconds(1)
	var breath: AudioStreamPlayer3D = brain.get_node("Breath")
	var playback := breath.get_stream_playback()
	var body: Node3D = put(Node3D.new(), Vector3.ZERO, brain.body_container)
	await seconds(2)
	check(breath.playing and breath.get_stream_playback() == playback)
	check(body.global_position.x > 5)
	for speaker in [breath, brain.get_node("Drag")]:
		near(speaker.global_position * Vector3(1, 0, 1), body.global_position)


func test_the_drag_sounds_once_a_step_at_the_pace_he_moves():
	begin()
	var drag: AudioStreamPlayer3D = brain.get_node("Drag")
	brain.warp(Vector3(0, 0, 0.1))
	equal(await count_plays(drag, 3), 0, "standing, and a warp is no step")
	for speed in [1.1, 4.4]:
		brain.investigate_speed = speed
		brain.hear(Vector3(0, 0, -900))
		await count_plays(drag, 1)
		near(await count_plays(drag, 10), 10 * speed / 1.1, 1)


func test_each_kind_of_place_answers_once_in_its_own_voice():
	begin()
	brain.active = false
	var place: HidingPlace = put(HidingPlace.new(), Vector3(0, 0, 50))
	for kind in 4:
		place.kind = kind
		player.position = FAR
		await ticks(2)
		var answer: AudioStreamPlayer3D = place.get_node("Answer")
		equal(answer.stream.resource_name, "hunt_hide_" + ["wood", "iron", "wood", "reeds"][kind])
		equal(await count_plays(answer, 0.5), 0, "leaving is silent")
		player.position = place.position
		equal(await count_plays(answer, 1), 1)


func test_each_voice_can_be_replaced_silenced_and_sent_to_a_bus():
	begin()
	var place: HidingPlace = put(HidingPlace.new())
	var own := PcmVoices.stream("heartbeat")
	for voice in [[brain, "breath"], [brain, "drag"], [place, "answer"]]:
		var node: Node = voice[0]
		node.set(voice[1] + "_stream", own)
		node.bus = &"Effects"
		await ticks(1)
		var speaker: AudioStreamPlayer3D = node.get_node(voice[1].capitalize())
		equal([speaker.stream, speaker.bus], [own, "Effects"])
		for switch in [[voice[1] + "_volume", 0.0, 0.5], ["sound_enabled", false, true]]:
			node.set(switch[0], switch[1])
			await ticks(1)
			check(not node.has_node(voice[1].capitalize()), switch[0])
			node.set(switch[0], switch[2])
			await ticks(1)
			near(node.get_node(voice[1].capitalize()).volume_linear, 0.5)


func test_a_breath_that_is_not_a_loop_still_never_stops():
	begin()
	listen()
	brain.breath_stream = PcmVoices.stream("menu_move")
	await ticks(2)
	var laps := record(brain.get_node("Breath"), ["finished"])
	for _stretch in 6:
		await overhear(4096)
	check(laps.size() >= 2, "%d laps" % laps.size())


func test_an_inactive_or_paused_stalker_does_not_breathe():
	begin()
	listen()
	brain.active = false
	equal(await breath_from(Vector3(0, 0, -3)), Vector2.ZERO)
	tree.paused = true
	brain.active = true
	await overhear(4096)
	check(Array(await overhear(8192)).all(func(frame): return frame == Vector2.ZERO), "it is silent in a pause")
	tree.paused = false
	await overhear(4096)
	check(Array(await overhear(8192)).any(func(frame): return frame != Vector2.ZERO), "and then it breathes")


func test_each_listener_hears_its_nearest_stalkers_and_a_silent_one_takes_no_place():
	begin()
	brain.sound_enabled = false
	var crowd := []
	for metres in range(2, 22, 2):
		crowd.append(put(StalkerBrain.new(), Vector3(metres, 0, 0), hunt))
	var breathing := func():
		await seconds(0.2)
		return crowd.filter(func(it): return it.get_node("Breath").playing).map(func(it): return roundi(it.position.x))
	var camera: Camera3D = put(Camera3D.new())
	equal(await breathing.call(), [2, 4, 6, 8, 10, 12])
	hunt.max_audible = 2
	camera.position.x = 20
	equal(await breathing.call(), [18, 20])
	camera.position.x = 17.9
	equal(await breathing.call(), [18, 20], "one that is barely nearer does not cut another short")
	var second_screen := SubViewport.new()
	second_screen.audio_listener_enable_3d = true
	second_screen.add_child(Camera3D.new())
	level.add_child(second_screen)
	equal(await breathing.call(), [2, 4, 18, 20])


func test_loading_a_state_starts_or_stops_the_breath():
	begin()
	await ticks(2)
	var awake := hunt.save_state()
	brain.active = false
	var asleep := hunt.save_state()
	await ticks(2)
	hunt.load_state(awake)
	await ticks(2)
	check(brain.get_node("Breath").playing)
	hunt.load_state(asleep)
	await ticks(2)
	check(not brain.has_node("Breath"))


func test_a_stalker_that_no_listener_could_hear_plays_nothing():
	begin()
	brain.round_path = path_through([Vector3.ZERO, Vector3(0, 0, 6)])
	var camera: Camera3D = put(Camera3D.new(), Vector3(60, 0, 0))
	var sounding := func():
		return brain.find_children("*", "AudioStreamPlayer3D", false, false).any(func(it): return it.playing)
	await seconds(0.3)
	check(not await until(sounding, 3))
	camera.position.x = 30
	check(await until(sounding, 0.2))
	camera.position.x = 60
	brain.restart()
	brain.round_path = null
	var second_screen := SubViewport.new()
	second_screen.audio_listener_enable_3d = true
	second_screen.add_child(Camera3D.new())
	level.add_child(second_screen)
	await seconds(0.5)
	check(brain.get_node("Breath").playing, "another viewport's camera hears it")
