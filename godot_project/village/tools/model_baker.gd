extends RefCounted
## Runs the models: each `model_NAME` method makes the mesh NAME and, if it casts one, NAME_shadow.

const ModelBuilder := preload("models/model_builder.gd")
const MATERIAL: Material = preload("../scenery/scenery.tres")
const SHADOW: Material = preload("../scenery/shadow.tres")
const FAMILIES: Array[GDScript] = [
	preload("models/boundaries.gd"),
	preload("models/props.gd"),
	preload("models/church.gd"),
	preload("models/plants.gd"),
	preload("models/houses.gd"),
	preload("models/manor.gd"),
	preload("models/manor_rooms.gd"),
	preload("models/furniture.gd"),
	preload("models/mill_and_well.gd"),
]


## Every mesh, by the path where it is kept.
static func build() -> Dictionary[String, ArrayMesh]:
	var meshes: Dictionary[String, ArrayMesh] = {}
	for family: GDScript in FAMILIES:
		for method: Dictionary in family.get_script_method_list():
			var method_name: String = method.name
			if not method_name.begins_with("model_"):
				continue
			var model: String = method_name.trim_prefix("model_")
			var builder: ModelBuilder = family.new(model)
			builder.call(method_name)
			builder.look.set_material(MATERIAL)
			builder.shadow.set_material(SHADOW)
			var tools: Dictionary[String, SurfaceTool] = {"": builder.look, "_shadow": builder.shadow}
			for suffix: String in tools:
				if tools[suffix].commit_to_arrays()[Mesh.ARRAY_VERTEX] != null:
					tools[suffix].index()
					meshes["res://village/meshes/%s%s.res" % [model, suffix]] = tools[suffix].commit()
	return meshes
