// Sinks a far drawing into the sky's haze. Red is how near it is, and green marks a lit window.
shader_type canvas_item;

uniform vec4 zenith : source_color;
uniform vec4 haze : source_color;
uniform vec4 glow : source_color;
uniform vec4 key : source_color;

void fragment() {
	vec3 far = mix(haze.rgb, glow.rgb, 0.45);
	vec3 near = mix(zenith.rgb, haze.rgb, 0.25) * 0.7;
	COLOR.rgb = mix(mix(far, near, COLOR.r) + key.rgb * UV.x * 0.3, vec3(1.0, 0.75, 0.35), COLOR.g);
}
