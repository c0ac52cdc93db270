@tool
extends Node2D
## All that surrounds the shelves. It fits the rock to the cliff, and lights everything by the dawn.

const Outline := preload("outline.gd")
const RockWall := preload("rock_wall.gd")
const SeaStack := preload("sea_stack.gd")
const Gulls := preload("gulls.gd")

## The height over which the horizon sinks most of its way.
const LOFTY: float = 3000.0
## The light changes in steps of this much of the dawn, which are too small to see.
const DAWN_STEP: float = 0.001
## The horizon follows the view in steps of this height, which move nothing by half a pixel.
const HEIGHT_STEP: float = 1.0

@export var cliff: CrowCliff
@export var crow: CrowController
## Off for a level whose rock is placed piece by piece.
@export var fits_rock: bool = true
@export var shelf_material: ShaderMaterial
@export_group("Colours from night to sunrise")
@export var zenith: Gradient
@export var haze: Gradient
@export var glow: Gradient
@export var ambient: Gradient
@export var key: Gradient
@export_group("")
@export_tool_button("Fit the rock to the shelves") var fit_button: Callable = fit

## Null unless it fits the rock.
var outline: Outline
## An ending runs the dawn on past the crow's clock by this much.
var extra_dawn: float = 0.0
## From 0 to 1, the dark closes in.
var gloom: float = 0.0:
	set(value):
		gloom = value
		_give(&"gloom", value)

var _drift: float = 0.0
var _shelter: float = 1.0
var _dawn: float = NAN
## The middle of the view and its size, when the horizon was last placed.
var _eye := Vector2.INF
var _size: Vector2
## For each uniform, the materials whose shaders have it.
var _takers: Dictionary[StringName, Array] = {}

@onready var _sky: ColorRect = %Sky
@onready var _mist: ColorRect = %Mist
@onready var _sea_stacks: Node2D = %SeaStacks
@onready var _stacks: Array[Node] = _sea_stacks.find_children("*Stack", "", false)
@onready var _gulls: Gulls = %Gulls
@onready var _rock_wall: RockWall = %RockWall
@onready var _sky_material: ShaderMaterial = _sky.material
@onready var _mist_material: ShaderMaterial = _mist.material
## Placed rock has it too.
@onready var _rock: ShaderMaterial = _rock_wall.material
@onready var _surf: ShaderMaterial = (%Surf as CanvasItem).material
@onready
var _materials: Array[Material] = [_sky_material, _mist_material, _sea_stacks.material, _rock, _surf, shelf_material]


func _ready() -> void:
	set_process(crow != null and not Engine.is_editor_hint())
	if Engine.is_editor_hint():
		fit.call_deferred()
		# These belong to the screen, and would lie over the shore in the editor.
		for item: CanvasItem in [_sky, _mist, _sea_stacks]:
			RenderingServer.canvas_item_set_visible(item.get_canvas_item(), false)
	else:
		Shell.settings.changed.connect(_count_gulls)
		Shell.picture.changed.connect(_follow_quality)
		_follow_quality()
		_give(&"shelter", _shelter)
		_give(&"gloom", gloom)


func _process(delta: float) -> void:
	if not CrowLook.is_motion_reduced():
		_drift += delta
		_gulls.clock = _drift
	var shelter: float = float(crow.current_phase == &"climb")
	if shelter != _shelter:
		_shelter = move_toward(_shelter, shelter, delta)
		_give(&"shelter", _shelter)
	var dawn: float = snappedf(crow.dawn + extra_dawn, DAWN_STEP)
	if dawn != _dawn:
		_light(dawn)
	var to_screen: Transform2D = get_canvas_transform()
	var size: Vector2 = get_viewport_rect().size
	var eye: Vector2 = to_screen.affine_inverse() * (size / 2.0)
	if size != _size or absf(eye.y - _eye.y) > HEIGHT_STEP:
		_frame(eye, size)
	# These change in every frame, so they go straight to their materials.
	var focus: Vector2 = crow.global_position + Vector2(0, -24)
	_rock.set_shader_parameter(&"focus", focus)
	shelf_material.set_shader_parameter(&"focus", focus)
	_sky_material.set_shader_parameter(&"drift", _drift)
	_surf.set_shader_parameter(&"drift", _drift)
	_mist_material.set_shader_parameter(&"drift", _drift)
	_mist_material.set_shader_parameter(&"clearing", to_screen * focus)
	_mist_material.set_shader_parameter(&"scroll", eye * 1.6)


## Call this when the shelves have changed.
func fit() -> void:
	if cliff == null or cliff.get_shelves().is_empty():
		return
	if fits_rock:
		outline = Outline.new(cliff.get_shelves())
		_rock_wall.build(outline)
	if not Engine.is_editor_hint():
		for shelf: CliffShelf in cliff.get_shelves():
			shelf.material = shelf_material


func _follow_quality() -> void:
	_give(&"plain", Shell.picture.level == "low")


func _count_gulls() -> void:
	_gulls.count = 0.0 if Shell.settings.reduced_motion else 2.0 + 8.0 * _dawn


func _light(dawn: float) -> void:
	_dawn = dawn
	_count_gulls()
	_give(&"dawn", dawn)
	_give(&"zenith", zenith.sample(dawn))
	_give(&"haze", haze.sample(dawn))
	_give(&"glow", glow.sample(dawn))
	_give(&"ambient", ambient.sample(dawn))
	_give(&"key", key.sample(dawn))


func _frame(eye: Vector2, size: Vector2) -> void:
	_eye = eye
	_size = size
	var height: float = 1.0 - exp(minf(eye.y, 0.0) / LOFTY)
	var horizon: float = size.y * lerpf(0.62, 0.74, height)
	_sea_stacks.position = Vector2(size.x / 2.0, horizon)
	_sea_stacks.scale.x = size.x / 1280.0
	for stack: SeaStack in _stacks:
		stack.position.y = stack.nearness * stack.nearness * (110.0 + 620.0 * height) + 2.0
	_give(&"size", size)
	_give(&"horizon", horizon)


## Sets a uniform wherever it is used.
func _give(uniform: StringName, value: Variant) -> void:
	if uniform not in _takers:
		_takers[uniform] = _materials.filter(_has_uniform.bind(uniform))
	for lit: ShaderMaterial in _takers[uniform]:
		lit.set_shader_parameter(uniform, value)


func _has_uniform(lit: ShaderMaterial, uniform: StringName) -> bool:
	return lit.shader.get_shader_uniform_list().any(func(found: Dictionary) -> bool: return found.name == uniform)
