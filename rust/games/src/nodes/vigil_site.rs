//! Somewhere that a candle may stand.

use godot::prelude::*;

/// One of the places where a [VigilCandle] may stand. Its origin is the foot of its stand.
#[derive(GodotClass)]
#[class(tool, init, base = Node3D)]
pub struct VigilSite {
    /// Where it is, as the player is told: "the well".
    #[export]
    pub(super) place_name: GString,
    base: Base<Node3D>,
}
