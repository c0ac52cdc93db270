extends "../hunt/town_row.gd"

const WithPlayers := preload("../hunt/with_players.gd")


func run() -> void:
	await build_town()
	await growth("More players", func(count: int) -> Setup: return WithPlayers.new(count), 4, 600)
