extends "../row.gd"

const KINDS: Array[GDScript] = [
	preload("../climb/shelves.gd"), preload("../climb/ours.gd"), preload("../climb/scripted.gd")
]


func run() -> void:
	await duel("Crow", func(kind: GDScript, count: int) -> Contender: return kind.new(count), KINDS, 600)
