extends Control
## Keeps a full-screen control clear of a phone's notch and rounded corners.


func _ready() -> void:
	get_viewport().size_changed.connect(_fit)
	_fit()


func _notification(what: int) -> void:
	if what == NOTIFICATION_APPLICATION_FOCUS_IN and is_node_ready():
		_fit()


func _fit() -> void:
	if not OS.has_feature("mobile"):
		return
	var whole: Rect2 = get_viewport_rect()
	var on_screen := Rect2(DisplayServer.get_display_safe_area())
	on_screen.position -= Vector2(get_window().position)
	var safe: Rect2 = (get_viewport().get_final_transform().affine_inverse() * on_screen).intersection(whole)
	offset_left = safe.position.x
	offset_top = safe.position.y
	offset_right = safe.end.x - whole.end.x
	offset_bottom = safe.end.y - whole.end.y
