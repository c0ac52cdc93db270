extends RefCounted
## Runs the models: each `model_NAME` method makes the mesh NAME and, if it casts one, NAME_shadow.

const Kit := preload("models/kit.gd")
const MATERIAL: Material = preload("../scenery/scenery.tres")
const SHADOW: Material = preload("../scenery/shadow.tres")
const FAMILIES: Array[GDScript] = [
	preload("models/boundaries.gd"),
	preload("models/chattels.gd"),
	preload("models/church.gd"),
	preload("models/growth.gd"),
	preload("models/houses.gd"),
	preload("models/waterworks.gd"),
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
			var kit: Kit = family.new(model)
			kit.call(method_name)
			kit.look.set_material(MATERIAL)
			kit.shadow.set_material(SHADOW)
			var tools: Dictionary[String, SurfaceTool] = {"": kit.look, "_shadow": kit.shadow}
			for suffix: String in tools:
				if tools[suffix].commit_to_arrays()[Mesh.ARRAY_VERTEX] != null:
					tools[suffix].index()
					meshes["res://village/meshes/%s%s.res" % [model, suffix]] = tools[suffix].commit()
	return meshes
