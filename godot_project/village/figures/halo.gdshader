// A soft glow that faces the camera: round the lantern's flame, and the mist that gathers behind the Vicar.
shader_type spatial;
render_mode unshaded, blend_add, depth_draw_never, fog_disabled, shadows_disabled;

uniform vec4 colour : source_color = vec4(1.0);
uniform float strength = 1.0;
// Higher is tighter.
uniform float focus = 2.0;
uniform float wisps = 0.0;
// How far behind its origin it is drawn.
uniform float behind = 0.0;
// It fades out as the camera comes within this distance.
uniform float shy = 0.1;

varying float presence;

void vertex() {
	vec3 middle = MODELVIEW_MATRIX[3].xyz;
	presence = smoothstep(0.0, shy, length(middle));
	MODELVIEW_MATRIX = mat4(1.0);
	MODELVIEW_MATRIX[3].xyz = middle + normalize(middle) * behind;
}

void fragment() {
	vec2 at = UV * 2.0 - 1.0;
	float curl = sin(at.x * 6.0 + 1.8 * sin(at.y * 5.0 + TIME * 0.7)) * sin(at.y * 7.0 + TIME * 0.9 + at.x * 2.0);
	ALBEDO = colour.rgb;
	ALPHA = clamp(pow(max(1.0 - length(at), 0.0), focus) * (1.0 + wisps * curl) * strength * presence * COLOR.a, 0.0, 1.0);
}
