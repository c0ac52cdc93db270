extends NavigationRegion3D
## A seeded level of 40 buildings, 120 m across, on a grid of streets.

const BLOCKS := 8
const BLOCK := 15.0
const BUILDINGS := 40
const HALF := BLOCKS * BLOCK / 2.0


func _init(level_seed: int) -> void:
	seed(level_seed)
	_add_box(Vector3(0.0, -0.5, 0.0), Vector3(2.0 * HALF, 1.0, 2.0 * HALF))
	var plots := range(BLOCKS * BLOCKS)
	plots.shuffle()
	for plot: int in plots.slice(0, BUILDINGS):
		var middle := crossing(plot % BLOCKS + 0.5, floorf(plot / float(BLOCKS)) + 0.5)
		_add_box(middle + Vector3.UP * 2.5, Vector3(randf_range(5.0, 11.0), 5.0, randf_range(5.0, 11.0)))


## Where two streets cross, counted from a corner of the town.
static func crossing(column: float, row: float) -> Vector3:
	return Vector3(column * BLOCK - HALF, 0.0, row * BLOCK - HALF)


## Bakes the navigation mesh, and waits until the map answers.
func bake() -> void:
	var mesh := NavigationMesh.new()
	mesh.geometry_parsed_geometry_type = NavigationMesh.PARSED_GEOMETRY_STATIC_COLLIDERS
	# Leaves out the roofs and the floors inside the buildings.
	mesh.region_min_size = 50.0
	navigation_mesh = mesh
	bake_navigation_mesh(false)
	var map := get_navigation_map()
	while true:
		await get_tree().physics_frame
		if NavigationServer3D.map_get_iteration_id(map) > 0:
			if NavigationServer3D.map_get_path(map, crossing(1, 1), crossing(7, 7), true):
				return


func _add_box(middle: Vector3, size: Vector3) -> void:
	var box := BoxShape3D.new()
	box.size = size
	var shape := CollisionShape3D.new()
	shape.shape = box
	var body := StaticBody3D.new()
	body.position = middle
	body.add_child(shape)
	add_child(body)
