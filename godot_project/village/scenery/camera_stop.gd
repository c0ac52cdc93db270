extends StaticBody3D
## Keeps the camera out of the parts of a building that lean or hang beyond its plain colliders.
## It takes its shape from the mesh above it, and stops nothing else.

const LAYER: int = 0b100


func _ready() -> void:
	collision_layer = LAYER
	collision_mask = 0
	var shape: ConcavePolygonShape3D = (get_parent() as MeshInstance3D).mesh.create_trimesh_shape()
	shape.backface_collision = true
	shape_owner_add_shape(create_shape_owner(self), shape)
