extends Node
## The short scene that ends a round, one for each way that it can end.

signal finished
## A press of hop has cut a lost round's scene short.
signal retry_requested

const LookFinder := preload("look_finder.gd")
const Scenery := preload("scenery/scenery.gd")
const Gulls := preload("scenery/gulls.gd")
const Camera := preload("camera.gd")
const Particles := preload("particles.gd")

const LENGTH: float = 2.6
## A last desperate hop must not start the next round.
const SKIP_DELAY: float = 0.8
## The dawn at which the sun stands clear of the sea.
const SUNRISE: float = 1.17
const GRAVITY: float = 1250.0

@export var crow: CrowController
@export var cliff: CrowCliff
@export var scenery: Scenery
@export var camera: Camera
@export var particles: Particles
@export var gulls: Gulls

var _tween: Tween
var _repeating: Tween
var _age: float = INF
var _look: CrowLook:
	get:
		return LookFinder.of(crow)


func _ready() -> void:
	set_physics_process(false)


func _physics_process(delta: float) -> void:
	if gulls.count > 0.0 and not CrowLook.is_motion_reduced():
		gulls.clock += delta
	if _age == INF:
		return
	_age += delta
	var is_skipped: bool = _age > SKIP_DELAY and Input.is_action_just_pressed(&"crow_hop")
	if is_skipped or _age > LENGTH:
		_age = INF
		(retry_requested if is_skipped and crow.current_phase == &"lost" else finished).emit()


## `reason` is the crow's: empty for a win.
func play(reason: StringName) -> void:
	_age = 0.0
	set_physics_process(true)
	_tween = create_tween().set_parallel().set_trans(Tween.TRANS_SINE)
	match reason:
		&"":
			_roost()
		&"starved":
			_starve()
		&"sea":
			_drown()
		&"late":
			_break_day()


func clear() -> void:
	set_physics_process(false)
	_age = INF
	if _tween == null:
		return
	for tween: Tween in [_tween, _repeating]:
		if tween != null:
			tween.kill()
	_tween = null
	_look.offset = Vector2.ZERO
	_look.acted_pose = &""
	_look.acted_facing = 0
	scenery.extra_dawn = 0.0
	scenery.gloom = 0.0
	camera.subject = Vector2.INF
	gulls.count = 0.0
	particles.clear()


## It waddles into the nest and sleeps, and the sun comes up.
func _roost() -> void:
	var nest: Vector2 = crow.ledge.global_position
	var walk: float = absf(nest.x - crow.global_position.x) / 110.0 + 0.1
	camera.subject = nest + Vector2(10, -45)
	_look.acted_pose = &"sidle"
	_look.acted_facing = 1 if nest.x >= crow.global_position.x else -1
	_tween.tween_callback(_look.set.bind(&"acted_facing", 1)).set_delay(walk)
	_tween.tween_property(_look, ^"offset:x", nest.x - crow.global_position.x, walk)
	_tween.tween_property(_look, ^"offset:y", -3.0, walk)
	_tween.tween_callback(_look.set.bind(&"acted_pose", &"caw")).set_delay(walk)
	_tween.tween_callback(_look.set.bind(&"acted_pose", &"")).set_delay(walk + 0.55)
	_tween.tween_property(scenery, ^"extra_dawn", SUNRISE - crow.dawn, LENGTH + 0.6)
	_repeat(1.5, particles.snore.bind(nest + Vector2(0, -42)))


## It sinks where it is, the dark closes in, and the wind takes its feathers.
func _starve() -> void:
	_come_down()
	_tween.tween_property(scenery, ^"gloom", 1.0, LENGTH)
	_repeat(0.7, func() -> void: _look.shed_feather())


## It goes under, and leaves bubbles and feathers.
func _drown() -> void:
	var surface := Vector2(crow.global_position.x, Particles.WATERLINE)
	camera.subject = surface + Vector2(0, -60)
	camera.jolt(7.0)
	particles.splash(surface, 1.0)
	particles.strew_feathers(surface + Vector2(0, -8))
	_tween.tween_property(_look, ^"offset:y", 60.0, 0.3)
	_tween.tween_property(scenery, ^"gloom", 0.55, LENGTH)
	_repeat(0.45, particles.bubble.bind(surface))


## The sun clears the sea, and the gulls find a crow in the open.
func _break_day() -> void:
	gulls.global_position = _come_down() + Vector2(0, -95)
	gulls.reset_physics_interpolation()
	_tween.tween_property(scenery, ^"extra_dawn", SUNRISE - crow.dawn, LENGTH * 0.7)
	_tween.tween_property(gulls, ^"count", 9.0, LENGTH * 0.5)


## The rules stop the crow where it is, in the air or on a lip. Drops its body to what is below, and returns where.
func _come_down() -> Vector2:
	var feet: Vector2 = crow.global_position
	var rest := Vector2(feet.x, Particles.WATERLINE + 90.0)
	for shelf: CliffShelf in cliff.get_shelves():
		var from_feet: Vector2 = shelf.global_position - feet
		if from_feet.y > -0.5 and absf(from_feet.x) <= (shelf.width + crow.crow_width) / 2.0 and not shelf.fallen:
			rest.y = minf(rest.y, shelf.global_position.y)
	# Godot finds a contact to within a share of the motion, so a long one is tried again, cut short.
	for beyond: float in [32.0, 0.0]:
		var rock: KinematicCollision2D = crow.move_and_collide(rest - feet, true)
		if rock != null:
			rest.y = minf(rest.y, feet.y + rock.get_travel().y + beyond)
	var drop: float = maxf(rest.y - feet.y, 0.0)
	var falling: PropertyTweener = _tween.tween_property(_look, ^"offset:y", drop, sqrt(2.0 * drop / GRAVITY))
	falling.set_trans(Tween.TRANS_QUAD).set_ease(Tween.EASE_IN)
	camera.subject = rest + Vector2(0, -35)
	return rest


func _repeat(interval: float, what: Callable) -> void:
	_repeating = create_tween().set_loops()
	_repeating.tween_callback(what).set_delay(interval)
