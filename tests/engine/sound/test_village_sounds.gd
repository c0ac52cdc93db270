extends "../village/village_fixture.gd"

const Recorder := preload("recorder.gd")
const StartCounter := preload("start_counter.gd")
const Sounds := preload("res://sound/village_sounds.gd")

## The lane is straight and open between these.
const LANE_FOOT := Vector3(-3, 0, -22)
const LANE_MIDDLE := Vector3(-3, 0, -10)

var sounds: Node
var vigil: VillageVigil


func begin():
	await enter()
	sounds = village.get_node("Sounds")
	vigil = village.get_node("Vigil")


func made():
	return Array(PcmVoices.names()).filter(func(voice): return PcmVoices.is_made(voice))


## He sees the player, who runs to hide, comes out again and is caught.
func be_chased():
	stage(LANE_MIDDLE, LANE_FOOT)
	await seconds(1.0)
	await set_lantern(HOODED)
	press(&"village_run")
	await go_to(village.get_node("Hunt/Wardrobe").position)
	await seconds(2.0)
	await set_lantern(OUT)
	await set_lantern(RAISED)
	await go_to(LANE_MIDDLE)
	check(await until(func(): return vigil.catches == 1, 8.0), "he did not catch the player")


func test_a_night_starts_one_sound_for_each_event_and_makes_no_voice():
	await begin()
	var ready_made = made()
	var starts := StartCounter.of(sounds)
	var asked := record(director, ["sfx"])
	var steps := record(player.get_node("Look"), ["stepped"])
	await be_chased()
	dismiss_vicar()
	while not vigil.over:
		var goal: Node3D = vigil.next_goal
		player.position = goal.global_position + Vector3(1.2, 0, 0)
		if not check(await until(func(): return vigil.next_goal != goal, 30.0), "%s is not reached" % goal):
			break
	await ticks(2)
	for sfx in Sounds.PLAYERS:
		var count := asked.filter(func(event): return event.args[0] == sfx).size()
		check(count > 0, "the round has no " + sfx)
		equal(starts[str(Sounds.PLAYERS[sfx])], count, sfx)
	equal(starts.Turf + starts.Stone + starts.Water, steps.size())
	equal([starts.Hood, starts.PutOut, starts.Raise], [1, 1, 1])
	equal([starts.Candle, starts.Bell, starts.Won, starts.Knell], [5, 5, 1, 0])
	equal(made(), ready_made)


func test_a_recorded_chase_has_each_sting_once_and_does_not_clip_even_without_the_limiter():
	await begin()
	var recorder: Recorder = add(Recorder.new())
	var wanted := {Spotted = 2, Lost = 1, Caught = 1, Hood = 1, PutOut = 1, Raise = 1}
	for sound in wanted:
		recorder.single_out(sounds.get_node(str(sound)))
	var events = record(director, CHASE_EVENTS)
	await be_chased()
	await seconds(2.6)
	equal(names(events), ["vicar_spotted", "vicar_lost", "vicar_spotted", "player_caught"])
	for sound in wanted:
		equal(recorder.sounds_of(sounds.get_node(str(sound))), wanted[sound], sound)
	var peak := Recorder.peak(recorder.mix)
	check(peak > 0.3 and peak < 1.0, "it peaks at %f" % peak)


func test_the_breath_is_heard_from_where_the_player_stands_and_on_his_side_of_the_screen():
	await begin()
	await set_lantern(OUT)
	brain.patrol_speed = 0
	var recorder: Recorder = add(Recorder.new())
	brain.bus = recorder.open_stem(&"Vicar")
	var view: Basis = Basis(Vector3.UP, tree.root.get_camera_3d().global_rotation.y)
	var heard := []
	for offset in [Vector3.FORWARD * 5, Vector3.BACK * 5, Vector3.FORWARD * 15, Vector3.LEFT * 5, Vector3.RIGHT * 5]:
		player.position = brain.global_position - view * offset
		await seconds(0.2)
		brain.get_node("Breath").stop()
		await seconds(0.2)
		recorder.stems.Vicar.clear()
		brain.get_node("Breath").play(0.9)
		await seconds(0.6)
		var stem: PackedVector2Array = recorder.stems.Vicar
		var start := Array(stem).find_custom(func(frame): return frame != Vector2.ZERO)
		heard.append(Recorder.levels(stem.slice(start, start + 16000)))
	near(heard[0].length() / heard[1].length(), 1.0, 0.2, "before the player, and under the camera")
	check(heard[0].length() > 2 * heard[2].length() and heard[2].length() > 0, str(heard))
	check(heard[3].x > 1.5 * heard[3].y and heard[4].y > 1.5 * heard[4].x, str(heard))


func test_the_wick_sputters_higher_until_it_catches_and_is_silent_in_a_pause():
	await begin()
	dismiss_vicar()
	var wick: AudioStreamPlayer = sounds.get_node("Wick")
	player.position = vigil.next_goal.global_position + Vector3(1.2, 0, 0)
	await seconds(0.5)
	var pitch := wick.pitch_scale
	await seconds(1.0)
	check(wick.playing and wick.pitch_scale > pitch)
	await tap(&"village_menu")
	check(wick.stream_paused and sounds.get_node("Fen").playing)
	village.get_node("Pause").resume()
	await until(func(): return vigil.candles_lit == 1, 20.0)
	await seconds(0.5)
	check(not wick.playing)


func test_a_player_pants_only_when_short_of_breath():
	await begin()
	dismiss_vicar()
	var starts := StartCounter.of(sounds)
	stage(LANE_FOOT, Vector3.ZERO)
	steer(Vector3.BACK)
	await seconds(1.0)
	equal(starts.Pant, 0)
	press(&"village_run")
	await until(func(): return player.winded, 10.0)
	check(starts.Pant >= 2, "%d pants" % starts.Pant)


func test_a_footstep_is_of_the_ground_under_it():
	await begin()
	dismiss_vicar()
	var starts := StartCounter.of(sounds.get_node("Footsteps"))
	var path: Path3D = village.get_node("Land/Paths/ChurchStreet")
	var pool: CollisionShape3D = tree.get_nodes_in_group(&"village_water").filter(is_round)[0]
	var grounds := [
		["Stone", path.to_global(path.curve.sample_baked(3.0))],
		["Turf", path.to_global(path.curve.sample_baked(3.0)) + Vector3.RIGHT * 2.5],
		["Water", village.get_node("Hunt/ReedsLane").position],
		["Water", pool.global_position * Vector3(1, 0, 1) + Vector3.RIGHT * (pool.shape.radius + 0.5)],
	]
	for ground in grounds:
		player.position = ground[1]
		await ticks(2)
		var before: int = starts[ground[0]]
		player.get_node("Look").stepped.emit()
		equal(starts[ground[0]], before + 1, str(ground))


func is_round(collider):
	return collider.shape is CylinderShape3D
