extends VillageVigil
## Sets up the night and the difficulty that the player chose. The scene holds the first night, on standard.


func _ready() -> void:
	if Shell.night != Shell.FIRST_NIGHT:
		night = Shell.night
	if Shell.difficulty == "standard":
		return
	apply_tuning(_file("vigil"))
	director.apply_tuning(_file("hunt"))
	for brain: StalkerBrain in director.find_children("*", "StalkerBrain", false):
		brain.apply_tuning(_file("vicar"))


func _file(part: String) -> String:
	return "res://village/tuning/%s_%s.ron" % [Shell.difficulty, part]
