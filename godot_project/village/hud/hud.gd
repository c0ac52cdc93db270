extends CanvasLayer
## Hands the night to each part of the HUD, and keeps the heartbeat that they share.

const Watch := preload("watch.gd")
const PULSE_FADE: float = 5.0

@export var director: HuntDirector
@export var brain: StalkerBrain
@export var player: VillagePlayer
@export var vigil: VillageVigil

var watch := Watch.new()

@onready var _safe: Control = $Safe


func _enter_tree() -> void:
	watch.director = director
	watch.brain = brain
	watch.player = player
	watch.vigil = vigil
	for part: Node in find_children("*"):
		if &"watch" in part:
			part.set(&"watch", watch)


func _ready() -> void:
	director.sfx.connect(_on_sfx)


func _process(delta: float) -> void:
	watch.pulse *= exp(-PULSE_FADE * delta)


func _notification(what: int) -> void:
	if what in [NOTIFICATION_PAUSED, NOTIFICATION_UNPAUSED] and is_node_ready():
		_safe.visible = what == NOTIFICATION_UNPAUSED


func _on_sfx(sound: StringName) -> void:
	if sound == &"heartbeat" and not Shell.settings.reduced_motion:
		watch.pulse = 1.0
