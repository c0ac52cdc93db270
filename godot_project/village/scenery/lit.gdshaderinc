// How the moon and the flames light the scenery. `fragment()` sets both varyings.

varying float moonlit;
varying float wet;

void light() {
	float facing = dot(NORMAL, LIGHT);
	// A flame's light wraps, or flat ground would go dark long before the lantern's reach ends.
	float share = LIGHT_IS_DIRECTIONAL ? max(facing, 0.0) : max(facing + 0.4, 0.0) / 1.15;
	vec3 arriving = LIGHT_COLOR / PI * (LIGHT_IS_DIRECTIONAL ? moonlit : ATTENUATION);
	vec3 diffuse = arriving * share;
	// A wall at arm's length keeps its colour.
	DIFFUSE_LIGHT += diffuse / (1.0 + 0.45 * diffuse.r);
	float mirror = max(dot(NORMAL, normalize(LIGHT + VIEW)), 0.0);
	SPECULAR_LIGHT += arriving * wet * wet * 0.3 * pow(mirror, 12.0 + 160.0 * wet * wet * wet);
}
