extends Node3D
## Follows the player from behind and above, and turns with the mouse, the right stick or a drag.
## It comes in at once when something is in the way, and goes out again slowly.

const PlayerLook := preload("player_look.gd")

const PIVOT: Vector3 = Vector3(0.0, 1.95, 0.0)
## The pivot sinks this far while the figure is in cover, where the Vicar is seen from below.
const COVER_SINK: float = 0.6
const START_PITCH: float = -0.195
const LOWEST_PITCH: float = -1.1
const HIGHEST_PITCH: float = 0.2
## Where the camera would like to be, from the pivot: outdoors, under a high roof, in a house and in cover.
const OPEN_ARM: Vector3 = Vector3(0.6, 0.0, 5.6)
const ROOFED_ARM: Vector3 = Vector3(0.45, 0.0, 3.9)
const HOUSE_ARM: Vector3 = Vector3(0.35, 0.0, 3.0)
const COVER_ARM: Vector3 = Vector3(0.3, 0.0, 3.8)
## The share of a stair's slope by which the arm tips, to look up or down it.
const STAIR_TIP: float = 0.6
## The camera looks this much above its arm, for the rooflines. Close to a wall it looks down at the player.
const OPEN_TILT: float = 0.11
const CLOSE_TILT: float = -0.1
const CLEARANCE: float = 0.28
## The colliders that stop the player, and the camera's own, which follow leaning walls and eaves.
const WALLS: int = 0b101
const RETURN_RATE: float = 2.5
## The camera starts to come in this many seconds before a wall would make it jump.
const FORESIGHT: float = 0.3
const DODGE_RATE: float = 9.0
## The seconds between one look for a roof, and for a wall to come, and the next. The camera eases toward both.
const LOOK_AHEAD_TIME: float = 0.06
## With nothing this near to the arm, it may move as far before the colliders are asked again.
const OPEN_MARGIN: float = 0.8
const FIELD_OF_VIEW: float = 62.0
const RUNNING_FIELD_OF_VIEW: float = 67.0
## In a house the view is wider and higher, or the Vicar's head would be above it.
const HOUSE_WIDENING: float = 8.0
const HOUSE_TILT: float = 0.09

@export var player: VillagePlayer
## Radians for each pixel that the mouse moves.
@export var mouse_speed: float = 0.003
## Radians a second at full tilt.
@export var stick_speed: Vector2 = Vector2(2.8, 1.6)

var _arm: Vector3 = OPEN_ARM
## The share of the arm that is in use.
var _extent: float = 1.0
## Trunks and posts. The camera lets them cross the view, or it would lurch at every tree.
var _slender: Array[RID] = []
var _until_look_ahead: float = 0.0
var _wanted_arm: Vector3 = OPEN_ARM
var _wanted_tip: float = 0.0
var _tip: float = 0.0
var _sunk: float = 0.0
var _is_housed: bool = false
var _housed: float = 0.0
var _room_soon: float = 1.0
## The arm's two ends when it was last found to be in the open, and when its room was last measured.
var _open_ends: PackedVector3Array = [Vector3.INF, Vector3.INF]
var _measured_ends: PackedVector3Array = [Vector3.INF, Vector3.INF]
var _room_now: float = 1.0
var _sleeve := PhysicsShapeQueryParameters3D.new()
var _ray := PhysicsRayQueryParameters3D.new()
var _sweep := PhysicsShapeQueryParameters3D.new()

@onready var _camera: Camera3D = $Camera
@onready var _look: PlayerLook = player.get_node(^"Look")


func _ready() -> void:
	var ball := SphereShape3D.new()
	ball.radius = CLEARANCE
	_sweep.shape = ball
	_sweep.collision_mask = WALLS
	_ray.collision_mask = WALLS
	var sleeve := BoxShape3D.new()
	sleeve.size = Vector3(0.0, 0.0, OPEN_ARM.length()) + Vector3.ONE * 2.0 * (CLEARANCE + OPEN_MARGIN)
	_sleeve.shape = sleeve
	_sleeve.collision_mask = WALLS
	for body: CollisionObject3D in get_tree().get_nodes_in_group(&"village_slender"):
		_slender.append(body.get_rid())
	Shell.look_dragged.connect(_turn)
	restart()


func _process(delta: float) -> void:
	var stick: Vector2 = Input.get_vector(
		&"village_look_left", &"village_look_right", &"village_look_up", &"village_look_down"
	)
	if stick != Vector2.ZERO:
		_turn(stick * stick_speed * delta)
	var weight: float = 1.0 - exp(-RETURN_RATE * delta)
	_sunk = lerpf(_sunk, _look.cover.depth * COVER_SINK, weight)
	position = player.get_global_transform_interpolated().origin + PIVOT + Vector3.DOWN * _sunk
	_until_look_ahead -= delta
	if _until_look_ahead <= 0.0:
		_until_look_ahead = LOOK_AHEAD_TIME
		_look_ahead()
	_arm = _arm.lerp(_wanted_arm, weight)
	_housed = lerpf(_housed, float(_is_housed), weight)
	_tip = lerpf(_tip, _wanted_tip, weight)
	_fit_arm(weight, delta)
	_place_camera()
	var rushing: bool = player.running and not Shell.settings.reduced_motion
	var wanted_view: float = (RUNNING_FIELD_OF_VIEW if rushing else FIELD_OF_VIEW) + HOUSE_WIDENING * _housed
	_camera.fov = lerpf(_camera.fov, wanted_view, weight)


func _unhandled_input(event: InputEvent) -> void:
	var motion := event as InputEventMouseMotion
	# A finger also arrives as a mouse, and the touch overlay has already counted it.
	if motion and motion.device != InputEvent.DEVICE_ID_EMULATION:
		_turn(motion.screen_relative * mouse_speed)


## Looks the way that the player was placed.
func restart() -> void:
	position = player.position + PIVOT
	rotation = Vector3(START_PITCH, player.rotation.y, 0.0)
	player.view_yaw = rotation.y
	_arm = OPEN_ARM
	_tip = 0.0
	_sunk = 0.0
	_housed = 0.0
	_extent = 1.0
	_until_look_ahead = 0.0
	_place_camera()


## Looks the way that a loaded player was looking.
func follow_loaded_player() -> void:
	var yaw: float = player.view_yaw
	restart()
	rotation.y = yaw
	player.view_yaw = yaw


func _turn(by: Vector2) -> void:
	var turn: Vector2 = by * Shell.look_scale()
	rotation.x = clampf(rotation.x - turn.y, LOWEST_PITCH, HIGHEST_PITCH)
	rotation.y = wrapf(rotation.y - turn.x, -PI, PI)
	player.view_yaw = rotation.y


func _look_ahead() -> void:
	# A door may have shut.
	_measured_ends.fill(Vector3.INF)
	_wanted_arm = _arm_here()
	_is_housed = _wanted_arm == HOUSE_ARM
	_wanted_tip = _slope_ahead() * STAIR_TIP
	_wanted_arm = _wanted_arm.rotated(Vector3.RIGHT, _wanted_tip)
	var end: Vector3 = to_global(_arm)
	_sleeve.transform = Transform3D(Basis.looking_at(end - position), (position + end) / 2.0)
	var is_open: bool = get_world_3d().direct_space_state.intersect_shape(_sleeve, 1).is_empty()
	_open_ends[0] = position if is_open else Vector3.INF
	_open_ends[1] = end
	var stride: float = player.velocity.length() * FORESIGHT
	_room_soon = 1.0 if stride == 0.0 or (is_open and stride < OPEN_MARGIN) else _room(_soon(), _slender)


## Sets how much of the arm is in use. The colliders are asked only if the answer can have changed.
func _fit_arm(weight: float, delta: float) -> void:
	var end: Vector3 = to_global(_arm)
	var is_open: bool = _is_within(_open_ends, end, OPEN_MARGIN)
	var has_moved: bool = not is_open and not _is_within(_measured_ends, end, 0.001)
	if is_open:
		_room_now = 1.0
	elif has_moved:
		_room_now = _room(position, _slender)
		_measured_ends[0] = position
		_measured_ends[1] = end
	var before: float = _extent
	var wanted: float = minf(_room_now, _room_soon)
	_extent = minf(lerpf(_extent, wanted, weight if wanted > _extent else 1.0 - exp(-DODGE_RATE * delta)), _room_now)
	if not is_open and (has_moved or not is_equal_approx(_extent, before)) and _is_touching():
		_extent = minf(_extent, _room(position, []))


func _is_within(ends: PackedVector3Array, end: Vector3, distance: float) -> bool:
	return position.distance_to(ends[0]) < distance and end.distance_to(ends[1]) < distance


func _place_camera() -> void:
	_camera.position = _arm * _extent
	var tilt: float = lerpf(CLOSE_TILT, OPEN_TILT, smoothstep(1.0, OPEN_ARM.z, _camera.position.z))
	_camera.rotation.x = tilt + _tip + HOUSE_TILT * _housed


## Where the pivot is about to be.
func _soon() -> Vector3:
	var stride: Vector3 = player.velocity.slide(Vector3.UP) * FORESIGHT
	var beyond: Vector3 = stride + stride.normalized() * CLEARANCE
	return global_position + stride * float(_clear_share(global_position, beyond, []) == 1.0)


func _arm_here() -> Vector3:
	if _look.cover.depth > 0.0:
		return COVER_ARM
	var overhead: Dictionary = _hit(global_position, Vector3.UP * 7.0, _slender)
	if not overhead:
		return OPEN_ARM
	if (overhead.collider as Node).is_in_group(&"village_rooms"):
		return HOUSE_ARM
	# A gate or a doorway overhead is not a room.
	return ROOFED_ARM if _hit(global_position + Vector3.UP * 3.0, Vector3.UP * 2.0, _slender) else OPEN_ARM


## How steeply the floor climbs the way that the camera looks, in radians.
func _slope_ahead() -> float:
	return asin(player.get_floor_normal().dot(global_basis.x.cross(Vector3.UP))) if player.is_on_floor() else 0.0


## The share of the arm along which the camera touches nothing but the bodies in `passed`.
func _room(pivot: Vector3, passed: Array[RID]) -> float:
	var arm: Vector3 = global_basis * _arm
	_sweep.transform.origin = pivot
	_sweep.motion = arm
	_sweep.exclude = passed
	var swept: float = get_world_3d().direct_space_state.cast_motion(_sweep)[0]
	# A sweep ignores what it starts in, such as a wall that leans over the player.
	var margin: float = CLEARANCE / arm.length()
	var sighted: float = _clear_share(pivot, arm * (1.0 + margin), passed) * (1.0 + margin) - margin
	return maxf(minf(swept, sighted), 0.0)


func _is_touching() -> bool:
	_sweep.transform.origin = to_global(_arm * _extent)
	_sweep.motion = Vector3.ZERO
	_sweep.exclude = []
	return not get_world_3d().direct_space_state.intersect_shape(_sweep, 1).is_empty()


func _clear_share(from: Vector3, along: Vector3, passed: Array[RID]) -> float:
	var hit: Dictionary = _hit(from, along, passed)
	return from.distance_to(hit.position as Vector3) / along.length() if hit else 1.0


func _hit(from: Vector3, along: Vector3, passed: Array[RID]) -> Dictionary:
	_ray.from = from
	_ray.to = from + along
	_ray.exclude = passed
	return get_world_3d().direct_space_state.intersect_ray(_ray)
