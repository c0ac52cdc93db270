extends Control
## The title's picture, in which something is always moving unless the player has asked for stillness.

## The picture's size. It stands on the middle of the screen's foot.
const PICTURE := Vector2(1800.0, 720.0)
const HORIZON: float = -218.0
const STARS: int = 150
const GLINTS: int = 90
const MOONLIGHT := Color(0.8, 0.87, 0.95)

var _time: float = 0.0
var _homes: Dictionary[Node2D, Vector2] = {}

@onready var _stage: Node2D = $Stage
@onready var _stars: Node2D = %Stars
@onready var _glints: Node2D = %Glints
@onready var _moon: Node2D = %Moon
@onready var _vicar: Node2D = %Vicar
@onready var _crow: Node2D = %Crow
@onready var _glow: Node2D = %Glow


func _ready() -> void:
	for drifter: Node2D in get_tree().get_nodes_in_group(&"title_drifts"):
		_homes[drifter] = drifter.position
	_stars.draw.connect(_draw_stars)
	_glints.draw.connect(_draw_glints)
	resized.connect(_fit)
	_fit()


func _process(delta: float) -> void:
	if Shell.settings.reduced_motion:
		return
	_time += delta
	for drifter: Node2D in _homes:
		var home: Vector2 = _homes[drifter]
		drifter.position.x = home.x + 110.0 * sin(_time * 0.07 * (1.0 + fposmod(home.y * 0.37, 1.0))) * signf(home.x)
	for reeds: Node2D in get_tree().get_nodes_in_group(&"title_sways"):
		reeds.skew = 0.04 * sin(_time * 0.9 + reeds.position.x) + 0.015 * sin(_time * 2.3 + reeds.position.x)
	_vicar.skew = 0.012 * sin(_time * 0.5)
	# A long stillness, then a bob of the head.
	_crow.rotation = -0.14 * maxf(sin(_time * 0.8), 0.0) ** 40.0
	_glow.modulate.a = 0.88 + 0.07 * sin(_time * 7.3) + 0.05 * sin(_time * 12.1)
	_glints.queue_redraw()


func _fit() -> void:
	_stage.position = Vector2(size.x / 2.0, size.y)
	_stage.scale = Vector2.ONE * maxf(size.x / PICTURE.x, 1.0)


func _draw_stars() -> void:
	var dice := RandomNumberGenerator.new()
	dice.seed = 3
	for _star: int in STARS:
		var at := Vector2(dice.randf_range(-0.5, 0.5) * PICTURE.x, dice.randf_range(-1000.0, HORIZON - 120.0))
		var clearness: float = minf(at.distance_to(_moon.position) / 600.0, 1.0) * dice.randf() ** 2.0
		_stars.draw_rect(Rect2(at, Vector2.ONE * dice.randf_range(1.2, 2.2)), Color(MOONLIGHT, clearness))


## The moon's path on the water.
func _draw_glints() -> void:
	var dice := RandomNumberGenerator.new()
	dice.seed = 5
	for glint: int in GLINTS:
		var nearness: float = (float(glint) / GLINTS) ** 1.6
		var swell: float = sin(_time * dice.randf_range(0.5, 1.3) + dice.randf() * TAU)
		var length: float = dice.randf_range(14.0, 60.0) * (0.6 + nearness) * (1.0 + 0.4 * swell)
		var x: float = _moon.position.x + dice.randfn() * (45.0 + 60.0 * nearness) + 5.0 * swell
		var bar := Rect2(x - length / 2.0, lerpf(HORIZON + 6.0, -20.0, nearness), length, 1.0 + 1.5 * nearness)
		_glints.draw_rect(bar, Color(MOONLIGHT, (0.3 + 0.22 * swell) * (1.0 - 0.6 * nearness)))
