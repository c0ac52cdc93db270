@tool
extends "figures/figure.gd"
## The player's figure: it turns the way that it is going, strides, tires, hides and carries the lantern.

## A foot came down.
signal stepped

const Cover := preload("figures/cover.gd")
const Model := preload("figures/player_model.gd")

const TURN_RATE: float = 12.0
const EASE_RATE: float = 11.0
## The length of a step, walking and running.
const STRIDES := Vector2(0.95, 1.6)
## How far the hips sink in each low posture.
const SINKS: Dictionary[StringName, float] = {&"crouched": 0.52, &"cowering": 0.64}
## From hiding, the figure watches a stalker who is this near, and turns its head by at most so many degrees.
const WATCHES_WITHIN: float = 14.0
const NECK: float = 55.0
const POSES: Dictionary[StringName, Dictionary] = {
	&"standing": {"arm_l": Vector3(8, 0, 0), "forearm_l": Vector3(30, 0, 0)},
	&"walking":
	{
		"chest": Vector3(-7, 0, 0),
		"head": Vector3(5, 0, 0),
		"cloak": Vector3(-3, 0, 0),
		"hem": Vector3(-9, 0, 0),
		"forearm_l": Vector3(40, 0, 0),
	},
	&"running":
	{
		"hips": Vector3(-12, 0, 0),
		"chest": Vector3(-12, 0, 0),
		"head": Vector3(16, 0, 0),
		"cloak": Vector3(-6, 0, 0),
		"hem": Vector3(-20, 0, 0),
		"thigh": Vector3(18, 0, 0),
		"forearm_l": Vector3(85, 0, 0),
	},
	&"winded":
	{
		"hips": Vector3(-12, 0, 0),
		"chest": Vector3(-30, 0, 0),
		"head": Vector3(-6, 0, 0),
		"cloak": Vector3(14, 0, 0),
		"hem": Vector3(20, 0, 0),
		"thigh": Vector3(22, 0, 0),
		"shin": Vector3(-18, 0, 0),
		"arm_l": Vector3(36, 0, 0),
		"forearm_l": Vector3(20, 0, 0),
	},
	&"crouched":
	{
		"hips": Vector3(-14, 0, 0),
		"chest": Vector3(-40, 0, 0),
		"head": Vector3(30, 0, 0),
		"cloak": Vector3(16, 0, 0),
		"hem": Vector3(16, 0, 0),
		"thigh": Vector3(104, 0, 10),
		"shin": Vector3(-146, 0, 0),
		"arm_l": Vector3(50, -30, 0),
		"forearm_l": Vector3(100, 0, 0),
	},
	&"cowering":
	{
		"hips": Vector3(-24, 0, 0),
		"chest": Vector3(-48, 0, 0),
		"head": Vector3(58, 0, 0),
		"cloak": Vector3(20, 0, 0),
		"hem": Vector3(22, 0, 0),
		"thigh": Vector3(122, 0, 10),
		"shin": Vector3(-160, 0, 0),
		"arm": Vector3(62, 20, 0),
		"forearm": Vector3(84, 0, 0),
	},
	&"peering":
	{
		"chest": Vector3(-12, 0, 0),
		"head": Vector3(12, 0, 6),
		"arm": Vector3(8, 50, 0),
		"forearm": Vector3(112, 0, 0),
	},
}
## By the director's `lantern`: held high, held low and hooded, and hanging dark.
const CARRIES: Array[Dictionary] = [
	{"arm_r": Vector3(124, -48, 0), "forearm_r": Vector3(30, 0, 0)},
	{"arm_r": Vector3(22, -30, 24), "forearm_r": Vector3(44, 0, 0)},
	{"arm_r": Vector3(8, 0, 22), "forearm_r": Vector3(14, 0, 0)},
]
const HALOS: Array[float] = [1.0, 0.3, 0.0]

## Which of `POSES` the figure is in.
var posture: StringName = &"standing"
## How far the shutter covers the glass, from 0 to 1.
var shutter: float = 0.0
## The director's `lantern`, but that a figure in cover holds a raised one under its cloak.
var shown_lantern: int = HuntDirector.LANTERN_RAISED
var cover := Cover.new()

## Counts steps; a foot comes down at each whole number.
var _gait: float = 0.5
var _clock: float = 0.0
var _pace: float = 0.0
var _halo: float = 1.0
var _carry: int = -1
var _glance: float = 0.0
var _whole_pose: Dictionary

@onready var _player := get_parent() as VillagePlayer
@onready var _flame: Node3D = $Flame
@onready var _glow: ShaderMaterial = ($Flame/Halo as MeshInstance3D).material_override


func _ready() -> void:
	build_from(Model)
	skin.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	cloth.set_shader_parameter(&"wrap", 0.4)
	apply_pose(POSES[posture].merged(CARRIES[0]), 1.0, {})
	_hang_lantern()
	set_process(not Engine.is_editor_hint())
	set_physics_process(not Engine.is_editor_hint())


func _physics_process(delta: float) -> void:
	var going: Vector3 = _player.get_real_velocity().slide(Vector3.UP)
	if going.length() > 0.2:
		var heading: float = atan2(-going.x, -going.z)
		global_rotation.y = lerp_angle(global_rotation.y, heading, 1.0 - exp(-TURN_RATE * delta))
		var before: int = floori(_gait)
		_gait += going.length() * delta / (STRIDES.y if _player.running else STRIDES.x)
		if floori(_gait) != before:
			stepped.emit()
	var director := _player.director as HuntDirector
	var was_in_cover: bool = cover.depth > 0.0
	cover.advance(_player, director.hidden, going.length() <= 0.2, delta)
	if cover.depth > 0.0:
		global_position = cover.position_from(_player.global_position)
		_watch(director, 1.0 - exp(-TURN_RATE * delta))
	elif was_in_cover:
		position = Vector3.ZERO
		_glance = 0.0
	shown_lantern = maxi(director.lantern, HuntDirector.LANTERN_HOODED) if cover.depth > 0.0 else director.lantern
	_flame.position = bone_pose("lantern") * Model.FLAME


func _process(delta: float) -> void:
	var director := _player.director as HuntDirector
	var speed: float = _player.get_real_velocity().slide(Vector3.UP).length()
	var share: float = 1.0 - exp(-EASE_RATE * delta)
	_clock += delta
	_pace = lerpf(_pace, sqrt(speed / 6.0), share)
	var lantern: int = shown_lantern
	_halo = lerpf(_halo, HALOS[lantern], share)
	shutter = lerpf(shutter, float(lantern == 1), share)
	var next: StringName = _posture(director, speed)
	if next != posture or lantern != _carry:
		posture = next
		_carry = lantern
		_whole_pose = POSES[posture] if "arm" in POSES[posture] else POSES[posture].merged(CARRIES[lantern])
	apply_pose(_whole_pose, share, _movement(director.fear))
	var sink: float = SINKS.get(posture, absf(cos(_gait * PI)) * _pace * 0.07)
	skeleton.position.y = lerpf(skeleton.position.y, -sink, minf(share * 2.0, 1.0))
	_hang_lantern()
	var flicker: float = 1.0 + 0.06 * sin(_clock * 11.0) + 0.04 * sin(_clock * 23.0)
	cloth.set_shader_parameter(&"haste", _pace * _pace)
	cloth.set_shader_parameter(&"flame", minf(_halo * 3.0, 1.3) * flicker)
	_glow.set_shader_parameter(&"strength", _halo * flicker)


## Faces the way that the player was placed.
func restart() -> void:
	rotation = Vector3.ZERO
	reset_physics_interpolation()


## Turns toward the Vicar while he is near, and otherwise toward the way out.
func _watch(director: HuntDirector, share: float) -> void:
	var way_out: float = cover.place.global_rotation.y + (0.0 if cover.has_door() else PI / 2.0)
	var toward: float = way_out
	for child: Node in director.get_children() if director.vicar_dist < WATCHES_WITHIN else []:
		if child is StalkerBrain:
			var way: Vector3 = (child as StalkerBrain).global_position - global_position
			toward = atan2(-way.x, -way.z)
	var is_free: bool = cover.place.kind == HidingPlace.KIND_REEDS
	global_rotation.y = lerp_angle(global_rotation.y, toward if is_free else way_out, share * (0.2 if is_free else 1.0))
	_glance = lerpf(_glance, clampf(rad_to_deg(angle_difference(global_rotation.y, toward)), -NECK, NECK), share * 0.4)


func _posture(director: HuntDirector, speed: float) -> StringName:
	if cover.depth > 0.0:
		return cover.posture()
	if director.hidden:
		return &"crouched"
	if _player.winded:
		return &"winded"
	if speed < 0.2:
		return &"standing"
	return &"running" if _player.running else &"walking"


func _movement(fear: float) -> Dictionary:
	var reach: float = _pace * (0.4 if posture == &"crouched" else 1.0)
	var swing: float = cos(_gait * PI) * reach
	var lift: float = sin(_gait * PI) * reach
	var breath: float = sin(_clock * 8.0) * 4.0 if posture == &"winded" else sin(_clock * 2.0)
	var tremble: float = sin(_clock * 37.0) * fear
	return {
		"hips": Vector3(0.0, swing * -7.0, lift * 2.0),
		"chest": Vector3(breath, swing * 11.0, 0.0),
		"head": Vector3(-breath * 0.5, swing * -4.0 + _glance, 0.0),
		"hem": Vector3(absf(lift) * -8.0, 0.0, lift * 7.0),
		"thigh_l": Vector3(swing * 46.0, 0.0, 0.0),
		"thigh_r": Vector3(swing * -46.0, 0.0, 0.0),
		"shin_l": Vector3(maxf(-lift, 0.0) * -85.0 - reach * 12.0, 0.0, 0.0),
		"shin_r": Vector3(maxf(lift, 0.0) * -85.0 - reach * 12.0, 0.0, 0.0),
		"arm_l": Vector3(swing * -34.0, 0.0, 0.0),
		"arm_r": Vector3(swing * 5.0 + tremble, 0.0, 0.0),
	}


## The lantern hangs plumb from the hand, whatever the arm does, and swings with the stride.
func _hang_lantern() -> void:
	var lantern: int = skeleton.find_bone("lantern")
	var swing := Vector3((sin(_gait * TAU) * 0.16 - 0.2) * _pace, 0.0, sin(_clock * 2.1) * 0.05)
	skeleton.set_bone_pose_position(lantern, skeleton.get_bone_global_pose(skeleton.find_bone("grip")).origin)
	skeleton.set_bone_pose_rotation(lantern, Quaternion.from_euler(swing))
	skeleton.set_bone_pose_scale(skeleton.find_bone("shutter"), Vector3(1.0, maxf(shutter, 0.02), 1.0))
