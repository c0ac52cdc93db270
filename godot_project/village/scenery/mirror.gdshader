// The village upside down, as a mask that is fainter with distance, and gone at the camera's far plane.
shader_type spatial;
render_mode cull_disabled, world_vertex_coords, unshaded, fog_disabled;

void vertex() {
	VERTEX.y = -VERTEX.y;
}

void fragment() {
	ALBEDO = vec3(1.0 - smoothstep(8.0, 45.0, -VERTEX.z));
}
