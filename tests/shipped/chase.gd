extends Node
## An autoload for `--bot=hunt`. The careful bot is seldom seen, so this makes it reckless, and quits after one chase.

const SEED: int = 1


func _ready() -> void:
	get_tree().scene_changed.connect(_on_scene_changed)


func _on_scene_changed() -> void:
	var run := get_tree().current_scene
	var vigil: VillageVigil = run.get_node_or_null("Village/Vigil")
	if vigil:
		run.get_node("Bot").begin(vigil, HuntPlaytest.STYLE_RECKLESS, SEED)
		for ending in ["vicar_lost", "player_caught"]:
			run.get_node("Village/Hunt").connect(ending, _end.bind(vigil))


func _end(vigil: VillageVigil) -> void:
	print("%6.3f s  the chase ends at %s" % [vigil.time, vigil.player.global_position])
	get_tree().quit()
