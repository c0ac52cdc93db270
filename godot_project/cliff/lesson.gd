extends Marker2D
## Where a line of teaching is written, and when. `lessons.gd` shows it.

## {an_action} becomes that action's control.
@export_multiline var text: String
## For a touch screen, where a button bears the name of its move. Empty uses `text`.
@export_multiline var touch_text: String
## It is offered while this was the crow's last footing.
@export var shelf: CliffShelf
## With no shelf, it is offered while the crow's last footing was in here, measured from this marker.
@export var ground: Rect2
## It is offered while the crow hangs there, in place of standing.
@export var while_hanging: bool = false
## It is offered until this is eaten.
@export var food: CliffFood
## It is offered until the crow is this far from its spawn, if that is above 0.
@export var until_sidled: float = 0.0


func words() -> String:
	return touch_text if Shell.device == &"touch" and not touch_text.is_empty() else text


func belongs_to(footing: CliffShelf, feet: Vector2) -> bool:
	return footing == shelf if shelf != null else ground.has_point(to_local(feet))


func applies(crow: CrowController) -> bool:
	if crow.hanging != while_hanging or (food != null and food.eaten):
		return false
	return until_sidled == 0.0 or absf(crow.position.x - crow.spawn_position.x) < until_sidled
