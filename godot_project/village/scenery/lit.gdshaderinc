// How the moon and the flames light the scenery. `fragment()` sets the three varyings.

varying float moonlit;
varying float wet;
varying float lantern;

void light() {
	float facing = dot(NORMAL, LIGHT);
	// A flame's light wraps, or flat ground would go dark long before the lantern's reach ends.
	float share = LIGHT_IS_DIRECTIONAL ? max(facing, 0.0) : max(facing + 0.45, 0.0) / 1.15;
	// Of the flames, only the lantern has a specular amount.
	float flame = ATTENUATION * (SPECULAR_AMOUNT > 0.0 ? lantern : 1.0);
	vec3 arriving = LIGHT_COLOR / PI * (LIGHT_IS_DIRECTIONAL ? moonlit : flame);
	vec3 diffuse = arriving * share;
	// A wall at arm's length keeps its colour.
	DIFFUSE_LIGHT += diffuse / (1.0 + 0.2 * diffuse.r);
	float mirror = max(dot(NORMAL, normalize(LIGHT + VIEW)), 0.0);
	SPECULAR_LIGHT += arriving * wet * wet * (LIGHT_IS_DIRECTIONAL ? 0.4 : 0.6) * pow(mirror, 12.0 + 260.0 * wet * wet * wet);
}
