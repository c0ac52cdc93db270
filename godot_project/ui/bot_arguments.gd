extends RefCounted
## `-- --bot=hunt|climb|cave [--difficulty=NAME]` goes straight to a bot's run, in an exported game too.

const RUNS: Dictionary[String, String] = {
	"hunt": "res://village/bot_run.tscn", "climb": "res://cliff/bot_run.tscn", "cave": "res://cliff/bot_run_cave.tscn"
}
const BAD_USAGE: int = 2


static func follow(tree: SceneTree) -> void:
	var game: String = _value_of("--bot=", "")
	var difficulty: String = _value_of("--difficulty=", "standard")
	if game.is_empty() or Shell.bot_plays:
		return
	if game not in RUNS or difficulty not in Shell.DIFFICULTIES:
		push_error(
			(
				"--bot is hunt, climb or cave, and --difficulty is gentle, standard or cruel; not %s, %s"
				% [game, difficulty]
			)
		)
		tree.quit(BAD_USAGE)
		return
	Shell.bot_plays = true
	Shell.difficulty = difficulty
	Shell.cliff_seed = Shell.SHIPPED_CLIFF
	Shell.night = Shell.FIRST_NIGHT
	tree.change_scene_to_file.call_deferred(RUNS[game])


static func _value_of(prefix: String, otherwise: String) -> String:
	for argument: String in OS.get_cmdline_user_args():
		if argument.begins_with(prefix):
			return argument.trim_prefix(prefix)
	return otherwise
