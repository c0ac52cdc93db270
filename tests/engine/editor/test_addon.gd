extends "editor_fixture.gd"

const MANIFEST = "res://addons/vicar_and_crow/vicar_and_crow.gdextension"
## The games' own classes are not in the packaged addon.
const GAMES_PREFIXES = ["Village", "Vigil", "Shell", "CliffGhost", "CliffParticles", "QualityMeter", "RoundFile"]
## Classes that users never meet by name.
const INTERNAL = ["HuntPlaytestMap", "HuntPlaytestPanel", "VicarAndCrowHeap"]


func addon_classes() -> Array:
	var ours := func(title: String):
		var listed := ClassDB.class_get_api_type(title) in [ClassDB.API_EXTENSION, ClassDB.API_EDITOR_EXTENSION]
		var plugin := ["EditorPlugin", "EditorNode3DGizmoPlugin", "EditorInspectorPlugin", "EditorExportPlugin"].any(
			func(base): return ClassDB.is_parent_class(title, base)
		)
		return listed and not plugin and title not in INTERNAL and not GAMES_PREFIXES.any(title.begins_with)
	return Array(ClassDB.get_class_list()).filter(ours)


func test_every_class_has_an_icon():
	var manifest := ConfigFile.new()
	manifest.load(MANIFEST)
	check("HuntDirector" in addon_classes())
	for title in addon_classes():
		var icon: String = manifest.get_value("icons", title, "none")
		check(ResourceLoader.exists(MANIFEST.get_base_dir().path_join(icon)), title)


func test_every_member_of_every_class_has_help():
	for title in addon_classes():
		EditorInterface.get_script_editor().goto_help("class_name:" + title)
		await ticks(3)
		var page := EditorInterface.get_script_editor().find_child(title, true, false)
		var text: String = page.find_children("*", "RichTextLabel", true, false)[0].get_parsed_text()
		var lines := text.split("\n", false)
		for index in lines.size():
			check("currently no description" not in lines[index], "%s: %s" % [title, lines[index - 1]])
		var members := ClassDB.class_get_signal_list(title, true) + ClassDB.class_get_property_list(title, true)
		for member in members.filter(func(it): return not it.get("usage", 0) & PROPERTY_USAGE_GROUP):
			# The help leaves out private members, such as the inspector's buttons.
			check(member.name in text or member.name.begins_with("_"), "%s: %s" % [title, member.name])


func test_opening_and_saving_a_scene_leaves_its_file_unchanged():
	var examples := HUNT_EXAMPLE.get_base_dir()
	var scenes := Array(DirAccess.get_files_at(examples)).map(examples.path_join)
	scenes = scenes.filter(func(path): return path.ends_with(".tscn"))
	scenes += ["res://cliff/climb.tscn", "res://cliff/cliff.tscn", "res://cliff/cave.tscn"]
	for path in scenes + ["res://village/village.tscn", "res://ui/title/start_screen.tscn"]:
		var before := FileAccess.get_file_as_string(path)
		await edit(path)
		EditorInterface.save_scene_as(path, false)
		check(FileAccess.get_file_as_string(path) == before, path + " changed. Save it in the editor and commit that.")
