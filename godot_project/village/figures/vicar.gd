@tool
extends "figure.gd"
## The Vicar's body. His brain moves it; this poses it, so that his state can be read from far off.

const POSES: Dictionary[StringName, Dictionary] = {
	# Bowed, his hands joined.
	&"patrol":
	{
		"waist": Vector3(-13, 0, 0),
		"chest": Vector3(-40, 0, 0),
		"head": Vector3(16, 0, 0),
		"cape": Vector3(10, 0, 0),
		"arm": Vector3(44, 14, 4),
		"forearm": Vector3(96, 6, 0),
		"hand": Vector3(50, 0, 10),
	},
	# Drawn up, his head cocked and a hand to where the ear would be.
	&"investigate":
	{
		"waist": Vector3(0, 0, -7),
		"chest": Vector3(0, 0, -13),
		"head": Vector3(4, 0, -32),
		"arm_l": Vector3(10, 0, -78),
		"forearm_l": Vector3(0, 0, -132),
		"hand_l": Vector3(0, 0, -24),
		"arm_r": Vector3(0, 0, 26),
	},
	# Stooped and turning, his arms out to feel for you.
	&"search":
	{
		"waist": Vector3(-16, 0, 0),
		"chest": Vector3(-38, 0, 0),
		"head": Vector3(30, 0, 0),
		"arm": Vector3(24, 0, 54),
		"forearm": Vector3(24, 0, -8),
		"hand": Vector3(20, 0, 14),
	},
	# Pitched forward, one hand reaching and one high.
	&"chase":
	{
		"hips": Vector3(-19, 0, 0),
		"waist": Vector3(-16, 0, 0),
		"chest": Vector3(-8, 0, 0),
		"head": Vector3(50, 0, 9),
		"cape": Vector3(-42, 0, 0),
		"arm_l": Vector3(122, 22, -12),
		"arm_r": Vector3(142, -34, 34),
		"forearm_l": Vector3(14, 0, 8),
		"forearm_r": Vector3(52, 0, -8),
		"hand": Vector3(-38, 0, 0),
	},
	# No state of his brain: the catch, as the player sees it.
	&"seize":
	{
		"waist": Vector3(-14, 0, 0),
		"chest": Vector3(-16, 0, 0),
		"head": Vector3(46, 0, 14),
		"arm": Vector3(62, -14, 8),
		"forearm": Vector3(104, 0, -8),
		"hand": Vector3(10, 0, 0),
	},
	# Sated: leaning back, his hands crossed on his breast.
	&"withdraw":
	{
		"waist": Vector3(8, 0, 0),
		"chest": Vector3(10, 0, 0),
		"head": Vector3(22, 0, 0),
		"arm": Vector3(12, 38, 0),
		"forearm": Vector3(134, 8, 0),
	},
}
## He snaps into a chase and toward a noise, and sinks into the rest.
const QUICKNESS: Dictionary[StringName, float] = {&"chase": 9.0, &"investigate": 11.0}
const SLOWNESS: float = 3.0
## From farther off, his breathing and his twitches are smaller than a pixel.
const STILL_BEYOND: float = 45.0
## This far behind the camera, neither he nor his shadow is in the picture.
const BEHIND: float = 3.0

@export var brain: StalkerBrain
## Which of `POSES` he is in. With a brain, it is the brain's state.
@export var pose: StringName = &"patrol"

var _clock: float = 0.0
var _sweep: float = 0.0
var _haste: float = 0.0


func _ready() -> void:
	build_from(preload("vicar_model.gd"))
	cloth.set_shader_parameter(&"rim", 0.42)
	apply_pose(POSES[pose], 1.0, {})
	set_process(not Engine.is_editor_hint())


func _process(delta: float) -> void:
	if brain:
		# Held, he prays.
		pose = &"patrol" if brain.held else brain.state
	var share: float = 1.0 - exp(-QUICKNESS.get(pose, SLOWNESS) * delta)
	_clock += delta
	_sweep = lerpf(_sweep, float(pose == &"search"), share)
	_haste = lerpf(_haste, float(pose == &"chase" or pose == &"seize"), share)
	cloth.set_shader_parameter(&"haste", _haste)
	var eye: Camera3D = get_viewport().get_camera_3d()
	var from_eye: Vector3 = eye.to_local(global_position) if eye else Vector3.ZERO
	var is_unseen: bool = from_eye.z > BEHIND or (from_eye.length() > STILL_BEYOND and pose == &"patrol")
	apply_pose(POSES[pose], share, {} if is_unseen else _movement())


func _movement() -> Dictionary:
	var breath: float = sin(_clock * 1.3)
	# The head leads the turn and holds at each end of it.
	var glance: float = clampf(sin(_clock * 1.7 + 0.6) * 1.8, -1.0, 1.0) * _sweep
	var turn: float = sin(_clock * 1.7) * _sweep
	var twitch: float = sin(_clock * 31.0) * maxf(smoothstep(0.985, 1.0, sin(_clock * 1.1)), _haste * 0.35)
	var claw: float = sin(_clock * 6.0) * _haste
	return {
		"hips": Vector3(0.0, 0.0, sin(_clock * 0.8) * 1.2),
		"waist": Vector3(0.0, turn * 20.0, 0.0),
		"chest": Vector3(breath * 1.8, turn * 16.0, 0.0),
		"head": Vector3(0.0, glance * 38.0, twitch * 7.0 + glance * 10.0),
		"arm_l": Vector3(claw * 7.0, 0.0, 0.0),
		"arm_r": Vector3(-claw * 7.0, 0.0, 0.0),
		"hand": Vector3(breath * 5.0 + claw * 10.0, 0.0, 0.0),
	}
