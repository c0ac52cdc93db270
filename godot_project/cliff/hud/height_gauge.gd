extends "gauge.gd"
## The way from the sea to the nest, with the crow on it, and the ghost if there is one.

## From 0 to 1, or NAN.
var ghost: float = NAN:
	set(share):
		ghost = share
		_diamond.visible = not is_nan(share)
		if _diamond.visible:
			_diamond.position = _point(clampf(share, 0.0, 1.0))

var _climbed: Part = _add_part()
var _diamond: Part = _add_part()
var _marker: Part = _add_part()


func _init() -> void:
	# One pixel high, and stretched.
	_climbed.mesh.quad(Vector2(-1.75, 0), Vector2(1.75, 0), Vector2(1.75, 1), Vector2(-1.75, 1), AMBER, AMBER)
	_diamond.mesh.fill(MeshBuilder2D.path([-9, 0, 0, -7, 9, 0, 0, 7]), Color(0.65, 0.85, 1.0))
	_diamond.hide()
	_marker.mesh.circle(Vector2.ZERO, 15.0, NIGHT)
	_marker.mesh.circle(Vector2.ZERO, 13.5, PALE)
	var head: Transform2D = MeshBuilder2D.place(Vector2(2.5, -1), 0.1, Vector2(-0.72, 0.72))
	_marker.mesh.append(CrowLook.head_mesh(), head)


func _draw_frame(mesh: MeshBuilder2D) -> void:
	mesh.stroke([_point(0.0), _point(1.0)], 7.0, 7.0, Color(NIGHT, 0.55))
	mesh.stroke([_point(0.0), _point(1.0)], 2.0, 2.0, Color(PALE, 0.55))
	for quarter: float in [0.25, 0.5, 0.75]:
		mesh.stroke([_point(quarter) - Vector2(5, 0), _point(quarter) + Vector2(5, 0)], 2.0, 2.0, Color(PALE, 0.7))
	var nest: Vector2 = _point(1.0) + Vector2(0, -18)
	mesh.circle(nest, 19.0, NIGHT)
	for twig: int in 9:
		var middle: Vector2 = nest + Vector2((twig % 3 - 1) * (7.0 - twig * 0.4), floorf(twig / 3.0) * 4.0 - 1.0)
		var way: Vector2 = Vector2.from_angle((1 - twig % 3) * 0.55 + 0.15 * sin(twig * 5.0)) * 8.0
		mesh.stroke([middle - way, middle + way], 2.2, 1.2, AMBER.darkened(0.12 * (twig % 4)))


func _show_reading() -> void:
	var at: Vector2 = _point(value)
	_marker.position = at
	_climbed.transform = Transform2D(Vector2.RIGHT, Vector2(0.0, size.y - at.y + 1.0), at)


func _point(along: float) -> Vector2:
	return Vector2(size.x / 2.0, size.y * (1.0 - along))
