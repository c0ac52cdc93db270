extends OmniLight3D
## The lantern's light, which reaches exactly as far as the Vicar can see it.

const RAISED: int = 0
## By the director's `lantern`: raised, hooded, out.
const ENERGIES: Array[float] = [2.6, 1.1, 0.0]
const EASE_RATE: float = 14.0

@export var player: VillagePlayer


func _physics_process(delta: float) -> void:
	var director := player.director as HuntDirector
	var lantern: int = director.lantern
	var seen_from: float = director.vicar_sight if lantern == RAISED else director.vicar_sight_dim
	var weight: float = 1.0 - exp(-EASE_RATE * delta)
	omni_range = lerpf(omni_range, seen_from, weight)
	light_energy = lerpf(light_energy, ENERGIES[lantern], weight)
