extends Node2D
## Gulls that wheel about this node. They are drawn once, and a shader flies them.

const PLUMAGE := Color(0.86, 0.89, 0.95)
const WING_TIP := Color(0.14, 0.15, 0.22)
const MOST_GULLS: int = 12

@export var reach := Vector2(220, 110)
@export var bird_size: float = 0.5
## Radians a second.
@export var pace: float = 0.22

## How many are up. The last of them grows in as this rises.
var count: float = 0.0:
	set(value):
		count = value
		visible = value > 0.0
		_flight.set_shader_parameter(&"count", value)
var clock: float = 0.0:
	set(value):
		clock = value
		_flight.set_shader_parameter(&"clock", value)

var _flight := ShaderMaterial.new()


func _ready() -> void:
	_flight.shader = preload("gulls.gdshader")
	for uniform: StringName in [&"reach", &"bird_size", &"pace"]:
		_flight.set_shader_parameter(uniform, get(uniform))
	material = _flight
	visible = count > 0.0


func _draw() -> void:
	var mesh := MeshBuilder2D.new()
	for gull: int in MOST_GULLS:
		mesh.lit = gull
		_add_gull(mesh)
	mesh.draw(get_canvas_item())
	RenderingServer.canvas_item_set_custom_rect(get_canvas_item(), true, Rect2(-reach, reach * 2.0).grow(50.0))


func _add_gull(mesh: MeshBuilder2D) -> void:
	var wrist := Vector2(11, -4)
	var tip := Vector2(27, -1)
	for side: float in [-1.0, 1.0]:
		var mirror: Transform2D = MeshBuilder2D.place(Vector2.ZERO, 0.0, Vector2(side, 1))
		var wing: PackedVector2Array = [Vector2(0, -1), wrist, tip, wrist + Vector2(0, 4.5), Vector2(0, 4)]
		mesh.gradient(mirror * wing, PLUMAGE, PLUMAGE.darkened(0.25))
		var hand: PackedVector2Array = [tip.lerp(wing[1], 0.35), tip, tip.lerp(wing[3], 0.35)]
		mesh.fill(mirror * hand, WING_TIP)
	mesh.fill(MeshBuilder2D.oval(Vector2(0, 2), Vector2(3, 3.4), 8), PLUMAGE)
