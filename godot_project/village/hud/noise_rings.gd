extends MultiMeshInstance3D
## A ring for every other footstep, which spreads exactly as far as the step is heard.

const HudContext := preload("hud_context.gd")
const LIFE: float = 1.5

var context: HudContext
## Each ring's x and z, how far it carries, and its age as a share of its life.
var rings: Array[Vector4] = []

var _left_foot: bool = false


func _ready() -> void:
	context.player.get_node("Look").connect(&"stepped", _on_stepped)
	context.vigil.restarted.connect(func() -> void: rings.clear())


func _process(delta: float) -> void:
	while not rings.is_empty() and rings[0].w >= 1.0:
		rings.pop_front()
	for index: int in rings.size():
		rings[index].w = minf(rings[index].w + delta / LIFE, 1.0)
		var ring: Vector4 = rings[index]
		var radius: float = radius_of(ring)
		var strength: float = smoothstep(0.0, 0.08, ring.w) * smoothstep(1.0, 0.72, ring.w)
		var loud: bool = ring.z > context.director.vicar_hear_walk
		var spread := Basis.from_scale(Vector3(radius, 1.0, radius))
		multimesh.set_instance_transform(index, Transform3D(spread, Vector3(ring.x, 0.0, ring.y)))
		multimesh.set_instance_custom_data(index, Color(radius, strength * (1.0 if loud else 0.55), 0.0, 0.0))
	multimesh.visible_instance_count = rings.size()
	visible = not rings.is_empty()


## It slows as it nears its end, so that the eye finds the limit. With reduced motion it stands there throughout.
func radius_of(ring: Vector4) -> float:
	return ring.z * (1.0 if Shell.settings.reduced_motion else maxf(1.0 - pow(1.0 - ring.w, 2.2), 0.01))


func _on_stepped() -> void:
	_left_foot = not _left_foot
	position.y = context.player.global_position.y
	var carries: float = context.director.noise_range
	if _left_foot and carries > 0.0 and rings.size() < multimesh.instance_count:
		rings.append(Vector4(context.player.global_position.x, context.player.global_position.z, carries, 0.0))
