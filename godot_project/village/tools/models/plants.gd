extends "model_builder.gd"
## Plants, living and dead.

const BARK: Color = Color(0.33, 0.33, 0.33)
const REED: Color = Color(0.5, 0.5, 0.36)


func model_dead_tree() -> void:
	_bole(0.42)
	_bough(Vector3.UP * 0.4, Vector3(0.12, 1, 0), 3.9, 0.4, 4)


func model_willow() -> void:
	_bole(0.72)
	limb([Vector3(0, 0.4, 0), Vector3(0.2, 2, 0.1), Vector3(-0.2, 3.8, 0)], 0.7, 0.5, 7)
	for bough: int in 10:
		var out: Vector3 = Vector3.RIGHT.rotated(Vector3.UP, bough * 2.4) * (2.4 + bough * 0.3)
		var crown: float = 11.0 - bough * 0.38
		var arc: Array[Vector3] = [Vector3(-0.2, 3.5, 0)]
		for step: Vector2 in [Vector2(0.2, 0.66), Vector2(0.45, 0.92), Vector2(0.75, 1.0), Vector2(1.0, 0.92)]:
			arc.append(out * step.x + Vector3.UP * crown * step.y + scatter(0.2))
		sway = 0.0
		solid(Grain.BARK, BARK)
		limb(arc, 0.26, 0.03, 4)
		sway = 0.07
		for _withy: int in 80:
			var along: int = random.randi_range(2, 3)
			var bud: Vector3 = arc[along].lerp(arc[along + 1], random.randf())
			var root: Vector3 = bud + scatter(0.75) * Vector3(1, 0.3, 1) + Vector3.DOWN * 0.45
			rooted_at = root.y
			trim(Grain.PLASTER, Color(0.5, 0.58, 0.55).darkened(random.randf() * 0.35))
			var tip := Vector3(root.x * 1.12, random.randf_range(3.2, root.y - 1.0), root.z * 1.12)
			var side: Vector3 = Vector3(0.05, 0, 0).rotated(Vector3.UP, vary(PI))
			face([root - side, bud + Vector3.UP * 0.2, root + side, tip])


func model_yew() -> void:
	var green := Color(0.22, 0.3, 0.28)
	solid(Grain.LEAVES, green)
	var profile: Array[Vector2] = [
		Vector2(1.3, 0), Vector2(1.5, 1.2), Vector2(1.3, 2.8), Vector2(0.7, 4.8), Vector2(0, 6.8)
	]
	lathe(Vector3.ZERO, profile, 8, 0.14)
	sway = 0.01
	for _sprig: int in 600:
		var tier: int = random.randi_range(0, 3)
		var step: Vector2 = profile[tier].lerp(profile[tier + 1], random.randf())
		var out: Vector3 = Vector3.RIGHT.rotated(Vector3.UP, vary(PI))
		var root: Vector3 = out * step.x * 0.92 + Vector3.UP * step.y
		trim(Grain.THATCH, green.lightened(vary(0.08)))
		blade(root, root + out * 0.4 + Vector3.UP * 0.45 + scatter(0.12), 0.26)


func model_haystack() -> void:
	solid(Grain.THATCH, STRAW)
	lathe(
		Vector3.ZERO,
		[
			Vector2(1.55, 0),
			Vector2(1.7, 1.7),
			Vector2(1.85, 1.75),
			Vector2(1.3, 2.7),
			Vector2(0.5, 3.5),
			Vector2(0, 3.8)
		],
		10,
		0.08
	)
	trim(Grain.ROUGH, TIMBER)
	beam(Vector3(0, 3.5, 0), Vector3(0.2, 4.7, 0), 0.08)
	trim(Grain.PLASTER, STRAW)
	for _straw: int in 90:
		var root: Vector3 = Vector3(1.74, 1.9, 0).rotated(Vector3.UP, vary(PI))
		blade(root, root * Vector3(1.12, 0.7, 1.12) + scatter(0.15), 0.07)


func model_pool() -> void:
	_reedy_rim(4.0, 9)


func model_small_pool() -> void:
	_reedy_rim(2.5, 5)


func model_mill_pond() -> void:
	_reedy_rim(6.5, 9)


## Its shore is the line z = 32.
func model_open_fen() -> void:
	for _clump: int in 52:
		var out: float = random.randf() ** 2.5 * 20.0
		var foot := Vector3(vary(28.0), 0, 31.2 - out)
		# The middle is left open, so that no reeds stand between the camera and the start.
		if absf(foot.x + 5.5) > 3.0:
			_reeds(foot, 16, 0.8 + out * 0.05)
	sway = 0.0
	for tree: int in 6:
		var foot := Vector3(tree * 13.0 - 33.0 + vary(5.0), -0.5, 10.0 + vary(11.0))
		_bough(foot, Vector3(vary(0.3), 1, vary(0.3)), 3.6 + vary(1.2), 0.36, 3, false)


func _bole(radius: float) -> void:
	solid(Grain.BARK, BARK)
	for root: int in 5:
		var out: Vector3 = Vector3.RIGHT.rotated(Vector3.UP, root * 1.26 + vary(0.3)) * radius
		limb(
			[out * 0.2 + Vector3.UP * 1.3, out * 0.8 + Vector3.UP * 0.2, out * 2.3 + Vector3.DOWN * 0.15],
			radius * 0.65,
			0.06,
			4
		)


func _bough(from: Vector3, heading: Vector3, length: float, radius: float, forks: int, near: bool = true) -> void:
	var points: Array[Vector3] = [from - heading.normalized() * radius * 0.6]
	var joints: int = 4 if near and forks > 2 else 2 + int(near and forks > 0)
	for _joint: int in joints:
		heading = (heading.normalized() + scatter(0.2 if radius > 0.3 else 0.55) + Vector3.UP * 0.1).normalized()
		points.append(points[-1] + heading * length / joints)
	if near and forks > 1:
		solid(Grain.BARK, BARK)
	else:
		trim(Grain.BARK, BARK)
	var turn: float = vary(PI)
	if forks == 0:
		_twig(points[0], points[-1], radius)
		return
	limb(points, radius, radius * 0.62, 6 if near and forks > 3 else 3 + int(forks > 2))
	var count: int = 2 + int(forks > 2)
	for fork: int in count:
		var aside: Vector3 = Vector3.RIGHT.rotated(Vector3.UP, turn + TAU * fork / count)
		_bough(points[-1], heading + aside * 0.85, length * (0.7 + vary(0.14)), radius * 0.56, forks - 1, near)


## Two crossed triangles. There are thousands of twigs, and none is seen from close by.
func _twig(root: Vector3, tip: Vector3, radius: float) -> void:
	var ring: Array[Vector3] = _ring(root, tip - root, radius, 4)
	face([ring[0], ring[2], tip])
	face([ring[1], ring[3], tip])


func _reedy_rim(radius: float, clumps: int) -> void:
	for _clump: int in clumps:
		_reeds(Vector3(radius - 0.6, 0, 0).rotated(Vector3.UP, vary(2.2)), 18, 0.5)
	sway = 0.0
	trim(Grain.PLASTER, Color(0.3, 0.4, 0.3))
	for _pad: int in clumps * 2:
		var middle: Vector3 = Vector3(radius * (0.5 + vary(0.2)), 0.015, 0).rotated(Vector3.UP, vary(1.2))
		face(_ring(middle + Vector3.UP * vary(0.005), Vector3.UP, 0.17 + vary(0.07), 6))


## Lower than the eye, because reeds outside a hiding place hide nobody.
func _reeds(foot: Vector3, count: int, spread: float) -> void:
	sway = 0.09
	for reed: int in count:
		var root: Vector3 = foot + Vector3(vary(spread), 0, vary(spread))
		var tip: Vector3 = root + Vector3(vary(0.3), 1.1 + vary(0.4), vary(0.3))
		trim(Grain.PLASTER, REED.darkened(random.randf() * 0.35))
		blade(root, tip, 0.07)
		if reed % 16 == 0:
			trim(Grain.PLASTER, TIMBER)
			limb([root.lerp(tip, 0.8), root.lerp(tip, 0.96)], 0.03, 0.025, 3)
