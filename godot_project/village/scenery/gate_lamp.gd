extends "beacon.gd"
## The lamp in the lych-gate. It takes light with the last candle, and shows the way home.

@export var vigil: VillageVigil


func _process(delta: float) -> void:
	lit = vigil.candles_lit == vigil.candle_count
	super(delta)
