extends Node3D
## Shows the stone in the air and the rushlight on the ground.

## A rushlight's brightness as it smoulders, where 1 is its flare.
const EMBER: float = 0.12
const FLARE_RATE: float = 4.0
const SPIN := Vector3(11.0, 7.0, 0.0)

@export var vigil: VillageVigil

var _glow: float = 0.0

@onready var _stone: Node3D = $Stone
@onready var _rushlight: Node3D = $Rushlight
@onready var _light: OmniLight3D = $Rushlight/Light
@onready var _flame: ShaderMaterial = ($Rushlight/Flame as MeshInstance3D).material_override


func _physics_process(delta: float) -> void:
	if _place(_stone, vigil.stone_at):
		_stone.rotation += SPIN * delta
	if not _place(_rushlight, vigil.rushlight_at):
		_glow = 0.0
		return
	_glow = move_toward(_glow, 1.0 if vigil.rushlight_flares else EMBER, FLARE_RATE * delta)
	var time: float = 0.0 if Shell.settings.reduced_motion else vigil.time
	var brightness: float = _glow * (0.9 + 0.07 * sin(time * 11.0) + 0.04 * sin(time * 27.0))
	_light.light_energy = 3.5 * brightness
	_flame.set_shader_parameter(&"strength", 3.0 * brightness)


## Returns whether there is anything to show.
func _place(look: Node3D, at: Vector3) -> bool:
	var appears: bool = at.is_finite() and not look.visible
	if look.visible or appears:
		look.visible = at.is_finite()
	if look.visible:
		look.global_position = at
	if appears:
		look.reset_physics_interpolation()
	return look.visible
