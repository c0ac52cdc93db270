extends "shell_fixture.gd"
## A time says little about a level that has changed since, so a change of layout must raise `Shell.LAYOUTS`.

## For each game, the fingerprint of each layout that it has had. Add a new one at the end.
const FINGERPRINTS = {&"hunt": ["003dc920", "f67d5296"], &"climb": ["74e2aed4"], &"cave": ["e5779d2d"]}


func check_layout(game, facts):
	facts.sort()
	var fingerprint = "\n".join(facts).md5_text().left(8)
	var advice = "The layout has changed. Raise Shell.LAYOUTS, and add this fingerprint to the list."
	equal(fingerprint, FINGERPRINTS[game].back(), advice)
	equal(Shell.LAYOUTS[game], FINGERPRINTS[game].size())


func test_the_cliff_is_the_layout_that_its_number_says():
	check_layout(&"climb", facts_of(CLIFF))


func test_the_sea_cave_is_the_layout_that_its_number_says():
	check_layout(&"cave", facts_of(CAVE))


func facts_of(climb):
	var cliff = load(climb).instantiate()
	var facts = [str(Vector2i(cliff.get_node("Crow").position))]
	for shelf in cliff.find_children("*", "CliffShelf"):
		facts.append(str([Vector2i(shelf.position), roundi(shelf.width), shelf.kind]))
	for food in cliff.find_children("*", "CliffFood"):
		facts.append(str([Vector2i(food.position), food.kind]))
	for rock in cliff.find_children("*", "CollisionPolygon2D"):
		facts.append(str(Array(rock.transform * rock.polygon).map(func(corner): return Vector2i(corner.round()))))
	cliff.free()
	return facts


func test_the_village_is_the_layout_that_its_number_says():
	var village = open(VILLAGE)
	var marks = village.find_children("*", "HidingPlace") + village.find_children("*", "VigilSite")
	marks += village.get_node("Land").find_children("*", "CollisionShape3D")
	marks += [village.get_node("Gate"), village.get_node("Player")]
	check_layout(
		&"hunt", marks.map(func(mark): return str(Vector3i((mark.global_position * 10.0 + Vector3.ONE * 0.13).round())))
	)
