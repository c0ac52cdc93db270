extends VillageVigil
## Tunes the vigil, the hunt and the Vicar for the difficulty that the player chose.


func _ready() -> void:
	_tune(self, "vigil")
	_tune(director, "hunt")
	for brain: Node in director.find_children("*", "StalkerBrain", false):
		_tune(brain, "vicar")


## A number that was changed in the inspector wins over the file, or changing it there would do nothing.
func _tune(node: Node, part: String) -> void:
	var edits: Dictionary[String, float] = {}
	for property: Dictionary in node.get_property_list():
		if property.type == TYPE_FLOAT and property.usage & PROPERTY_USAGE_STORAGE:
			var key: String = property.name
			if node.get(key) != ClassDB.class_get_property_default_value(node.get_class(), key):
				edits[key] = node.get(key)
	node.call(&"load_tuning", "res://village/tuning/%s_%s.ron" % [Shell.difficulty, part])
	for key: String in edits:
		node.set(key, edits[key])
