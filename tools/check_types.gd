extends SceneTree
## Compiles the scripts named after `--`, the addon's too, with untyped declarations as errors.

const AS_ERROR := 2


func _initialize() -> void:
	ProjectSettings.set_setting("debug/gdscript/warnings/untyped_declaration", AS_ERROR)
	ProjectSettings.set_setting("debug/gdscript/warnings/directory_rules", {})
	# The parser reads its settings again only on this signal.
	ProjectSettings.settings_changed.emit()
	for file in OS.get_cmdline_user_args():
		ResourceLoader.load(ProjectSettings.localize_path(file), "", ResourceLoader.CACHE_MODE_IGNORE)
	quit()
