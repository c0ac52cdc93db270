extends Node3D
## Turns the player's figure the way that it is going.

const TURN_RATE: float = 12.0

@onready var _player: VillagePlayer = get_parent()


func _physics_process(delta: float) -> void:
	var going: Vector3 = _player.velocity.slide(Vector3.UP)
	if going.length() > 0.2:
		var heading: float = atan2(-going.x, -going.z)
		global_rotation.y = lerp_angle(global_rotation.y, heading, 1.0 - exp(-TURN_RATE * delta))
