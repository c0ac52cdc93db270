// The dark reaches in from the edges in fingers. In a chase it is bloodshot, most of all on his side.
shader_type canvas_item;
render_mode blend_premul_alpha;

uniform float closing = 0.0;
uniform float pulse = 0.0;
uniform float alarm = 0.0;
uniform float cover = 0.0;
uniform float dawn = 0.0;
uniform float drift = 0.0;
uniform vec2 side = vec2(0.0, 1.0);

void fragment() {
	vec2 at = UV * 2.0 - 1.0;
	float far = length(at * vec2(1.0, 0.9));
	float turn = atan(at.y, at.x) + 0.045 * sin(far * 11.0 + at.x * 5.0 - drift * 0.9) + 0.012 * sin(far * 37.0 + at.y * 9.0);
	float swell = sin(turn * 5.0 + drift * 0.5) * sin(turn * 8.0 - drift * 0.3);
	float fingers = pow(1.0 - abs(sin(turn * 13.0 + 2.0 * sin(turn * 7.0 + 1.0))), 3.0) * (0.6 + 0.4 * swell);
	float beat = pulse * (0.03 + 0.08 * closing);
	float reach = far + beat + closing * (0.04 * swell + 0.13 * fingers);
	float dark = smoothstep(mix(0.8, 0.5, closing), mix(2.0, 1.12, closing), reach) * 0.94;
	dark = max(dark, cover * 0.8 * smoothstep(0.45, 1.25, length(at * vec2(0.75, 1.1))));

	float toward = 0.3 + 0.7 * smoothstep(0.1, 1.0, dot(at / max(length(at), 0.001), side));
	vec3 blood = vec3(0.3, 0.012, 0.02) * alarm * toward * (0.55 + 0.45 * pulse) * (1.0 - 0.75 * dark * dark);
	vec4 night = vec4((vec3(0.004, 0.008, 0.018) + blood) * dark, dark);

	float glow = smoothstep(2.1, 0.0, length((UV - vec2(0.5, 0.3)) * vec2(2.2, 2.8)));
	COLOR = mix(night, vec4(vec3(0.62, 0.4, 0.2) * (0.15 + 0.6 * glow), 0.35), dawn);
}
