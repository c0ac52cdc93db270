extends Node2D
## Sets the round up from the title's choices, and joins the crow's phases to the endings and the menu.

const RoundMenu := preload("res://ui/round_menu.gd")
const RoundSaver := preload("res://ui/round_saver.gd")
const LookFinder := preload("look_finder.gd")
const Scenery := preload("scenery/scenery.gd")
const Ending := preload("ending.gd")

const GENERATED_SHELVES: int = 52
## A title and a line of advice, for each reason that the round can end with. A win has none.
const RESULTS: Dictionary[StringName, Array] = {
	&"": ["Home to roost", "The Old Crow sleeps through another sunrise."],
	&"starved": ["Starved", "Every hop costs. A fish is worth going out of your way for."],
	&"sea": ["Taken by the sea", "Steer as you fall: any lip will hold you."],
	&"late": ["Caught by the dawn", "A crumbling shelf is often the quick way up."],
}
const CAPTIONS: Dictionary[StringName, String] = {
	&"crumble": "Rock cracks",
	&"crumbled": "Stones tumble",
	&"too_weak": "A feeble croak",
	&"first_light": "Gulls wake",
	&"fall": "Wind rushes",
}

## The `Shell.cliff_seed` that stands for this scene. Only the old cliff's makes new cliffs.
@export_enum("The old cliff:-1", "The sea cave:-2") var made_cliff: int = -1

@onready var _crow: CrowController = $Crow
@onready var _cliff: CrowCliff = $Cliff
@onready var _menu: RoundMenu = $RoundMenu
@onready var _saver: RoundSaver = $RoundSaver
@onready var _ending: Ending = $Ending


## However the scene was opened, its times, ghost and saved round must be kept under its own name.
func _enter_tree() -> void:
	if made_cliff != Shell.SHIPPED_CLIFF or not Shell.is_seeded(&"climb"):
		Shell.cliff_seed = made_cliff


func _ready() -> void:
	# The scene holds the standard difficulty.
	if Shell.difficulty != "standard":
		_crow.apply_tuning("res://cliff/tuning/%s.ron" % Shell.difficulty)
	if Shell.is_seeded(&"climb") and _cliff.generate(Shell.cliff_seed, GENERATED_SHELVES) == OK:
		$Lessons.queue_free()
	($Scenery as Scenery).fit()
	_crow.restart()
	for event: StringName in CAPTIONS:
		_crow.connect(event, func(..._what: Array) -> void: Shell.caption(tr(CAPTIONS[event])))
	Shell.settings.changed.connect(_follow_settings)
	_follow_settings()


func _follow_settings() -> void:
	CrowLook.set_reduced_motion(Shell.settings.reduced_motion)


func _on_crow_phase(phase: StringName, reason: StringName) -> void:
	match phase:
		&"climb":
			if _crow.time < 0.05:
				_saver.restart_round()
			_ending.clear()
			_menu.close()
		&"paused":
			_menu.show_paused()
		&"won":
			Shell.record_win(&"climb", _crow.time)
			_saver.end_round()
			_ending.play(reason)
		&"lost":
			_saver.end_round()
			_ending.play(reason)


func _on_ending_finished() -> void:
	var result: Array = RESULTS[_crow.lost_reason]
	var score: String = tr("{0}  ·  Hops {1}  ·  Meals {2}").format([Shell.clock(_crow.time), _crow.hops, _crow.eaten])
	_menu.show_result(tr(result[0]), "%s\n%s" % [tr(result[1]), score])


func _on_sounds_cawed() -> void:
	LookFinder.of(_crow).caw()
	Shell.caption(tr("The crow caws"))


func _on_resume_requested() -> void:
	# A tap of the pause key within one frame reaches the menu first. The crow has yet to see it, and resumes itself.
	if not Input.is_action_just_pressed(&"crow_menu"):
		_crow.resume()


func _on_restart_requested() -> void:
	_crow.restart()


## The loading screen pauses it again, once the menu can be used.
func _on_round_continued() -> void:
	if _crow.current_phase == &"paused":
		_crow.resume()
