// The two maps that are drawn from the placed pieces as the village opens.

// The corner of both maps in x and z, and their width.
global uniform vec3 village_map_area;
// Red is paving, green is water and blue is the ground that something stands on.
global uniform sampler2D village_ground_map : hint_default_black, filter_linear, repeat_disable;
// For each ray of moonlight, by where it lands: green if it is stopped, and in red how high.
global uniform sampler2D village_moon_map : hint_default_black, filter_linear, repeat_disable;

const float TALLEST = 24.0;

vec2 on_map(vec2 plan) {
	return (plan - village_map_area.xy) / village_map_area.z;
}

vec2 moon_lands(vec3 spot) {
	return spot.xz - village_moon.xz / village_moon.y * spot.y;
}

float moonlight_at(vec3 spot) {
	vec2 ray = textureLod(village_moon_map, on_map(moon_lands(spot)), 0.0).rg;
	float stopped_at = (ray.r / max(ray.g, 0.01) - 0.2) / 0.8 * TALLEST;
	return 1.0 - ray.g * smoothstep(0.2, 1.0, stopped_at - spot.y);
}
