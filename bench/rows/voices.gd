extends "../row.gd"
## Every take of every voice, from its recipe to its stream.


func run() -> void:
	at_most("Making every voice", best_of(9, _make_all), 50.0, "ms")
	report("Voices", "%d, with %.0f s of sound in all their takes" % [PcmVoices.names().size(), _make_all()])


## Returns the seconds of sound that were made.
func _make_all() -> float:
	var seconds := 0.0
	for voice in PcmVoices.names():
		for take in PcmVoices.takes(voice):
			seconds += PcmVoices.make(voice, take).get_length()
	return seconds
