// A vigil flame. Its cards are the ring on the ground, the flame, its halo, the pillar that is seen
// over the roofs, and sparks.
shader_type spatial;
render_mode blend_add, cull_disabled, world_vertex_coords, depth_draw_never, fog_disabled, unshaded;

#include "random.gdshaderinc"

// How much of the ring is filled, and how large the flame is.
uniform float progress : hint_range(0.0, 1.0) = 0.0;
uniform float lit : hint_range(0.0, 1.0) = 0.0;
// The cold light of a candle that waits.
uniform float waiting : hint_range(0.0, 1.0) = 1.0;
uniform vec3 ring_centre;
uniform float reach = 0.0;

varying flat int card;
varying float strength;

const vec3 AMBER = vec3(1.0, 0.62, 0.22);
const float BEADS = 24.0;
const vec3 COLD = vec3(0.55, 0.72, 0.95);

void vertex() {
	card = int(round(UV2.x));
	vec3 wick = NODE_POSITION_WORLD;
	vec3 to_eye = CAMERA_POSITION_WORLD - wick;
	float far = length(to_eye);
	vec3 right = INV_VIEW_MATRIX[0].xyz;
	vec3 facing = right * UV.x + INV_VIEW_MATRIX[1].xyz * UV.y;
	float rise = UV.y * 0.5 + 0.5;
	float burning = max(lit, progress * 0.8);
	strength = 0.92 + 0.05 * sin(TIME * 9.0) + 0.03 * sin(TIME * 23.0);
	if (card == 0) {
		vec2 plan = ring_centre.xz + UV * (reach + 0.3) * step(0.001, reach * max(waiting, lit));
		VERTEX = vec3(plan.x, ring_centre.y + 0.06, plan.y);
		strength = 1.0 - smoothstep(10.0, 22.0, far);
	} else if (card == 1) {
		VERTEX = wick + (right * UV.x * 0.12 + vec3(0.0, rise * 0.44 * strength - 0.04, 0.0)) * burning;
	} else if (card == 2) {
		VERTEX = wick + vec3(0.0, 0.1, 0.0) + to_eye / far * 0.5 + facing * (0.6 + 0.7 * burning + far * 0.02);
	} else if (card == 3) {
		float width = (0.45 + far * 0.028) * step(0.001, max(waiting, lit));
		VERTEX = wick + right * UV.x * width + vec3(0.0, rise * (13.0 + 21.0 * lit), 0.0);
		strength = 0.25 + 0.75 * smoothstep(6.0, 25.0, far);
	} else {
		vec4 spark = random4(UV2.x);
		float life = fract(TIME * (0.2 + 0.2 * spark.z) + spark.w);
		float turn = spark.x * TAU + life * 3.0;
		vec3 outward = vec3(cos(turn), 0.0, sin(turn));
		// Sparks gather from the ring while it kindles, and fly up once it burns.
		vec3 gathering = (outward * reach - vec3(0.0, (wick.y - ring_centre.y) * (1.0 - life), 0.0)) * (1.0 - life);
		vec3 rising = outward * life * 0.6 * spark.y + vec3(0.0, 0.2 + life * 3.0, 0.0);
		strength = sin(life * PI) * step(spark.y, burning * 1.3 - 0.001);
		VERTEX = wick + mix(gathering, rising, lit) + facing * 0.035 * strength;
	}
}

void fragment() {
	float rise = clamp(UV.y * 0.5 + 0.5, 0.0, 1.0);
	float middle = max(1.0 - length(UV), 0.0);
	vec3 shine = AMBER * middle * 2.0;
	if (card == 0) {
		float off = abs(length(UV) * (reach + 0.3) - reach);
		float turn = atan(UV.x, -UV.y) / TAU + 0.5;
		float filled = step(ceil(turn * BEADS), max(progress, lit) * BEADS) * (1.0 - smoothstep(0.15, 0.3, off));
		// Beads, because an unbroken amber ring means a hiding place.
		float bead = length(vec2(off, (fract(turn * BEADS) - 0.5) * TAU * reach / BEADS));
		float beads = 1.0 - smoothstep(0.04, 0.08, bead);
		shine = mix(COLD * beads * 0.4 * waiting, (AMBER * exp(-bead * 9.0) + beads * 0.6) * (1.0 - lit * waiting), filled);
	} else if (card == 1) {
		float bent = UV.x + 0.25 * rise * rise * sin(TIME * 6.0 - rise * 5.0);
		float inside = 1.9 * sqrt(rise) * (1.0 - rise) - abs(bent);
		shine = AMBER * smoothstep(0.0, 0.2, inside) + smoothstep(0.2, 0.6, inside);
	} else if (card == 2) {
		float burning = max(lit, progress);
		shine = mix(COLD * 0.6 * waiting, AMBER * 0.8, burning) * (pow(middle, 3.0) * 0.7 + pow(middle, 12.0));
	} else if (card == 3) {
		float bent = UV.x + 0.4 * (1.0 - lit) * sqrt(rise) * sin(rise * 22.0 - TIME * 1.2);
		float core = max(1.0 - abs(bent) * (1.0 + 1.2 * (1.0 - lit)), 0.0);
		float streaming = 0.9 + 0.1 * sin(rise * 40.0 - TIME * 2.0);
		shine = mix(COLD * 0.3 * waiting, AMBER * 0.55, lit) * (0.6 * core * core + 0.6 * pow(core, 12.0)) * streaming;
		shine *= smoothstep(0.0, 0.04, rise) * pow(1.0 - rise, 1.5);
	}
	ALBEDO = shine * strength;
}
