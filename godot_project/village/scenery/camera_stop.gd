extends Node3D
## Keeps the camera out of the parts of a building that lean or hang beyond its plain colliders.
## It takes its shape from the mesh above it, and stops nothing else.

const LAYER: int = 0b100


func _ready() -> void:
	var body := StaticBody3D.new()
	body.collision_layer = LAYER
	body.collision_mask = 0
	var shape: ConcavePolygonShape3D = (get_parent() as MeshInstance3D).mesh.create_trimesh_shape()
	shape.backface_collision = true
	body.shape_owner_add_shape(body.create_shape_owner(body), shape)
	add_child(body)
