// A figure's one surface. UV.x is how loose a vertex hangs and UV.y its glow. COLOR.a is its share of the rim.
shader_type spatial;
render_mode cull_disabled, specular_disabled, fog_disabled;

// From 0, standing, to 1, at full speed.
uniform float haste = 0.0;
uniform float flame = 1.0;
uniform float rim = 0.3;
// How far light creeps round to the far side. The player is seen from behind and lit from in front.
uniform float wrap = 0.3;

varying vec3 spot;

void vertex() {
	spot = VERTEX;
	float along = VERTEX.x * 9.0 + VERTEX.y * 6.0 - VERTEX.z * 7.0;
	float calm = sin(TIME * 1.7 + along * 0.6);
	float gale = sin(TIME * 13.0 + along);
	VERTEX += UV.x * (vec3(0.5, 0.0, 0.4) * calm + vec3(0.5, 0.7, 0.5) * gale * haste);
}

void fragment() {
	vec3 weave = sin(spot * vec3(41.0, 7.0, 37.0) + 2.0 * sin(spot.zxy * 9.0));
	float mud = mix(0.6, 1.0, smoothstep(0.0, 0.9, spot.y));
	ALBEDO = COLOR.rgb * mud * (1.0 + 0.025 * (weave.x + weave.y + weave.z));
	ROUGHNESS = 1.0;
	float edge = pow(1.0 - abs(dot(NORMAL, VIEW)), 2.5);
	float skyward = 0.65 + 0.35 * dot(NORMAL, VIEW_MATRIX[1].xyz);
	vec3 moonlit = vec3(0.55, 0.7, 0.95) * edge * skyward * rim * COLOR.a;
	float pallor = (0.25 + min(UV.y, 1.0) * 0.75) * (0.5 + 0.5 * skyward);
	EMISSION = UV.y > 1.5 ? COLOR.rgb * flame : moonlit + ALBEDO * vec3(0.85, 0.93, 1.0) * pallor;
	ALBEDO *= UV.y > 1.5 ? 0.1 : 1.0;
}

void light() {
	float facing = clamp((dot(NORMAL, LIGHT) + wrap) / (1.0 + wrap), 0.0, 1.0);
	// The lantern is an arm's length from its bearer, and would burn the cloth white.
	vec3 arriving = LIGHT_COLOR * ATTENUATION / PI;
	DIFFUSE_LIGHT += facing * arriving / (1.0 + 0.45 * max(arriving.r, arriving.b));
}
