extends "beacon.gd"
## The flame of the VigilCandle above it.

@onready var _candle: VigilCandle = get_parent()


func _follow(vigil: VillageVigil) -> void:
	progress = _candle.progress
	lit = progress >= 1.0
	_ring(_candle.global_position, vigil.kindle_range)
