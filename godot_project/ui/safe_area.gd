extends Control
## Keeps a full-screen control clear of a phone's notch and rounded corners.


func _ready() -> void:
	get_viewport().size_changed.connect(_fit)
	_fit()


func _fit() -> void:
	if not is_inside_tree():
		return
	var whole: Rect2 = get_viewport_rect()
	var safe: Rect2 = TouchOverlay.safe_rect(get_viewport())
	offset_left = safe.position.x
	offset_top = safe.position.y
	offset_right = safe.end.x - whole.end.x
	offset_bottom = safe.end.y - whole.end.y
