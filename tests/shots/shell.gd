extends "../engine/shot.gd"


func choose(button_name):
	var found = tree.root.find_children(button_name, "Button", true, false)
	var button = found.filter(func(one): return one.is_visible_in_tree())[0]
	button.grab_focus()
	button.pressed.emit()
	await ticks(3)


func shot_title():
	open("res://ui/title.tscn")
	await seconds(2.0)


func shot_start_screen():
	open("res://ui/title.tscn")
	for time in [251.3, 204.8]:
		Shell.record_win(&"hunt", time)
	await choose("Hunt")
	await snap("hunt")
	await choose("Night")
	await snap("night")
	await choose("Night")
	await choose("Back")
	await choose("Climb")
	await choose("Cliff")
	await snap("cave")
	await choose("Cliff")
	Shell.cliff_seed = Shell.SHIPPED_CLIFF


func shot_continue():
	var saved_round = load("res://ui/saved_round.gd")
	Shell.cliff_seed = Shell.SEA_CAVE
	for game in [&"hunt", &"climb"]:
		saved_round.write(game, 83.4, {})
	open("res://ui/title.tscn")
	await choose("Hunt")
	await snap("hunt")
	await choose("Back")
	await choose("Climb")
	await snap("cave")
	await choose("Cliff")
	Shell.cliff_seed = Shell.SHIPPED_CLIFF
	for game in [&"hunt", &"climb"]:
		saved_round.discard(game)


func shot_loading():
	open("res://ui/title.tscn")
	await choose("Climb")
	await choose("Begin")
	await seconds(0.25)


func shot_settings():
	open("res://ui/title.tscn")
	await choose("OpenSettings")
	for tab in ["View", "Touch", "HuntControls", "ClimbControls"]:
		await choose(tab + "Tab")
		await snap(tab.to_snake_case())
	await choose("SoundTab")
	await choose("Captions")
	await choose("Captions")


func shot_climb():
	var menu = open("res://cliff/cliff.tscn").get_node("RoundMenu")
	await seconds(1.0)
	await snap("playing")
	await tap("crow_menu")
	await seconds(0.5)
	await snap("paused")
	for time in [131.2, 118.9, 142.0, 124.5]:
		Shell.record_win(&"climb", time)
	menu.show_result(tr("Home to roost"), tr("The Old Crow sleeps through another sunrise."))
	await seconds(0.5)


func shot_hunt():
	Shell.settings.quality = "low"
	open("res://village/village.tscn")
	await seconds(1.0)
	await snap("playing")
	await tap("village_menu")
	await seconds(0.5)


func shot_notice():
	FileAccess.open(Shell.PROFILE_PATH, FileAccess.WRITE).store_string("(version: 9)")
	Shell.tell(Shell.settings.open(Shell.PROFILE_PATH))
	open("res://ui/title.tscn")
	await seconds(0.5)
