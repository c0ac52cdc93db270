//! Casting about: looking where the quarry could have gone, from what was sensed alone.

use std::f64::consts::TAU;

use fastrand::Rng;
use glam::{DQuat, DVec2, DVec3, Vec3Swizzles};
use tuning::steps_in;

use crate::{BrainTuning, Ground};

const LOOK_TIME: f64 = 0.7;
const CANDIDATES: u32 = 5;

/// What a searching stalker does next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cast {
    Look { toward: DVec2, steps_left: u64 },
    Go { to: DVec3 },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Casting {
    pub cast: Cast,
    pub steps: u64,
    /// Where it stood when it began, which may be short of the spot that it made for.
    centre: DVec3,
    /// The way the quarry was going, until that has been tried.
    untried_bearing: DVec3,
}

impl Casting {
    pub fn begin(centre: DVec3, bearing: DVec3, facing: DVec2) -> Self {
        let toward = bearing.xz().normalize_or(facing);
        let cast = Cast::Look { toward, steps_left: steps_in(LOOK_TIME) };
        Self { cast, steps: 0, centre, untried_bearing: bearing }
    }

    /// Stops to peer to one side.
    pub fn look_aside(&mut self, facing: DVec2, rng: &mut Rng) {
        let angle = (0.9 + rng.f64()) * if rng.bool() { 1.0 } else { -1.0 };
        self.cast = Cast::Look { toward: DVec2::from_angle(angle).rotate(facing), steps_left: steps_in(LOOK_TIME) };
    }

    /// Sets off along the quarry's last heading, and after that to ground that it cannot see.
    pub fn move_on(&mut self, position: DVec3, tuning: &BrainTuning, rng: &mut Rng, ground: &mut impl Ground) {
        let bearing = std::mem::take(&mut self.untried_bearing);
        let mut best = (f64::MIN, self.centre + bearing * tuning.search_radius * 0.8);
        if bearing == DVec3::ZERO {
            for _ in 0..CANDIDATES {
                let reach = tuning.search_radius * (0.5 + 0.5 * rng.f64());
                let spot = self.centre + DQuat::from_rotation_y(rng.f64() * TAU) * DVec3::X * reach;
                let round_a_corner = !ground.clear_view(position, spot);
                let score = spot.distance(position) + if round_a_corner { 2.0 * tuning.search_radius } else { 0.0 };
                if score > best.0 {
                    best = (score, spot);
                }
            }
        }
        self.cast = Cast::Go { to: best.1 };
    }
}
