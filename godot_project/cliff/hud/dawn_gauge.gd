extends "gauge.gd"
## The night as an arc, which a moon travels until it meets the sun.

const NIGHT_BLUE := Color(0.5, 0.6, 0.95)
const ROSE := Color(0.95, 0.55, 0.62)
const PIECES: int = 30

## Where first light is marked.
var first_light: float = 0.75

var _moon: Part = _add_part()


func _init() -> void:
	_moon.mesh.glow(Vector2.ZERO, Vector2(26, 26), Color(PALE, 0.4))
	_moon.mesh.circle(Vector2.ZERO, 10.0, PALE.lightened(0.5))
	_moon.mesh.circle(Vector2(3.2, -1.6), 7.4, Color(0.1, 0.12, 0.25))


func _draw_frame(mesh: MeshBuilder2D) -> void:
	mesh.glow(size * Vector2(0.5, 0.6), size * Vector2(0.7, 1.1), Color(NIGHT, 0.7))
	for piece: int in PIECES:
		var along: float = float(piece) / PIECES
		var colour: Color = NIGHT_BLUE.lerp(ROSE, minf(along / first_light, 1.0) ** 2.0)
		colour = colour.lerp(AMBER, smoothstep(first_light - 0.1, 1.0, along))
		mesh.stroke([_arc(along), _arc(along + 1.0 / PIECES)], 3.0, 3.0, colour)
	mesh.stroke([_arc(first_light) + Vector2(-2, 7), _arc(first_light) + Vector2(2, -7)], 2.0, 2.0, ROSE)
	var sun: Vector2 = _arc(1.0)
	mesh.circle(sun, 8.0, AMBER)
	for ray: int in 10:
		var way: Vector2 = Vector2.from_angle(TAU * ray / 10.0)
		mesh.stroke([sun + way * 11.0, sun + way * 17.0], 2.4, 0.6, AMBER)


func _show_reading() -> void:
	_moon.position = _arc(value)


func _arc(along: float) -> Vector2:
	var across: float = along * 2.0 - 1.0
	return Vector2(lerpf(14.0, size.x - 14.0, along), 10.0 + (size.y - 26.0) * across * across)
