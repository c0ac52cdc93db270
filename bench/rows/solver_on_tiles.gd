extends "../row.gd"
## Storeys of rock, with steps on each floor and a way up at alternate ends, so that a route crosses them all.

const BareTiles := preload("../climb/bare_tiles.gd")
const ROWS := 100
const STOREY := 10


func run() -> void:
	var small := _times(200)
	var large := _times(2000)
	for verdict: StringName in small:
		at_most("Solving 200 × 100 tiles, %s" % verdict, small[verdict], 100.0, "ms")
		at_most("Solving 2,000 × 100 tiles, %s, time" % verdict, large[verdict] / small[verdict], 15.0, "×")


func _times(columns: int) -> Dictionary[StringName, float]:
	var level := _level(columns)
	var crow := CrowController.new()
	crow.survival = false
	crow.position = Vector2(2, ROWS - 2) * BareTiles.TILE
	level.add_child(crow)
	add_child(level)
	# On the top floor; in the rock; and in the air, too far from the steps.
	var cells: Dictionary[StringName, Vector2] = {
		&"winnable": Vector2(columns - 9, 7.5), &"unreachable": Vector2(20, 59), &"no_route_found": Vector2(30, 52)
	}
	var times: Dictionary[StringName, float] = {}
	for verdict in cells:
		var point := cells[verdict] * BareTiles.TILE
		check(crow.solve_to(point).verdict == verdict, "the verdict is not %s" % verdict)
		times[verdict] = best_of(3, crow.solve_to.bind(point))
	var edit_and_start := func() -> void:
		level.set_cell(Vector2i(30, 59), -1 - level.get_cell_source_id(Vector2i(30, 59)), Vector2i.ZERO)
		crow.start_solve_to(crow.position)
	var title := "Copying %d × 100 tiles for a thread, after an edit" % columns
	report(title, "%.1f ms" % best_of(5, edit_and_start))
	level.free()
	return times


func _level(columns: int) -> TileMapLayer:
	var tiles := BareTiles.new_layer()
	for y in ROWS:
		var row := y % STOREY
		for x in columns:
			# Counted from the end at which the way up from this row is.
			var along := x if (y + 2) % (2 * STOREY) < STOREY else columns - 1 - x
			var is_floor := row >= 8 and (along > 4 or y >= ROWS - 2)
			var is_stair := along == 1 and row in [2, 5, 8]
			var is_step := row == 7 and x % 23 == 17 and x < columns - 10
			if x == 0 or x == columns - 1 or is_floor or is_stair or is_step:
				tiles.set_cell(Vector2i(x, y), 0, Vector2i.ZERO)
	return tiles
