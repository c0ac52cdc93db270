extends HidingPlace
## A hatch or a wardrobe. Its door is a draw call of its own, which is saved where the fog has all but hidden it.

const DOOR_DRAWN_WITHIN: float = 28.0


func _ready() -> void:
	($Props/Door as GeometryInstance3D).visibility_range_end = DOOR_DRAWN_WITHIN
