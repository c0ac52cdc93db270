extends Node3D
## The catch: for a moment he fills the picture. After the last one he stays. Reduced motion leaves it out.

const HudContext := preload("hud_context.gd")
const Vicar := preload("../figures/vicar.gd")
const LASTS: float = 0.85
const LUNGE_RATE: float = 13.0
## From the camera to where his face would be.
const FARTHEST: float = 2.8
const NEAREST: float = 1.3
## He is small and near, which looks the same and keeps him out of walls.
const SCALE: float = 0.35
const FACE := Vector3(0.0, 2.38, -0.52)

var context: HudContext

var _time: float = INF

@onready var _vicar: Vicar = $Vicar
@onready var _backdrop: ShaderMaterial = ($Backdrop as MeshInstance3D).material_override


func _ready() -> void:
	_vicar.skin.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	_vicar.cloth.set_shader_parameter(&"rim", 0.5)
	context.vigil.caught.connect(_on_caught)
	context.vigil.restarted.connect(_show.bind(false))
	_show(false)


func _process(delta: float) -> void:
	_time += delta
	if _time > LASTS and context.vigil.catches < context.vigil.catches_to_lose:
		_show(false)
	_stand()


func _on_caught(_catches: int) -> void:
	_time = 0.0
	_show(not Shell.settings.reduced_motion)
	_stand()


func _stand() -> void:
	var distance: float = lerpf(NEAREST, FARTHEST, exp(-LUNGE_RATE * _time))
	var facing := Transform3D(Basis(Vector3.UP, PI), Vector3(0.0, -0.12, -distance))
	global_transform = context.camera().global_transform.scaled_local(Vector3.ONE * SCALE)
	_vicar.transform = facing.translated_local(-FACE)
	_backdrop.set_shader_parameter(&"strength", minf(_time * 7.0, 0.93))


func _show(shown: bool) -> void:
	visible = shown
	process_mode = Node.PROCESS_MODE_INHERIT if shown else Node.PROCESS_MODE_DISABLED
	# There is only one of him.
	if context.brain.body:
		context.brain.body.visible = not shown
