extends "beacon.gd"
## The lamp in the lych-gate. It takes light with the last candle, and shows the way home.


func _follow(vigil: VillageVigil) -> void:
	lit = vigil.candles_lit == vigil.candle_count
	var gate := vigil.gate as Node3D
	_ring(gate.global_position if gate else global_position, vigil.gate_range)
