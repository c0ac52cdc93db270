extends Control
## A part of the HUD. Every shape is stamped from one texture, and words of one size share a z_index, so
## that all the parts together take four draw calls.

## In the order of signs.svg. The first three are the director's `lantern`.
enum Sign {
	RAISED,
	HOODED,
	OUT,
	LIT,
	UNLIT,
	LIFE,
	LIFE_LOST,
	GATE,
	EYE,
	EAR,
	QUERY,
	EYE_SHUT,
	CHEVRON,
	SMUDGE,
	DOT,
	SOLID,
	STONE,
	RUSHLIGHT
}

const HudContext := preload("hud_context.gd")
const SIGNS: Texture2D = preload("signs.svg")
const CELL: float = 128.0
const AMBER := Color(0.98, 0.74, 0.36)
const PALE := Color(0.84, 0.88, 0.92)
const BLOOD := Color(1.0, 0.42, 0.34)
const DIM := Color(0.62, 0.68, 0.76, 0.75)
const INK := Color(0.01, 0.015, 0.03, 0.62)

var context: HudContext

var _drawn: Array


## Redraws only if these values, which are all that the drawing depends on, differ from last time.
func redraw_for(values: Array) -> void:
	if values != _drawn:
		_drawn = values
		queue_redraw()


func stamp(shape: Sign, middle: Vector2, width: float, colour: Color, turn: float = 0.0) -> void:
	if turn == 0.0:
		draw_texture_rect_region(SIGNS, Rect2(middle, Vector2.ZERO).grow(width / 2.0), _cell(shape), colour)
		return
	draw_set_transform(middle, turn)
	draw_texture_rect_region(SIGNS, Rect2(Vector2.ONE * -width / 2.0, Vector2.ONE * width), _cell(shape), colour)
	draw_set_transform(Vector2.ZERO)


func bar(area: Rect2, colour: Color) -> void:
	draw_texture_rect_region(SIGNS, area, _cell(Sign.SOLID).grow(-CELL / 4.0), colour)


## A soft round patch.
func shade(area: Rect2, colour: Color = INK) -> void:
	draw_texture_rect_region(SIGNS, area, _cell(Sign.SMUDGE), colour)


## A soft strip behind words, which must be read over both the lantern's pool and the dark.
func plate(words: Rect2, strength: float) -> void:
	var area: Rect2 = words.grow_individual(-20.0, words.size.y * 0.35 + 12.0, -20.0, words.size.y * 0.35 + 12.0)
	var source: Rect2 = _cell(Sign.SMUDGE)
	var stops: Array[float] = [area.position.x - 90.0, area.position.x, area.end.x, area.end.x + 90.0]
	var cuts: Array[float] = [0.0, CELL / 2.0 - 1.0, CELL / 2.0 + 1.0, CELL]
	for piece: int in 3:
		var from := Rect2(source.position + Vector2(cuts[piece], 0.0), Vector2(cuts[piece + 1] - cuts[piece], CELL))
		var to := Rect2(stops[piece], area.position.y, stops[piece + 1] - stops[piece], area.size.y)
		draw_texture_rect_region(SIGNS, to, from, Color(INK, strength))


## The room that a centred label's words take.
func words_of(label: Label) -> Rect2:
	var font: Font = label.get_theme_font(&"font")
	var font_size: int = label.get_theme_font_size(&"font_size")
	var width: float = font.get_multiline_string_size(label.text, HORIZONTAL_ALIGNMENT_LEFT, -1, font_size).x
	var spare: float = maxf(label.size.x - width, 0.0) / 2.0
	return label.get_rect().grow_individual(-spare, 0.0, -spare, 0.0)


## Where a point of the world is drawn on this part. It is infinite behind the camera.
func place_of(point: Vector3) -> Vector2:
	var camera: Camera3D = context.camera()
	return Vector2.INF if camera.is_position_behind(point) else camera.unproject_position(point) - global_position


func _cell(shape: Sign) -> Rect2:
	return Rect2(Vector2(shape & 7, shape >> 3) * CELL, Vector2.ONE * CELL)
