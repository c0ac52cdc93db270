extends "../engine_test.gd"
## A test in the real editor, on a copy of the project that is thrown away afterwards.

const HUNT_EXAMPLE = "res://addons/vicar_and_crow/examples/hunt.tscn"


## Opens a scene as it is on disk, and returns its root.
func edit(scene_path: String):
	while EditorInterface.get_edited_scene_root():
		EditorInterface.close_scene()
		# The editor turns to the next open scene in a deferred call.
		await ticks(2)
	EditorInterface.open_scene_from_path(scene_path)
	await seconds(0.5)
	return EditorInterface.get_edited_scene_root()


func select(node: Node) -> void:
	EditorInterface.get_selection().clear()
	EditorInterface.get_selection().add_node(node)
	EditorInterface.edit_node(node)
	await seconds(0.3)


func undo() -> void:
	var histories := EditorInterface.get_editor_undo_redo()
	var scene := EditorInterface.get_edited_scene_root()
	# Only the editor's own menu keeps its histories in step.
	for menu: PopupMenu in tree.root.find_children("Scene", "PopupMenu", true, false):
		for item in menu.item_count:
			if menu.get_item_text(item).begins_with("Undo"):
				check(histories.get_history_undo_redo(histories.get_object_history_id(scene)).has_undo())
				menu.id_pressed.emit(menu.get_item_id(item))
	await ticks(2)


## The configuration warnings that the Scene dock shows beside a node, once they have caught up.
func warnings_of(node: Node) -> String:
	await seconds(1.5)
	var dock := tree.root.find_children("*", "SceneTreeDock", true, false)[0]
	for list: Tree in dock.find_children("*", "Tree", true, false):
		var item := list.get_root()
		while item:
			if item.get_metadata(0) is NodePath and item.get_metadata(0) == node.get_path():
				var tips := range(item.get_button_count(0)).map(func(it): return item.get_button_tooltip_text(0, it))
				return " ".join(tips.filter(func(tip): return "warning" in tip)).replace("\n    ", " ")
			item = item.get_next_in_tree()
	return "it is not in the Scene dock"


## The control that takes the mouse over a 3D view.
func surface_of(view: SubViewport) -> Control:
	return view.get_parent().get_parent().get_children().filter(func(it): return it.get_class() == "Control")[0]


## Drags with the left button over a control that takes the mouse.
func drag(surface: Control, from: Vector2, to: Vector2) -> void:
	for step in [[from, 0, 0], [from, 1, 1], [from.lerp(to, 0.5), 0, 1], [to, 0, 1], [to, 1, 0]]:
		await mouse(surface, step[0], step[1], step[2])


## Moves the mouse, or with `clicks` presses or releases its left button. `is_down` is how that leaves the button.
func mouse(surface: Control, at: Vector2, clicks: bool, is_down: bool) -> void:
	var event: InputEventMouse = InputEventMouseButton.new() if clicks else InputEventMouseMotion.new()
	event.position = at
	event.button_mask = int(is_down)
	if clicks:
		event.button_index = MOUSE_BUTTON_LEFT
		event.pressed = is_down
	surface.gui_input.emit(event)
	await ticks(2)
