extends RefCounted
## Bakes the village's navigation mesh from its colliders.
##
## The editor's own bake also covers pools, roofs and the insides of closed buildings. A search
## could be sent to those, so this keeps only the ground that joins the player's start.


## Returns a new mesh with the settings of the village's own. The village must be in the tree.
static func bake(village: Node3D) -> NavigationMesh:
	var land: NavigationRegion3D = village.get_node(^"Land")
	var player: Node3D = village.get_node(^"Player")
	var mesh: NavigationMesh = land.navigation_mesh.duplicate()
	var geometry := NavigationMeshSourceGeometryData3D.new()
	# The mesh runs through every doorway.
	var layers: Dictionary[CollisionObject3D, int] = {}
	for door: HuntDoor in village.find_children("*", "HuntDoor"):
		var leaf := door.leaf as CollisionObject3D
		layers[leaf] = leaf.collision_layer
		leaf.collision_layer = 0
	NavigationServer3D.parse_source_geometry_data(mesh, geometry, village)
	for leaf: CollisionObject3D in layers:
		leaf.collision_layer = layers[leaf]
	NavigationServer3D.bake_from_source_geometry_data(mesh, geometry)
	_keep_only(mesh, _joined_to(mesh, _polygon_under(mesh, player.position)))
	return mesh


static func _polygon_under(mesh: NavigationMesh, point: Vector3) -> int:
	var vertices: PackedVector3Array = mesh.vertices
	for polygon: int in mesh.get_polygon_count():
		var outline := PackedVector2Array()
		for corner: int in mesh.get_polygon(polygon):
			if vertices[corner].y < point.y + 1.0:
				outline.append(Vector2(vertices[corner].x, vertices[corner].z))
		if Geometry2D.is_point_in_polygon(Vector2(point.x, point.z), outline):
			return polygon
	push_error("The player does not start on open ground. Move the player or what stands there.")
	return -1


static func _joined_to(mesh: NavigationMesh, first: int) -> Array[PackedInt32Array]:
	var polygons_at: Dictionary[int, Array] = {}
	for polygon: int in mesh.get_polygon_count():
		for corner: int in mesh.get_polygon(polygon):
			var sharing: Array = polygons_at.get_or_add(corner, [])
			sharing.append(polygon)
	var joined: Array[PackedInt32Array] = []
	var found: Array[int] = []
	if first >= 0:
		found.append(first)
	while joined.size() < found.size():
		joined.append(mesh.get_polygon(found[joined.size()]))
		for corner: int in joined[-1]:
			for neighbour: int in polygons_at[corner]:
				if neighbour not in found:
					found.append(neighbour)
	return joined


static func _keep_only(mesh: NavigationMesh, polygons: Array[PackedInt32Array]) -> void:
	var baked: PackedVector3Array = mesh.vertices
	var kept := PackedVector3Array()
	# A bake floats above the floor. The first polygon is on the ground, which is flat at y 0.
	var floats_by: float = baked[polygons[0][0]].y if polygons else 0.0
	mesh.clear_polygons()
	for polygon: PackedInt32Array in polygons:
		for index: int in polygon.size():
			var vertex: Vector3 = baked[polygon[index]]
			vertex.y = maxf(vertex.y - floats_by, 0.0)
			if vertex not in kept:
				kept.append(vertex)
			polygon[index] = kept.find(vertex)
		mesh.add_polygon(polygon)
	mesh.vertices = kept
