// Turns the black bird into pale mist.
shader_type canvas_item;
render_mode blend_add;

void fragment() {
	COLOR = vec4(0.55, 0.8, 1.0, COLOR.a * (0.06 + 0.12 * COLOR.b));
}
