extends Node
## Sounds each footfall by what is under it: water among reeds and at a pool's edge, stone on what is in the group
## `sounds_stone`, and otherwise turf.

## How far the paving reaches on either side of a path's curve, and the shallows beyond deep water.
const PAVING_REACH: float = 1.3
const SHALLOWS: float = 0.9
const REEDS: int = 3
const WALKING_LEVEL: float = 0.55

var places: Array[Node]


func step(at: Vector3, running: bool) -> void:
	var sound: AudioStreamPlayer = $Turf
	if places.any(_wades_in) or get_tree().get_nodes_in_group(&"village_water").any(_laps.bind(at)):
		sound = $Water
	elif get_tree().get_nodes_in_group(&"sounds_stone").any(_paves.bind(at)):
		sound = $Stone
	sound.volume_linear = 1.0 if running else WALKING_LEVEL
	sound.play()


func _wades_in(place: HidingPlace) -> bool:
	return place.occupied and place.kind == REEDS


func _laps(water: CollisionShape3D, at: Vector3) -> bool:
	var point: Vector3 = water.to_local(at)
	if water.shape is CylinderShape3D:
		return point.slide(Vector3.UP).length() <= (water.shape as CylinderShape3D).radius + SHALLOWS
	var box := water.shape as BoxShape3D
	return box != null and AABB(-box.size / 2.0, box.size).grow(SHALLOWS).has_point(point)


func _paves(ground: Node3D, at: Vector3) -> bool:
	var point: Vector3 = ground.to_local(at)
	if ground is Path3D:
		return (ground as Path3D).curve.get_closest_point(point).distance_to(point) <= PAVING_REACH
	if ground is CollisionShape3D:
		var box := (ground as CollisionShape3D).shape as BoxShape3D
		return box != null and AABB(-box.size / 2.0, box.size).has_point(point.slide(Vector3.UP))
	var look := ground as VisualInstance3D
	return look != null and look.get_aabb().has_point(Vector3(point.x, look.get_aabb().get_center().y, point.z))
