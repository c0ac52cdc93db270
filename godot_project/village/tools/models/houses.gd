extends "building_parts.gd"
## The cottages and the farm buildings. Each has its door toward +Z.


func model_cottage() -> void:
	var size := Vector3(7, 3, 6)
	lean.y = Vector3(0.07, 1, 0.07)
	solid(Grain.PLASTER, LIME)
	shell(size, 3.0)
	trim(Grain.MASONRY, STONE)
	box(Vector3.ZERO, Vector3(7.16, 0.7, 6.16))
	solid(Grain.THATCH, STRAW)
	roof(2.7, Vector3(7.8, 3.4, 7.1), 0.45, 0.45)
	chimney(Vector3(2.9, 4.5, 0), 3.1, 1)
	for wall: int in 4:
		framing(on_wall(wall, size), 0.75, 2.85, 5)
		if wall % 2 == 1:
			forsaken_window(Vector2(0, 3.4), Vector2(0.8, 0.9))
			ivy(Vector3(1.8, 0, 0), Vector2(2, 3.2))
		else:
			forsaken_window(Vector2(1.4, 1.25), Vector2(1.0, 1.0))
	on_wall(0, size)
	door(-1.4, Vector2(1.05, 2.05))
	at(Vector3(-0.6, 3.5, 1.9), 90.0)
	trim(Grain.PLASTER, LIME)
	shell(Vector3(2.0, 1.1, 1.5), 0.6)
	trim(Grain.THATCH, STRAW)
	roof(0.9, Vector3(2.4, 0.85, 2.1), 0.25, 0.05)
	at(Vector3(-0.6, 3.5, 2.9))
	window(Vector2(0, 0.4), Vector2(0.75, 0.7))


func model_tall_cottage() -> void:
	var size := Vector3(6, 2.6, 6)
	var upper := Vector3(6.1, 2.4, 6.5)
	lean.y = Vector3(-0.05, 1, 0.11)
	solid(Grain.MASONRY, STONE)
	box(Vector3.ZERO, size)
	at(Vector3.UP * size.y, 90.0)
	solid(Grain.PLASTER, LIME.darkened(0.06))
	shell(Vector3(upper.z, upper.y, upper.x), 3.7)
	solid(Grain.SLATE, SLATE)
	roof(2.1, Vector3(7.1, 4.2, 7.0), 0.16, 0.4)
	chimney(Vector3(1.6, 3.5, 1.4), 3.9, 2)
	for wall: int in 4:
		framing(on_wall(wall, upper), 2.6, 4.95, 5)
		forsaken_window(Vector2(0, 3.4), Vector2(0.95, 1.1))
		if wall % 2 == 0:
			window(Vector2(0, 5.6), Vector2(0.7, 0.9))
			beam(Vector3(-1.45, 6.8, 0), Vector3(1.45, 6.8, 0), 0.16)
			beam(Vector3(0, 6.8, 0), Vector3(0, 8.6, 0), 0.16)
			for side: float in [-1.0, 1.0]:
				beam(Vector3(side * 3.4, 4.7, 0.28), Vector3(0, 8.8, 0.28), 0.2)
				beam(Vector3(side * 1.3, 5, 0), Vector3(side * 1.3, 6.8, 0), 0.15)
			beam(Vector3(0, 8.7, 0.28), Vector3(0, 9.7, 0.28), 0.1)
		on_wall(wall, size)
		forsaken_window(Vector2(-1.3, 1.0), Vector2(1.0, 1.0))
	on_wall(0, size)
	door(1.3, Vector2(1.05, 2.05))


func model_barn() -> void:
	var size := Vector3(13, 4.5, 7)
	solid(Grain.PLANKS, BOARDS.darkened(0.1))
	shell(size, 4.0)
	trim(Grain.MASONRY, STONE)
	box(Vector3.ZERO, Vector3(13.15, 1.0, 7.15))
	solid(Grain.THATCH, STRAW.darkened(0.1))
	roof(4.2, Vector3(13.8, 4.5, 8.2), 0.4, 0.8)
	for wall: int in 4:
		framing(on_wall(wall, size), 1.05, 4.2, 5)
		if wall % 2 == 0:
			place = place.translated_local(Vector3.BACK * 0.08)
			door(0, Vector2(2.6, 3.3))
		else:
			forsaken_window(Vector2(0, 5), Vector2(1.2, 1.3))


func model_shed() -> void:
	var size := Vector3(4, 2.6, 3)
	solid(Grain.PLANKS, BOARDS)
	shell(size, 1.1)
	solid(Grain.SLATE, BOARDS.darkened(0.15))
	roof(2.5, Vector3(4.4, 1.3, 3.6), 0.1, 0.2)
	for wall: int in 4:
		framing(on_wall(wall, size), 0.1, 2.5, 3)
	on_wall(0, size)
	door(0, Vector2(1.0, 1.95))


func model_ruin() -> void:
	solid(Grain.MASONRY, STONE)
	_broken_wall(Vector3(0, 0, -2.5), 0.0, 7.0, [3.6, 3.3, 3.2, 2.5, 2.3, 2.9, 2.6])
	ivy(Vector3(-1.5, 0, 0.25), Vector2(3, 3))
	solid(Grain.MASONRY, STONE)
	_broken_wall(Vector3(3.8, 0, -1.5), 90.0, 2.6, [1.8, 2.1, 2.6])
	_broken_wall(Vector3(-3.8, 0, 0), 90.0, 5.6, [2.6, 3.9, 5.0, 6.3, 5.4, 4.4, 3.7])
	chimney(Vector3(0, 5.5, 0), 1.7, 1)
	at()
	solid(Grain.ROUGH, TIMBER)
	beam(Vector3(-3.8, 5.6, 0), Vector3(0.6, 5.0, 0.2), 0.2)
	for x: float in [-2.6, -1.3, 0.1]:
		beam(Vector3(x, 2.1, -2.55), Vector3(x + vary(0.2), 5.45 - x * 0.13, 0.4), 0.14)


func _broken_wall(middle: Vector3, degrees: float, width: float, heights: Array[float]) -> void:
	at(middle, degrees)
	var outline: Array[Vector2] = [Vector2(width / 2.0, 0), Vector2(-width / 2.0, 0)]
	for index: int in heights.size():
		for edge: float in [0.0, 0.85 if index < heights.size() - 1 else 1.0]:
			outline.append(Vector2(((index + edge) / heights.size() - 0.5) * width, heights[index] + vary(0.12)))
	slab(outline, Vector3.ZERO, 0.6)
