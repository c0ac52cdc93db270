extends "climber.gd"
## Climbs the sea cave as a person who knows the way might, with a look before each hop.

## Each leg is [x, landing] for a hop from that x, [x] for a walk, or the name of a food to go and eat.
const SEA_CAVE = [
	[-115, Vector2(-195, -62)],
	"LimpetOnLanding",
	[-515, Vector2(-615, -12)],
	[-670, Vector2(-770, -40)],
	[-820, Vector2(-920, -10)],
	"LimpetInCrawl",
	[-1304, Vector2(-1380, -6)],
]
const BLOWHOLE = [
	[-1630, Vector2(-1710, -128)],
	[-1700, Vector2(-1600, -248)],
	[-1610, Vector2(-1710, -316)],
	[-1700, Vector2(-1600, -436)],
	[-1610, Vector2(-1710, -504)],
	"LimpetInBlowhole",
	[-1698, Vector2(-1585, -624)],
	[-1595, Vector2(-1690, -692)],
]
const HALL = [
	"LimpetInHall",
	[-1840, Vector2(-1950, -740)],
	[-1982, Vector2(-2090, -790)],
	[-2122, Vector2(-2230, -850)],
	[-2262, Vector2(-2370, -970)],
]
const SLAB = [
	[-2365, Vector2(-2270, -1090)],
	"LimpetOnSlab",
	[-1995, Vector2(-1920, -1310)],
	"EggAtGalleryFoot",
	[-1250, Vector2(-1160, -1552)],
]
const PIT = [[-1000], "EggInPit", [-790], [-765, Vector2(-725, -1580)]]
const OVER_THE_PIT = [[-1035, Vector2(-950, -1586)], [-925, Vector2(-840, -1606)], [-815, Vector2(-725, -1580)]]
const GALLERY = ["LimpetInGallery", [-475, Vector2(-390, -1830)]]
const PERCH = [
	[140],
	[180, Vector2(275, -1795)],
	"FishOnPerch",
	[255, Vector2(165, -1842)],
	[125, Vector2(40, -1900)],
]
const OVERHANGS = [
	[50, Vector2(150, -1968)],
	[150, Vector2(50, -2088)],
	[-190, Vector2(-115, -2228)],
	[-60, Vector2(20, -2296)],
	[85, Vector2(185, -2360)],
	[245, Vector2(150, -2480)],
]
const THORN = [[115, Vector2(30, -2556)], "FishUnderThorn", [110]]
const ARCH = [
	[160, Vector2(260, -2548)],
	[330, Vector2(425, -2617)],
	"LimpetOnKeystone",
	[620],
	[665, Vector2(740, -2730)],
]
const STACK = [
	"EggInEye",
	[1280, Vector2(1360, -2865)],
	[1360, Vector2(1260, -2985)],
	[1020, Vector2(940, -3128)],
	[950, Vector2(1050, -3248)],
	[1040, Vector2(940, -3316)],
	"LimpetInCleft",
	[950, Vector2(1050, -3436)],
	[1040, Vector2(940, -3556)],
	"EggOnWestHorn",
	[950, Vector2(1055, -3624)],
	[1250, Vector2(1325, -3748)],
	[1325, Vector2(1225, -3868)],
	[1205, Vector2(1115, -3936)],
	[1055, Vector2(960, -4056)],
]

## Added to the x of each hop, toward where it lands.
var lateness = 0.0


func open_cave(difficulty = "standard"):
	await open_cliff(difficulty, shell().SEA_CAVE)


func plain_way():
	return SEA_CAVE + BLOWHOLE + HALL + SLAB + PIT + GALLERY + OVERHANGS + ARCH + STACK


func fed_way():
	return (
		SEA_CAVE
		+ BLOWHOLE
		+ HALL
		+ ["EggInTheSqueeze"]
		+ SLAB
		+ PIT
		+ GALLERY
		+ PERCH
		+ OVERHANGS
		+ THORN
		+ ARCH
		+ STACK
	)


## Returns the leg that went wrong, or null.
func follow(way):
	for leg in way:
		if leg is String:
			await _eat_food(shelf(leg))
		elif leg.size() == 1:
			await _sidle_to(leg[0])
			await _settle()
		elif not await _leap(leg[0], leg[1]):
			return leg
	return null


func _eat_food(food):
	if eats:
		await _sidle_to(move_toward(food.position.x, crow.position.x, 25.0))
		await seconds(hesitation)
		await tap("crow_peck")


func _leap(from_x, landing):
	var side = signf(landing.x - from_x)
	if crow.ledge == null or crow.ledge.kind != Kind.CRUMBLE:
		await seconds(hesitation)
	await _sidle_to(from_x + side * lateness)
	press(toward(side))
	await tap("crow_hop")
	await until(func(): return crow.grounded or crow.hanging or (crow.position.x - landing.x) * side > 0.0, 2.0)
	release(toward(side))
	await _settle()
	return crow.grounded and absf(crow.position.y - landing.y) < 20.0


func _settle():
	await until(func(): return crow.grounded or crow.hanging, 2.0)
	if crow.hanging:
		await seconds(hesitation)
		await tap("crow_hop")
