extends CanvasLayer
## Holds a game's touch overlay, at the size and on the side that the settings ask for.

const LAYOUTS: Dictionary[StringName, String] = {
	&"climb": "res://addons/vicar_and_crow/touch/crow_touch.tscn",
	&"hunt": "res://ui/touch/village_touch.tscn",
}

var overlay: TouchOverlay


func lay_out(game: StringName) -> void:
	overlay = (load(LAYOUTS[game]) as PackedScene).instantiate()
	overlay.name = &"Overlay"
	# The touch that chose the game was the first.
	overlay.shown = Shell.device == &"touch"
	_follow_settings()
	add_child(overlay)
	Shell.settings.changed.connect(_follow_settings)


func _follow_settings() -> void:
	overlay.size_factor = Shell.settings.touch_size
	overlay.left_handed = Shell.settings.left_handed
