extends HuntDoor
## A pair of doors that open as the player walks into them, and swing shut behind.
## The Vicar must stop to open them, and he leaves them open.

## They open this near, and sooner by as far as the player goes in so many seconds.
const ARMS_LENGTH: float = 0.7
const LEAD_TIME: float = 0.3
## They do not shut on a stalker who is this near.
const HELD_WITHIN: float = 1.6
const SWING_TIME: float = 0.35
const WIDE_OPEN: float = 1.75

## How far off it is drawn, for a door between two rooms. At 0 it always is.
@export var drawn_within: float = 0.0

var _player: VillagePlayer
var _was_walked_through: bool = false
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
	set_physics_process(false)
	_on_changed()
	_hang(0.0)
	_follow_the_night.call_deferred()


func _physics_process(_delta: float) -> void:
	var at: Vector3 = to_local(_player.global_position)
	var stride: Vector3 = _player.velocity * global_basis * LEAD_TIME
	var closing: float = maxf(-stride.z * signf(at.z), 0.0)
	var is_before_it: bool = minf(absf(at.x), absf(at.x + stride.x)) < width / 2.0 and absf(at.y) < 1.0
	if is_before_it and absf(at.z) < ARMS_LENGTH + closing:
		_was_walked_through = true
		open = true


func _follow_the_night() -> void:
	var vigil := get_tree().get_first_node_in_group(&"village_vigil") as VillageVigil
	if vigil:
		vigil.restarted.connect(func() -> void: open = false)


func _on_approach_body_entered(body: Node3D) -> void:
	if body is VillagePlayer:
		_player = body
		set_physics_process(true)


func _on_approach_body_exited(body: Node3D) -> void:
	if body != _player:
		return
	set_physics_process(false)
	if _was_walked_through and is_inside_tree() and _nearest_stalker().length() > HELD_WITHIN:
		open = false
	_was_walked_through = false


## Where it stands, in the door's own space.
func _nearest_stalker() -> Vector3:
	var nearest := Vector3.INF
	for brain: StalkerBrain in get_viewport().find_children("*", "StalkerBrain", true, false):
		var at: Vector3 = to_local(brain.global_position)
		if brain.active and at.length() < nearest.length():
			nearest = at
	return nearest


## The leaves swing away from whoever opens them, and stop nobody until they are shut.
func _on_changed() -> void:
	(leaf as CollisionObject3D).collision_layer = 0 if open else 1
	var wanted: float = 0.0
	if open:
		var opener: Vector3 = to_local(_player.global_position) if _was_walked_through else _nearest_stalker()
		wanted = WIDE_OPEN if opener.z > 0.0 else -WIDE_OPEN
	if _swinging:
		_swinging.kill()
	_swinging = create_tween().set_trans(Tween.TRANS_QUAD).set_ease(Tween.EASE_OUT)
	_swinging.tween_method(_hang, _angle, wanted, SWING_TIME)


func _hang(angle: float) -> void:
	_angle = angle
	var hinge := Vector3(width / 2.0 - 0.04, 0.0, 0.0)
	_leaves.multimesh.set_instance_transform(0, Transform3D(Basis(Vector3.UP, angle), -hinge))
	_leaves.multimesh.set_instance_transform(1, Transform3D(Basis(Vector3.UP, PI - angle), hinge))
