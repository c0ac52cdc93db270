extends "../row.gd"

const SHIPPED := "res://cliff/cliff.tscn"


func run() -> void:
	var scene: Node = (load(SHIPPED) as PackedScene).instantiate()
	var once := _time(_stacked(scene, 1))
	at_most("Solving the shipped cliff", once, 100.0, "ms")
	_growth("Solving the shipped cliff stacked ten high", once, _time(_stacked(scene, 10)))

	var worst := PackedFloat64Array([0.0, 0.0])
	for number in 20:
		for size in 2:
			var crow := _stacked(scene, 0)
			check(crow.cliff.generate(number, 50 if size == 0 else 500) == OK, "a cliff was refused")
			worst[size] = maxf(worst[size], _time(crow))
	at_most("Solving 50 generated shelves, worst of 20 seeds", worst[0], 100.0, "ms")
	_growth("Solving 500 generated shelves, worst of 20 seeds", worst[0], worst[1])

	var starving := _stacked(scene, 1)
	starving.food = {}
	starving.hop_cost = 1.0
	report("Finding no route on the shipped cliff with no food", "%.0f ms" % _time(starving, &"no_route_found"))
	scene.free()


func _growth(what: String, small: float, large: float) -> void:
	report(what, "%.1f ms" % large)
	at_most(what + ", time", large / small, 15.0, "×")


func _time(crow: CrowController, verdict := &"winnable") -> float:
	var answer := crow.solve()
	check(answer.verdict == verdict, "the verdict is %s: %s" % [answer.verdict, answer.get("reason", "")])
	# A small cliff is solved ten times running, so that both sizes are as likely to be interrupted.
	var calls := 10 if answer.winnable and crow.cliff.get_shelves().size() < 100 else 1
	var batch := func() -> void:
		for _call in calls:
			crow.solve()
	var least := best_of(9, batch) / calls
	crow.cliff.free()
	return least


## A crow with the scene's tuning, on so many copies of its cliff. Each copy's shore lies where the last one's roost
## was, with food to start it as full as the first.
func _stacked(scene: Node, copies: int) -> CrowController:
	var model: CrowCliff = scene.find_children("*", "CrowCliff")[0]
	var original: CrowController = scene.find_children("*", "CrowController")[0]
	var cliff := CrowCliff.new()
	var lift := model.get_roost().position - original.position
	for copy in copies:
		for piece: Node2D in Array(model.get_shelves()) + Array(model.get_foods()):
			if piece != model.get_roost() or copy == copies - 1:
				_copy(piece, piece.position + lift * copy, cliff)
		for meal in 2 * mini(copy, 1):
			_copy(model.get_foods()[0], original.position + lift * copy, cliff).set(&"kind", &"fish")
	var crow: CrowController = _copy(original, original.position, cliff)
	crow.cliff = cliff
	crow.dawn_time *= copies
	add_child(cliff)
	return crow


func _copy(node: Node2D, place: Vector2, parent: Node) -> Node2D:
	var made: Node2D = ClassDB.instantiate(node.get_class())
	for property in ClassDB.class_get_property_list(node.get_class(), true):
		if property.usage & PROPERTY_USAGE_STORAGE:
			made.set(property.name, node.get(property.name))
	made.set(&"default_look", false)
	made.position = place
	parent.add_child(made)
	return made
