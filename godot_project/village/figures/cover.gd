extends RefCounted
## Takes the player's figure into the hiding place where they have stopped, and draws its door to.
## The player's body stays where it stood, so the controls and the rules are as ever.

const TIME_IN: float = 0.45
const TIME_OUT: float = 0.15
## By the place's `kind`, in its own space: where the figure ends up, the point that it swerves toward on the way,
## its posture, and how far the open door turns on its hinge.
const NOOKS: Array[Dictionary] = [
	{"at": Vector3(0.25, 0.0, -0.4), "by": Vector3.ZERO, "posture": &"cowering", "door": Vector3.ZERO},
	{"at": Vector3(-0.08, -0.78, 0.5), "by": Vector3(0, 0.4, 0), "posture": &"peering", "door": Vector3(0, 0, 1.58)},
	{"at": Vector3(-0.14, 0.3, 0.84), "by": Vector3(0.1, 0.3, -0.4), "posture": &"peering", "door": Vector3(0, 1.3, 0)},
	{"at": Vector3(0.0, -0.08, 0.0), "by": Vector3.ZERO, "posture": &"cowering", "door": Vector3.ZERO},
]

## How far in the figure is, from 0 to 1.
var depth: float = 0.0
## The place that it is in or leaving.
var place: HidingPlace

var _nook: Dictionary
var _door: Node3D
var _door_open: Basis


## The figure goes in while `is_still`, and comes out as soon as the player moves.
func advance(player: VillagePlayer, is_hidden: bool, is_still: bool, delta: float) -> void:
	if is_hidden and not is_instance_valid(place):
		_find(player)
	if not is_instance_valid(place):
		depth = 0.0
		return
	var stays: bool = is_hidden and place.occupied
	var goes_in: bool = stays and is_still and not _nook.is_empty()
	depth = clampf(depth + (delta / TIME_IN if goes_in else -delta / TIME_OUT), 0.0, 1.0)
	# A new night takes the player away at once.
	if not stays and player.global_position.distance_to(place.global_position) > place.radius * 2.0:
		depth = 0.0
	if is_instance_valid(_door):
		_door.basis = _door_open * Basis.from_euler((_nook.door as Vector3) * smoothstep(0.55, 1.0, depth))
	if depth == 0.0 and not stays:
		place = null


## Where the figure is, for a player who stands at `feet`.
func position_from(feet: Vector3) -> Vector3:
	var by: Vector3 = place.to_global(_nook.by as Vector3)
	return feet.bezier_interpolate(by, by, place.to_global(_nook.at as Vector3), minf(depth / 0.75, 1.0))


func posture() -> StringName:
	return _nook.posture


## Behind a door, the figure can face only the way out.
func has_door() -> bool:
	return is_instance_valid(_door)


func _find(player: VillagePlayer) -> void:
	for candidate: HidingPlace in player.get_viewport().find_children("*", "HidingPlace", true, false):
		if candidate.occupied:
			place = candidate
			_nook = NOOKS[place.kind] if place.kind < NOOKS.size() else {}
			_door = place.get_node_or_null(^"Props/Door") if _nook else null
			if _door:
				_door_open = _door.basis
			return
