extends MultiMeshInstance3D
## Embers leave the lantern and drift along the way to the next goal, round whatever is between.

const HudContext := preload("hud_context.gd")
const EVERY: float = 0.45
const LIFE: float = 3.0
const SPEED: float = 4.2
const ARRIVED: float = 4.0

var context: HudContext
var embers: Array[Ember] = []

var _wait: float = 0.0


class Ember:
	var at: Vector3
	var velocity: Vector3
	var way: PackedVector3Array
	var age: float = 0.0
	var height: float = randf_range(0.5, 1.3)

	func fly(delta: float) -> void:
		age += delta
		var below: Vector3 = at + Vector3.DOWN * height
		while way.size() > 1 and below.distance_to(way[0]) < 1.2:
			way.remove_at(0)
		var aim: Vector3 = (way[0] - below).limit_length(1.0) * SPEED
		aim.y += sin(age * 4.0 + height * 20.0) * 0.6
		velocity = velocity.lerp(aim, 1.0 - exp(-4.0 * delta))
		at += velocity * delta


func _ready() -> void:
	context.vigil.restarted.connect(func() -> void: embers.clear())


func _process(delta: float) -> void:
	_wait -= delta
	if _wait <= 0.0:
		_wait = EVERY
		_release()
	while not embers.is_empty() and embers[0].age >= LIFE:
		embers.pop_front()
	for index: int in embers.size():
		var ember: Ember = embers[index]
		ember.fly(delta)
		multimesh.set_instance_transform(index, Transform3D(Basis.IDENTITY, ember.at))
		multimesh.set_instance_color(index, Color(Color.WHITE, sqrt(maxf(sin(ember.age / LIFE * PI), 0.0))))
	multimesh.visible_instance_count = embers.size()
	visible = not embers.is_empty()


func _release() -> void:
	var goal: Node3D = context.vigil.next_goal
	var busy: bool = context.is_hidden or context.vicar_state == &"chase"
	if busy or not goal or context.distance_to(goal) < ARRIVED or embers.size() == multimesh.instance_count:
		return
	var ember := Ember.new()
	ember.at = (context.player.get_node("Look/Flame") as Node3D).global_position
	ember.way = context.vigil.way_to_goal()
	if not ember.way.is_empty():
		embers.append(ember)
