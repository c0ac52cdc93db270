// Where the lantern is, and in w its light's range.
global uniform vec4 village_lantern;
// Where the player stands, and in w how far they are seen.
global uniform vec4 village_seen;
// How brightly it burns: 1 raised and 0 out.
global uniform float village_flame;

// How much of the moonlight an eye beside the lantern loses. It keeps the pool amber and its shadows deep.
const float GLARE = 0.66;

// 0 at the player and 1 where the light ends.
float lantern_reach(vec3 spot) {
	return distance(spot, village_seen.xyz) / village_seen.w;
}

// How far above the floor that the player stands on.
float above_feet(vec3 spot) {
	return max(spot.y - village_seen.y, 0.0);
}

// 1 beside a raised lantern, falling to 0 at the edge of its light.
float lantern_glare(vec3 spot) {
	return min(village_flame * 1.6, 1.0) * (1.0 - smoothstep(0.0, 0.8, lantern_reach(spot) + above_feet(spot) * 0.03));
}

// What the lantern's light is multiplied by. The engine fades a light out well short of its range.
// This undoes that and leaves a rim on the ground, so that the light is seen to end where the
// Vicar's sight does. The lantern's cap leaves the upper storeys to the moon.
float lantern_gain(vec3 spot) {
	float reach = lantern_reach(spot);
	float fade = 1.0 - pow(min(distance(spot, village_lantern.xyz) / village_lantern.w, 1.0), 4.0);
	float height = above_feet(spot);
	float low = 1.0 - smoothstep(0.0, 0.9, height);
	float rim = 1.0 + low * (0.3 + village_flame * village_flame * 5.0) * smoothstep(0.66, 0.92, reach);
	float capped = mix(0.1, 0.7, exp(-0.05 * height * height)) + 0.45 * low;
	return capped * rim * (1.0 - smoothstep(0.9, 1.02, reach)) / max(fade * fade, 0.002);
}
