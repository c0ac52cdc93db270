extends "beacon.gd"
## The flame of the VigilCandle above it.

@onready var _candle: VigilCandle = get_parent()


func _process(delta: float) -> void:
	progress = _candle.progress
	lit = _candle.lit
	super(delta)
