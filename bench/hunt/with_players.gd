extends "with_our_nodes.gd"
## Twenty stalkers, and more players, who run the first one's lap ahead of them.

const STALKERS := 20

var _others: Array[CharacterBody3D] = []
var _spotted := 0


func _init(count: int) -> void:
	super(STALKERS)
	for _index in count:
		var shape := CollisionShape3D.new()
		shape.shape = CapsuleShape3D.new()
		shape.position.y = 1.0
		var hunted := HuntedPlayer.new()
		hunted.spotted.connect(func() -> void: _spotted += 1)
		var character := CharacterBody3D.new()
		character.add_child(shape)
		character.add_child(hunted)
		add_child(character)
		_others.append(character)
	drive(0)


func drive(frame: int) -> void:
	super(frame)
	for index in _others.size():
		_others[index].position = on_the_lap(frame, (index + 1.0) / (_others.size() + 1.0))


func fault() -> String:
	return "no HuntedPlayer was spotted" if _others and _spotted == 0 else super()
