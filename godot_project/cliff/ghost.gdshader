// Turns the black bird into pale mist. Its feathers overlap, so each is faint.
shader_type canvas_item;

void fragment() {
	COLOR = vec4(mix(vec3(0.5, 0.72, 0.95), vec3(1.0), COLOR.r), COLOR.a * (0.085 + 0.25 * COLOR.r));
}
