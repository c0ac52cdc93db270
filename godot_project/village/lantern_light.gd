extends OmniLight3D
## The lantern's light. It reaches exactly as far as the Vicar can see the player, at every setting.
## In cover it is no more than hooded.

const PlayerLook := preload("player_look.gd")

## By the director's `lantern`: raised, hooded, out. Out, a trace of moonlight marks how near is too near.
const ENERGIES: Array[float] = [6.0, 2.0, 0.16]
const COLOURS: Array[Color] = [Color(1.0, 0.68, 0.33), Color(1.0, 0.64, 0.28), Color(0.62, 0.75, 0.95)]
const FLAMES: Array[float] = [1.0, 0.35, 0.0]
const EASE_RATE: float = 14.0
## How far the flame wanders, which is what makes the shadows move.
const WANDER: float = 0.03
## The light is held out from the body, so its range is this much longer and the shaders cut it to `reach`.
const ARM_SLACK: float = 1.0
const WALL_GAP: float = 0.18
## The share of its light that gets out from under the cloak.
const IN_COVER: float = 0.25
## Down a hatch, the light stays this far above the ground.
const LOWEST: float = 0.3

@export var player: VillagePlayer

## How brightly it burns now, from 0 to about 1.
var flame: float = 1.0
## How far from the player's feet the scenery is lit.
var reach: float = 26.0

var _energy: float = ENERGIES[0]
var _steady_flame: float = 1.0
var _time: float = 0.0
var _ray := PhysicsRayQueryParameters3D.create(Vector3.ZERO, Vector3.ZERO, 0b101)
var _draught := FastNoiseLite.new()

@onready var _look: PlayerLook = player.get_node(^"Look")


func _ready() -> void:
	Shell.picture.changed.connect(_follow_quality)
	_follow_quality()


func _physics_process(delta: float) -> void:
	var director := player.director as HuntDirector
	var lantern: int = _look.shown_lantern
	var is_in_cover: bool = _look.cover.depth > 0.0
	var weight: float = 1.0 - exp(-EASE_RATE * delta)
	_time += delta
	_energy = lerpf(_energy, ENERGIES[lantern] * (IN_COVER if is_in_cover else 1.0), weight)
	_steady_flame = lerpf(_steady_flame, FLAMES[lantern], weight)
	var unrest: float = 0.0 if Shell.settings.reduced_motion else minf(_steady_flame * 3.0, 1.0)
	var gust := Vector3(_gust(0), _gust(1), _gust(2)) * unrest
	# The flicker is in the brightness alone. The reach never lies.
	reach = lerpf(reach, minf(director.sight_range, director.vicar_sight_dim if is_in_cover else INF), weight)
	omni_range = reach + ARM_SLACK
	light_energy = _energy * (1.0 + 0.3 * gust.y)
	light_color = light_color.lerp(COLOURS[lantern], weight)
	flame = _steady_flame * (1.0 + 0.3 * gust.y)
	var held: Vector3 = get_parent_node_3d().global_position + gust * WANDER
	held.y = maxf(held.y, player.global_position.y + LOWEST)
	global_position = held if is_in_cover else _short_of_walls(held)


func _process(_delta: float) -> void:
	var at: Vector3 = get_global_transform_interpolated().origin
	RenderingServer.global_shader_parameter_set(&"village_lantern", Vector4(at.x, at.y, at.z, omni_range))
	at = player.get_global_transform_interpolated().origin
	RenderingServer.global_shader_parameter_set(&"village_seen", Vector4(at.x, at.y, at.z, maxf(reach, 0.01)))
	RenderingServer.global_shader_parameter_set(&"village_flame", _steady_flame)


func _follow_quality() -> void:
	shadow_enabled = Shell.picture.level != "low"


func _gust(axis: int) -> float:
	return _draught.get_noise_2d(_time * 130.0, axis * 1000.0)


## An arm may reach through a wall. The light stays on the player's side of it.
func _short_of_walls(held: Vector3) -> Vector3:
	var body := Vector3(player.global_position.x, held.y, player.global_position.z)
	var way: Vector3 = body.direction_to(held)
	_ray.from = body
	_ray.to = held + way * WALL_GAP
	var hit: Dictionary = get_world_3d().direct_space_state.intersect_ray(_ray)
	return (hit.position as Vector3) + (hit.normal as Vector3) * WALL_GAP if hit else held
