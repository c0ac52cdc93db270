extends "../ui/shell_fixture.gd"

const VillageFixture := preload("village_fixture.gd")


func test_a_night_is_begun_won_and_begun_again_by_touch_alone():
	open(TITLE)
	await touch_tap(shown("Hunt"))
	await touch_tap(shown("Begin"))
	if not await reaches_scene(VILLAGE):
		return
	await ticks(3)
	VillageFixture.strip(tree.current_scene)
	var vigil = tree.current_scene.get_node("Vigil")
	var overlay = menu().get_node("Touch/Overlay")
	var stick = overlay.get_node("Stick")
	var bot = add(VillageBot.new())
	bot.presses_actions = false
	bot.begin(vigil, 0, 2)
	var lean_now = Vector2.ZERO
	var running = false
	Engine.time_scale = 4.0
	touch(0, stick)
	while not vigil.over and vigil.time < 600.0:
		if bot.stick != lean_now:
			slide(0, (bot.stick - lean_now) * stick.get_throw())
			lean_now = bot.stick
		if bot.run != running:
			running = bot.run
			if running:
				touch(1, overlay.get_node("Run"))
			else:
				lift(1)
		for button in [[bot.lantern, "Lantern"], [bot.throw, "Stone"], [bot.rushlight, "Rushlight"]]:
			if button[0]:
				touch(2, overlay.get_node(button[1]))
				lift(2)
		await ticks(1)
	Engine.time_scale = 1.0
	_fingers.keys().map(lift)
	equal(vigil.phase, &"won")
	check(await until(func(): return menu().visible, 5.0), "no results")
	near(Shell.best_time(&"hunt"), vigil.time, 0.01)
	await touch_tap(shown("Restart"))
	equal([vigil.phase, vigil.candles_lit], [&"vigil", 0])
