extends "../hunt/town_row.gd"

const Streets := preload("../hunt/streets.gd")
const VOICED := 20


func run() -> void:
	await build_town()
	var make := func(kind: GDScript, count: int) -> Contender: return kind.new(count)
	await duel("Stalker", make, [Streets, Ours, preload("../hunt/scripted.gd")], 1200)
	var costs := await race([make.bind(Streets, 0), make.bind(Ours, 0)], 1200, 15)
	report("A director with no stalker", "%.2f µs a tick" % (costs[1].mean - costs[0].mean))
	costs = await race([make.bind(Streets, VOICED), _voiced], 1200, 7)
	var figures := [(costs[1].mean - costs[0].mean) / VOICED, costs[1].mean, costs[1].worst]
	report("Stalker × %d, ours with sound" % VOICED, "%.2f µs a tick; frame %.0f µs, worst %.0f" % figures)


func _voiced() -> Contender:
	var side := Ours.new(VOICED)
	side.player.add_child(Camera3D.new())
	for brain: StalkerBrain in side.director.get_children():
		brain.sound_enabled = true
	return side
