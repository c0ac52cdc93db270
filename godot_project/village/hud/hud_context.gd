extends RefCounted
## The night as the HUD's parts see it, and where things lie from the camera.

const DIRECTIONS: Array[String] = [
	"straight ahead",
	"ahead and to your right",
	"to your right",
	"behind and to your right",
	"behind you",
	"behind and to your left",
	"to your left",
	"ahead and to your left",
]
const WHERE_HE_IS: Array[String] = [
	"He is ahead.",
	"He is ahead and to your right.",
	"He is to your right.",
	"He is behind and to your right.",
	"He is behind you.",
	"He is behind and to your left.",
	"He is to your left.",
	"He is ahead and to your left.",
]

var director: HuntDirector
var brain: StalkerBrain
var player: VillagePlayer
var vigil: VillageVigil
## 1 at each heartbeat, and falling to 0. It stays at 0 with reduced motion.
var pulse: float = 0.0

# What most parts ask in every frame is read once in each tick, by read(). A signal's handler asks the nodes.
var lantern: int
var is_hidden: bool
var fear: float
var grace_left: float
var sight_range: float
var noise_range: float
var vicar_state: StringName
var vicar_dist: float
var is_vicar_held: bool
var phase: StringName
var hour: int
var is_over: bool
var is_kindling: bool
var goal: Node3D
var candle_in_reach: VigilCandle


## As "5.5 m" or "26 m".
static func metres(length: float) -> String:
	var number: String = String.num(length, 1 if length < 6.0 else 0).trim_suffix(".0")
	return String(TranslationServer.translate("{0} m")).format([number])


func read() -> void:
	lantern = director.lantern
	is_hidden = director.hidden
	fear = director.fear
	grace_left = director.grace_left
	sight_range = director.sight_range
	noise_range = director.noise_range
	vicar_state = director.vicar_state
	vicar_dist = director.vicar_dist
	is_vicar_held = vicar_state == &"investigate" and brain.held
	phase = vigil.phase
	hour = vigil.hour
	is_over = phase == &"won" or phase == &"lost"
	goal = vigil.next_goal
	candle_in_reach = vigil.candle_in_reach
	is_kindling = candle_in_reach != null and vigil.kindling


func camera() -> Camera3D:
	return player.get_viewport().get_camera_3d()


## The turn from the way that the camera looks to the way from the player to a point: 0 ahead, positive to the right.
func bearing(point: Vector3) -> float:
	var way: Vector3 = (point - player.global_position).rotated(Vector3.UP, -camera().global_rotation.y)
	return atan2(way.x, -way.z)


## Which way the Vicar is, in words.
func his_direction() -> String:
	return tr(DIRECTIONS[_his_eighth()])


## The same, as a sentence.
func where_he_is() -> String:
	return tr(WHERE_HE_IS[_his_eighth()])


func distance_to(node: Node3D) -> float:
	return player.global_position.distance_to(node.global_position)


## Whether he is coming to the player's own footsteps, and not to the bell.
func hears_steps() -> bool:
	return vicar_state == &"investigate" and not is_vicar_held and vicar_dist <= noise_range


func _his_eighth() -> int:
	return posmod(roundi(bearing(brain.global_position) / TAU * 8.0), 8)
