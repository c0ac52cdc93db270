extends RefCounted
## What the models are built with. It gathers faces into a look, and a coarser mesh for its shadow.
##
## Lengths are metres. Faces are flat and two-sided, so their corners may go round either way.

## The layers of `scenery/grain.png`.
enum Grain { MASONRY, SLATE, PLANKS, THATCH, PLASTER, ROUGH, LEAVES, GLASS, BARK }

const STONE: Color = Color(0.56, 0.57, 0.58)
const DRESSED: Color = Color(0.66, 0.66, 0.64)
const SLATE: Color = Color(0.37, 0.41, 0.47)
const TIMBER: Color = Color(0.28, 0.25, 0.24)
const BOARDS: Color = Color(0.44, 0.39, 0.34)
const STRAW: Color = Color(0.47, 0.43, 0.37)
const LIME: Color = Color(0.72, 0.73, 0.71)
const IRON: Color = Color(0.16, 0.17, 0.19)
const VOID: Color = Color(0.03, 0.04, 0.06)
## Round numbers make the saved meshes smaller.
const FINEST: float = 1.0 / 128.0

var look := SurfaceTool.new()
var shadow := SurfaceTool.new()
var random := RandomNumberGenerator.new()
## Where the next faces go.
var place := Transform3D.IDENTITY
## Shears the whole model, for a building that leans.
var lean := Basis.IDENTITY
## How far the wind moves a point, for each metre that it is from the height `rooted_at`.
var sway: float = 0.0
var rooted_at: float = 0.0

var _grain: Grain
var _colour: Color
var _casts: bool


func _init(model_name: String) -> void:
	random.seed = model_name.hash()
	look.begin(Mesh.PRIMITIVE_TRIANGLES)
	shadow.begin(Mesh.PRIMITIVE_TRIANGLES)


## Paints the next faces, which cast shadows.
func solid(grain: Grain, colour: Color) -> void:
	_grain = grain
	_colour = colour
	_casts = true


## Paints the next faces, which are too slight to be worth a shadow.
func trim(grain: Grain, colour: Color) -> void:
	solid(grain, colour)
	_casts = false


## Paints the next faces to shine by themselves.
func glow(colour: Color) -> void:
	trim(Grain.PLASTER, Color(colour, 0.0))


## Moves `place`. On a wall, turn it so that +Z points out.
func at(origin := Vector3.ZERO, degrees: float = 0.0) -> void:
	place = Transform3D(Basis(Vector3.UP, deg_to_rad(degrees)), origin)


func vary(by: float) -> float:
	return random.randf_range(-by, by)


func scatter(by: float) -> Vector3:
	return Vector3(vary(by), vary(by), vary(by))


## A convex face. Faces that give the same `plane` share one sheet of grain, with no seam.
## `rounded` has the outward direction at each corner, for a face that is shaded as a curve.
func face(corners: Array[Vector3], plane := Vector3.ZERO, rounded: Array[Vector3] = []) -> void:
	var last: Vector3 = corners[-1]
	var normal: Vector3 = (last - corners[1]).cross(corners[0] - corners[2]).normalized()
	var facing: Vector3 = normal if plane == Vector3.ZERO else plane.normalized()
	var across: Vector3 = Vector3.RIGHT if absf(facing.y) > 0.99 else Vector3.UP.cross(facing).normalized()
	var down: Vector3 = across.cross(facing)
	look.set_color(_colour)
	for fan: int in range(1, corners.size() - 1):
		for index: int in [0, fan, fan + 1]:
			var corner: Vector3 = corners[index]
			look.set_normal((place.basis * (rounded[index] if rounded else normal)).snappedf(0.04).normalized())
			var point: Vector3 = (lean * (place * corner)).snappedf(FINEST)
			look.set_uv(Vector2(corner.dot(across), corner.dot(down)).snappedf(FINEST))
			look.set_uv2(
				Vector2(_grain + (0.25 if rounded else 0.0), sway * absf(point.y - rooted_at)).snappedf(FINEST)
			)
			look.add_vertex(point)
			if _casts:
				shadow.add_vertex(point)


## An upright rectangle, `out` from the plane z = 0.
func panel(area: Rect2, out: float = 0.0) -> void:
	var low := Vector3(area.position.x, area.position.y, out)
	var high := Vector3(area.end.x, area.end.y, out)
	face([low, Vector3(high.x, low.y, out), high, Vector3(low.x, high.y, out)], Vector3.BACK)


## A level rectangle in x and z.
func sheet(area: Rect2, height: float) -> void:
	var near := Vector3(area.position.x, height, area.position.y)
	var far := Vector3(area.end.x, height, area.end.y)
	face([near, Vector3(far.x, height, near.z), far, Vector3(near.x, height, far.z)], Vector3.UP)


## Joins two rings that have as many points.
func band(from: Array[Vector3], to: Array[Vector3]) -> void:
	for index: int in from.size():
		face([from[index - 1], from[index], to[index], to[index - 1]])


## Covers a row of rings with one rounded surface.
func skin(rings: Array[Array]) -> void:
	var outward: Array[Array] = []
	for row: int in rings.size():
		var ring: Array = rings[row]
		var ways: Array[Vector3] = []
		for index: int in ring.size():
			var along: Vector3 = rings[mini(row + 1, rings.size() - 1)][index] - rings[maxi(row - 1, 0)][index]
			var around: Vector3 = ring[(index + 1) % ring.size()] - ring[index - 1]
			ways.append(around.normalized().cross(along).normalized())
		outward.append(ways)
	for row: int in range(1, rings.size()):
		for index: int in rings[row].size():
			var corners: Array[Vector3] = []
			var ways: Array[Vector3] = []
			for step: Vector2i in [Vector2i(-1, -1), Vector2i(-1, 0), Vector2i(0, 0), Vector2i(0, -1)]:
				corners.append(rings[row + step.x][index + step.y])
				ways.append(outward[row + step.x][index + step.y])
			face(corners, Vector3.ZERO, ways)


## A box standing on `foot`. Its top is `taper` times as wide.
func box(foot: Vector3, size: Vector3, taper: float = 1.0) -> void:
	var low: Array[Vector3] = []
	var high: Array[Vector3] = []
	for corner: Vector3 in [Vector3(-1, 0, -1), Vector3(1, 0, -1), Vector3(1, 0, 1), Vector3(-1, 0, 1)]:
		low.append(foot + corner * size / 2.0)
		high.append(foot + corner * size * taper / 2.0 + Vector3.UP * size.y)
	band(low, high)
	face(high)
	if foot.y > 1.0:
		face(low)


## A squared timber between two points.
func beam(from: Vector3, to: Vector3, width: float) -> void:
	var ends: Array[Vector3] = _ring(to, to - from, width * sqrt(0.5), 4)
	var starts: Array[Vector3] = _ring(from, to - from, width * sqrt(0.5), 4)
	band(starts, ends)
	if width > 0.11:
		face(starts)
		face(ends)


## A limb through `points` that narrows from one radius to the other.
func limb(points: Array[Vector3], from_radius: float, to_radius: float, sides: int) -> void:
	var axis: Vector3 = (points[-1] - points[0]).normalized()
	var rings: Array[Array] = []
	for index: int in points.size():
		var heading: Vector3 = points[mini(index + 1, points.size() - 1)] - points[maxi(index - 1, 0)]
		var bend := Transform3D(Basis(Quaternion(axis, heading.normalized())), points[index])
		var radius: float = lerpf(from_radius, to_radius, index / (points.size() - 1.0))
		rings.append(Array(bend * PackedVector3Array(_ring(Vector3.ZERO, axis, radius, sides))))
	skin(rings)


## Turns a profile of (radius, height) about `foot`. It is cut in facets, unless it is `rough`.
func lathe(foot: Vector3, profile: Array[Vector2], sides: int, rough: float = 0.0) -> void:
	var rings: Array[Array] = []
	for step: Vector2 in profile:
		var ring: Array[Vector3] = _ring(foot + Vector3.UP * step.y, Vector3.UP, maxf(step.x, 0.005), sides)
		for index: int in sides:
			ring[index] += scatter(rough * minf(step.x, 1.0))
		if rough == 0.0 and not rings.is_empty():
			band(rings[-1], ring)
		rings.append(ring)
	if rough > 0.0:
		skin(rings)


## An outline in x and y, moved by `offset`, facing +Z. With a `depth` it is a slab about that plane.
func slab(outline: Array[Vector2], offset: Vector3, depth: float = 0.0) -> void:
	var front: Array[Vector3] = []
	var back: Array[Vector3] = []
	for point: Vector2 in outline:
		front.append(offset + Vector3(point.x, point.y, depth / 2.0))
		back.append(offset + Vector3(point.x, point.y, -depth / 2.0))
	var corners: PackedInt32Array = Geometry2D.triangulate_polygon(PackedVector2Array(outline))
	for side: Array[Vector3] in [front, back] if depth > 0.0 else [front]:
		for first: int in range(0, corners.size(), 3):
			face([side[corners[first]], side[corners[first + 1]], side[corners[first + 2]]], Vector3.BACK)
	if depth > 0.0:
		band(front, back)


## A leaf, a reed or a straw.
func blade(root: Vector3, tip: Vector3, width: float) -> void:
	var side: Vector3 = Vector3.RIGHT.rotated(Vector3.UP, vary(PI)) * width / 2.0
	face([root - side, root + side, tip])


func _ring(centre: Vector3, axis: Vector3, radius: float, sides: int) -> Array[Vector3]:
	var along: Vector3 = axis.normalized()
	var out: Vector3 = along.cross(Vector3.BACK if absf(along.z) < 0.9 else Vector3.UP).normalized()
	var ring: Array[Vector3] = []
	for side: int in sides:
		ring.append(centre + out.rotated(along, TAU * (side + 0.5) / sides) * radius)
	return ring
