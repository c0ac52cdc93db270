extends "devices.gd"

const TITLE = "res://ui/title.tscn"
const VILLAGE = "res://village/village.tscn"
const CLIFF = "res://cliff/cliff.tscn"


func test_the_game_starts_at_the_title():
	equal(ProjectSettings.get_setting("application/run/main_scene"), TITLE)


func test_the_keyboard_leads_to_the_village():
	open(TITLE)
	await key(KEY_ENTER)
	await reaches_scene(VILLAGE)


func test_the_gamepad_leads_to_the_cliff_and_back():
	open(TITLE)
	await pad(JOY_BUTTON_DPAD_DOWN)
	await pad(JOY_BUTTON_A)
	if not await reaches_scene(CLIFF):
		return
	equal(tree.current_scene.get_node("Crow").hops, 0, "the press that chose the game is no hop")
	for button in [JOY_BUTTON_START, JOY_BUTTON_DPAD_UP, JOY_BUTTON_A]:
		await pad(button)
	await reaches_scene(TITLE)
	await pad(JOY_BUTTON_DPAD_DOWN)
	equal(focused(), "Climb", "the title still answers the gamepad")


func test_the_mouse_leads_to_the_cliff():
	await click(open(TITLE).get_node("%Climb"))
	await reaches_scene(CLIFF)
