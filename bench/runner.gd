@tool
extends Node
## The autoload that `cargo xtask bench` adds to its copy of the project. It plays the row named on
## the command line in place of the title screen, and without one it does nothing.


func _ready() -> void:
	var args := OS.get_cmdline_user_args()
	if args.is_empty():
		return
	await get_tree().process_frame
	if not Engine.is_editor_hint():
		get_tree().unload_current_scene()
	var script: GDScript = load("res://bench/rows/%s.gd" % args[0])
	if script and script.get_instance_base_type():
		var row: Node = script.new()
		add_child(row)
		await row.call(&"run")
		row.queue_free()
	# The mixer lets go of a stopped sound in real time, and one that it still holds counts as a leak.
	for _frame in 20:
		OS.delay_msec(10)
		await get_tree().process_frame
	get_tree().quit()
