//! A thrown stone's flight.

use glam::{DVec2, DVec3};
use serde::{Deserialize, Serialize};
use stalker::{Blockers, Ground};
use tuning::STEP;

/// It leaves the hand this far above the feet, and rises enough to clear a low wall but not to hit a ceiling.
const HAND: f64 = 1.5;
const LOFT: f64 = 1.4;
/// Over the ground, in m/s.
const SPEED: f64 = 16.0;
/// How fast it drops from a wall, in m/s.
const DROP_SPEED: f64 = 6.0;
/// Its arc is tested against the level in this many straight pieces.
const PIECES: u32 = 8;
/// It comes to rest this far from what it hits, and so on the thrower's side.
const REBOUND: f64 = 0.4;

/// A stone in the air.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stone {
    /// The thrower's feet, and the whole throw from there.
    from: [f64; 3],
    throw: [f64; 3],
    /// The share of its arc at which something stops it, and the height of the floor beneath that.
    stopped: f64,
    floor: f64,
    seconds: f64,
}

impl Stone {
    /// Throws one from a player at `from`, `range` along `way`.
    pub fn throw(from: DVec3, way: DVec2, range: f64, ground: &mut dyn Ground) -> Self {
        let throw = (DVec3::new(way.x, 0.0, way.y).normalize_or(DVec3::NEG_Z) * range).to_array();
        let mut stone = Self { from: from.to_array(), throw, stopped: 1.0, floor: 0.0, seconds: 0.0 };
        let end = |piece| stone.arc(f64::from(piece) / f64::from(PIECES));
        if let Some(hit) = (0..PIECES).find_map(|piece| ground.ray(end(piece), end(piece + 1), Blockers::Solid)) {
            stone.stopped = ((hit.point - from).with_y(0.0).length() - REBOUND).max(0.0) / range;
        }
        Self { floor: ground.floor_under(stone.arc(stone.stopped)).y, ..stone }
    }

    /// Where it is.
    pub fn position(&self) -> DVec3 {
        let on_arc = self.arc((self.seconds / self.arc_time()).min(self.stopped));
        on_arc.with_y((on_arc.y - self.drop_time() * DROP_SPEED).max(self.floor))
    }

    /// Advances one fixed step, and says whether it has landed.
    pub fn step(&mut self) -> bool {
        self.seconds += STEP;
        self.drop_time() > 0.0 && self.position().y <= self.floor
    }

    /// Whether a throw could have come to this.
    pub fn is_sound(&self) -> bool {
        self.arc_time() > 0.0
            && self.seconds >= 0.0
            && (0.0..=1.0).contains(&self.stopped)
            && self.position().is_finite()
    }

    fn arc_time(&self) -> f64 {
        DVec3::from(self.throw).length() / SPEED
    }

    fn drop_time(&self) -> f64 {
        (self.seconds - self.stopped * self.arc_time()).max(0.0)
    }

    fn arc(&self, share: f64) -> DVec3 {
        let height = (1.0 - share) * (HAND + 4.0 * LOFT * share) + 0.1 * share;
        DVec3::from(self.from) + DVec3::from(self.throw) * share + DVec3::Y * height
    }
}
