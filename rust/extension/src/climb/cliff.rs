use std::rc::Rc;

use godot::classes::notify::CanvasItemNotification as Notice;
use godot::prelude::*;

use super::face::Face;

/// Holds the shelves and food that a [CrowController] climbs.
///
/// Put [CliffShelf] and [CliffFood] nodes anywhere beneath it. The climb runs in its coordinates, so it may be moved,
/// turned or scaled as a whole.
#[derive(GodotClass)]
#[class(tool, init, base = Node2D)]
pub struct CrowCliff {
    base: Base<Node2D>,
    face: Rc<Face>,
}

#[godot_api]
impl INode2D for CrowCliff {
    fn on_notification(&mut self, what: Notice) {
        if matches!(what, Notice::ENTER_TREE | Notice::EXTENSION_RELOADED | Notice::LOCAL_TRANSFORM_CHANGED) {
            self.base_mut().set_notify_local_transform(true);
            self.face.moves.update(|moves| moves + 1);
        }
    }
}

impl CrowCliff {
    pub(super) fn face(&self) -> Rc<Face> {
        Rc::clone(&self.face)
    }
}
