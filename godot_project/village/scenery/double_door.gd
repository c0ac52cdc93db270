extends HuntDoor
## Swings a pair of leaves as the door opens and shuts. The vigil and the Vicar work it.

const SWING_TIME: float = 0.35
const WIDE_OPEN: float = 1.75

## How far off it is drawn, for a door between two rooms. At 0 it always is.
@export var drawn_within: float = 0.0

## The leaves' turn toward -Z, in radians.
var _angle: float = 0.0
var _swinging: Tween

@onready var _leaves: MultiMeshInstance3D = $Leaves
@onready var _creak: AudioStreamPlayer3D = $Creak


func _ready() -> void:
	_leaves.visibility_range_end = drawn_within
	_creak.stream = PcmVoices.varied(&"hunt_hide_wood")
	opened.connect(_creak.play)
	closed.connect(_creak.play)
	opened.connect(_on_changed)
	closed.connect(_on_changed)
	_on_changed()
	_hang(0.0)


## Where the nearer of the player and the Vicar stands, in the door's own space.
func _opener() -> Vector3:
	var nearest := Vector3.INF
	var vigil := get_tree().get_first_node_in_group(&"village_vigil") as VillageVigil
	for figure: Node3D in [vigil.player, vigil.vicar] if vigil else []:
		if figure and to_local(figure.global_position).length() < nearest.length():
			nearest = to_local(figure.global_position)
	return nearest


## The leaves swing away from whoever opens them, and stop nobody until they are shut.
func _on_changed() -> void:
	(leaf as CollisionObject3D).collision_layer = 0 if open else 1
	var wanted: float = 0.0
	if open:
		wanted = WIDE_OPEN if _opener().z > 0.0 else -WIDE_OPEN
	if _swinging:
		_swinging.kill()
	_swinging = create_tween().set_trans(Tween.TRANS_QUAD).set_ease(Tween.EASE_OUT)
	_swinging.tween_method(_hang, _angle, wanted, SWING_TIME)


func _hang(angle: float) -> void:
	_angle = angle
	var hinge := Vector3(width / 2.0 - 0.04, 0.0, 0.0)
	_leaves.multimesh.set_instance_transform(0, Transform3D(Basis(Vector3.UP, angle), -hinge))
	_leaves.multimesh.set_instance_transform(1, Transform3D(Basis(Vector3.UP, PI - angle), hinge))
