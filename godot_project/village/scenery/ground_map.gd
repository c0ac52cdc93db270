@tool
extends Node2D
## Paints the map that the ground, the grass and the mist read: paving in red, water in green, and in
## blue the ground that something stands on. It reads the paths' curves and the pieces' colliders, so
## water is drawn where it stops the player. In the editor it follows the pieces as they are dragged.

## The part of the world that the map covers, in x and z.
const AREA: Rect2 = Rect2(-72, -60, 144, 144)
const PATHS: StringName = &"village_paths"
const WATER: StringName = &"village_water"
## An edge is blurred by painting it this many times, each a little wider.
const COATS: int = 8
const PAVING_STEP: float = 0.4

## A soft white disc.
@export var brush: Texture2D

var _painted: int = 0


func _ready() -> void:
	RenderingServer.global_shader_parameter_set(
		&"village_map_area", Vector3(AREA.position.x, AREA.position.y, AREA.size.x)
	)
	RenderingServer.global_shader_parameter_set(&"village_ground_map", get_viewport().get_texture().get_rid())
	set_process(Engine.is_editor_hint())


func _process(_delta: float) -> void:
	if _layout() != _painted:
		queue_redraw()


func _draw() -> void:
	if DisplayServer.get_name() == "headless":
		return
	_painted = _layout()
	for node: Node3D in _marked():
		if node is Path3D:
			_pave(node as Path3D)
		elif node is CollisionShape3D:
			_outline(node as CollisionShape3D)
		else:
			_dab(node.global_position, 3.2, Color.BLUE)
			_dab(node.global_position, 3.2, Color.BLUE)
	# Through the server, so that the editor has no changed property to save.
	RenderingServer.viewport_set_update_mode(get_viewport().get_viewport_rid(), RenderingServer.VIEWPORT_UPDATE_ONCE)


## The paths, the colliders of what stands, and the hiding places, round which the grass is trodden.
func _marked() -> Array[Node]:
	var level: Node = owner.owner if owner.owner else owner
	return level.find_children("*", "Node3D").filter(
		func(node: Node) -> bool:
			var stands: bool = node is CollisionShape3D and node.get_parent() is StaticBody3D
			return stands or node.is_in_group(PATHS) or node is HidingPlace
	)


func _layout() -> int:
	var layout: Array = []
	for node: Node3D in _marked():
		layout.append(node.global_transform)
		if node is Path3D and (node as Path3D).curve:
			layout.append((node as Path3D).curve.get_baked_points())
	return layout.hash()


func _pave(path: Path3D) -> void:
	if path.curve == null or path.curve.point_count < 2:
		return
	for step: int in ceili(path.curve.get_baked_length() / PAVING_STEP) + 1:
		_dab(path.to_global(path.curve.sample_baked(step * PAVING_STEP)), 2.5, Color(0.25, 0, 0))


func _dab(at: Vector3, radius: float, colour: Color) -> void:
	draw_texture_rect(brush, Rect2(_pixel(at), Vector2.ZERO).grow(radius * _pixels_per_metre()), false, colour)


func _outline(collider: CollisionShape3D) -> void:
	var plan := PackedVector2Array()
	var heights: Array[float] = []
	for corner: Vector3 in _corners(collider.shape):
		plan.append(_pixel(collider.to_global(corner)))
		heights.append(collider.to_global(corner).y)
	# Roofs and lintels do not touch the ground, and the ground does not stand on itself.
	if plan.is_empty() or heights.min() > 0.3 or heights.max() < 0.1:
		return
	var is_water: bool = collider.is_in_group(WATER)
	var hull: PackedVector2Array = Geometry2D.convex_hull(plan)
	for coat: int in COATS:
		var spread: float = lerpf(-1.0, 1.3, coat / (COATS - 1.0)) if is_water else coat * 0.13 - 0.1
		for edge: PackedVector2Array in Geometry2D.offset_polygon(
			hull, spread * _pixels_per_metre(), Geometry2D.JOIN_SQUARE
		):
			_fill(edge, Color((Color.GREEN if is_water else Color.BLUE) / COATS, 1.0))


## As a fan, because `draw_colored_polygon` refuses an outline with corners that nearly meet.
func _fill(convex: PackedVector2Array, colour: Color) -> void:
	var fan := PackedInt32Array()
	for corner: int in range(2, convex.size()):
		fan.append_array([0, corner - 1, corner])
	RenderingServer.canvas_item_add_triangle_array(get_canvas_item(), fan, convex, [colour])


func _corners(shape: Shape3D) -> PackedVector3Array:
	var corners := PackedVector3Array()
	if shape is BoxShape3D:
		var size: Vector3 = (shape as BoxShape3D).size
		for corner: int in 8:
			corners.append(AABB(-size / 2.0, size).get_endpoint(corner))
	elif shape is CylinderShape3D:
		var cylinder := shape as CylinderShape3D
		for corner: int in 48:
			var end: float = cylinder.height * (corner % 2 - 0.5)
			corners.append(Vector3(cylinder.radius, end, 0).rotated(Vector3.UP, TAU * corner / 48.0))
	elif shape is ConvexPolygonShape3D:
		corners = (shape as ConvexPolygonShape3D).points
	return corners


func _pixel(at: Vector3) -> Vector2:
	return (Vector2(at.x, at.z) - AREA.position) * _pixels_per_metre()


func _pixels_per_metre() -> float:
	return get_viewport_rect().size.x / AREA.size.x
