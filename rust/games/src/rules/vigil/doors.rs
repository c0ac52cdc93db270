//! The manor's doors open as the player walks into them, and shut behind. The Vicar must stop to open them.

use glam::{DVec2, DVec3, Vec3Swizzles};
use hunt::Door;

use super::events::{Event, Order};

/// A door opens this near, and sooner by as far as the player goes in so many seconds.
const ARMS_LENGTH: f64 = 1.0;
const LEAD_TIME: f64 = 0.3;
/// It shuts once the player is this far off, unless the Vicar is in the doorway.
const LEFT_BEHIND: f64 = 3.2;
const IN_THE_DOORWAY: f64 = 1.6;
/// A move faster than this, in m/s, is no stride.
const FASTEST: f64 = 7.0;

/// The player, as the doors meet them.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Passage {
    was_at: Option<DVec3>,
    /// The doors that the player has come to and not yet left behind.
    passing: Vec<u64>,
}

impl Passage {
    /// Takes where the player is, `seconds` after the last time.
    pub fn step(&mut self, player: DVec3, seconds: f64, doors: &[Door], vicar: Option<DVec3>, events: &mut Vec<Event>) {
        let velocity = self.was_at.replace(player).map_or(DVec2::ZERO, |was| (player - was).xz() / seconds);
        let stride = if velocity.length() <= FASTEST { velocity * LEAD_TIME } else { DVec2::ZERO };
        for door in doors.iter().filter(|door| !door.locked) {
            let (offset, is_passing) = (player - door.centre, self.passing.contains(&door.id));
            let mut order =
                |open| events.extend((door.open != open).then_some(Event::Order(Order::Door(door.id, open))));
            if offset.length() > LEFT_BEHIND && is_passing {
                self.passing.retain(|&id| id != door.id);
                order(door.open && vicar.is_some_and(|vicar| vicar.distance(door.centre) <= IN_THE_DOORWAY));
            } else if offset.y.abs() < 1.0 && is_before(door, offset.xz(), stride) {
                self.passing.extend((!is_passing).then_some(door.id));
                order(true);
            }
        }
    }
}

fn is_before(door: &Door, offset: DVec2, stride: DVec2) -> bool {
    let (out, aside) = (offset.dot(door.through), |point: DVec2| point.perp_dot(door.through).abs());
    let closing = (-stride.dot(door.through) * out.signum()).max(0.0);
    aside(offset).min(aside(offset + stride)) < door.width / 2.0
        && out.abs() < ARMS_LENGTH + closing
        && offset.length() < LEFT_BEHIND
}
