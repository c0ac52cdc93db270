@tool
extends RefCounted
## The shape of a cliff that holds up these shelves: open to the sea on the right, with the roost on its summit.

## Rock falls back from under a shelf at this slope, and from above it at the other.
const UNDERCUT: float = 0.62
const SETBACK: float = 1.5
## The most by which a sound shelf stands out over the sea.
const OVERHANG: float = 42.0
const CRUMBLE: int = 1
const STEP: float = 16.0
const SEA_BED: float = 220.0

## The top of each shelf, with no height.
var tops: Array[Rect2] = []
## Those that are not crumbles.
var sound_tops: Array[Rect2] = []
var summit: Rect2

var _is_sound: Array[bool] = []
var _edge: PackedFloat32Array
var _brow_slope: float = 0.6


func _init(shelves: Array[CliffShelf]) -> void:
	for shelf: CliffShelf in shelves:
		tops.append(Rect2(shelf.position.x - shelf.width / 2.0, shelf.position.y, shelf.width, 0.0))
		_is_sound.append(shelf.kind != CRUMBLE)
		if _is_sound[-1]:
			sound_tops.append(tops[-1])
	summit = tops[-1]
	for top: Rect2 in tops.slice(0, -1):
		var aside: float = maxf(summit.position.x - top.position.x, top.end.x - summit.end.x)
		if aside > 0.0:
			_brow_slope = clampf((top.position.y - summit.position.y - 55.0) / aside, 0.0, _brow_slope)
	_edge.resize(maxi(ceili((SEA_BED - summit.position.y) / STEP), 0) + 1)
	for index: int in _edge.size():
		_edge[index] = _reach(summit.position.y + index * STEP)


## The x at which the rock meets the sky.
func edge(y: float) -> float:
	var index: float = clampf((y - summit.position.y) / STEP, 0.0, _edge.size() - 1.0)
	return lerpf(_edge[floori(index)], _edge[ceili(index)], fmod(index, 1.0))


## The y of the cliff's top.
func brow(x: float) -> float:
	var aside: float = maxf(maxf(summit.position.x - x, x - summit.end.x), 0.0)
	return summit.position.y + 14.0 + aside * _brow_slope


## A polygon round all that is below the brow.
func under_brow() -> PackedVector2Array:
	var corners := PackedVector2Array()
	for x: float in [-3000.0, summit.position.x, summit.end.x, 3000.0]:
		corners.append(Vector2(x, brow(x)))
	corners.append_array([Vector2(3000, 3000), Vector2(-3000, 3000)])
	return corners


func _reach(y: float) -> float:
	var reach: float = -INF
	for index: int in tops.size():
		var top: Rect2 = tops[index]
		var below: float = y - top.position.y - 20.0
		var lip: float = top.end.x - minf(OVERHANG, top.size.x * 0.2) if _is_sound[index] else top.end.x + 50.0
		var prow: float = lip - (maxf(below - 25.0, 0.0) * UNDERCUT if below > 0.0 else -below * SETBACK)
		# Behind each prow is a body of rock that thins more slowly, or the cliff would be a saw.
		var body: float = lip - 130.0 - absf(below) * 0.3
		reach = maxf(reach, maxf(prow, body))
	return reach
