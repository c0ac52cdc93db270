extends SubViewport
## Draws the moon's shadows once, as the village opens. A shadowed light would draw them every frame,
## and everything in the lantern's reach twice.

const Batcher := preload("batcher.gd")
const GroundMap := preload("ground_map.gd")

## It must come earlier in the tree.
@export var batcher: Batcher
@export var material: ShaderMaterial


func _ready() -> void:
	var camera: Camera3D = $Overhead
	camera.size = GroundMap.AREA.size.x
	camera.position.x = GroundMap.AREA.get_center().x
	camera.position.z = GroundMap.AREA.get_center().y
	for look: Mesh in batcher.looks:
		var caster := MeshInstance3D.new()
		caster.mesh = look
		caster.material_override = material
		add_child(caster)
	render_target_update_mode = SubViewport.UPDATE_ONCE
	RenderingServer.global_shader_parameter_set(&"village_moon_map", get_texture().get_rid())
