extends "../ui/shell_fixture.gd"

const VillageFixture := preload("village_fixture.gd")
const NIGHT := "04711"
## The canvas's pixels that a finger drags in a tick, for the hardest turn of the view.
const DRAG := 12.0


func test_a_numbered_night_is_begun_won_and_begun_again_by_touch_alone():
	open(TITLE)
	await touch_tap(shown("Hunt"))
	await touch_tap(shown("Night").get_global_rect().end - Vector2(30, 30))
	for place in NIGHT.length():
		var wheel = shown("Digit%d" % (place + 1))
		while wheel.text != NIGHT[place]:
			await touch_tap(wheel)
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
	equal([vigil.night, Shell.course(&"hunt")], [4711, "hunt-standard-4711"])
	var thrown = record(vigil, ["stone_thrown"])
	bot.begin(vigil, HuntPlaytest.STYLE_CAREFUL, 2)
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
		if bot.turn != 0.0:
			touch(3, overlay.get_node("Look"))
			slide(3, Vector2(bot.turn * DRAG, 0.0))
			lift(3)
		for button in [[bot.lantern, "Lantern"], [bot.throw, "Stone"], [bot.rushlight, "Rushlight"]]:
			if button[0]:
				touch(2, overlay.get_node(button[1]))
				lift(2)
		await ticks(1)
	Engine.time_scale = 1.0
	_fingers.keys().map(lift)
	equal(vigil.phase, &"won")
	check(not thrown.is_empty() and vigil.rushlights_left < vigil.rushlights, "no lure was used")
	check(await until(func(): return menu().visible, 5.0), "no results")
	near(Shell.best_time(&"hunt"), vigil.time, 0.01)
	await touch_tap(shown("Restart"))
	equal([vigil.phase, vigil.candles_lit], [&"vigil", 0])
