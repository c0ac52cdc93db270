extends Node
## An autoload that listens to the mix of an exported game, and prints its peak at the end.

var _capture := AudioEffectCapture.new()
var _peak := 0.0


func _ready() -> void:
	process_mode = Node.PROCESS_MODE_ALWAYS
	AudioServer.add_bus_effect(0, _capture)


func _process(_delta: float) -> void:
	for frame in _capture.get_buffer(_capture.get_frames_available()):
		_peak = maxf(_peak, absf(frame.x))


func _exit_tree() -> void:
	print("peak: %f" % _peak)
