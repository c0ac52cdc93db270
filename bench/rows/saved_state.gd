extends "../hunt/town_row.gd"


func run() -> void:
	await build_town()
	var totals: Array[float] = []
	for count: int in [20, 200]:
		var setup := Ours.new(count)
		add_child(setup)
		for frame in 300:
			setup.drive(frame)
			await get_tree().process_frame
		check(setup.chasers() > 0, "there is no chase to save")
		var state := setup.director.save_state()
		var saving := best_of(9, setup.director.save_state)
		var loading := best_of(9, func() -> void: check(setup.director.load_state(state) == OK, "it was refused"))
		var figures := [saving, loading, JSON.stringify(state).length() / 1000.0]
		report("Saved state of %d stalkers" % count, "save %.2f ms, load %.2f ms, %.0f kB" % figures)
		totals.append(saving + loading)
		setup.free()
	at_most("Saved state, 20 to 200, time", totals[1] / totals[0], 12.0, "×")
