extends "hud_fixture.gd"


func send(event):
	for pressed in [true, false]:
		event.pressed = pressed
		Input.parse_input_event(event.duplicate())
		await ticks(2)


func test_the_gauges_give_the_ranges_that_the_rules_use():
	await begin()
	dismiss_vicar()
	director.vicar_sight_dim = 4.5
	var gauges = func(): return "%s, %s" % [part("Lantern").text, part("Ranges").text]
	await says(gauges, "Raised, seen %d m · silent" % director.vicar_sight)
	await set_lantern(HOODED)
	press(&"village_forward")
	await says(gauges, "Hooded, seen 4.5 m · heard %d m" % director.vicar_hear_walk)
	release(&"village_forward")
	player.position = director.get_node("Pews").position
	await says(gauges, "Hidden, unseen")


func test_the_next_goal_is_always_named_and_pointed_at():
	await begin()
	dismiss_vicar()
	vigil.kindle_time = 0.0
	var compass = part("Compass")
	for errand in ["Light", "Light", "Light", "Light", "Light", "Return"]:
		var goal = vigil.next_goal.global_position
		var way = (goal - player.position).slide(Vector3.UP)
		for turn in [0.0, 0.7, -2.5]:
			face(player.position, way.rotated(Vector3.UP, turn))
			await ticks(2)
			var off = compass.across(compass.context.bearing(goal)) - compass.size.x / 2.0
			near(off / compass.HALF_WIDTH, clampf(turn / (PI / 2.0), -1.0, 1.0), 0.05)
		check(part("Errand").text.begins_with(errand) and vigil.next_name in part("Errand").text, part("Errand").text)
		player.position = goal + Vector3.RIGHT
		await ticks(4)


func test_embers_drift_toward_the_goal():
	await begin()
	dismiss_vicar()
	await seconds(2.5)
	var goal = vigil.next_goal.global_position
	var nearest = part("GuideEmbers").embers.map(func(ember): return ember.at.distance_to(goal)).min()
	check(nearest < player.position.distance_to(goal) - 4.0, "no ember has gone ahead")


func test_being_seen_says_why_and_from_which_side():
	await begin()
	for case in [
		[RAISED, 12.0, Vector3.FORWARD, "raised lantern from 12 m away. He is ahead."],
		[HOODED, 4.0, Vector3.RIGHT, "Even hooded, your lantern shows within 5.5 m. He is to your left."],
		[OUT, 2.3, Vector3.BACK, "Even in the dark he sees you within 2.5 m. He is behind you."],
	]:
		director.restart()
		director.vicar_sight_dim = 5.5
		director.lantern = case[0]
		face(LANE_MIDDLE, case[2])
		brain.warp(LANE_MIDDLE + Vector3.FORWARD * case[1])
		await says(banner_text, case[3], 0.5)
		check(banner_text().begins_with("SEEN"))


func test_being_heard_says_how_and_the_bell_is_not_blamed_on_the_player():
	await begin()
	vigil.kindle_time = 0.0
	player.position = vigil.next_goal.global_position + Vector3.RIGHT
	await says(banner_text, "FOUR CANDLES TO LIGHT: The bell")
	await says(captions, "The bell tolls")
	await seconds(1.0)
	check("bell" in banner_text() and brain.state == &"investigate", banner_text())
	director.lantern = OUT
	face(LANE_MIDDLE, Vector3.BACK)
	brain.warp(LANE_FOOT)
	press(&"village_forward")
	press(&"village_run")
	await says(banner_text, "HEARD: He heard you running")


func test_each_end_of_a_chase_is_told_apart():
	await begin()
	stage(LANE_MIDDLE, LANE_FOOT)
	await says(banner_text, "SEEN")
	player.position = FAR_OFF
	await says(banner_text, "ESCAPED", 8.0)
	stage(LANE_MIDDLE, LANE_FOOT)
	await says(banner_text, "SEEN")
	player.position = director.get_node("Wardrobe").position
	await says(banner_text, "HIDDEN")
	await says(banner_text, "HE GIVES UP", 25.0)
	player.position = LANE_MIDDLE
	await be_caught()
	equal(banner_text(), "CAUGHT: Your lantern was raised, and it led him to you. Two chances left.")
	director.lantern = OUT
	await be_caught()
	equal(banner_text(), "CAUGHT: He is faster than a walk, and you were not hidden. One chance left.")


func test_captions_and_the_arc_follow_his_side_as_the_camera_turns():
	await begin()
	brain.chase_speed = 0.1
	face(LANE_MIDDLE, Vector3.LEFT)
	brain.warp(LANE_FOOT)
	var threat = part("ThreatMarker")
	await says(captions, "He rushes at you: to your right", 3.0)
	await seconds(0.3)
	check(threat.modulate.a == 1.0 and threat.pointer.x > threat.size.x * 0.6, "it points at %s" % threat.pointer)
	face(LANE_MIDDLE, Vector3.BACK)
	await says(captions, "He rushes at you: behind you", 3.0)
	equal(captions().filter(func(text): return "rushes" in text).size(), 1, "a stale direction is still up")
	check(threat.pointer.y > threat.size.y * 0.6, "it points at %s" % threat.pointer)


func test_the_edges_close_with_fear_and_pulse_with_the_heart_unless_motion_is_reduced():
	await begin()
	var shader = part("FearVignette").material
	near(shader.get_shader_parameter("closing"), 0.0)
	brain.chase_speed = 0.1
	stage(LANE_MIDDLE, LANE_FOOT)
	await seconds(4.5)
	near(shader.get_shader_parameter("closing"), director.fear, 0.1)
	var sounds = record(director, ["sfx"])
	for reduced in [false, true]:
		Shell.settings.reduced_motion = reduced
		await seconds(1.0)
		sounds.clear()
		var drift = shader.get_shader_parameter("drift")
		check(await until(func(): return not sounds.is_empty(), 2.0), "no heartbeat")
		await ticks(2)
		equal(
			[shader.get_shader_parameter("pulse") > 0.5, shader.get_shader_parameter("drift") > drift],
			[not reduced, not reduced]
		)


func test_the_first_minute_teaches_walking_the_lantern_noise_and_hiding():
	await begin()
	dismiss_vicar()
	await says(prompt, "to walk")
	press(&"village_forward")
	await says(prompt, "Press F to hood it", 4.0)
	release(&"village_forward")
	await set_lantern(HOODED)
	await says(prompt, "Hooded")
	await says(prompt, "Hold Shift", 8.0)
	await says(prompt, "A hiding place lies this way", 12.0)
	player.position = director.get_node("Pews").position + Vector3(3, 0, 0)
	await says(prompt, "Step inside the amber glint")
	player.position = director.get_node("Pews").position
	await says(prompt, "cannot see, hear or catch")
	player.position = LANE_MIDDLE + Vector3.BACK * 4.0
	await seconds(1.0)
	equal(prompt(), "")
	player.position = vigil.next_goal.global_position + Vector3.RIGHT
	await says(prompt, "only from a raised lantern")


func test_a_player_who_does_nothing_is_still_taught_within_the_minute():
	await begin()
	dismiss_vicar()
	for words in ["to walk", "hood it", "rings", "hiding place"]:
		await says(prompt, words, 12.0)
	check(vigil.time < 60.0)


func test_prompts_name_the_controls_of_the_device_last_used():
	await begin()
	brain.chase_speed = 0.1
	stage(LANE_MIDDLE, LANE_FOOT)
	await says(prompt, "Press F to hood")
	var button = InputEventJoypadButton.new()
	button.button_index = JOY_BUTTON_Y
	await send(button)
	await says(prompt, "Press X to hood")
	await send(InputEventScreenTouch.new())
	await says(prompt, "Press Lantern to hood")


func test_f3_toggles_a_live_view_of_debug():
	await begin()
	var key = InputEventKey.new()
	key.physical_keycode = KEY_F3
	var readout = func(): return part("Readout").get_parsed_text()
	await send(key)
	check(part("DebugView").visible and part("Readout").visible and part("DebugView").mesh.get_surface_count() == 1)
	for field in director.debug():
		check(field == "stalkers" or field in readout.call(), field)
	brain.hear(LANE_FOOT)
	await says(readout, "investigate")
	await says(readout, "last known: -3.0, -22.0")
	await send(key)
	check(not part("DebugView").visible and not part("Readout").visible)


func test_the_pause_menu_has_a_switch_for_the_live_view():
	await begin()
	await tap(&"village_menu")
	var buttons = village.get_node("RoundMenu").find_children("*", "BaseButton", true, false)
	buttons.filter(func(button): return button.text == "What he knows")[0].grab_focus()
	await tap(&"ui_accept")
	check(part("DebugView").visible and part("Readout").visible)
