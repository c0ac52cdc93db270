extends SpringArm3D
## Follows the player from behind and above, and turns with the mouse and the right stick.

const PIVOT: Vector3 = Vector3(0.0, 2.0, 0.0)
const START_PITCH: float = -0.2
const LOWEST_PITCH: float = -1.1
const HIGHEST_PITCH: float = 0.2

@export var player: VillagePlayer
## Radians for each pixel that the mouse moves.
@export var mouse_speed: float = 0.003
## Radians a second at full tilt.
@export var stick_speed: Vector2 = Vector2(2.8, 1.6)


func _ready() -> void:
	restart()


func _process(delta: float) -> void:
	var stick: Vector2 = Input.get_vector(
		&"village_look_left", &"village_look_right", &"village_look_up", &"village_look_down"
	)
	_turn(stick * stick_speed * delta)
	position = player.get_global_transform_interpolated().origin + PIVOT


func _unhandled_input(event: InputEvent) -> void:
	var motion := event as InputEventMouseMotion
	if motion:
		_turn(motion.screen_relative * mouse_speed)


## Looks the way that the player was placed.
func restart() -> void:
	position = player.position + PIVOT
	rotation = Vector3(START_PITCH, player.rotation.y, 0.0)
	player.view_yaw = rotation.y


func _turn(by: Vector2) -> void:
	rotation.x = clampf(rotation.x - by.y, LOWEST_PITCH, HIGHEST_PITCH)
	rotation.y = wrapf(rotation.y - by.x, -PI, PI)
	player.view_yaw = rotation.y
