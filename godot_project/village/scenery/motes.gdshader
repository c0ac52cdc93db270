// Seed and midges on the wind, which show where the lantern catches them.
shader_type spatial;
render_mode blend_add, cull_disabled, world_vertex_coords, depth_draw_never, fog_disabled, unshaded;

#include "fog.gdshaderinc"
#include "random.gdshaderinc"
#include "lantern.gdshaderinc"

const float SPAN = 16.0;

void vertex() {
	vec4 mote = random4(UV2.x);
	vec3 wander = sin(TIME * (0.4 + mote.wxy) + mote.zwx * TAU) * 0.3;
	vec2 plan = wrapped(mote.xy * SPAN + WIND * TIME * (0.2 + 0.4 * mote.w), village_seen.xz, SPAN);
	vec3 spot = vec3(plan.x, village_seen.y + 0.4 + mote.z * 3.2, plan.y) + wander;
	float shown = 1.0 - smoothstep(0.25, 0.45, distance(plan, village_seen.xz) / SPAN);
	shown *= smoothstep(1.5, 3.5, distance(spot, CAMERA_POSITION_WORLD)) * (0.6 + 0.4 * sin(TIME * 2.0 + mote.y * 50.0));
	VERTEX = spot + (INV_VIEW_MATRIX[0].xyz * UV.x + INV_VIEW_MATRIX[1].xyz * UV.y) * 0.022;
	COLOR.rgb = mix(vec3(0.2, 0.26, 0.34), vec3(0.8, 0.6, 0.33), lantern_glare(spot)) * shown;
}

void fragment() {
	ALBEDO = COLOR.rgb * max(1.0 - dot(UV, UV), 0.0);
}
