extends TouchOverlay
## Turns a drag into a look. The thumb on Run may drag too, since it is the one that looks.

## Half a turn in a swipe of about 45 mm.
const RADIANS_PER_MM := Vector2(0.07, 0.04)


func _on_dragged(millimetres: Vector2) -> void:
	Shell.look_dragged.emit(millimetres * RADIANS_PER_MM)
