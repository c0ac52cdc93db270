extends "../row.gd"


func run() -> void:
	await _time("village", "res://village/village.tscn", 5000.0)
	await _time("house", "res://addons/vicar_and_crow/examples/house.tscn", 1000.0)


func _time(what: String, path: String, target: float) -> void:
	var level: Node = (load(path) as PackedScene).instantiate()
	add_child(level)
	var own := level.find_children("*", "HuntPlaytest")
	var playtest: HuntPlaytest = own[0] if own else HuntPlaytest.new()
	if not own:
		level.add_child(playtest)
	for _frame in SETTLING_FRAMES:
		await get_tree().physics_frame
	playtest.nights = 20
	var fastest := 0.0
	for _repeat in 3:
		var findings := playtest.run()
		check(findings.bots.careful.won > 0 and findings.bots.reckless.lost > 0, findings.report)
		fastest = maxf(fastest, findings.speed)
	at_least("Bot playtests of the %s, against real time" % what, fastest, target, "×")
	level.free()
