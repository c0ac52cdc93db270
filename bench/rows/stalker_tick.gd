extends "../hunt/town_row.gd"


func run() -> void:
	await build_town()
	var make := func(kind: GDScript, count: int) -> Contender: return kind.new(count)
	await duel("Stalker", make, [preload("../hunt/streets.gd"), Ours, preload("../hunt/scripted.gd")], 1200)
