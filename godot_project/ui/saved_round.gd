extends RefCounted
## The file of the round that was last left unfinished. Each game has one.

const VERSION: int = 1
## The fields of `Shell` that say what is being played.
const CHOICES: Array[String] = ["difficulty", "cliff_seed", "night"]
const FIELDS: Dictionary[String, Variant.Type] = {
	"course": TYPE_STRING,
	"layout": TYPE_FLOAT,
	"time": TYPE_FLOAT,
	"choices": TYPE_DICTIONARY,
	"parts": TYPE_DICTIONARY
}


static func path_of(game: StringName) -> String:
	return "user://round-%s.json" % game


## `parts` has each node's saved state, by the node's name.
static func write(game: StringName, time: float, parts: Dictionary) -> void:
	var saved: Dictionary = {
		version = VERSION, course = Shell.course(game), layout = Shell.layout(game), time = time, parts = parts
	}
	saved.choices = _choices()
	Shell.tell(RoundFile.write(path_of(game), JSON.stringify(saved, "\t")))


## Empty if there is no round to continue. A file that cannot be used is set aside, and the player is told.
static func read(game: StringName) -> Dictionary:
	if not FileAccess.file_exists(path_of(game)):
		return {}
	var file: Dictionary = RoundFile.read(path_of(game))
	var json := JSON.new()
	var is_parsed: bool = "text" in file and json.parse(file.text) == OK and json.data is Dictionary
	var saved: Dictionary = json.data if is_parsed else {}
	var fault: String = file.fault if "fault" in file else _fault_of(saved)
	if fault.is_empty():
		var before: Dictionary = _choices()
		choose(saved.choices)
		saved.course_name = Shell.course_name(game)
		if saved.course != Shell.course(game) or saved.layout != Shell.layout(game):
			fault = TranslationServer.translate("It was saved in a level that has since changed.")
		choose(before)
	if not fault.is_empty():
		Shell.set_aside(path_of(game), fault)
		return {}
	return saved


## Sets the next round up as the `choices` of a saved one say.
static func choose(choices: Dictionary) -> void:
	for field: String in CHOICES:
		Shell.set(field, type_convert(choices[field], typeof(Shell.get(field))))


static func discard(game: StringName) -> void:
	DirAccess.remove_absolute(path_of(game))


static func _choices() -> Dictionary:
	var choices: Dictionary = {}
	for field: String in CHOICES:
		choices[field] = Shell.get(field)
	return choices


static func _fault_of(saved: Dictionary) -> String:
	var version: Variant = saved.get("version")
	if version is float and version > VERSION:
		return TranslationServer.translate("It is from a newer version of the game.")
	var is_whole: bool = FIELDS.keys().all(
		func(field: String) -> bool: return typeof(saved.get(field)) == FIELDS[field]
	)
	if is_whole and saved.choices.has_all(CHOICES) and str(saved.choices.difficulty) in Shell.DIFFICULTY_NAMES:
		return ""
	return TranslationServer.translate("It is damaged.")
