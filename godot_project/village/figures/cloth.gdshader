// A figure's one surface. UV.x is how loose a vertex hangs and UV.y its glow. UV2 is its place as it was cut.
// COLOR.a is its share of the rim.
shader_type spatial;
render_mode cull_disabled, specular_disabled, fog_disabled;

uniform sampler2D wool : filter_linear_mipmap, repeat_enable;
// From 0, standing, to 1, at full speed.
uniform float haste = 0.0;
uniform float flame = 1.0;
uniform float rim = 0.3;
// How far light creeps round to the far side. The player is seen from behind and lit from in front.
uniform float wrap = 0.3;

void vertex() {
	float along = UV2.x * 11.0 + UV2.y * 6.0;
	float calm = sin(TIME * 1.7 + along * 0.6);
	float gale = sin(TIME * 13.0 + along);
	VERTEX += UV.x * (vec3(0.5, 0.0, 0.4) * calm + vec3(0.5, 0.7, 0.5) * gale * haste);
}

void fragment() {
	float stain = texture(wool, UV2 * vec2(1.1, 0.3)).r;
	float nap = texture(wool, UV2 * vec2(5.0, 3.0)).r;
	float mud = mix(0.55, 1.0, smoothstep(0.0, 0.5 + stain, UV2.y));
	ALBEDO = COLOR.rgb * mud * (0.55 + 0.5 * stain + 0.4 * nap);
	ROUGHNESS = 1.0;
	float edge = pow(1.0 - abs(dot(NORMAL, VIEW)), 2.5) * (0.5 + nap);
	float skyward = 0.65 + 0.35 * dot(NORMAL, VIEW_MATRIX[1].xyz);
	vec3 moonlit = vec3(0.55, 0.7, 0.95) * edge * skyward * rim * COLOR.a;
	float pallor = (0.2 + min(UV.y, 1.0) * 0.8) * (0.5 + 0.5 * skyward);
	EMISSION = UV.y > 1.5 ? COLOR.rgb * flame : moonlit + ALBEDO * vec3(0.85, 0.93, 1.0) * pallor;
	ALBEDO *= UV.y > 1.5 ? 0.1 : 1.0;
}

void light() {
	float facing = clamp((dot(NORMAL, LIGHT) + wrap) / (1.0 + wrap), 0.0, 1.0);
	// Wool catches light along its edge.
	float fuzz = 1.0 + 3.0 * pow(1.0 - abs(dot(NORMAL, VIEW)), 3.0);
	// The lantern is an arm's length from its bearer, and would burn the cloth white.
	vec3 arriving = LIGHT_COLOR * ATTENUATION / PI;
	DIFFUSE_LIGHT += facing * fuzz * arriving / (1.0 + 0.45 * max(arriving.r, arriving.b));
}
