extends ColorRect
## The sky is the dawn's clock.

@export var crow: CrowController
@export var colours: Gradient


func _process(_delta: float) -> void:
	color = colours.sample(crow.dawn)
