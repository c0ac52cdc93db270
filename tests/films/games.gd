extends "../engine/village/village_fixture.gd"
## Some seconds of each game, played through its input actions.

const Reel := preload("../engine/reel.gd")
const WIDTH := 480


func begin(title: String) -> Reel:
	var shell = tree.root.get_node("Shell")
	shell.bot_plays = true
	shell.settings.quality = "high"
	return Reel.new(self, title, WIDTH)


func film_hunt():
	var reel := begin("hunt")
	await enter()
	brain.active = false
	player.rotation.y = 0
	stage(Vector3(-3, 0, -6), Vector3(-3, 0, -28))
	village.get_node("CameraRig").restart()
	await seconds(12)
	var events = record(director, CHASE_EVENTS)
	brain.active = true
	meet_him_and_hide()
	await reel.roll(6.5)
	equal(names(events), ["vicar_spotted", "vicar_lost"])


func meet_him_and_hide():
	await go_to(Vector3(-3, 0, -11))
	await until(func(): return director.vicar_dist < 7.0, 5)
	press(&"village_run")
	await go_to(village.get_node("Hunt/Wardrobe").position)


func film_climb():
	var reel := begin("climb")
	var crow: CrowController = open("res://cliff/bot_run.tscn").get_node("Climb/Crow")
	await until(func(): return crow.time > 47.0, crow.dawn_time)
	var events = record(crow, ["pullup"])
	await reel.roll(5.5)
	check(not events.is_empty(), "it caught no lip")
