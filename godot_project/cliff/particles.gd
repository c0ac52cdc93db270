extends Node2D
## Dust, crumbs, spray, bubbles and floating feathers, all in one drawing.

const WATERLINE: float = 66.0
const DUST := Color(0.7, 0.74, 0.85, 0.45)
const FOAM := Color(0.86, 0.92, 1.0, 0.9)
const AMBER := Color(1.0, 0.76, 0.35)
## Straw blows down from the nest for this far.
const STRAW_REACH: float = 900.0

@export var crow: CrowController
@export var cliff: CrowCliff

var _particles := CliffParticles.new()
var _dust := MeshBuilder2D.new()
var _drop := MeshBuilder2D.new()
var _spume := MeshBuilder2D.new()
var _plume := MeshBuilder2D.new()
var _crumb := MeshBuilder2D.new()
var _straw := MeshBuilder2D.new()
var _bubble := MeshBuilder2D.new()
var _snore := MeshBuilder2D.new()
var _feather: MeshBuilder2D = CrowLook.feather_mesh()
var _weather_in: float = 0.0


func _ready() -> void:
	_dust.glow(Vector2.ZERO, Vector2(9, 7), DUST)
	_spume.glow(Vector2.ZERO, Vector2(20, 24), Color(FOAM, 0.25))
	for jet: int in 11:
		var reach := Vector2((jet - 5) * 9.0, -95.0 + absf(jet - 5.0) * 12.0 + 20.0 * (jet % 2))
		var outline: PackedVector2Array = [
			Vector2(reach.x * 0.3 - 7.0, 6), reach * Vector2(0.5, 0.6) - Vector2(3, 0), reach
		]
		outline.append_array([reach * Vector2(0.5, 0.6) + Vector2(3, 0), Vector2(reach.x * 0.3 + 7.0, 6)])
		_plume.gradient(MeshBuilder2D.rounded(MeshBuilder2D.rounded(outline)), FOAM, Color(FOAM, 0.15))
	_drop.circle(Vector2.ZERO, 1.1, FOAM)
	_crumb.fill(MeshBuilder2D.path([-2.4, 0, 0, -2.4, 2.4, 0, 0, 2.4]), AMBER)
	_straw.stroke(MeshBuilder2D.path([-5, 0, 0, 1, 5, 0]), 1.3, 0.7, AMBER)
	_bubble.stroke(MeshBuilder2D.oval(Vector2.ZERO, Vector2(3, 3), 12), 1.1, 0.4, FOAM)
	for bar: PackedVector2Array in [
		MeshBuilder2D.path([-3, -3, 3, -3]), MeshBuilder2D.path([3, -3, -3, 3]), MeshBuilder2D.path([-3, 3, 3, 3])
	]:
		_snore.stroke(bar, 1.2, 1.2, Color(1.0, 0.96, 0.85))


func _process(delta: float) -> void:
	if crow.current_phase == &"paused":
		return
	_weather_in -= delta
	if _weather_in < 0.0 and not CrowLook.is_motion_reduced():
		_weather_in = randf_range(0.5, 1.1)
		_blow()
	if _particles.advance(delta):
		queue_redraw()


func _draw() -> void:
	_particles.draw(get_canvas_item())


func clear() -> void:
	_particles.clear()
	queue_redraw()


func splash(at: Vector2, force: float) -> void:
	_particles.add(_plume, at, Vector2.ZERO, force, 0.8)
	for drop: int in roundi(56.0 * force):
		var velocity := Vector2(randfn(0.0, 48.0), -randf_range(110, 440)) * sqrt(force)
		var shape: MeshBuilder2D = _spume if drop % 3 == 0 else _drop
		_particles.add(shape, at + Vector2(velocity.x * 0.2, 0), velocity, _any_size(), 1.0, 760.0)


func strew_feathers(at: Vector2) -> void:
	for feather: int in 3:
		_particles.add(_feather, at, Vector2((feather - 1) * 60.0, 10.0 * feather), _any_size(), 1e6, 0.0, 1.6, 0.35)


func bubble(at: Vector2) -> void:
	_particles.add(_bubble, at + Vector2(randf_range(-12, 12), 46), Vector2(0, -34), _any_size(), 1.3, 0.0, 0.0, 1.0)


func snore(at: Vector2) -> void:
	_particles.add(_snore, at, Vector2(7, -15), _any_size(), 3.2, 0.0, 0.0, 0.3)


func _any_size() -> float:
	return randf_range(0.7, 1.25)


## Spray at the cliff's foot, and straw under the nest.
func _blow() -> void:
	var roost: CliffShelf = cliff.get_roost()
	if crow.global_position.y > -300.0:
		splash(Vector2(crow.global_position.x + randf_range(-300, 600), WATERLINE), randf_range(0.12, 0.3))
	elif roost != null and crow.global_position.y < roost.global_position.y + STRAW_REACH:
		var from := Vector2(roost.global_position.x, maxf(roost.global_position.y, crow.global_position.y - 400.0))
		_particles.add(
			_straw, from, Vector2(randf_range(-60, 25), randf_range(35, 70)), _any_size(), 8.0, 0.0, 0.0, 1.2
		)


func _kick_up_dust() -> void:
	for puff: int in 6:
		_particles.add(
			_dust, crow.global_position, Vector2((puff - 2.5) * 42.0, -randf_range(8, 36)), _any_size(), 0.45, 0.0, 5.0
		)


func _on_crow_eat(food: CliffFood) -> void:
	for crumb: int in 10:
		var velocity: Vector2 = Vector2.from_angle(-PI * (crumb + 0.5) / 10.0) * randf_range(70, 150)
		_particles.add(_crumb, food.global_position + Vector2(0, -8), velocity, _any_size(), 0.5, 380.0)


func _on_crow_crumbled(shelf: CliffShelf) -> void:
	for _puff: int in 14:
		var at: Vector2 = shelf.global_position + Vector2(randf_range(-0.5, 0.5) * shelf.width, randf_range(0, 24))
		_particles.add(_dust, at, Vector2(randf_range(-25, 25), randf_range(0, 60)), 2.4, 0.9)
	var fall_time: float = ShelfLook.fall_time(WATERLINE - shelf.global_position.y)
	if is_finite(fall_time):
		var landing: Callable = splash.bind(Vector2(shelf.global_position.x, WATERLINE), 0.6)
		create_tween().tween_callback(landing).set_delay(fall_time)
