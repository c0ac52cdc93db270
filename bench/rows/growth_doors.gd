extends "../hunt/town_row.gd"

const WithDoors := preload("../hunt/with_doors.gd")


func run() -> void:
	await build_town()
	await growth("Doors", func(count: int) -> Setup: return WithDoors.new(count), 20, 600)
