// Moonlight that falls through a row of windows along this node's x axis.
shader_type spatial;
render_mode blend_add, cull_disabled, world_vertex_coords, depth_draw_never, fog_disabled, unshaded;

#include "fog.gdshaderinc"

uniform float spacing = 3.4;
// How high the floor is.
uniform float level = 0.0;

void vertex() {
	vec3 window = NODE_POSITION_WORLD + MODEL_MATRIX[0].xyz * spacing * UV2.x;
	vec3 side = normalize(cross(village_moon, CAMERA_POSITION_WORLD - window));
	VERTEX = window - village_moon * (1.0 - UV.y) * 0.5 * (window.y - level) / village_moon.y + side * UV.x * 0.9;
}

void fragment() {
	float rays = texture(noise, vec2(UV.x * 0.12 + UV2.x * 0.3, UV.y * 0.01 + TIME * 0.012)).g;
	float along = smoothstep(-1.0, 0.6, UV.y) * (1.0 - smoothstep(0.7, 1.0, UV.y));
	ALBEDO = vec3(0.09, 0.135, 0.19) * (1.0 - UV.x * UV.x) * along * (0.3 + rays);
}
