extends Node
## The careful bot keeps a whole vigil, and this prints what happens. It exits with 0 only if the night is won.

const SEED: int = 2
## In the game's seconds.
const TIME_LIMIT: float = 1200.0

@onready var _bot: VillageBot = $Bot
@onready var _vigil: VillageVigil = $Village/Vigil
@onready var _director: HuntDirector = $Village/Hunt
@onready var _brain: StalkerBrain = $Village/Hunt/StalkerBrain


func _enter_tree() -> void:
	Shell.bot_plays = true


func _ready() -> void:
	var tuned: Array = [Shell.difficulty, _director.vicar_sight, _brain.chase_speed]
	print("difficulty: %s (vicar_sight %s, chase_speed %s)" % tuned)
	for place: HidingPlace in _director.find_children("*", "HidingPlace"):
		place.entered.connect(_say.bind("entered %s" % place.key))
		place.exited.connect(_say.bind("exited %s" % place.key))
	for event: String in ["vicar_spotted", "vicar_lost", "player_caught"]:
		_director.connect(event, _say.bind(event))
	_brain.state_changed.connect(_on_state_changed)
	for event: String in ["stone_thrown", "rushlight_left", "rushlight_snuffed"]:
		_vigil.connect(event, _say.bind(event))
	_vigil.candle_lit.connect(_on_candle.bind("lit"))
	_vigil.candle_snuffed.connect(_on_candle.bind("he snuffed"))
	_vigil.ended.connect(_on_ended)
	_bot.begin(_vigil, HuntPlaytest.STYLE_CAREFUL, SEED)


func _physics_process(_delta: float) -> void:
	if _vigil.time > TIME_LIMIT:
		push_error("The bot did not finish in %d s. It is at %s." % [TIME_LIMIT, _vigil.player.position])
		get_tree().quit(1)


func _on_state_changed(from: StringName, to: StringName) -> void:
	if not _vigil.over:
		_say("the Vicar: %s -> %s" % [from, to])


func _on_candle(candle: VigilCandle, deed: String) -> void:
	_say("%s the %s candle" % [deed, candle.name.to_lower()])


func _on_ended(won: bool) -> void:
	_say("%s the night; catches: %d" % ["won" if won else "lost", _vigil.catches])
	get_tree().quit(0 if won else 1)


func _say(text: String) -> void:
	print("%6.1f s  %s" % [_vigil.time, text])
