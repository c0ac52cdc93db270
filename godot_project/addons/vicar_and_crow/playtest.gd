extends SceneTree
## Has bots play the hunt in a scene, prints the report, and saves it beside a map.
##
##     godot --headless --script res://addons/vicar_and_crow/playtest.gd -- SCENE [OPTIONS]
##
## Exits with 0, with 1 if the level has faults, or with 2 if it cannot be played.

const USAGE: String = "give a scene, and any of --out=FOLDER --nights=N --seed=N --every=N --set=NODE:NAME=VALUE"
## The level's scripts have this many ticks to set it up, and its navigation map must then rest for as many.
const SETTLING_TICKS: int = 20
## A level whose map never rests is played as it stands after this many ticks.
const MOST_TICKS: int = 1800

var _scene_path: String
var _folder: String = "user://playtest"
var _numbers: Dictionary[String, int] = {"every": 10}
var _settings: PackedStringArray
var _shown: int = 0


func _initialize() -> void:
	_main.call_deferred()


func _main() -> void:
	var failure: String = _read_arguments()
	if failure.is_empty():
		failure = _open_level()
	if failure.is_empty():
		await _settle()
		failure = _play() if current_scene else "the level closed itself"
	if not failure.is_empty():
		print("Playtest failed: %s." % failure)
		_leave(2)


func _read_arguments() -> String:
	for argument: String in OS.get_cmdline_user_args():
		var option: String = argument.get_slice("=", 0).trim_prefix("--")
		var value: String = argument.substr(option.length() + 3)
		if not argument.begins_with("--") and _scene_path.is_empty():
			_scene_path = argument
		elif option == "out" and not value.is_empty():
			_folder = value
		elif option == "set":
			_settings.append(value)
		elif option in ["nights", "seed", "every"] and value.is_valid_int() and (option == "seed" or int(value) > 0):
			_numbers[option] = int(value)
		else:
			return "%s is not understood; %s" % [argument, USAGE]
	return USAGE if _scene_path.is_empty() else ""


func _open_level() -> String:
	var scene: PackedScene = load(_scene_path) as PackedScene if ResourceLoader.exists(_scene_path) else null
	var level: Node = scene.instantiate() if scene else null
	if not level:
		return "%s is not a scene that can be loaded" % _scene_path
	# An autoload is set before the level starts, and the level's nodes after their own scripts have set them.
	var failure: String = _apply_settings(root, true)
	root.add_child(level)
	current_scene = level
	return failure if not failure.is_empty() else _apply_settings(level, false)


func _apply_settings(from: Node, absolute: bool) -> String:
	for setting: String in _settings:
		if setting.begins_with("/") != absolute:
			continue
		var node: Node = from.get_node_or_null(setting.get_slice(":", 0))
		var property: String = setting.get_slice(":", 1).get_slice("=", 0)
		if not node or property not in node or "=" not in setting:
			return "--set=%s names no node and property" % setting
		var text: String = setting.split("=", true, 1)[1]
		var kind: int = typeof(node.get(property))
		var value: Variant = text if kind in [TYPE_STRING, TYPE_STRING_NAME] else str_to_var(text)
		if value != null:
			node.set(property, value)
		if value == null or node.get(property) != type_convert(value, kind):
			return "%s does not take the value %s" % [setting.get_slice("=", 0), text]
	return ""


func _settle() -> void:
	var map: RID = root.find_world_3d().navigation_map
	var iteration: int = -1
	var rested: int = 0
	for _tick: int in MOST_TICKS:
		paused = false
		await physics_frame
		rested = rested + 1 if iteration == NavigationServer3D.map_get_iteration_id(map) and not _is_baking() else 0
		iteration = NavigationServer3D.map_get_iteration_id(map)
		if rested >= SETTLING_TICKS:
			return


func _is_baking() -> bool:
	for region: NavigationRegion3D in root.find_children("*", "NavigationRegion3D", true, false):
		if region.is_baking():
			return true
	return false


func _play() -> String:
	var found: Array[Node] = current_scene.find_children("*", "HuntPlaytest", true, false)
	var playtest: HuntPlaytest = HuntPlaytest.new() if found.is_empty() else found[0]
	if found.is_empty():
		current_scene.add_child(playtest)
	for option: String in ["nights", "seed"]:
		playtest.set(option, _numbers.get(option, playtest.get(option)))
	if playtest.nights != _numbers.get("nights", playtest.nights):
		return "that is too many nights"
	playtest.progressed.connect(_show_progress.bind(playtest.nights))
	var findings: Dictionary = playtest.run()
	if "error" in findings:
		return findings.error
	var report: String = findings.report
	if findings.speed > 0.0:
		report += "\nSeed %d, played at %d times real time.\n" % [playtest.seed, findings.speed]
	if not _save("report.txt", report) or not _save("map.svg", findings.map):
		return "the folder %s cannot be written to" % _folder
	print(
		"Playtest: 100%%\n\n%s\nThe map is %s" % [report, ProjectSettings.globalize_path(_folder.path_join("map.svg"))]
	)
	var faults: Array = findings.faults
	_leave(0 if faults.is_empty() else 1)
	return ""


func _show_progress(played: int, nights: int) -> void:
	var percent: int = floori(100.0 * played / nights)
	if percent >= _shown + _numbers.every and percent < 100:
		_shown = percent
		print("Playtest: %d%%" % percent)


func _save(file_name: String, text: String) -> bool:
	DirAccess.make_dir_recursive_absolute(_folder)
	var file := FileAccess.open(_folder.path_join(file_name), FileAccess.WRITE)
	return file != null and file.store_string(text)


func _leave(code: int) -> void:
	unload_current_scene()
	# The mixer lets go of the level's sounds in real time, and any that it still holds are reported as leaks.
	OS.delay_msec(200)
	await process_frame
	quit(code)
