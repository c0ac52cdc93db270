@tool
extends Node2D
## Draws the food above it, each kind with its own outline, until it is eaten.

const AMBER := Color(0.96, 0.7, 0.3)
const MARK := Color(0.45, 0.27, 0.1)

var _drawn: StringName

@onready var _food: CliffFood = get_parent()


func _process(_delta: float) -> void:
	visible = not _food.eaten
	if _food.kind != _drawn:
		_drawn = _food.kind
		queue_redraw()


func _draw() -> void:
	match _food.kind:
		&"egg":
			draw_ellipse(Vector2(0, -11), 8.5, 11.0, AMBER.lightened(0.45))
			for speck: Vector2 in [Vector2(-3, -14), Vector2(3, -10), Vector2(-2, -6)]:
				draw_circle(speck, 1.4, MARK)
		&"fish":
			draw_ellipse(Vector2(-4, -8), 18.0, 8.0, AMBER)
			draw_colored_polygon([Vector2(10, -8), Vector2(24, -17), Vector2(24, 0)], AMBER)
			draw_circle(Vector2(-14, -10), 1.8, MARK)
		_:
			draw_colored_polygon([Vector2(-12, 0), Vector2(0, -14), Vector2(12, 0)], AMBER)
			for x: float in [-5.0, 0.0, 5.0]:
				draw_line(Vector2(0, -12), Vector2(x, 0), MARK)
