extends "../../engine/editor/editor_fixture.gd"
## The editor's tools, worked with the mouse.

const Reel := preload("../../engine/reel.gd")
const WIDTH := 800
const POINTER := [0, 0, 0, 22, 6, 16, 15, 16]

var reel: Reel
## The system's own pointer is not in the picture.
var pointer: Polygon2D


func begin(title: String, scene_path: String, screen: String) -> Node:
	# The editor would draw only when it saw a need to.
	OS.low_processor_usage_mode = false
	tree.root.size = Vector2i(1120, 630)
	var scene = await edit(scene_path)
	EditorInterface.set_main_screen_editor(screen)
	EditorInterface.distraction_free_mode = true
	pointer = Polygon2D.new()
	pointer.polygon = MeshBuilder2D.path(POINTER)
	pointer.position = tree.root.size / 2.0
	add(pointer)
	reel = Reel.new(self, title, WIDTH)
	await seconds(1)
	return scene


func choose(menu_item: String) -> void:
	for menu: PopupMenu in tree.root.find_children("*", "PopupMenu", true, false):
		for item in menu.item_count:
			if menu.get_item_text(item) == menu_item and is_on_screen(menu):
				menu.id_pressed.emit(menu.get_item_id(item))


func is_on_screen(menu: Node) -> bool:
	return is_on_screen(menu.get_parent()) if menu is PopupMenu else menu is Control and menu.is_visible_in_tree()


func point_at(spot: Vector2) -> void:
	var from := pointer.position
	await reel.roll(0.5, func(share): pointer.position = from.lerp(spot, smoothstep(0, 1, share)))


func drag_slowly(surface: Control, from: Vector2, to: Vector2, duration: float) -> void:
	await point_at(surface.global_position + from)
	await mouse(surface, from, false, false)
	await mouse(surface, from, true, true)
	var move := func(share):
		var at := from.lerp(to, smoothstep(0, 1, share))
		pointer.position = surface.global_position + at
		await mouse(surface, at, false, true)
	await reel.roll(duration, move)
	await mouse(surface, to, true, false)


func film_hunt():
	var scene = await begin("editor-hunt", HUNT_EXAMPLE, "3D")
	var brain: StalkerBrain = scene.get_node("Hunt/Stalker")
	brain.view_angle = 100
	brain.rotation_degrees.y = 180
	await select(brain)
	# Godot's own arrows and polygons would hide the handles.
	choose("View Transform Gizmo")
	choose("NavigationRegion3D")
	var view := EditorInterface.get_editor_viewport_3d()
	var surface := surface_of(view)
	var camera := view.get_camera_3d()
	camera.look_at_from_position(Vector3(5, 23, 17), Vector3(5, 0, 1))
	await reel.roll(0.5)
	var corner := brain.round_path.curve.get_point_position(2)
	for move in [[brain.position + Vector3(26, 0, 0), Vector3(-9, 0, 0)], [corner, Vector3(4, 0, 5)]]:
		await drag_slowly(
			surface, camera.unproject_position(move[0]), camera.unproject_position(move[0] + move[1]), 1.2
		)
	near(brain.get_parent().vicar_sight, 17.0, 0.3)

	var button = tree.root.find_child("HuntPlaytestButton", true, false)
	var panel = tree.root.find_children("*", "HuntPlaytestPanel", true, false)[0]
	await point_at(button.get_global_rect().get_center())
	# Saving shows a progress bar, which a deferred call may not.
	await tree.process_frame
	button.pressed.emit()
	await reel.roll(0.5)
	# The bots play in a process of their own, in real time. The film leaves out the wait.
	while panel.get_node("Running").visible:
		OS.delay_msec(20)
		await ticks(1)
	check("careful" in panel.get_node("Findings/Report").text)
	await reel.roll(3)
	panel.get_parent().hide()


func film_climb():
	var scene = await begin("editor-climb", "res://addons/vicar_and_crow/examples/climb.tscn", "2D")
	var shelf: CliffShelf = scene.get_node("Cliff/Lip")
	var surface: Control = tree.root.find_children("*", "CanvasItemEditorViewport", true, false)[0]
	for piece in scene.get_node("Cliff").get_shelves():
		EditorInterface.get_selection().add_node(piece)
	await seconds(0.3)
	choose("Frame Selection")
	for zoom in tree.root.find_children("*", "EditorZoomWidget", true, false).filter(is_on_screen):
		zoom.emit_signal("zoom_changed", 0.58)
	await select(shelf)
	await reel.roll(1)
	var to_screen := scene.get_viewport_transform() as Transform2D
	var grip := shelf.position
	for move in [Vector2(-40, -55), Vector2(40, 55)]:
		var from: Vector2 = to_screen * grip
		grip += move
		# The solver's thread keeps real time, which passes as the frames are drawn.
		await drag_slowly(surface, from, to_screen * grip, 1.2)
		near(shelf.position, grip, 3.0)
		await reel.roll(1.2)
