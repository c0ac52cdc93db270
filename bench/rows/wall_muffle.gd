extends "../hunt/town_row.gd"
## The player is unlit, so the stalkers go by ear.

const BareLevel := preload("../hunt/bare_level.gd")


func run() -> void:
	await build_town()
	var ticks: Array[float] = []
	for count: int in [20, 200]:
		var bare := func() -> Setup: return BareLevel.new(count)
		var costs := await time_frames([bare, _by_ear.bind(count, 0.0), _by_ear.bind(count, 0.8)], 600, 3)
		ticks.append(costs[2].mean - costs[0].mean)
		var figures := [ticks[-1] / count, (costs[1].mean - costs[0].mean) / count, costs[2].worst]
		report("Stalker × %d, with wall_muffle" % count, "%.2f µs a tick, %.2f without; worst frame %.0f µs" % figures)
	at_most("With wall_muffle, 20 to 200, time", ticks[1] / ticks[0], 12.0, "×")


func _by_ear(count: int, muffle: float) -> Setup:
	var setup := Ours.new(count)
	setup.director.lantern = HuntDirector.LANTERN_OUT
	setup.director.wall_muffle = muffle
	setup.hunting_state = &"investigate"
	return setup
