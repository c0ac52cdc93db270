extends "hud_part.gd"
## Where to go next: a strip of bearings at the top, the errand in words, and a mark over the place itself.

const HALF_WIDTH: float = 200.0
const LINE: float = 40.0
const TICKS: int = 24
const BEADS: int = 28
const MARK_HEIGHT: float = 2.3
## What is this high is upstairs. Within so many metres of such a goal, the compass leads to the stairs.
const STOREY: float = 1.0
const LEADS_WITHIN: float = 20.0

## Where the goal's sign points.
var aim: Vector3

## The goal, the distance in metres and the stage that the errand was written for.
var _written: Array
var _errand_room: Rect2
var _aimed_from := Vector3.INF
## The mark over a goal that is not being kindled. It moves in most frames, and need not be drawn again for that.
var _dot := Control.new()

@onready var _errand: Label = %Errand


func _ready() -> void:
	_errand.theme_changed.connect(_forget_errand)
	_errand.item_rect_changed.connect(_forget_errand)
	_dot.mouse_filter = MOUSE_FILTER_IGNORE
	_dot.physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
	_dot.draw.connect(_draw_dot)
	add_child(_dot)


func _process(_delta: float) -> void:
	visible = is_instance_valid(context.goal)
	if not visible:
		return
	var here: Vector3 = context.player.global_position
	var there: Vector3 = context.goal.global_position
	_take_aim(here, there)
	var errand: Array = [context.goal, roundi(here.distance_to(there)), context.is_kindling]
	if errand != _written:
		_write_errand(errand[1])
		_written = errand
		queue_redraw()
	var progress: float = (context.goal as VigilCandle).progress if context.goal is VigilCandle else 0.0
	var turn: int = roundi(context.camera().global_rotation.y * HALF_WIDTH)
	var mark: Vector2 = place_of(there + Vector3.UP * MARK_HEIGHT).round()
	var is_at_wick: bool = progress > 0.0 or context.goal == context.candle_in_reach
	_dot.visible = not is_at_wick and context.grace_left == 0.0 and _room().has_point(mark)
	if _dot.visible:
		_dot.position = mark
	var pointing: int = roundi(context.bearing(aim) * HALF_WIDTH / 2.0)
	redraw_for([here.round(), pointing, turn, mark if is_at_wick else Vector2.INF, progress, is_at_wick])


## Where the mark may be.
func _room() -> Rect2:
	return Rect2(Vector2.ZERO, size).grow_individual(-60.0, -150.0, -60.0, -60.0)


## Straight at the goal, or at the next turn of the way while the player or a near goal is upstairs.
func _take_aim(here: Vector3, there: Vector3) -> void:
	if here.y < STOREY and (there.y < STOREY or here.distance_to(there) > LEADS_WITHIN):
		aim = there
		_aimed_from = Vector3.INF
	elif here.distance_to(_aimed_from) > 0.3:
		_aimed_from = here
		for corner: Vector3 in context.vigil.way_to_goal():
			aim = corner
			if corner.distance_to(here) > 0.8:
				break


func _forget_errand() -> void:
	_written = []


func _write_errand(metres: int) -> void:
	var errand: String = "Return to {0} · {1} m" if context.phase == &"homeward" else "Light the candle at {0} · {1} m"
	if context.is_kindling:
		errand = "Kindling the candle at {0}"
	_errand.text = tr(errand).format([context.vigil.next_name, metres])
	_errand_room = words_of(_errand)


## Where a bearing falls on the strip. What is behind the player waits at the nearer end.
func across(bearing: float) -> float:
	return size.x / 2.0 + clampf(bearing / (PI / 2.0), -1.0, 1.0) * HALF_WIDTH


func _draw() -> void:
	if not is_instance_valid(context.goal):
		return
	var goal: Node3D = context.goal
	var turn: float = context.camera().global_rotation.y
	plate(_errand_room.grow_side(SIDE_TOP, 30.0), 0.5)
	shade(Rect2(size.x / 2.0 - HALF_WIDTH * 1.25, LINE + 13.0, HALF_WIDTH * 2.5, 2.0), Color(PALE, 0.6))
	for tick: int in TICKS:
		var bearing: float = wrapf(turn + TAU * tick / TICKS, -PI, PI)
		var tall: float = 4.0 if tick % 6 else 10.0
		if absf(bearing) < PI / 2.0:
			bar(Rect2(across(bearing) - 0.75, LINE + 13.0 - tall, 1.5, tall), Color(PALE, cos(bearing) * 0.6))
	for node: Node in context.vigil.candles.get_children():
		var candle := node as VigilCandle
		if candle and not candle.lit and candle != goal and absf(context.bearing(candle.global_position)) < PI / 2.0:
			stamp(Sign.UNLIT, Vector2(across(context.bearing(candle.global_position)), LINE), 24.0, DIM)
	_draw_goal(goal)
	_draw_mark(goal)


func _draw_goal(goal: Node3D) -> void:
	var bearing: float = context.bearing(aim)
	var at := Vector2(across(bearing), LINE - 6.0)
	stamp(Sign.LIT if goal is VigilCandle else Sign.GATE, at, 36.0, AMBER)
	var climb: float = goal.global_position.y - context.player.global_position.y
	if absf(climb) >= STOREY:
		stamp(Sign.CHEVRON, at + Vector2(0.0, -24.0), 18.0, AMBER, 0.0 if climb > 0.0 else PI)
	if absf(bearing) > PI / 2.0:
		stamp(Sign.CHEVRON, at + Vector2(signf(bearing) * 28.0, 4.0), 22.0, AMBER, signf(bearing) * PI / 2.0)


func _draw_mark(goal: Node3D) -> void:
	var at: Vector2 = place_of(goal.global_position + Vector3.UP * MARK_HEIGHT)
	var room: Rect2 = _room()
	var candle := goal as VigilCandle
	if candle and (candle == context.candle_in_reach or candle.progress > 0.0):
		at = at.clamp(room.position, room.end) if at.is_finite() else room.get_center()
		shade(Rect2(at - Vector2.ONE * 58.0, Vector2.ONE * 116.0))
		stamp(Sign.LIT if context.is_kindling else Sign.UNLIT, at, 40.0, AMBER)
		for bead: int in BEADS:
			var done: bool = bead < candle.progress * BEADS
			var spot: Vector2 = at + Vector2.UP.rotated(TAU * bead / BEADS) * 33.0
			stamp(Sign.DOT, spot, 10.0 if done else 5.0, AMBER if done else DIM)


func _draw_dot() -> void:
	_dot.draw_texture_rect_region(SIGNS, Rect2().grow(7.5), _cell(Sign.DOT), Color(AMBER, 0.85))
