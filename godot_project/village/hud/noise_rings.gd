extends MultiMeshInstance3D
## A ring for every other footstep, for a stone and for a wick, which spreads exactly as far as that is heard.

const HudContext := preload("hud_context.gd")
const LIFE: float = 1.5

var context: HudContext
## Each ring's x and z, how far it carries, and its age as a share of its life.
var rings: Array[Vector4] = []

## The height of each ring's floor.
var _floors: Array[float] = []
var _left_foot: bool = false


func _ready() -> void:
	context.player.get_node("Look").connect(&"stepped", _on_stepped)
	context.vigil.restarted.connect(_clear)
	context.vigil.stone_fell.connect(func(point: Vector3) -> void: spread_from(point, context.vigil.stone_range))
	context.vigil.wick_spat.connect(func(point: Vector3) -> void: spread_from(point, context.vigil.spit_range))


func _process(delta: float) -> void:
	while not rings.is_empty() and rings[0].w >= 1.0:
		rings.pop_front()
		_floors.pop_front()
	for index: int in rings.size():
		rings[index].w = minf(rings[index].w + delta / LIFE, 1.0)
		var ring: Vector4 = rings[index]
		var radius: float = radius_of(ring)
		var strength: float = smoothstep(0.0, 0.08, ring.w) * smoothstep(1.0, 0.72, ring.w)
		var loud: bool = ring.z > context.director.vicar_hear_walk
		var spread := Basis.from_scale(Vector3(radius, 1.0, radius))
		multimesh.set_instance_transform(index, Transform3D(spread, Vector3(ring.x, _floors[index], ring.y)))
		multimesh.set_instance_custom_data(index, Color(radius, strength * (1.0 if loud else 0.55), 0.0, 0.0))
	multimesh.visible_instance_count = rings.size()
	visible = not rings.is_empty()


## It slows as it nears its end, so that the eye finds the limit. With reduced motion it stands there throughout.
func radius_of(ring: Vector4) -> float:
	return ring.z * (1.0 if Shell.settings.reduced_motion else maxf(1.0 - pow(1.0 - ring.w, 2.2), 0.01))


func _on_stepped() -> void:
	_left_foot = not _left_foot
	if _left_foot:
		spread_from(context.player.global_position, context.director.noise_range)


func spread_from(from: Vector3, carries: float) -> void:
	if carries > 0.0 and rings.size() < multimesh.instance_count:
		rings.append(Vector4(from.x, from.z, carries, 0.0))
		_floors.append(from.y)


func _clear() -> void:
	rings.clear()
	_floors.clear()
