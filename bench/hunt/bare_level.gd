extends "../setup.gd"
## A player who runs round the middle of the town with the lantern raised. The setups that extend this
## add the stalkers; by itself it is the frame that they are measured over.

const Town := preload("town.gd")

const RUNNING_SPEED := 4.5

static var _capsule := CapsuleMesh.new()

var player := Node3D.new()
var bodies: Array[Node3D] = []

var _lap := Curve3D.new()
var _walked := PackedFloat32Array()
var _seen_at := PackedVector3Array()
var _chasing := 0
var _frames := 0


func _init(count: int) -> void:
	for corner: Vector2 in [Vector2(3, 3), Vector2(5, 3), Vector2(5, 5), Vector2(3, 5), Vector2(3, 3)]:
		_lap.add_point(Town.crossing(corner.x, corner.y))
	player.add_child(Camera3D.new())
	add_child(player)
	drive(0)
	seed(count)
	for index in count:
		var points := PackedVector3Array()
		for _point in 4:
			points.append(Town.crossing(randi_range(1, Town.BLOCKS - 1), randi_range(1, Town.BLOCKS - 1)))
		# The first starts on the player's heels, so that even a lone stalker has a chase.
		if index == 0:
			points[0] = Town.crossing(2.5, 3)
		points[0] += Vector3(randf_range(-1.0, 1.0), 0.0, randf_range(-1.0, 1.0))
		var body := MeshInstance3D.new()
		body.mesh = _capsule
		if add_stalker(points, body):
			bodies.append(body)
		else:
			body.free()
	_walked.resize(bodies.size())


## Adds one that starts at the first point of its round. Returns whether it took the body.
func add_stalker(_points: PackedVector3Array, _body: Node3D) -> bool:
	return false


func chasers() -> int:
	return 0


## Where a runner is who set off `share` of a lap ahead of the player.
func on_the_lap(frame: int, share := 0.0) -> Vector3:
	var length := _lap.get_baked_length()
	return _lap.sample_baked(fmod(frame * RUNNING_SPEED / 60.0 + share * length, length))


func drive(frame: int) -> void:
	player.position = on_the_lap(frame)


func watch() -> void:
	for index in bodies.size():
		if _frames == 0:
			_seen_at.append(bodies[index].global_position)
		_walked[index] += _seen_at[index].distance_to(bodies[index].global_position)
		_seen_at[index] = bodies[index].global_position
	_frames += 1
	_chasing += chasers()


func fault() -> String:
	if bodies.is_empty():
		return ""
	var walked := _walked.duplicate()
	walked.sort()
	# In a crowd, a few may stand in a queue.
	var slow := walked[int(walked.size() * 0.1)] * 60.0 / _frames
	if slow < 0.5:
		return "a tenth of the stalkers averaged under %.2f m/s" % slow
	var share := _chasing / float(_frames * bodies.size())
	return "" if share >= 0.03 else "only %.1f%% of the ticks were in a chase" % (100.0 * share)
