@tool
extends DirectionalLight3D
## Tells the shaders where the moon is. Turn this light, and the disc, the glow and the shadows follow.


func _ready() -> void:
	set_notify_transform(true)
	_publish()


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSFORM_CHANGED:
		_publish()


func _publish() -> void:
	RenderingServer.global_shader_parameter_set(&"village_moon", global_basis.z.normalized())
