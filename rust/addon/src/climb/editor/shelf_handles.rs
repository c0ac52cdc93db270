//! Picking and moving a shelf by its drawing, and resizing it by its lips.

use godot::classes::{EditorInterface, Input, InputEvent, InputEventMouseButton, InputEventMouseMotion};
use godot::global::{Key, MouseButton};
use godot::prelude::*;

use super::open_nodes;
use super::view::{selection, to_screen};
use crate::bridge::{Link, editing};
use crate::climb::nodes::crow_cliff::beneath;
use crate::climb::queries::cliff_transform::inverse;
use crate::climb::{CliffShelf, CrowCliff, CrowController};

/// How near a press must be, in pixels of the screen at the editor's usual scale.
const GRIP: f32 = 9.0;
/// About how far below its top a shelf's default look reaches, in its own pixels.
const LOOK_DEPTH: f32 = 36.0;

/// A lip that is being dragged.
pub struct Drag {
    shelf: Link<CliffShelf>,
    side: f32,
    /// As they were at the press.
    width: f32,
    place: Transform2D,
    from_screen: Transform2D,
}

/// The selected shelves.
pub fn selected() -> Vec<Gd<CliffShelf>> {
    selection().into_iter().filter_map(|node| node.try_cast().ok()).collect()
}

/// Where a shelf's lip is on the screen. `side` is -1 or 1.
pub fn lip(shelf: &Gd<CliffShelf>, side: f32) -> Vector2 {
    to_screen(shelf.upcast_ref()) * Vector2::new(side * shelf.bind().get_width() as f32 / 2.0, 0.0)
}

/// Answers an event in the 2D view, and says whether that used it up.
pub fn hear(drag: &mut Option<Drag>, event: &Gd<InputEvent>) -> bool {
    if let (Some(drag), Ok(motion)) = (&*drag, event.clone().try_cast::<InputEventMouseMotion>()) {
        drag.follow(motion.get_position(), motion.is_alt_pressed());
        return true;
    }
    let click = event.clone().try_cast::<InputEventMouseButton>().ok();
    match click.map(|click| (click.get_button_index(), click.is_pressed(), click)) {
        Some((MouseButton::LEFT, true, click)) if !Input::singleton().is_key_pressed(Key::SPACE) => {
            *drag = Drag::begin(click.get_position());
            drag.is_some() || (click.get_modifiers_mask().ord() == 0 && pick(click))
        }
        Some((MouseButton::LEFT, false, _)) => drag.take().map(Drag::commit).is_some(),
        Some((MouseButton::RIGHT, true, _)) => drag.take().map(Drag::cancel).is_some(),
        _ => event.is_action_pressed("ui_cancel") && drag.take().map(Drag::cancel).is_some(),
    }
}

fn grip() -> f32 {
    GRIP * EditorInterface::singleton().get_editor_scale()
}

/// The editor picks and grabs a Node2D at its origin alone. This does both anywhere else on a shelf, and says whether
/// that used the press up.
fn pick(mut press: Gd<InputEventMouseButton>) -> bool {
    let point = press.get_position();
    let nodes: Vec<_> =
        open_nodes::all::<CrowCliff>().into_iter().flat_map(|cliff| beneath::<Node2D>(&cliff.upcast())).collect();
    let mut origins = nodes.iter().cloned().chain(open_nodes::all::<CrowController>().into_iter().map(Gd::upcast));
    if origins.any(|node| to_screen(&node).origin.distance_to(point) <= grip()) {
        return false;
    }
    if selected().iter().any(|shelf| is_under(shelf, point)) {
        // With Alt the editor drags the selection from anywhere, with its own snapping and undo.
        press.set_alt_pressed(true);
        return false;
    }
    let scene = EditorInterface::singleton().get_edited_scene_root();
    let mut shelves = nodes.into_iter().filter_map(|node| node.try_cast::<CliffShelf>().ok());
    let hit = shelves.find(|shelf| shelf.get_owner() == scene && is_under(shelf, point));
    let Some((shelf, mut selection)) = hit.zip(EditorInterface::singleton().get_selection()) else { return false };
    selection.clear();
    selection.add_node(&shelf);
    true
}

/// Whether a point of the screen is on the top or the default look of a shelf that is neither hidden nor locked.
fn is_under(shelf: &Gd<CliffShelf>, point: Vector2) -> bool {
    let (placed, half) = (to_screen(shelf.upcast_ref()), shelf.bind().get_width() as f32 / 2.0);
    let Some(local) = inverse(placed).map(|from_screen| from_screen * point) else { return false };
    let depth = if shelf.bind().get_default_look() { LOOK_DEPTH } else { 0.0 };
    let nearest = local.coord_max(Vector2::new(-half, 0.0)).coord_min(Vector2::new(half, depth));
    shelf.is_visible_in_tree() && !shelf.has_meta("_edit_lock_") && point.distance_to(placed * nearest) <= grip()
}

impl Drag {
    fn begin(point: Vector2) -> Option<Self> {
        let mut lips = selected().into_iter().flat_map(|shelf| [(shelf.clone(), -1.0), (shelf, 1.0)]);
        let (shelf, side) = lips.find(|(shelf, side)| lip(shelf, *side).distance_to(point) <= grip())?;
        let from_screen = inverse(to_screen(shelf.upcast_ref()))?;
        let (width, place) = (shelf.bind().get_width() as f32, shelf.get_transform());
        Some(Self { shelf: shelf.into(), side, width, place, from_screen })
    }

    /// The other lip stays where it is, or with `mirrored` the middle does.
    fn follow(&self, point: Vector2, mirrored: bool) {
        let out = (self.from_screen * point).x * self.side;
        let width = (if mirrored { 2.0 * out } else { out + self.width / 2.0 }).round().max(1.0);
        let shift = if mirrored { 0.0 } else { self.side * (width - self.width) / 2.0 };
        self.set(width, self.place * Vector2::new(shift, 0.0));
    }

    fn set(&self, width: f32, position: Vector2) {
        if let Some(mut shelf) = self.shelf.get() {
            shelf.set("width", &width.to_variant());
            shelf.set_position(position);
        }
    }

    fn cancel(self) {
        self.set(self.width, self.place.origin);
    }

    fn commit(self) {
        if let Some(shelf) = self.shelf.get().filter(|shelf| shelf.bind().get_width() as f32 != self.width) {
            let width = ("width", self.width.to_variant(), shelf.get("width"));
            let position = ("position", self.place.origin.to_variant(), shelf.get("position"));
            editing::set_undoably("Resize shelf", &shelf.upcast(), &[width, position]);
        }
    }
}
