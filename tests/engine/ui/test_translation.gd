extends "shell_fixture.gd"
## The games are played in a language made from the POT file, which has no small Latin letters. One that shows on the
## screen has missed the file, or was not translated.

const FINDER = "res://ui/tools/message_finder.gd"
const LOCALE = "ru"

var _language: Translation
var _latin = RegEx.create_from_string("[a-z]")
var _seen = {}


func close():
	if _language:
		TranslationServer.remove_translation(_language)
	TranslationServer.set_locale("en")
	TranslationServer.pseudolocalization_enabled = false
	super()


func speak_the_made_up_language():
	if skip_in_export("an export has no source files"):
		return false
	_language = Translation.new()
	_language.locale = LOCALE
	for message in load(FINDER).new().messages:
		var letters = ""
		var is_in_braces = false
		for letter in message:
			is_in_braces = letter == "{" or (is_in_braces and letter != "}")
			letters += char(letter.unicode_at(0) + 0x3CF) if _latin.search(letter) and not is_in_braces else letter
		_language.add_message(message, letters)
	TranslationServer.add_translation(_language)
	TranslationServer.set_locale(LOCALE)
	return true


func read_the_screen():
	for control in tree.root.find_children("*", "Control", true, false):
		if not control.is_visible_in_tree() or "text" not in control:
			continue
		var texts = [control.get_parsed_text() if control is RichTextLabel else control.atr(control.text)]
		if "choices" in control:
			texts += Array(control.choices).map(tr) + [control.accessibility_name]
		for text in texts.filter(func(one): return one not in _seen):
			_seen[text] = true
			check(not _latin.search(text), "%s shows: %s" % [control.name, text])


func test_the_pot_file_is_complete():
	if skip_in_export("an export has no source files"):
		return
	var finder = load(FINDER).new()
	var saved = FileAccess.get_file_as_string(finder.POT_PATH).replace("\r\n", "\n")
	check(saved == finder.pot(), "run: godot --headless --path godot_project -s ui/tools/write_pot.gd")
	for message in [
		"Begin", "Cruel", "He is behind you.", "Too weak to hop.", "the well", "It is damaged ({0}).", "Hop"
	]:
		check(message in finder.messages, message)


func test_the_menus_are_translated():
	if not speak_the_made_up_language():
		return
	open(TITLE)
	read_the_screen()
	for button in ["Hunt", "Back", "Climb", "Cliff", "Cliff", "Back", "OpenSettings"]:
		await click(shown(button))
		read_the_screen()
	for tab in shown("Tabs").get_children():
		await click(tab)
		for button in shown("Pages").find_children("*", "Button").filter(func(row): return row.is_visible_in_tree()):
			button.grab_focus()
			read_the_screen()
	await click(shown("Hop"))
	read_the_screen()
	await pad(JOY_BUTTON_X)
	read_the_screen()
	check(_seen.size() > 60)


func test_the_hunt_is_translated():
	if not speak_the_made_up_language():
		return
	Shell.settings.captions = true
	var village = open(VILLAGE)
	var player = village.get_node("Player")
	await key(KEY_ESCAPE)
	read_the_screen()
	await key(KEY_ESCAPE)
	player.position = village.get_node("Candles").get_child(0).position + Vector3(0.8, 0, 0)
	for second in 120:
		if second > 8 and second % 4 == 0:
			village.get_node("Hunt/StalkerBrain").warp(player.position + Vector3(0.5, 0, 0))
		await seconds(1.0)
		read_the_screen()
		if menu().visible:
			break
	check(menu().visible, "the night was seen to its end")


func test_the_climb_is_translated():
	await read_a_climb(CLIFF)


func test_the_sea_cave_is_translated():
	await read_a_climb(CAVE)


func read_a_climb(path):
	if not speak_the_made_up_language():
		return
	Shell.settings.captions = true
	var cliff = open(path)
	await key(KEY_ESCAPE)
	read_the_screen()
	await key(KEY_ESCAPE)
	var bot = load("res://cliff/bot.gd").new()
	bot.crow = cliff.get_node("Crow")
	cliff.add_child(bot)
	for _look in 400:
		await seconds(0.5)
		read_the_screen()
		if menu().visible:
			break
	equal(bot.crow.current_phase, "won")


func test_a_notice_from_rust_is_translated():
	if speak_the_made_up_language():
		FileAccess.open("user://1.2", FileAccess.WRITE).store_string("(version: 9)")
		var notice = ShellProfile.new().open("user://1.2")
		check("9" in notice and not _latin.search(notice.replace("set-aside", "")), notice)


func test_pseudolocalization_leaves_the_controls_named():
	TranslationServer.pseudolocalization_enabled = true
	var prompt = Shell.name_controls("Press {village_lantern} now")
	check(tr("F") in prompt and "{" not in prompt and "now" not in prompt, prompt)
