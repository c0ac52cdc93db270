@tool
extends "marks.gd"
## What lies on the bare rock: the shelves' shadows and stains, ivy, fossils, weed, and the turf and thorn on top.

const Bands := preload("bands.gd")
const Outline := preload("outline.gd")

## No screen sees farther to the left.
const INLAND: float = -1300.0

var _bands: Bands
var _outline: Outline


func _init(bands: Bands, outline: Outline) -> void:
	_bands = bands
	_outline = outline
	_random.seed = 11


func build() -> void:
	var y: float = -150.0
	while y > _outline.summit.position.y + 300.0:
		var at := Vector2(_between(-720, _outline.edge(y) - 110.0), y)
		if _random.randf() < 0.16:
			_ammonite(at, _between(13, 22))
		else:
			_ivy(at)
		_flush(y - 40.0, y + 100.0)
		y -= _between(90, 210)
	for top: Rect2 in _outline.sound_tops:
		y = top.position.y
		_stain(top, minf(top.end.x, minf(_outline.edge(y + 15.0), _outline.edge(y + 90.0)) - 24.0))
		_flush(top.position.y, top.position.y + 160.0)
	_foot()
	_flush(0.0, 110.0)
	_summit()
	_flush(_outline.summit.position.y - 300.0, _outline.brow(INLAND) + 40.0)


func _flush(top: float, bottom: float) -> void:
	_bands.add(_mesh, top, bottom)
	_mesh = MeshBuilder2D.new()


## Boulders black with weed, between the tides.
func _foot() -> void:
	var x: float = INLAND
	while x < _outline.edge(40.0) + 150.0:
		var size := Vector2(_between(30, 64), _between(22, 46))
		var where: Transform2D = MeshBuilder2D.place(Vector2(x, 66), _between(-0.2, 0.2), size)
		_mesh.lit = 0.1
		_mesh.gradient(
			where * MeshBuilder2D.path([-1, 0.4, -0.8, -0.6, -0.2, -1, 0.5, -0.85, 1, 0.4]), WEED.lightened(0.1), SHADOW
		)
		_mesh.lit = 0.5
		_mesh.gradient(
			where * MeshBuilder2D.path([-0.2, -1, 0.5, -0.85, 1, 0.4, 0.3, -0.4]), WEED.lightened(0.18), WEED
		)
		x += size.x * _between(0.8, 1.9)


func _summit() -> void:
	var x: float = INLAND
	while x < _outline.edge(_outline.brow(x) + 20.0) - 24.0:
		var at := Vector2(x, _outline.brow(x))
		var slope: float = at.angle_to_point(Vector2(x + 10.0, _outline.brow(x + 10.0)))
		_sod(at, slope)
		x += _between(9, 17)
	x = _outline.summit.position.x - 120.0
	_mesh.lit = 0.3
	_bough(Vector2(x, _outline.brow(x) + 8.0), -1.6, 76.0, 19.0)
