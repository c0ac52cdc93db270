//! Following a route like a body: it never leaves the route, but it takes time to turn and to
//! gather speed.

use glam::{DVec2, DVec3, Vec3Swizzles};
use tuning::{STEP, approach};

use crate::{BrainTuning, Footing, Ground};

/// A route is dear, so a moving goal gets a new one at most this often.
const STEPS_BETWEEN_ROUTES: u32 = 12;
/// A goal may drift this share of its distance before the route is worth redoing.
const DRIFT_SHARE: f64 = 0.3;
const LEAST_DRIFT: f64 = 0.5;
/// A goal that it does not stop at is passed at this distance, so that its pace has no hitch.
const PASSING_DISTANCE: f64 = 0.25;
/// The share of its speed that it keeps while facing right away from its path.
const TURNING_PACE: f64 = 0.15;
const CREEP_SPEED: f64 = 0.3;

/// Where a brain wants to go.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Walk {
    pub goal: DVec3,
    pub speed: f64,
    /// Whether it slows to a halt there.
    pub stops: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Progress {
    Walking,
    /// It is at the goal, or as near as it can get.
    Arrived,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Plan {
    goal: DVec3,
    revision: u64,
    age: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Legs {
    pub position: DVec3,
    /// A unit vector in x and z.
    pub facing: DVec2,
    pub footing: Footing,
    speed: f64,
    path: Vec<DVec3>,
    next: usize,
    plan: Option<Plan>,
}

impl Legs {
    pub fn new(position: DVec3, facing: DVec2, footing: Footing) -> Self {
        Self { position, facing, footing, speed: 0.0, path: Vec::with_capacity(32), next: 0, plan: None }
    }

    pub fn path_ahead(&self) -> &[DVec3] {
        &self.path[self.next..]
    }

    /// Whether its route ends within `distance` of where it stands.
    pub fn ends_within(&self, distance: f64) -> bool {
        self.plan.is_some()
            && self.path.last().is_none_or(|end| end.distance_squared(self.position) <= distance * distance)
    }

    /// Makes the next walk ask for a route at once.
    pub fn forget_route(&mut self) {
        self.plan = None;
        self.path.clear();
        self.next = 0;
    }

    /// Takes back the last stride.
    pub fn balk(&mut self, position: DVec3) {
        self.position = position;
        self.speed = 0.0;
        self.forget_route();
    }

    /// Stands still, turning toward `direction`.
    pub fn look(&mut self, direction: DVec2, degrees_a_second: f64) {
        self.speed = 0.0;
        self.turn(direction, degrees_a_second);
    }

    pub fn walk(&mut self, walk: Walk, tuning: &BrainTuning, ground: &mut impl Ground) -> Progress {
        let up_to_date = self.keep_route(walk.goal, ground);
        self.stride(walk, tuning);
        let there = self.next == self.path.len()
            || (!walk.stops && self.next + 1 == self.path.len() && self.ends_within(PASSING_DISTANCE));
        if there && up_to_date { Progress::Arrived } else { Progress::Walking }
    }

    /// Asks for a new route if the old one no longer serves. Returns whether it has one that does.
    fn keep_route(&mut self, goal: DVec3, ground: &mut impl Ground) -> bool {
        let revision = ground.revision();
        let at_end = self.next == self.path.len();
        if let Some(plan) = &mut self.plan {
            plan.age = plan.age.saturating_add(1);
            let drift = plan.goal.distance_squared(goal);
            let allowed = if at_end {
                1e-6
            } else {
                (self.position.distance_squared(goal) * DRIFT_SHARE * DRIFT_SHARE).max(LEAST_DRIFT * LEAST_DRIFT)
            };
            if drift <= allowed && plan.revision == revision {
                return drift <= 1e-6;
            }
            if plan.age < STEPS_BETWEEN_ROUTES {
                return false;
            }
        }
        if !ground.route(self.position, goal, self.footing, &mut self.path) {
            return false;
        }
        // A route starts on the map, which is where it already stands, give or take a slope.
        let starts_here = self.path.len() > 1 && self.path[0].xz().distance_squared(self.position.xz()) < 0.01;
        self.next = usize::from(starts_here);
        self.plan = Some(Plan { goal, revision, age: 0 });
        true
    }

    fn stride(&mut self, walk: Walk, tuning: &BrainTuning) {
        let Some(&corner) = self.path.get(self.next) else {
            self.speed = approach(self.speed, 0.0, tuning.acceleration * STEP);
            return;
        };
        let to_corner = corner - self.position;
        let level_distance = to_corner.xz().length();
        let mut pace = walk.speed;
        // A corner underfoot gives no direction worth turning to.
        if level_distance > 0.05 {
            let alignment = self.turn(to_corner.xz() / level_distance, tuning.turn_speed);
            pace *= (0.5 + 0.5 * alignment).max(TURNING_PACE);
        }
        if walk.stops && self.next + 1 == self.path.len() {
            pace = pace.min((tuning.acceleration * to_corner.length()).sqrt().max(CREEP_SPEED));
        }
        self.speed = approach(self.speed, pace, tuning.acceleration * STEP);

        let mut left = self.speed * STEP;
        while let Some(&corner) = self.path.get(self.next) {
            let distance = corner.distance(self.position);
            if distance > left {
                self.position += (corner - self.position) * (left / distance);
                break;
            }
            self.position = corner;
            left -= distance;
            self.next += 1;
        }
    }

    /// Turns toward a unit vector, and returns the cosine of the angle still to turn.
    fn turn(&mut self, direction: DVec2, degrees_a_second: f64) -> f64 {
        if self.facing.dot(direction) < 1.0 - 1e-8 {
            let most = degrees_a_second.to_radians() * STEP;
            let angle = self.facing.angle_to(direction).clamp(-most, most);
            self.facing = DVec2::from_angle(angle).rotate(self.facing).normalize();
        }
        self.facing.dot(direction)
    }
}
