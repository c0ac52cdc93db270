//! What the village's player reads and its bot presses.

use addon::hunt::HuntDirector;
use godot::prelude::*;
use hunt::Lantern;

pub const LEFT: &str = "village_left";
pub const RIGHT: &str = "village_right";
pub const FORWARD: &str = "village_forward";
pub const BACK: &str = "village_back";
pub const RUN: &str = "village_run";
pub const LANTERN: &str = "village_lantern";
pub const THROW: &str = "village_throw";
pub const RUSHLIGHT: &str = "village_rushlight";
pub const LOOK_LEFT: &str = "village_look_left";
pub const LOOK_RIGHT: &str = "village_look_right";
pub const MENU: &str = "village_menu";

/// A director's lantern.
pub fn lantern_of(director: &Gd<HuntDirector>) -> Lantern {
    Lantern::ALL[director.bind().get_lantern() as usize]
}
