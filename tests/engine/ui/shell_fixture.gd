extends "device_fixture.gd"
## A test that starts from a new player's profile.

const TITLE = "res://ui/title.tscn"
const VILLAGE = "res://village/village.tscn"
const CLIFF = "res://cliff/cliff.tscn"
const CAVE = "res://cliff/cave.tscn"


func _init():
	seed(1)
	DirAccess.remove_absolute(Shell.PROFILE_PATH)
	for game in ["hunt", "climb"]:
		DirAccess.remove_absolute("user://round-%s.json" % game)
	Shell.settings.open(Shell.PROFILE_PATH)
	Shell.difficulty = "standard"
	Shell.cliff_seed = Shell.SHIPPED_CLIFF
	Shell.night = Shell.FIRST_NIGHT
	Shell.pretend_dpi = 0.0
	Shell.device = &"keys"


## The shown control with this name, on whichever screen is open.
func shown(control_name):
	var found = tree.root.find_children(control_name, "Control", true, false)
	found = found.filter(func(control): return control.is_visible_in_tree())
	return found[0] if found else null


## All the words that are on the screen.
func words():
	var labels = tree.root.find_children("*", "Label", true, false)
	return "\n".join(labels.filter(func(label): return label.is_visible_in_tree()).map(func(label): return label.text))


func menu():
	return tree.current_scene.get_node("RoundMenu")


func notify(what):
	tree.root.propagate_notification(what)
	await ticks(10)


func pads(buttons):
	for button in buttons:
		await pad(button)


func climb_by_touch(replay):
	var overlay = menu().get_node("Touch/Overlay")
	var stick = overlay.get_node("Stick")
	# By their bits in a replay. A bot's thumbs play the solver's route, a step each tick.
	var buttons = {16: overlay.get_node("Hop"), 32: overlay.get_node("Peck")}
	for bits in replay:
		var way = Vector2(signi(bits & 2) - signi(bits & 1), (signi(bits & 8) - signi(bits & 4)) * 1.5)
		touch(0, stick)
		slide(0, way * stick.get_throw())
		for bit in buttons.keys().filter(func(button): return bits & button):
			touch(1, buttons[bit])
			lift(1)
		await ticks(1)
		lift(0)
