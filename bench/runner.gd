extends Node
## The autoload that `cargo xtask bench` adds to its copy of the project. It plays the row named on
## the command line in place of the title screen, and without one it does nothing.


func _ready() -> void:
	var args := OS.get_cmdline_user_args()
	if args.is_empty():
		return
	await get_tree().process_frame
	get_tree().unload_current_scene()
	var script: GDScript = load("res://bench/rows/%s.gd" % args[0])
	if script and script.can_instantiate():
		var row: Node = script.new()
		add_child(row)
		await row.call(&"run")
		row.queue_free()
		await get_tree().process_frame
	get_tree().quit()
