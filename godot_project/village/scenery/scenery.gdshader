// Everything that is built or grown. UV is metres on the face; UV2 is the grain, plus a quarter on a
// rounded face, and how far the wind moves the point. A colour with no alpha shines by itself.
shader_type spatial;
render_mode cull_disabled, world_vertex_coords;

#include "fog.gdshaderinc"
#include "lantern.gdshaderinc"
#include "maps.gdshaderinc"

uniform sampler2DArray grain : filter_linear_mipmap_anisotropic, repeat_enable;
// No moon, moss or fog gets in.
uniform bool indoors = false;

varying vec3 spot;
varying vec3 outward;

#include "lit.gdshaderinc"

const vec3 MOSS = vec3(0.27, 0.34, 0.22);
const float GRAIN_METRES = 2.3;

void vertex() {
	float along = dot(VERTEX.xz, WIND);
	float gust = sin(TIME * 1.1 - along * 0.4) + 0.35 * sin(TIME * 2.7 + VERTEX.x * 2.0 + VERTEX.z * 3.0);
	VERTEX.xz += WIND * gust * UV2.y;
	bool is_flat = fract(UV2.x + 0.1) < 0.2;
	NORMAL *= is_flat && dot(NORMAL, CAMERA_POSITION_WORLD - VERTEX) < 0.0 ? -1.0 : 1.0;
	spot = VERTEX;
	outward = NORMAL;
}

void fragment() {
	vec3 face = normalize(outward);
	vec3 across = abs(face.y) > 0.99 ? vec3(1.0, 0.0, 0.0) : normalize(cross(vec3(0.0, 1.0, 0.0), face));
	vec4 tile = texture(grain, vec3(UV / GRAIN_METRES, round(UV2.x)));
	vec3 bumped = normalize(face + (across * (tile.r - 0.5) + cross(face, across) * (tile.g - 0.5)) * 2.0);
	vec4 stains = texture(noise, UV * vec2(0.16, 0.035) + spot.xz * 0.02);
	vec4 patches = texture(noise, UV * 0.09 + spot.zx * 0.013);
	float grit = texture(noise, UV * 0.55).a;

	float outdoors = indoors ? 0.0 : 1.0;
	float damp = outdoors * (1.0 - smoothstep(0.0, 0.6 + 2.2 * stains.g, spot.y));
	float moss = outdoors * smoothstep(0.62, 0.86, patches.g * 0.75 + patches.a * 0.2 + damp * 0.2 + max(face.y, 0.0) * (min(spot.y, 0.3) - 0.15));
	vec3 paint = mix(COLOR.rgb, MOSS * min(COLOR.g * 2.2, 1.1), moss * 0.6 * COLOR.a);
	paint *= tile.b * 2.0 * (0.6 + 0.3 * stains.r + 0.25 * stains.b + 0.2 * grit) * (1.0 - 0.3 * damp);

	// Dust has dulled the rooms.
	paint = mix(paint, vec3(dot(paint, vec3(0.36, 0.45, 0.19))) * vec3(0.97, 1.0, 1.06), indoors ? 0.42 : 0.0);

	ALBEDO = paint * COLOR.a;
	EMISSION = COLOR.rgb * (0.2 + 1.6 * tile.b) * (1.0 - COLOR.a);
	NORMAL = mat3(VIEW_MATRIX) * bumped;
	// Roofs are kept darker than the sky behind them.
	float dazzled = (1.0 - GLARE * lantern_glare(spot)) * (indoors ? 1.35 : 1.0 - 0.55 * smoothstep(1.5, 7.0, spot.y));
	AO = dazzled * (0.72 + 0.4 * bumped.y + 0.2 * dot(bumped.xz, vec2(-0.7, 0.4))) * (1.0 - 0.25 * damp);
	FOG = fog_between(CAMERA_POSITION_WORLD, spot);
	FOG.a *= (0.35 + 0.65 * COLOR.a) * (0.4 + 0.6 * outdoors);
	moonlit = moonlight_at(spot + face * 0.25) * dazzled * outdoors;
	// A wall edge-on to the lantern would show the teeth of its own shadow. Leaves are lit through.
	float square_on = smoothstep(0.02, 0.22, dot(face, normalize(village_lantern.xyz - spot)));
	lantern = lantern_gain(spot) * max(square_on, max(step(0.7, face.y), step(0.001, UV2.y)));
	// Walls on every side would make a raised lantern as bright as day.
	lantern *= indoors ? 1.0 - 0.62 * village_flame : 1.0;
	wet = (0.16 + 0.22 * max(face.y, 0.0)) * (1.0 - moss) * tile.b * 2.0;
}
