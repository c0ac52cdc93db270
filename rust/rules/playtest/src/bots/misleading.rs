//! Choosing where to throw a stone.

use std::f64::consts::TAU;

use glam::{DVec2, DVec3};
use stalker::{Blockers, Ground};

use crate::Throw;

const WAYS: u32 = 12;
/// A stone is thrown only if it leaves the stalker this much farther from the bot and its stop, in metres.
const WORTH: f64 = 4.0;
/// It reckons that a stone is heard this much less far than it is, since the stalker moves as it flies.
const DOUBT: f64 = 3.0;

/// The throw that draws `stalker` farthest from `from` and from `stop`, by a way that does not pass `from`.
pub(super) fn best_throw(throw: Throw, [from, stalker, stop]: [DVec3; 3], ground: &mut dyn Ground) -> Option<DVec2> {
    let room = |point: DVec3| point.distance(from).min(point.distance(stop));
    let hand = from + DVec3::Y * ground.eye_height();
    let ways = (0..WAYS).map(|index| DVec2::from_angle(f64::from(index) * TAU / f64::from(WAYS)));
    let worth = ways.filter_map(|way| {
        let end = hand + DVec3::new(way.x, 0.0, way.y) * throw.range;
        let fall = ground.ray(hand, end, Blockers::Solid).map_or(end, |hit| hit.point).with_y(from.y);
        let passes = (fall - stalker).dot(from - stalker) > 0.5 * fall.distance(stalker) * from.distance(stalker);
        let gain = room(fall) - room(stalker);
        (fall.distance(stalker) <= throw.heard - DOUBT && !passes && gain >= WORTH).then_some((gain, way))
    });
    worth.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, way)| way)
}
