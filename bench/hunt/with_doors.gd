extends "with_our_nodes.gd"
## Twenty stalkers, and shut doors that stand in the streets. Twice a second a script opens or shuts one.

const STALKERS := 20
const LEAF := Vector3(1.2, 2.0, 0.1)

var _doors: Array[HuntDoor] = []
var _opened := 0


func _init(count: int) -> void:
	super(STALKERS)
	var box := BoxShape3D.new()
	box.size = LEAF
	for _index in count:
		var shape := CollisionShape3D.new()
		shape.shape = box
		shape.position.y = LEAF.y / 2.0
		var door := HuntDoor.new()
		door.leaf = StaticBody3D.new()
		door.leaf.add_child(shape)
		door.add_child(door.leaf)
		door.position = Town.crossing(randi_range(1, Town.BLOCKS - 1), randf_range(1.0, Town.BLOCKS - 1.0))
		door.opened.connect(func() -> void: _opened += 1)
		add_child(door)
		_doors.append(door)


func drive(frame: int) -> void:
	super(frame)
	if frame % 30 == 29 and _doors:
		var door := _doors[frame % _doors.size()]
		door.open = not door.open


func fault() -> String:
	return "no door opened" if _doors and _opened == 0 else super()
