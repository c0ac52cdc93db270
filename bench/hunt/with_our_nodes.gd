extends "bare_level.gd"
## The stalkers as StalkerBrain nodes under one director.

var director := HuntDirector.new()
## The state that the check counts as a chase.
var hunting_state := &"chase"

var _brains: Array[StalkerBrain] = []


func _init(count: int) -> void:
	super(count)
	director.player = player
	# A catch would blind every stalker for the grace, and flatter this setup.
	director.vicar_catch_range = 0.0
	director.grace_time = 0.0
	add_child(director)


func add_stalker(points: PackedVector3Array, body: Node3D) -> bool:
	var path := Path3D.new()
	path.curve = Curve3D.new()
	for point in points:
		path.curve.add_point(point)
	add_child(path)
	var container := Node3D.new()
	container.add_child(body)
	add_child(container)
	var brain := StalkerBrain.new()
	brain.position = points[0]
	brain.round_path = path
	brain.body_container = container
	director.add_child(brain)
	_brains.append(brain)
	return true


func chasers() -> int:
	return _brains.filter(func(brain: StalkerBrain) -> bool: return brain.state == hunting_state).size()
