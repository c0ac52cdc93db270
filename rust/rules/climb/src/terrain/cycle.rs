//! Motion that repeats, so that it can be told ahead.

use std::sync::Arc;

use glam::DAffine2;
use tuning::STEP;

use super::store::{BodyId, Terrain};

/// The longest lap that is sampled, in seconds.
pub const LONGEST_LAP: f64 = 120.0;
/// A turn is weighed as the distance that it moves a point this many pixels from its middle.
const ARM: f64 = 100.0;

/// The poses of one lap, from the present on.
#[derive(Clone, Debug, PartialEq)]
pub struct Cycle {
    poses: Arc<[DAffine2]>,
    /// In steps.
    lap: f64,
}

impl Cycle {
    /// `pose_after` is given seconds from now. There is none for a lap over [`LONGEST_LAP`], or a senseless pose.
    pub fn sample(seconds: f64, mut pose_after: impl FnMut(f64) -> DAffine2) -> Option<Self> {
        if !(2.0 * STEP..=LONGEST_LAP).contains(&seconds) {
            return None;
        }
        let count = (seconds / STEP).round();
        let lap = if (seconds / STEP - count).abs() < 1e-4 { count } else { seconds / STEP };
        let poses: Arc<[_]> = (0..count as u32).map(|index| pose_after(seconds * f64::from(index) / count)).collect();
        let is_sound = |pose: &DAffine2| pose.is_finite() && pose.matrix2.determinant().is_normal();
        poses.iter().all(is_sound).then_some(Self { poses, lap })
    }

    /// Where it is after so many steps.
    pub fn pose(&self, step: i64) -> DAffine2 {
        let at = (step as f64).rem_euclid(self.lap) * (self.poses.len() as f64 / self.lap);
        let [from, to] = [0, 1].map(|next| self.poses[(at as usize + next) % self.poses.len()]);
        let matrix2 = from.matrix2 + (to.matrix2 - from.matrix2) * at.fract();
        DAffine2 {
            // Halfway through a flip it would be squashed flat.
            matrix2: if matrix2.determinant().is_normal() { matrix2 } else { from.matrix2 },
            translation: from.translation + (to.translation - from.translation) * at.fract(),
        }
    }

    /// Whether it goes through `pose` within `slack` steps of `step`.
    pub fn passes(&self, pose: DAffine2, step: i64, slack: i64) -> bool {
        let apart = |a: DAffine2, b: DAffine2| {
            let turn = a.matrix2 - b.matrix2;
            a.translation.distance(b.translation) + ARM * turn.x_axis.length().max(turn.y_axis.length())
        };
        (step - slack..=step + slack).any(|step| {
            let near = self.pose(step);
            apart(near, pose) <= 1.0 + apart(near, self.pose(step + 1))
        })
    }

    /// The steps in a lap.
    pub fn lap(&self) -> f64 {
        self.lap
    }

    pub(crate) fn poses(&self) -> &[DAffine2] {
        &self.poses
    }
}

/// A body that goes round a cycle.
#[derive(Clone, Debug, PartialEq)]
pub struct Lift {
    /// The body.
    pub body: BodyId,
    /// Its motion.
    pub cycle: Cycle,
}

impl Terrain {
    /// Moves lifts to where they are after `step` steps. Call it before a crow takes that step, the first being 1.
    pub fn run_lifts<'a>(&mut self, lifts: impl IntoIterator<Item = &'a Lift>, step: i64) {
        lifts.into_iter().for_each(|lift| self.move_body(lift.body, lift.cycle.pose(step)));
        // A search moves only the lifts that are near. The crow must feel for its ground again just as it does in play.
        self.note_change();
    }
}
