//! What a player notices of the stalkers.

use glam::{DVec2, DVec3, Vec3Swizzles};
use stalker::Ground;

use super::Moment;

/// A stalker's breath is heard this far, through walls too.
const EARSHOT: f64 = 10.0;
/// A stalker is made out this far in the dark.
const EYESHOT: f64 = 28.0;
/// The cosine of half of a camera's view.
const IN_FRAME: f64 = 0.6;

/// The nearest stalker that the player can hear or see. One who is on the move looks where they are going, unless
/// they are chased.
pub(super) fn notice(moment: &Moment, heading: DVec2, ground: &mut dyn Ground) -> Option<DVec3> {
    let distance = |stalker: &DVec3| stalker.distance(moment.position);
    let in_frame = |stalker: &DVec3| {
        let way = (*stalker - moment.position).xz().normalize_or_zero();
        moment.chased || heading == DVec2::ZERO || heading.dot(way) >= IN_FRAME
    };
    let noticed = |stalker: &DVec3| {
        distance(stalker) <= EARSHOT
            || (distance(stalker) <= EYESHOT && in_frame(stalker) && ground.clear_view(moment.position, *stalker))
    };
    moment.stalkers.iter().copied().filter(noticed).min_by(|a, b| distance(a).total_cmp(&distance(b)))
}
