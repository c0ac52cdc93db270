extends Node2D
## Two players on one cliff. Run it twice: press Host in one window and Join in the other.

const Status := preload("climb_status.gd")
const CROW: PackedScene = preload("two_crows_crow.tscn")
const HOST_ID: int = 1

## The address that the host listens on, and the guest calls. This one is reachable from this computer only.
@export var address: String = "127.0.0.1"
@export var port: int = 24816

@onready var _spawner: MultiplayerSpawner = $Spawner
@onready var _status: Status = $Hud/Status
@onready var _lobby: Control = $Hud/Lobby


func _ready() -> void:
	_spawner.spawn_function = _hatch
	multiplayer.peer_connected.connect(_on_peer_connected)
	multiplayer.peer_disconnected.connect(_on_peer_disconnected)
	multiplayer.connection_failed.connect(_show_lobby.bind("Nobody is hosting."))
	multiplayer.server_disconnected.connect(_show_lobby.bind("The host has left."))
	_show_lobby("Run this scene twice. Host in one window, and join in the other.")


func _exit_tree() -> void:
	multiplayer.multiplayer_peer = OfflineMultiplayerPeer.new()


func host() -> void:
	var peer := ENetMultiplayerPeer.new()
	peer.set_bind_ip(address)
	if _use(peer, peer.create_server(port, 1)):
		_spawner.spawn(HOST_ID)


func join() -> void:
	var peer := ENetMultiplayerPeer.new()
	peer.set_bind_ip("127.0.0.1" if address == "127.0.0.1" else "*")
	_use(peer, peer.create_client(address, port))


func _use(peer: ENetMultiplayerPeer, outcome: Error) -> bool:
	if outcome != OK:
		_show_lobby("Port %d of %s cannot be used: %s." % [port, address, error_string(outcome)])
		return false
	multiplayer.multiplayer_peer = peer
	_status.text = "Connecting…"
	_lobby.hide()
	return true


## Runs on both machines, so both agree whose crow this is before it enters the tree.
func _hatch(id: int) -> CrowController:
	var crow: CrowController = CROW.instantiate()
	crow.name = str(id)
	crow.position.x = -60.0 if id == HOST_ID else 60.0
	crow.set_multiplayer_authority(id)
	if id == multiplayer.get_unique_id():
		_status.crow = crow
	else:
		crow.modulate.a = 0.6
	return crow


func _show_lobby(news: String) -> void:
	_status.crow = null
	_status.text = news
	_lobby.show()


func _on_peer_connected(id: int) -> void:
	if multiplayer.is_server():
		_spawner.spawn(id)


func _on_peer_disconnected(id: int) -> void:
	if multiplayer.is_server():
		$Cliff.get_node(str(id)).queue_free()
