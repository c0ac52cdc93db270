extends "../row.gd"
## What the gizmos, overlays and warnings add to the editor's frames while a level is open and untouched.

const IN_EDITOR := true
const FRAMES := 240

## An exported game does not know the class by name, and has this script too.
var _editor: Object = Engine.get_singleton(&"EditorInterface")


func run() -> void:
	OS.low_processor_usage_mode_sleep_usec = 0
	await _editor.get_resource_filesystem().sources_changed
	await _compare("stalkers, doors and places", _hunt, 10)
	await _compare("shelves", _cliff, 50)


func _compare(what: String, make: Callable, count: int) -> void:
	var bare := await _time(Node3D.new())
	var costs: Array[float] = []
	for size: int in [count, 10 * count]:
		var frames := await _time(make.call(size))
		costs.append(maxf(frames.mean - bare.mean, 1.0))
		var figures := [costs[-1] / 1000.0, frames.percentile_99 / 1000.0]
		report("Editor, %d %s" % [size, what], "%.2f ms a frame; 99th percentile %.1f ms" % figures)
	at_most("Editor, %d to %d, time" % [count, 10 * count], costs[1] / costs[0], 12.0, "×")


func _time(level: Node) -> Frames:
	var path := "res://level_%d.tscn" % level.get_instance_id()
	var count := level.find_children("*", "", true, false).size()
	for node in level.find_children("*", "", true, false):
		node.owner = level
	level.name = "Level"
	var scene := PackedScene.new()
	scene.pack(level)
	level.free()
	ResourceSaver.save(scene, path)
	_editor.open_scene_from_path(path)
	var frames := Frames.new()
	for _repeat in 3:
		frames.add(await _play(Setup.new(), FRAMES, false))
	check(_editor.get_edited_scene_root().find_children("*").size() == count, "the level did not open")
	_editor.close_scene()
	await get_tree().process_frame
	return frames


func _hunt(count: int) -> Node:
	var level := HuntDirector.new()
	for index in count:
		for node: Node3D in [StalkerBrain.new(), HuntDoor.new(), HidingPlace.new()]:
			node.position = Vector3(index % 10, 0.0, level.get_child_count()) * 3.0
			level.add_child(node, true)
	return level


func _cliff(count: int) -> Node:
	var level := CrowCliff.new()
	for index in count:
		var shelf := CliffShelf.new()
		shelf.position = Vector2(index % 2 * 150.0, index * -70.0)
		shelf.kind = CliffShelf.KIND_ROOST if index == count - 1 else shelf.kind
		level.add_child(shelf, true)
	var crow := CrowController.new()
	crow.cliff = level
	crow.survival = false
	level.add_child(crow, true)
	return level
