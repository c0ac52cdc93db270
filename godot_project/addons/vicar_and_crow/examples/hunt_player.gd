extends CharacterBody3D
## A character for the hunt's example. The director needs nothing from it but where it stands.

const WALK := 2.5
const RUN := 5.5
const LANTERN_NAMES: Array[String] = ["raised", "hooded", "out"]

@export var hunt: HuntDirector
@export var lantern: OmniLight3D
@export var status: Label


func _physics_process(delta: float) -> void:
	var way := Input.get_vector(&"ui_left", &"ui_right", &"ui_up", &"ui_down")
	way *= RUN if Input.is_key_pressed(KEY_SHIFT) else WALK
	velocity = Vector3(way.x, velocity.y, way.y) + get_gravity() * delta
	move_and_slide()

	if Input.is_action_just_pressed(&"ui_accept"):
		hunt.lantern = (hunt.lantern + 1) % LANTERN_NAMES.size()
	lantern.omni_range = hunt.sight_range
	var doing := "hidden" if hunt.hidden else "caught" if hunt.grace_left > 0.0 else "in the open"
	status.text = "Lantern: %s\nStalker: %s\nYou: %s" % [LANTERN_NAMES[hunt.lantern], hunt.vicar_state, doing]


func _on_hunt_sfx(sound: StringName) -> void:
	var speaker := AudioStreamPlayer.new()
	speaker.stream = PcmVoices.stream(sound)
	speaker.finished.connect(speaker.queue_free)
	add_child(speaker)
	speaker.play()
