//! The menus, in the games' own wood and bell metal.

use super::stuff::{chime, wood};
use crate::track::Track;

pub fn moved(track: &mut Track) {
    let hz = track.about(520.0, 0.03);
    wood(track, 0.0, hz, 1.0);
}

pub fn accepted(track: &mut Track) {
    wood(track, 0.0, 390.0, 0.8);
    chime(track, 0.03, 880.0, 0.65, 0.55);
}

pub fn backed(track: &mut Track) {
    wood(track, 0.0, 390.0, 0.8);
    wood(track, 0.085, 260.0, 1.0);
}
