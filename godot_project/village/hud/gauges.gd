extends "hud_part.gd"
## The top left corner: how far the player is seen and heard, their breath, the candles, the catches left,
## their lures and the hour.

const LANTERNS: Array[String] = ["Raised", "Hooded", "Out"]
const BREATH := Rect2(92.0, 79.0, 176.0, 4.0)
const ROW: float = 116.0
const POCKET_ROW: float = 152.0
const HOURS: Array[String] = [
	"Midnight", "One o'clock", "Two o'clock", "Three o'clock", "Four o'clock", "Five o'clock", "Six o'clock"
]

var _written: Array

@onready var _lantern: Label = %Lantern
@onready var _ranges: Label = %Ranges
@onready var _hour: Label = %Hour
@onready var _winded: Label = %Winded


func _ready() -> void:
	for change: Signal in [context.vigil.candle_lit, context.vigil.candle_snuffed, context.vigil.caught]:
		change.connect(queue_redraw.unbind(1))
	for change: Signal in [context.vigil.restarted, context.vigil.stone_thrown, context.vigil.rushlight_left]:
		change.connect(queue_redraw)


func _process(_delta: float) -> void:
	visible = not context.is_over
	var reading: Array = [context.is_hidden, context.lantern, context.sight_range, context.noise_range, context.hour]
	if reading != _written:
		_written = reading
		_write()
	var breath: float = context.player.breath
	_winded.visible = breath < 1.0 and context.player.winded
	var heart := Vector2i(roundi(context.pulse * 14.0), roundi(context.fear * 32.0))
	redraw_for([context.lantern, floori(breath * BREATH.size.x), _winded.visible, heart])


func _write() -> void:
	_hour.text = tr(HOURS[context.hour])
	_hour.self_modulate = BLOOD if context.hour >= HOURS.size() - 2 else PALE
	_lantern.text = tr("Hidden" if context.is_hidden else LANTERNS[context.lantern])
	_lantern.self_modulate = AMBER if context.lantern == Sign.RAISED and not context.is_hidden else PALE
	var form: String = tr("seen {0} · heard {1}") if context.noise_range > 0.0 else tr("seen {0} · silent")
	var ranges: Array[String] = [HudContext.metres(context.sight_range), HudContext.metres(context.noise_range)]
	_ranges.text = tr("unseen · unheard") if context.is_hidden else form.format(ranges)


func _draw() -> void:
	var vigil: VillageVigil = context.vigil
	var lantern: int = context.lantern
	plate(Rect2(-40.0, 0.0, 300.0, 165.0), 0.62)
	shade(Rect2(2.0, 4.0, 100.0, 100.0), Color(AMBER, [0.22, 0.07, 0.0][lantern]))
	stamp(lantern as Sign, Vector2(52.0, 52.0), 66.0, [AMBER, AMBER.lerp(PALE, 0.6), DIM][lantern])

	var breath: Rect2 = BREATH
	breath.size.x *= context.player.breath
	bar(BREATH, Color(PALE, 0.18))
	bar(breath, BLOOD if context.player.winded else Color(PALE, 0.45 if context.player.breath == 1.0 else 1.0))

	for candle: int in vigil.candle_count:
		var lit: bool = candle < vigil.candles_lit
		stamp(Sign.LIT if lit else Sign.UNLIT, Vector2(38.0 + candle * 28.0, ROW - 3.0), 38.0, AMBER if lit else DIM)
	var slot := Vector2(38.0, POCKET_ROW)
	for stone: int in int(vigil.stones):
		stamp(Sign.STONE, slot, 25.0, Color(PALE, 1.0 if stone < vigil.stones_left else 0.2))
		slot.x += 28.0
	for light: int in int(vigil.rushlights):
		stamp(Sign.RUSHLIGHT, slot, 28.0, AMBER if light < vigil.rushlights_left else Color(PALE, 0.2))
		slot.x += 28.0
	for life: int in vigil.catches_to_lose:
		var at := Vector2(BREATH.end.x - 12.0 - (vigil.catches_to_lose - 1 - life) * 31.0, ROW + 2.0)
		if life < vigil.catches_to_lose - vigil.catches:
			stamp(Sign.LIFE, at, 27.0 + 7.0 * context.pulse, PALE.lerp(BLOOD, context.fear))
		else:
			stamp(Sign.LIFE_LOST, at, 27.0, DIM)
