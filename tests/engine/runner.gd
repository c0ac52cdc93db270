extends SceneTree
## Plays one story file in place of the game. `cargo xtask test` and `shots` start it and judge its log.


func _initialize() -> void:
	root.add_child(preload("teller.gd").new())
