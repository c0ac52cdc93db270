extends Control
## What a game asks of the player, with the choice of difficulty and of cliff or night, and the times to beat.

signal closed

const MenuButtons := preload("../menu_buttons.gd")
const BestTimes := preload("../best_times.gd")
const ChoiceRow := preload("../rows/choice_row.gd")
const SavedRound := preload("../saved_round.gd")
const SeedRow := preload("seed_row.gd")
const GAMES: Dictionary[StringName, Dictionary] = {
	&"hunt":
	{
		scene = "res://village/village.tscn",
		choice = &"night",
		name = "The Hollow Vicar",
		task = "Light five candles and leave by the lych-gate before six. He sees your lantern, and hears your feet.",
		gentle = "He is easier to slip past.",
		standard = "He keeps his usual pace.",
		cruel = "He is hard to shake off.",
	},
	&"climb":
	{
		scene = "res://cliff/cliff.tscn",
		choice = &"cliff_seed",
		name = "The Old Crow",
		task = "Too old to fly. Hop, cling and peck your way up to the roost before the sun finds you.",
		gentle = "A long night and a small appetite.",
		standard = "Time enough, for a crow that keeps moving.",
		cruel = "Every hop and every mouthful counts.",
	},
}
const CAVE_SCENE: String = "res://cliff/cave.tscn"
## The first choices of the Cliff row. The one after them is a new cliff.
const MADE_CLIFFS: Array[int] = [Shell.SHIPPED_CLIFF, Shell.SEA_CAVE]
const MADE_NIGHTS: Array[int] = [Shell.FIRST_NIGHT]
const LOADING_SCENE: String = "res://ui/loading/loading_screen.tscn"

## hunt or climb.
@export var game: StringName = &"climb"

var _is_leaving: bool = false
var _saved: Dictionary

@onready var _difficulty: ChoiceRow = %Difficulty
## The row that chooses the cliff or the night. Its last choice is a numbered one.
@onready var _course: ChoiceRow = %Cliff if game == &"climb" else %Night
@onready var _made: Array[int] = MADE_CLIFFS if game == &"climb" else MADE_NIGHTS
@onready var _seed: SeedRow = %Seed
@onready var _continue: Button = %Continue
@onready var _begin: Button = %Begin
@onready var _back: Button = %Back
@onready var _best_times: BestTimes = %BestTimes


func _ready() -> void:
	(%Name as Label).text = GAMES[game].name
	(%Task as Label).text = GAMES[game].task
	_difficulty.index = Shell.DIFFICULTIES.find(Shell.difficulty)
	(%Night if game == &"climb" else %Cliff).set(&"visible", false)
	var chosen: int = Shell.get(GAMES[game].choice)
	_course.index = _made.find(chosen) if chosen in _made else _made.size()
	if chosen not in _made:
		_seed.number = chosen
	MenuButtons.enliven(_back)
	_saved = SavedRound.read(game)
	_continue.visible = not _saved.is_empty()
	if _continue.visible:
		_continue.text = tr("Continue from {0} ({1})").format([Shell.clock(_saved.time), _saved.course_name])
	_choose()
	(_continue if _continue.visible else _begin).grab_focus()


func go_back() -> void:
	if not _is_leaving:
		closed.emit()


func _choose() -> void:
	Shell.difficulty = Shell.DIFFICULTIES[_difficulty.index]
	Shell.settings.difficulty = Shell.difficulty
	_seed.visible = _course.index == _made.size()
	for keeper: Object in [Shell, Shell.settings]:
		keeper.set(GAMES[game].choice, _seed.number if _seed.visible else _made[_course.index])
	(%Mood as Label).text = GAMES[game][Shell.difficulty]
	_best_times.show_times(game)

	# A phone has no room for all three, and a player with a round to continue knows the task.
	(%Task as Label).visible = not (_seed.visible and _continue.visible)
	var column: Array[Button] = [_difficulty, _course, _continue, _begin]
	if _seed.visible:
		for button: Button in _seed.get_children():
			MenuButtons.ring([_course, button, _continue, _begin])
		column.insert(2, _seed.get_child(0))
	MenuButtons.ring(column)
	_back.focus_neighbor_bottom = _back.get_path_to(_difficulty)


func _on_continue_pressed() -> void:
	if not _is_leaving:
		SavedRound.choose(_saved.choices)
		Shell.round_to_continue = _saved
		_on_begin_pressed()


func _on_begin_pressed() -> void:
	if _is_leaving:
		return
	_is_leaving = true
	get_viewport().gui_release_focus()
	var loading: CanvasLayer = (load(LOADING_SCENE) as PackedScene).instantiate()
	loading.set(&"scene_path", CAVE_SCENE if Shell.level(game) == &"cave" else GAMES[game].scene)
	loading.set(&"heading", GAMES[game].name)
	loading.set(&"hint", GAMES[game].task)
	loading.set(&"starts_paused", not Shell.round_to_continue.is_empty())
	get_tree().root.add_child(loading)
