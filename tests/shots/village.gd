extends "../engine/shot.gd"
## The landmarks and the lantern's settings, as the player's own camera shows them.

const RAISED := 0
const HOODED := 1
const OUT := 2

var village


func enter():
	village = open("res://village/village.tscn")
	village.get_node("Hunt/StalkerBrain").active = false
	await seconds(0.3)


## Stands the player at a point of the plan, facing another, and waits for the light and the camera.
func stand(at, toward, lantern := RAISED):
	var player = village.get_node("Player")
	player.position = Vector3(at.x, 0, at.y)
	player.rotation.y = atan2(at.x - toward.x, at.y - toward.y)
	player.reset_physics_interpolation()
	village.get_node("CameraRig").restart()
	village.get_node("Hunt").lantern = lantern
	await seconds(1.0)


func kindle(candle_name):
	var candle = village.get_node("Candles/" + candle_name)
	var at = Vector2(candle.position.x, candle.position.z)
	await stand(at + Vector2(-1.5, 0.5), at)
	check(await until(func(): return candle.lit, 20.0), candle_name + " did not take")


func shot_start():
	await enter()


func shot_landmarks():
	await enter()
	await stand(Vector2(7.2, 54.5), Vector2(-6, 47))
	await snap("church")
	await stand(Vector2(-3.5, 44.6), Vector2(8, 45))
	await snap("nave")
	await stand(Vector2(19, 20.5), Vector2(39, 19))
	await snap("manor")
	await stand(Vector2(20.5, -14.5), Vector2(28, -17))
	await snap("well")
	await stand(Vector2(-31.5, 24), Vector2(-42, 12))
	await snap("mill")
	await stand(Vector2(-2.5, 3), Vector2(-2.5, -20))


func shot_outlines():
	await enter()
	await stand(Vector2(-1, 24), Vector2(-7, 45), OUT)
	await snap("church")
	await stand(Vector2(8, 14.5), Vector2(39, 20), OUT)
	await snap("manor")
	await stand(Vector2(8, -22.5), Vector2(28, -17), OUT)
	await snap("well")
	await stand(Vector2(-17, 10.2), Vector2(-42, 12), OUT)
	await snap("mill")
	await stand(Vector2(6, -27.5 + 3.0), Vector2(12, -40), OUT)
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
	await stand(Vector2(25.5, 19.5), Vector2(31, 17.5), HOODED)
	await snap("unlit")
	await stand(Vector2(28.8, 18.4), Vector2(34, 17))
	await seconds(2.5)
	await snap("kindling")
	await seconds(6.0)
	await snap("lit")
	for candle_name in ["Well", "Mill", "Church"]:
		await kindle(candle_name)
	await stand(Vector2(16, 26), Vector2(25, -12), HOODED)
	await snap("afar")
	await stand(Vector2(5.4, 54), Vector2(5, 63), HOODED)
