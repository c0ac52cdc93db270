extends Node
## Sounds the hunt's requests, the player and the vigil, over the fen. The hunt's nodes play their own voices.

const FadingLoop := preload("fading_loop.gd")
const Footsteps := preload("footsteps.gd")

## The child that plays at each `sfx`.
const PLAYERS: Dictionary[StringName, NodePath] = {
	&"sting_spotted": ^"Spotted",
	&"sting_lost": ^"Lost",
	&"caught": ^"Caught",
	&"heartbeat": ^"Heartbeat",
}
## The child that plays as the lantern is raised, hooded or put out.
const SHUTTERS: Array[NodePath] = [^"Raise", ^"Hood", ^"PutOut"]
## The heart's loudness as fear begins, and the fen's at its height or in hiding, when the player listens for him.
const CALM_HEART: float = 0.3
const HUSHED_FEN: float = 0.45
## The player pants with less breath than this, once in so many seconds.
const PANTS_BELOW: float = 0.4
const PANT_TIME: float = 0.8
## The wick's pitch as it is about to catch.
const CATCHING_PITCH: float = 1.7
const EAR_HEIGHT: float = 1.6

@export var director: HuntDirector
@export var player: VillagePlayer
@export var vigil: VillageVigil

var _lantern: int
var _until_pant: float = 0.0

@onready var _ears: AudioListener3D = $Ears
@onready var _footsteps: Footsteps = $Footsteps
@onready var _fen: FadingLoop = $Fen
@onready var _wick: FadingLoop = $Wick
@onready var _heartbeat: AudioStreamPlayer = $Heartbeat
@onready var _pant: AudioStreamPlayer = $Pant
@onready var _candle: AudioStreamPlayer = $Candle
@onready var _bell: AudioStreamPlayer = $Bell
@onready var _knell: AudioStreamPlayer = $Knell
@onready var _stone: AudioStreamPlayer3D = $StoneFall
@onready var _won: AudioStreamPlayer = $Won


func _ready() -> void:
	_lantern = director.lantern
	_footsteps.places = director.find_children("*", "HidingPlace")
	director.sfx.connect(_on_director_sfx)
	player.get_node(^"Look").connect(&"stepped", _on_player_stepped)
	vigil.candle_lit.connect(_on_vigil_candle_lit)
	vigil.hour_struck.connect(($Clock as AudioStreamPlayer).play.unbind(1))
	vigil.stone_thrown.connect(($Throw as AudioStreamPlayer).play)
	vigil.rushlight_left.connect(($Rushlight as AudioStreamPlayer).play)
	vigil.stone_fell.connect(_on_vigil_stone_fell)
	_stone.stream = PcmVoices.varied(&"stone_fall")
	vigil.ended.connect(_on_vigil_ended)
	vigil.restarted.connect(_on_vigil_restarted)
	_place_ears()


func _physics_process(delta: float) -> void:
	_place_ears()
	_fen.level = lerpf(1.0, HUSHED_FEN, 1.0 if director.hidden else director.fear)
	_wick.level = float(vigil.kindling)
	if _wick.level > 0.0:
		_wick.pitch_scale = lerpf(1.0, CATCHING_PITCH, vigil.candle_in_reach.progress)
	if director.lantern != _lantern:
		_lantern = director.lantern
		(get_node(SHUTTERS[_lantern]) as AudioStreamPlayer).play()
	_until_pant -= delta
	if _until_pant <= 0.0 and player.breath < PANTS_BELOW:
		_until_pant = PANT_TIME
		_pant.volume_linear = remap(player.breath, PANTS_BELOW, 0.0, 0.4, 1.0)
		_pant.play()


## Loudness goes by distance from the player, as the rules do, and left and right are the screen's.
func _place_ears() -> void:
	_ears.transform = Transform3D(Basis(Vector3.UP, player.view_yaw), player.global_position + Vector3.UP * EAR_HEIGHT)


func _on_director_sfx(sfx: StringName) -> void:
	_heartbeat.volume_linear = lerpf(CALM_HEART, 1.0, director.fear)
	(get_node(PLAYERS[sfx]) as AudioStreamPlayer).play()


func _on_player_stepped() -> void:
	_footsteps.step(player.global_position, player.running)


func _on_vigil_candle_lit(_lit: VigilCandle) -> void:
	_candle.play()
	_bell.play()


func _on_vigil_stone_fell(point: Vector3) -> void:
	_stone.global_position = point
	_stone.play()


func _on_vigil_ended(won: bool) -> void:
	(_won if won else _knell).play()


func _on_vigil_restarted() -> void:
	_lantern = director.lantern
	for sound: AudioStreamPlayer in [_bell, _knell, _won]:
		sound.stop()
