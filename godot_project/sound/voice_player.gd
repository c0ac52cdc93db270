extends AudioStreamPlayer
## Plays one of the library's voices, which is made as the scene loads.

## One of PcmVoices.names().
@export var voice: StringName


func _ready() -> void:
	stream = PcmVoices.varied(voice)
