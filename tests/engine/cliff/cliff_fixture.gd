extends "../ui/device_fixture.gd"
## A test on one of the climb's cliffs.

enum Kind { ROCK, CRUMBLE, ROOST }

var scene
var crow
var menu


func open_cliff(difficulty = "standard", cliff_seed = -1):
	shell().difficulty = difficulty
	shell().cliff_seed = cliff_seed
	scene = open("res://cliff/cave.tscn" if cliff_seed == shell().SEA_CAVE else "res://cliff/cliff.tscn")
	crow = scene.get_node("Crow")
	menu = scene.get_node("RoundMenu")
	await ticks(2)


## Stops the drawing, which costs far more than the rules.
func look_away():
	scene.propagate_call("set_process", [false])


func shell():
	return tree.root.get_node("Shell")


func look():
	return crow.get_node("DefaultLook")


func stand_on(shelf_name, aside = 0.0):
	crow.position = shelf(shelf_name).position + Vector2(aside, 0)
	await ticks(2)


func shelf(shelf_name):
	return scene.get_node("Cliff/" + shelf_name)


## From the lowest up.
func shelves(kinds = Kind.values()):
	var found = scene.find_children("*", "CliffShelf").filter(func(one): return one.kind in kinds)
	found.sort_custom(func(a, b): return a.position.y > b.position.y)
	return found


## The x of the left (-1) or right (1) lip.
func lip(of, side):
	return of.position.x + side * of.width / 2.0


func toward(side):
	return "crow_left" if side < 0 else "crow_right"


func start_bot():
	var bot = load("res://cliff/bot.gd").new()
	bot.crow = crow
	scene.add_child(bot)
	await ticks(2)


## Waits for the round to end, and checks how, and what the player is told.
func ends(phase, reason, title):
	await until(func(): return crow.current_phase != "climb", crow.dawn_time + 1.0)
	equal([crow.current_phase, crow.lost_reason], [phase, reason])
	check(await until(func(): return menu.visible, 3.0), "no result is shown")
	equal(menu.get_node("%Title").text, title)
