extends Node
## Sounds each footfall by what is under it: water or stone by their groups, and otherwise turf.

## How far a Path3D in a group reaches on either side of its curve.
const PATH_REACH: float = 1.1
const WALKING_LEVEL: float = 0.55

var _stone: Array[Node]
var _water: Array[Node]


func _ready() -> void:
	_stone = get_tree().get_nodes_in_group(&"sounds_stone")
	_water = get_tree().get_nodes_in_group(&"sounds_water")


func step(at: Vector3, running: bool) -> void:
	var sound: AudioStreamPlayer = $Turf
	if _stone.any(_covers.bind(at)):
		sound = $Stone
	elif _water.any(_covers.bind(at)):
		sound = $Water
	sound.volume_linear = 1.0 if running else WALKING_LEVEL
	sound.play()


func _covers(ground: Node3D, at: Vector3) -> bool:
	var point: Vector3 = ground.to_local(at)
	if ground is Path3D:
		return (ground as Path3D).curve.get_closest_point(point).distance_to(point) <= PATH_REACH
	var box: AABB = (ground as VisualInstance3D).get_aabb()
	return box.has_point(Vector3(point.x, box.get_center().y, point.z))
