extends "manor_plan.gd"
## The inside of Thackeray Manor: its walls, floors and stairs, and what hangs on them.

const GILT: Color = Color(0.62, 0.5, 0.27)
const CRIMSON: Color = Color(0.4, 0.15, 0.16)
const MOONLIT_GLASS: Color = Color(0.25, 0.37, 0.5, 0.0)
const DADO: float = 1.15
const RAIL: float = 1.0
const STEPS: int = 20
const STAIR_RUN: float = 6.4

const HALL := Rect2(-4, -7.6, 8, 12.2)
const WEST_FRONT := Rect2(-9.6, -0.3, 5.2, 6.9)
const WEST_BACK := Rect2(-9.6, -7.6, 5.2, 6.9)
const BACK_STAIR := Rect2(7.6, -4.8, 2, STAIR_RUN)
const EAST_FRONT: Array[Vector2] = [
	Vector2(4.4, -0.3), Vector2(7.4, -0.3), Vector2(7.4, 2), Vector2(9.6, 2), Vector2(9.6, 6.6), Vector2(4.4, 6.6)
]
const EAST_BACK: Array[Vector2] = [
	Vector2(4.4, -7.6),
	Vector2(9.6, -7.6),
	Vector2(9.6, -5.2),
	Vector2(7.4, -5.2),
	Vector2(7.4, -0.7),
	Vector2(4.4, -0.7),
]
## The upper floor. The hall is open to the roof between the landing and the gallery.
const UPPER_FLOOR: Array[Rect2] = [
	Rect2(-9.6, -7.6, 5.6, 14.2),
	Rect2(-4, -7.6, 8, 3),
	Rect2(-4, 2.2, 8, 2.4),
	Rect2(4, -7.6, 3.5, 14.2),
	Rect2(7.5, -7.6, 2.1, 2.6),
	Rect2(7.5, 1.6, 2.1, 5),
]


func model_manor_rooms() -> void:
	for level: float in [0.0, STOREY]:
		_room(_corners(HALL), level, Color(0.52, 0.53, 0.5), true)
		_room(_corners(BACK_STAIR), level, LIME.darkened(0.42), false)
	_room(_corners(WEST_FRONT), 0.0, Color(0.45, 0.26, 0.26), true)
	_room(_corners(WEST_BACK), 0.0, Color(0.28, 0.38, 0.33), true)
	_room(EAST_FRONT, 0.0, Color(0.48, 0.43, 0.32), true)
	_room(EAST_BACK, 0.0, Color(0.44, 0.39, 0.37), false)
	_room(_corners(WEST_FRONT), STOREY, Color(0.3, 0.36, 0.46), true)
	_room(_corners(WEST_BACK), STOREY, Color(0.4, 0.3, 0.33), true)
	_room(EAST_FRONT, STOREY, Color(0.46, 0.52, 0.48), true)
	_room(EAST_BACK, STOREY, LIME.darkened(0.25), false)
	for doorway: Vector4 in DOORWAYS:
		_door_frame(doorway)
	_floors()
	_ceilings()
	_grand_stair()
	at(Vector3(8.6, 0, -4.8), 180.0)
	_flight(2.0)
	for side: float in [-0.93, 0.93]:
		beam(Vector3(side, RAIL, 0), Vector3(side, STOREY + RAIL, -STAIR_RUN), 0.07)
	_chandelier(Vector3(0, 5.6, -0.4))
	_pictures()
	_pot_rack()


func _corners(area: Rect2) -> Array[Vector2]:
	return [area.position, Vector2(area.end.x, area.position.y), area.end, Vector2(area.position.x, area.end.y)]


## The family's rooms are panelled and curtained, and the servants' are bare.
func _room(outline: Array[Vector2], level: float, paint: Color, is_fine: bool) -> void:
	var height: float = CEILING - STOREY if level else STOREY
	for corner: int in outline.size():
		var length: float = along(outline[corner - 1], outline[corner], level)
		solid(Grain.PLASTER if is_fine or level else Grain.MASONRY, paint)
		for stretch: Vector2 in cover(length, height):
			if is_fine:
				_wainscot(stretch.x, stretch.y)
		if is_fine:
			trim(Grain.BARK, DARK_OAK)
			beam(Vector3(0, 3.8, 0), Vector3(length, 3.8, 0), 0.22)
		for casement: Vector2 in in_wall(WINDOWS, length):
			window(Vector2(casement.x, SILL), Vector2(casement.y, WINDOW_HEIGHT), DARK_OAK, MOONLIT_GLASS)
			if is_fine:
				_curtains(casement.x, casement.y, paint.lerp(CRIMSON, 0.6).darkened(0.15))
		if random.randf() < 0.5:
			_cobweb()


func _wainscot(from: float, to: float) -> void:
	trim(Grain.BARK, DARK_OAK)
	panel(Rect2(from, 0, to - from, DADO), 0.02)
	beam(Vector3(from, DADO, 0.02), Vector3(to, DADO, 0.02), 0.08)
	var count: int = roundi((to - from) / 0.7)
	for field: int in count:
		var width: float = (to - from) / count
		trim(Grain.BARK, OAK.lightened(vary(0.05)))
		panel(Rect2(from + field * width, 0.16, width, DADO - 0.2).grow(-0.07), 0.04)


func _curtains(middle: float, width: float, colour: Color) -> void:
	const FOLDS: int = 4
	var top: float = SILL + WINDOW_HEIGHT + 0.2
	trim(Grain.ROUGH, GILT)
	beam(Vector3(middle - width / 2.0 - 0.4, top, 0.17), Vector3(middle + width / 2.0 + 0.4, top, 0.17), 0.05)
	trim(Grain.PLASTER, colour)
	for side: float in [-1.0, 1.0]:
		var last: Array[Vector3] = []
		for fold: int in FOLDS + 1:
			var edge := Vector3(middle + side * (width / 2.0 + 0.35), 0, 0.14 + fold % 2 * 0.09)
			var drawn := Vector3(-side * fold / FOLDS, 0, 0)
			var next: Array[Vector3] = [
				edge + drawn * 0.7 + Vector3.UP * top,
				edge + drawn * 0.25 + Vector3.UP * 1.5,
				edge + drawn * 0.4 + Vector3.UP * (0.35 + vary(0.25)),
			]
			for drop: int in 0 if last.is_empty() else 2:
				face([last[drop], next[drop], next[drop + 1], last[drop + 1]])
			last = next


## Threads across the corner where a wall starts.
func _cobweb() -> void:
	var hub := Vector3(0.02, 3.68, 0.02)
	var ends: Array[Vector3] = [Vector3(0.9, 0, 0.05), Vector3(0.4, -0.55, 0.2), Vector3(0.1, -0.8, 0.1)]
	ends.append_array([Vector3(0.2, -0.55, 0.4), Vector3(0.05, 0, 0.9)])
	trim(Grain.PLASTER, Color(0.6, 0.63, 0.66, 0.85))
	for spoke: int in ends.size():
		blade(hub, hub + ends[spoke], 0.02)
		for ring: float in [0.4, 0.65, 0.9] if spoke else []:
			blade(hub + ends[spoke - 1] * ring, hub + ends[spoke] * ring, 0.02)


func _door_frame(doorway: Vector4) -> void:
	at(Vector3(doorway.x, doorway.y, doorway.z), doorway.w * 90.0)
	trim(Grain.BARK, OAK)
	for side: float in [-1.0, 1.0]:
		box(Vector3(side * (DOORWAY.x / 2.0 + 0.06), 0, 0), Vector3(0.2, DOORWAY.y, WALL + 0.14))
	box(Vector3(0, DOORWAY.y - 0.04, 0), Vector3(DOORWAY.x + 0.44, 0.24, WALL + 0.16))


func _floors() -> void:
	at()
	for row: int in 15:
		for column: int in 10:
			trim(Grain.ROUGH, (DRESSED if (row + column) % 2 else SLATE.darkened(0.4)).darkened(0.1 + vary(0.08)))
			sheet(Rect2(HALL.position + Vector2(column * 0.8, row * 0.82), Vector2(0.8, 0.82)), 0.02)
	trim(Grain.PLANKS, BOARDS)
	sheet(Rect2(-9.6, -7.6, 5.6, 14.2), 0.02)
	sheet(Rect2(4, -0.5, 5.6, 7.1), 0.02)
	trim(Grain.MASONRY, STONE.darkened(0.35))
	sheet(Rect2(4, -7.6, 5.6, 7.1), 0.02)
	for area: Rect2 in UPPER_FLOOR:
		solid(Grain.PLANKS, BOARDS)
		sheet(area, STOREY)
	_rug(Rect2(-8.7, 1.6, 3.4, 4.0), 0.02, CRIMSON)
	_rug(Rect2(-8.1, -6.4, 2.7, 4.8), 0.02, Color(0.2, 0.26, 0.34))
	_rug(Rect2(-8.8, 2.5, 3.6, 3.6), STOREY, CRIMSON)
	_rug(Rect2(-8.1, -6.4, 2.7, 4.2), STOREY, Color(0.2, 0.3, 0.26))
	_rug(Rect2(5.6, 2.8, 2.8, 2.6), STOREY, Color(0.26, 0.3, 0.4))
	_rug(Rect2(-3.7, -6.9, 7.4, 1.5), STOREY, CRIMSON)
	_rug(Rect2(-3.7, 2.8, 7.4, 1.3), STOREY, CRIMSON)
	trim(Grain.PLASTER, LIME)
	for page: int in 24:
		at(Vector3(-6.9 + vary(1.6), 0.07 + page % 2 * STOREY, -4.2 + vary(2.6)), vary(180.0))
		face([Vector3.ZERO, Vector3(0.18, 0, 0), Vector3(0.18, 0.03, 0.25), Vector3(0, 0, 0.25)])


func _rug(area: Rect2, level: float, colour: Color) -> void:
	var bands: Array[Color] = [colour.darkened(0.3), GILT.darkened(0.25), colour]
	for index: int in bands.size():
		trim(Grain.ROUGH, bands[index])
		sheet(area.grow([0.0, -0.16, -0.22][index] as float), level + 0.008 * (index + 1))
	var middle := Vector3(area.get_center().x, level + 0.032, area.get_center().y)
	for share: float in [0.3, 0.24, 0.1]:
		trim(Grain.ROUGH, bands[0] if share == 0.24 else bands[1])
		var across := Vector3(area.size.x * share, 0, 0)
		var down := Vector3(0, 0, area.size.y * share)
		face([middle - across, middle - down, middle + across, middle + down])
		middle.y += 0.008


func _ceilings() -> void:
	at()
	for area: Rect2 in UPPER_FLOOR:
		_ceiling(area, STOREY - 0.25)
	_ceiling(Rect2(-9.6, -7.6, 19.2, 12.2), CEILING)
	for x: float in [-9.6, 4.4]:
		_ceiling(Rect2(x, 4.6, 5.2, 2), CEILING)


func _ceiling(area: Rect2, height: float) -> void:
	trim(Grain.PLASTER, LIME.darkened(0.3))
	sheet(area, height)
	trim(Grain.BARK, DARK_OAK)
	var count: int = roundi(area.size.y / 1.5)
	for joist: int in count:
		var z: float = area.position.y + (joist + 0.5) * area.size.y / count
		beam(Vector3(area.position.x + 0.05, height - 0.08, z), Vector3(area.end.x - 0.05, height - 0.08, z), 0.2)


## Steps that climb one storey toward -Z.
func _flight(width: float, carpet: float = 0.0) -> void:
	var going: float = STAIR_RUN / STEPS
	var rise: float = STOREY / STEPS
	# The collider is a ramp, which passes through the middle of each tread.
	for step: int in STEPS + 1:
		var nose: float = -going * (step - 0.5) if step else 0.0
		var depth: float = going / 2.0 if step % STEPS == 0 else going
		for cloth: float in [0.0, 0.016] if carpet else [0.0]:
			var wide: float = carpet if cloth else width
			trim(Grain.ROUGH if cloth else Grain.BARK, CRIMSON if cloth else OAK.lightened(0.08))
			sheet(Rect2(-wide / 2.0, nose - depth, wide, depth + cloth), step * rise + cloth)
			trim(Grain.ROUGH if cloth else Grain.BARK, CRIMSON.darkened(0.35) if cloth else DARK_OAK)
			if step:
				panel(Rect2(-wide / 2.0, (step - 1) * rise, wide, rise + cloth), nose + cloth)


func _grand_stair() -> void:
	at(Vector3(0, 0, 1.8))
	_flight(2.8, 1.7)
	var top := Vector3(0, STOREY, -STAIR_RUN)
	for side: float in [-1.0, 1.0]:
		var foot := Vector3(side * 1.4, 0, 0)
		solid(Grain.PLANKS, OAK)
		face([foot, foot + top, foot + top.slide(Vector3.UP)])
		trim(Grain.BARK, DARK_OAK)
		beam(foot, foot + top, 0.26)
		_balustrade(foot, foot + top)
		_balustrade(foot + top, Vector3(side * 4, top.y, top.z))
	solid(Grain.PLANKS, OAK)
	panel(Rect2(-1.4, 0, 2.8, STOREY - 0.2), top.z)
	at()
	_balustrade(Vector3(-4, STOREY, 2.2), Vector3(4, STOREY, 2.2))
	trim(Grain.BARK, DARK_OAK)
	for edge: Vector3 in [Vector3(-4, 4, 2.25), Vector3(-4, -1.4, -4.65), Vector3(1.4, 4, -4.65)]:
		beam(Vector3(edge.x, STOREY - 0.17, edge.z), Vector3(edge.y, STOREY - 0.17, edge.z), 0.32)


func _balustrade(from: Vector3, to: Vector3) -> void:
	var count: int = roundi((to - from).slide(Vector3.UP).length() / 0.32)
	solid(Grain.BARK, OAK)
	beam(from + Vector3.UP * RAIL, to + Vector3.UP * RAIL, 0.11)
	for baluster: int in range(1, count):
		var foot: Vector3 = from.lerp(to, float(baluster) / count)
		limb([foot, foot + Vector3.UP * RAIL], 0.055, 0.03, 3)
	trim(Grain.BARK, DARK_OAK)
	for end: Vector3 in [from, to]:
		box(end, Vector3(0.22, RAIL + 0.15, 0.22))
		lathe(end + Vector3.UP * (RAIL + 0.15), [Vector2(0.05, 0), Vector2(0.14, 0.13), Vector2(0, 0.32)], 5)


func _chandelier(hub: Vector3) -> void:
	at(hub)
	sway = 0.012
	rooted_at = CEILING
	trim(Grain.ROUGH, GILT.darkened(0.3))
	beam(Vector3.ZERO, Vector3.UP * (CEILING - hub.y), 0.04)
	lathe(Vector3.DOWN * 0.3, [Vector2(0, 0), Vector2(0.18, 0.2), Vector2(0.05, 0.4), Vector2(0.1, 0.8)], 6)
	for arm: int in 8:
		at(hub, arm * 45.0)
		trim(Grain.ROUGH, GILT.darkened(0.3))
		limb([Vector3.ZERO, Vector3(0.45, -0.22, 0), Vector3(0.85, -0.1, 0), Vector3(0.95, 0.15, 0)], 0.035, 0.03, 3)
		trim(Grain.PLASTER, Color(0.9, 0.88, 0.8, 0.8))
		beam(Vector3(0.95, 0.15, 0), Vector3(0.95, 0.38 + vary(0.1), 0), 0.05)
	sway = 0.0


## Pans and dried herbs on the kitchen's wall.
func _pot_rack() -> void:
	at(Vector3(4.4, 2.5, -2.9), 90.0)
	trim(Grain.BARK, DARK_OAK)
	beam(Vector3(-1.7, 0, 0.05), Vector3(1.7, 0, 0.05), 0.12)
	for hook: int in 7:
		var peg := Vector3(hook * 0.48 - 1.44, 0, 0.13)
		var low: Vector3 = peg + Vector3.DOWN * (0.3 + vary(0.08))
		trim(Grain.ROUGH, IRON)
		beam(peg, low, 0.03)
		if hook % 3 == 1:
			trim(Grain.THATCH, Color(0.33, 0.38, 0.25))
			limb([low, low + Vector3.DOWN * 0.45], 0.03, 0.12, 5)
		else:
			var radius: float = 0.17 + vary(0.04)
			trim(Grain.PLASTER, Color(0.62, 0.36, 0.2))
			slab(oval(Vector2.ONE * radius, 10), low + Vector3.DOWN * radius, 0.08)


func _pictures() -> void:
	for side: float in [-1.0, 1.0]:
		for z: float in [-3.3, -1.2, 0.9]:
			_portrait(Vector3(side * 4, 6.65, z), side * -90.0, 1.1)
		_portrait(Vector3(side * 4, 2.4, -3.4), side * -90.0, 0.9)
	_portrait(Vector3(0, 2.3, -4.6), 180.0, 1.0)
	_portrait(Vector3(-4.4, 2.35, 1.0), -90.0, 0.85)
	_portrait(Vector3(-9.6, 2.35, 2.1), 90.0, 0.7)
	_portrait(Vector3(4.4, 2.35, 1.0), 90.0, 0.85)
	_portrait(Vector3(7.4, 2.35, 0.85), -90.0, 0.75)
	_portrait(Vector3(-4.4, STOREY + 2.35, 1.0), -90.0, 0.85)
	_portrait(Vector3(4.4, STOREY + 2.35, 1.0), 90.0, 0.7)


## A Thackeray in a dark coat. Like the Vicar, none has a face.
func _portrait(middle: Vector3, degrees: float, size: float) -> void:
	at(middle, degrees)
	place = place * Transform3D(Basis(Vector3.BACK, vary(0.07)).scaled(Vector3(size, size, 1)))
	trim(Grain.ROUGH, Color(0.22, 0.25, 0.22).lerp(CRIMSON, random.randf() * 0.5))
	panel(Rect2(-0.6, -0.8, 1.2, 1.6), 0.04)
	trim(Grain.ROUGH, GILT)
	var frame: Array[Vector2] = _corners(Rect2(-0.6, -0.8, 1.2, 1.6))
	for corner: int in 4:
		var from: Vector2 = frame[corner - 1]
		beam(Vector3(from.x, from.y, 0.05), Vector3(frame[corner].x, frame[corner].y, 0.05), 0.11)
	trim(Grain.PLASTER, Color(0.07, 0.08, 0.1))
	var coat: Array[Vector2] = [Vector2(-0.48, -0.76), Vector2(-0.38, -0.15), Vector2(-0.1, 0.02)]
	coat.append_array([Vector2(0.1, 0.02), Vector2(0.38, -0.15), Vector2(0.48, -0.76)])
	slab(coat, Vector3(0, 0, 0.05))
	slab(arch(0.42, 0.6), Vector3(0, 0, 0.05))
	trim(Grain.PLASTER, Color(0.72, 0.68, 0.6, 0.85))
	slab([Vector2(-0.15, 0), Vector2(0, -0.34), Vector2(0.15, 0)], Vector3(0, 0, 0.06))
	slab(oval(Vector2(0.13, 0.19), 10), Vector3(vary(0.02), 0.24, 0.06))
