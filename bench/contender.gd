extends Node
## One contender in a race. It plays the same frames every time that it is made.


## Gives a frame its input. This is timed, so every side of a race must do the same here.
func drive(_frame: int) -> void:
	pass


## Takes notes after each frame of the untimed play.
func watch() -> void:
	pass


## What the notes show to be wrong, or nothing.
func fault() -> String:
	return ""
