extends MeshInstance3D
## A vigil flame, with its light. It waits cold, grows as it is kindled, and once lit is seen over the roofs.

const COLD: Color = Color(0.55, 0.72, 1.0)
const AMBER: Color = Color(1.0, 0.68, 0.34)
const SECONDS_TO_FLARE: float = 1.2
## At rest, it looks this often for a change that no signal tells of, such as a loaded night.
const REFRESH_TIME: float = 0.25

## Whether it shows a cold light until it is lit.
@export var waits: bool = true

var progress: float = 0.0
var lit: bool = false
## How far the pillar of light has risen, from 0 to 1.
var flare: float = 0.0

var _vigil: VillageVigil
var _shown := Vector3.INF

@onready var _light: OmniLight3D = $Light
@onready var _shader: ShaderMaterial = material_override


func _ready() -> void:
	var timer := Timer.new()
	timer.timeout.connect(set_process.bind(true))
	add_child(timer)
	timer.start(REFRESH_TIME)


## It is processed only while its look is changing.
func _process(delta: float) -> void:
	if not is_instance_valid(_vigil):
		_find_vigil()
	if _vigil:
		_follow(_vigil)
	flare = minf(flare + delta / SECONDS_TO_FLARE, 1.0) if lit else 0.0
	var burning: float = 1.0 if lit else progress
	var look := Vector3(burning, flare, float(waits))
	if look == _shown:
		set_process(burning > 0.0 and not lit)
		return
	_shown = look
	_shader.set_shader_parameter(&"progress", burning)
	_shader.set_shader_parameter(&"lit", smoothstep(0.0, 1.0, flare))
	_shader.set_shader_parameter(&"waiting", float(waits))
	# The light is never hidden: the first frame with a new light would stall to compile shaders.
	_light.light_color = COLD.lerp(AMBER, minf(burning * 3.0, 1.0))
	_light.light_energy = lerpf(0.5 * float(waits), 1.0, burning) + flare * 1.2 + sin(flare * PI) * 2.0


func _find_vigil() -> void:
	_vigil = get_tree().get_first_node_in_group(&"village_vigil") as VillageVigil
	if _vigil:
		_vigil.restarted.connect(set_process.bind(true))
		for event: Signal in [_vigil.kindling_started, _vigil.candle_lit, _vigil.candle_snuffed]:
			event.connect(set_process.bind(true).unbind(1))


## Overridden to set `progress`, `lit` and the ring.
func _follow(_night: VillageVigil) -> void:
	pass


## Marks on the ground how near the player must come.
func _ring(centre: Vector3, radius: float) -> void:
	_shader.set_shader_parameter(&"ring_centre", centre)
	_shader.set_shader_parameter(&"reach", radius)
