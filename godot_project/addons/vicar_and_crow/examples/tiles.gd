extends Node2D
## A platformer's usual glue: coins, a spring and a sprite. None of it moves the crow but the spring's one line.

const CONTROLS: String = "A and D sidle. Space hops, and pulls up from a lip. S and Space drop through a plank."
const SPRING_SPEED: float = 900.0

@onready var _crow: CrowController = $Crow
@onready var _sprite: AnimatedSprite2D = $Crow/Sprite
@onready var _coins: Node2D = $Coins
@onready var _status: Label = $Hud/Status


func _ready() -> void:
	for coin: Area2D in _coins.get_children():
		coin.body_entered.connect(_on_coin_body_entered.bind(coin))
	_crow.crushed.connect(_crow.restart)


func _process(_delta: float) -> void:
	_status.text = "%s\nCoins left: %d" % [CONTROLS, _coins.get_child_count()]
	_sprite.flip_h = _crow.facing < 0
	if _crow.hanging:
		_sprite.play(&"hang")
	elif not _crow.grounded:
		_sprite.play(&"hop")
	else:
		_sprite.play(&"stand" if is_zero_approx(_crow.velocity.x) else &"sidle")


func _on_coin_body_entered(body: Node2D, coin: Area2D) -> void:
	if body == _crow:
		coin.queue_free()


func _on_spring_body_entered(body: Node2D) -> void:
	if body == _crow:
		_crow.velocity.y = -SPRING_SPEED
