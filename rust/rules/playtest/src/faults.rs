//! What is wrong with a level: ground that cannot be reached, and spots where a stalker sticks.

use glam::DVec3;
use hunt::Hunt;
use stalker::{Brain, Circle, Ground, NavigationSettings, Route, State};
use tuning::STEP;

use crate::Level;

/// Faults of one kind within this distance are one fault.
const SAME_SPOT: f64 = 4.0;
/// A stalker has reached a point of its round within this level distance.
const ON_THE_ROUND: f64 = 1.5;
/// A stalker is stuck if it stays within this distance for this long, beyond any wait that the rules ask of it.
const STUCK_WITHIN: f64 = 0.5;
const STUCK_TIME: f64 = 5.0;
/// A stalker is looked at this often, in steps.
pub(crate) const STEPS_BETWEEN_CHECKS: u64 = 15;

/// What kind of thing is wrong.
#[derive(Clone, Debug, PartialEq)]
pub enum FaultKind {
    /// The player has no way into the hiding place with this name.
    UnreachablePlace(String),
    /// The player has no way to the stop with this name.
    UnreachableStop(String),
    /// A stalker has no way to this point of its round.
    UnreachableRound,
    /// A stalker stood here, in this state, and got no farther.
    Stuck(State),
    /// A stalker's route led into a collider.
    Blocked,
    /// A night ran out with the player's bot standing at a collider that its route led through.
    PlayerBlocked,
}

/// Something wrong, and where.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    /// What it is.
    pub kind: FaultKind,
    /// Where it was first met.
    pub point: DVec3,
    /// How often it was met.
    pub count: u32,
}

pub(crate) fn note(faults: &mut Vec<Fault>, kind: FaultKind, point: DVec3) {
    match faults.iter_mut().find(|fault| fault.kind == kind && fault.point.distance(point) <= SAME_SPOT) {
        Some(fault) => fault.count += 1,
        None => faults.push(Fault { kind, point, count: 1 }),
    }
}

/// The faults that show without playing.
pub(crate) fn find_unreachable(level: &Level, ground: &mut dyn Ground) -> Vec<Fault> {
    let (mut faults, mut route) = (Vec::new(), Route::default());
    let mut check = |from: DVec3, to: Circle, navigation: NavigationSettings, kind: FaultKind| {
        if !(ground.route(from, to.centre, navigation, &mut route) && to.holds(route.end_and_length(from).0)) {
            note(&mut faults, kind, to.centre);
        }
    };
    for stop in &level.stops {
        check(level.start, stop.ground, level.navigation, FaultKind::UnreachableStop(stop.name.clone()));
    }
    for place in level.places() {
        check(level.start, place.ground, level.navigation, FaultKind::UnreachablePlace(place.name));
    }
    for brain in level.stalkers.iter().map(|stalker| &stalker.brain) {
        for &centre in brain.round() {
            let point = Circle { centre, radius: ON_THE_ROUND };
            check(brain.position(), point, brain.navigation(), FaultKind::UnreachableRound);
        }
    }
    faults
}

/// Watches one stalker through a night.
pub(crate) struct StuckDetector {
    anchor: (DVec3, State),
    still_for: f64,
}

impl StuckDetector {
    pub fn new(brain: &Brain) -> Self {
        Self { anchor: (brain.position(), brain.state()), still_for: 0.0 }
    }

    pub fn check(&mut self, brain: &Brain, hunt: &Hunt, faults: &mut Vec<Fault>) {
        let (position, state) = (brain.position(), brain.state());
        let at_post = |post: &DVec3| hunt.hidden() || post.with_y(position.y).distance(position) <= ON_THE_ROUND;
        let resting = state == State::Patrol && brain.round().len() == 1 && brain.round().iter().all(at_post);
        if resting || brain.is_held() || state != self.anchor.1 || position.distance(self.anchor.0) > STUCK_WITHIN {
            *self = Self::new(brain);
            return;
        }
        let limit = STUCK_TIME
            + match state {
                State::Search => brain.tuning.search_time,
                State::Chase => brain.tuning.trail_time,
                State::Withdraw => hunt.tuning.grace_time,
                State::Patrol => brain.tuning.round_pause,
                State::Investigate => 0.0,
            }
            + hunt.doors.all().iter().fold(0.0, |longest, door| door.open_time.max(longest));
        let before = self.still_for;
        self.still_for += STEPS_BETWEEN_CHECKS as f64 * STEP;
        if before <= limit && self.still_for > limit {
            note(faults, FaultKind::Stuck(state), position);
        }
    }
}
