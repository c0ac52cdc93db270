// Vertex colours with grime. UV.x is how far the wind moves a vertex, UV.y how wet it is.
shader_type spatial;
render_mode cull_disabled;

varying vec3 spot;

void vertex() {
	spot = VERTEX;
	float gust = sin(TIME * 1.3 + VERTEX.x * 1.7) + 0.4 * sin(TIME * 2.9 + VERTEX.z * 4.0);
	VERTEX.xz += vec2(1.0, 0.5) * gust * UV.x * VERTEX.y * VERTEX.y;
}

void fragment() {
	float water = step(0.99, UV.y);
	vec3 waves = sin(spot * vec3(23.0, 5.0, 19.0) + 2.0 * sin(spot.zxy * 6.0));
	vec3 paint = COLOR.rgb * (1.0 + 0.045 * (1.0 - water) * (waves.x + waves.y + waves.z));
	paint = OUTPUT_IS_SRGB ? paint : pow(paint, vec3(2.2));
	ALBEDO = paint;
	// A trace of moonlight, so that the shape still reads where no light falls.
	EMISSION = paint * vec3(0.6, 0.75, 1.0) * (OUTPUT_IS_SRGB ? 0.2 : 0.03);
	ROUGHNESS = mix(0.95, 0.22, UV.y);
	SPECULAR = 0.6 * UV.y;
	vec3 ripple = vec3(spot.x, 0.0, spot.z) * sin(length(spot.xz) * 14.0 - TIME * 1.8 + waves.z * 0.5);
	NORMAL = normalize(NORMAL + water * 0.06 * (VIEW_MATRIX * vec4(ripple / (0.3 + length(spot.xz)), 0.0)).xyz);
}
