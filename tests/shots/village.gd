extends "../engine/shot.gd"
## The landmarks and the lantern's settings, as the player's own camera shows them.

const RAISED := 0
const HOODED := 1
const OUT := 2

var village


func enter():
	village = open("res://village/village.tscn")
	village.get_node("Hunt/StalkerBrain").active = false
	village.get_node("Hud").hide()
	await seconds(0.3)


## Stands the player at a point of the plan, facing another, and waits for the light and the camera.
func stand(at, toward, lantern := RAISED, level := 0.0):
	var player = village.get_node("Player")
	player.position = Vector3(at.x, level, at.y)
	player.rotation.y = atan2(at.x - toward.x, at.y - toward.y)
	player.reset_physics_interpolation()
	village.get_node("CameraRig").restart()
	village.get_node("Hunt").lantern = lantern
	await seconds(1.0)


func kindle(candle_name):
	var candle = village.get_node("Candles/" + candle_name)
	var at = Vector2(candle.position.x, candle.position.z)
	await stand(at + Vector2(-1.5, 0.5), at, RAISED, candle.position.y)
	check(await until(func(): return candle.lit, 20.0), candle_name + " did not take")


func shot_start():
	open("res://village/village.tscn")
	await seconds(1.5)


func shot_landmarks():
	await enter()
	await stand(Vector2(5.6, 57), Vector2(-5, 47))
	await snap("church")
	await stand(Vector2(-3.5, 44.6), Vector2(8, 45))
	await snap("nave")
	await stand(Vector2(19, 20.5), Vector2(39, 19))
	await snap("manor")
	await stand(Vector2(21.5, -14.6), Vector2(28, -17))
	await snap("well")
	await stand(Vector2(-40, 26.4), Vector2(-40.5, 12))
	await snap("mill")
	await stand(Vector2(-2.5, 3), Vector2(-2.5, -20))


## The manor's front is at x 34 and its upper floor at y 4.25.
func shot_manor():
	await enter()
	for view in [
		["door", Vector2(32, 20), Vector2(40, 20), RAISED, 0.0],
		["hall", Vector2(35.6, 22.6), Vector2(44, 18), RAISED, 0.0],
		["back_stair", Vector2(42, 28.6), Vector2(30, 28.6), HOODED, 1.25],
		["kitchen", Vector2(43.6, 25.6), Vector2(47, 27.5), RAISED, 0.0],
		["stair", Vector2(40, 20), Vector2(30, 20), HOODED, 1.95],
		["parlour", Vector2(35.4, 14), Vector2(39, 11), RAISED, 0.0],
		["library", Vector2(42, 13.6), Vector2(47, 12), HOODED, 0.0],
		["dining", Vector2(36.4, 25.8), Vector2(33, 28), RAISED, 0.0],
		["gallery", Vector2(35.8, 21), Vector2(45, 17), OUT, 4.25],
		["nursery", Vector2(35, 26.6), Vector2(32, 27), OUT, 4.25],
	]:
		await stand(view[1], view[2], view[3], view[4])
		await snap(view[0])
	await stand(Vector2(35, 14.6), Vector2(37, 10), RAISED, 4.25)
	await seconds(2.0)


func shot_outlines():
	await enter()
	await stand(Vector2(-24, 64), Vector2(-8, 45), OUT)
	await snap("church")
	await stand(Vector2(15, 18.5), Vector2(39, 18), OUT)
	await snap("manor")
	await stand(Vector2(21, 0), Vector2(28, -17), OUT)
	await snap("well")
	await stand(Vector2(-27, 26), Vector2(-42, 12), OUT)
	await snap("mill")
	await stand(Vector2(4, -33), Vector2(9, -44), OUT)
	await snap("fen")
	await stand(Vector2(-1.5, -22), Vector2(-3, 0), OUT)


func shot_lantern():
	await enter()
	for setting in [[RAISED, "raised"], [HOODED, "hooded"]]:
		await stand(Vector2(-1, 22), Vector2(0, 8), setting[0])
		await snap(setting[1])
	await stand(Vector2(-1, 22), Vector2(0, 8), OUT)


func shot_candles():
	await enter()
	await stand(Vector2(22, -6), Vector2(24, -12), HOODED)
	await snap("unlit")
	await stand(Vector2(22.6, -9.8), Vector2(25, -15))
	await seconds(2.5)
	await snap("kindling")
	await seconds(6.0)
	await snap("lit")
	for candle_name in ["Manor", "Mill", "Church"]:
		await kindle(candle_name)
	await stand(Vector2(16, 26), Vector2(25, -12), HOODED)
	await snap("afar")
	await stand(Vector2(5.4, 54), Vector2(5, 63), HOODED)


## In play, as the Vicar sees the lantern.
func shot_meeting():
	await enter()
	await kindle("Well")
	await stand(Vector2(21.9, -10.2), Vector2(27, -18.5))
	var brain = village.get_node("Hunt/StalkerBrain")
	brain.warp(Vector3(22.3, 0, -18.6))
	brain.active = true
	await seconds(1.0)


## From overhead, where the light can be measured against the Vicar's sight.
func shot_reach():
	await enter()
	for wisps in ["Night/Mist", "Night/Motes"]:
		village.get_node(wisps).hide()
	var director = village.get_node("Hunt")
	var camera = Camera3D.new()
	village.add_child(camera)
	camera.make_current()
	for setting in [[HOODED, director.vicar_sight_dim, "hooded"], [RAISED, director.vicar_sight, "raised"]]:
		var middle = Vector3(-18, 0, 10)
		camera.set_orthogonal(setting[1] * 2.4, 1.0, 40.0)
		camera.look_at_from_position(middle + Vector3.UP * 16.0, middle, Vector3.FORWARD)
		await stand(Vector2(middle.x, middle.z), Vector2.ZERO, OUT)
		var dark = await snap("before-" + setting[2])
		await stand(Vector2(middle.x, middle.z), Vector2.ZERO, setting[0])
		var lit = await snap(setting[2])
		var warm = [0, 0]
		for degrees in 360:
			for ring in 2:
				var out = Vector3.RIGHT.rotated(Vector3.UP, deg_to_rad(degrees)) * setting[1] * [0.9, 1.08][ring]
				var pixel = Vector2i(tree.root.get_final_transform() * camera.unproject_position(middle + out))
				warm[ring] += int(lit.get_pixelv(pixel).r - dark.get_pixelv(pixel).r > 0.03)
		check(warm[0] > 45 and warm[1] < 8, "%s, degrees lit inside and outside: %s" % [setting[2], warm])
