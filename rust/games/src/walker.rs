//! The village's player: a walk, a run, and the breath that limits it.

use glam::DVec2;
use hunt::Lantern;

/// The speed of a walk, in m/s. The Vicar chases faster.
pub const WALK_SPEED: f64 = 2.4;
/// The speed of a run, in m/s. The Vicar chases slower.
pub const RUN_SPEED: f64 = 6.0;
const ACCELERATION: f64 = 24.0;
/// The seconds of running in a full breath.
const RUN_TIME: f64 = 6.0;
/// The seconds in which a whole breath comes back, on the move and standing.
const RECOVERY_WALKING: f64 = 10.0;
const RECOVERY_STANDING: f64 = 5.0;
/// A winded player cannot run until this much breath is back.
const SECOND_WIND: f64 = 0.4;

/// What the player asks of their legs.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stride {
    /// The way to go in x and z. A length under 1 goes slower.
    pub toward: DVec2,
    /// Whether to run.
    pub run: bool,
}

/// Turns a stick (x right, y back) into x and z, for a view turned by `yaw` about the up axis.
pub fn stick_to_ground(stick: DVec2, yaw: f64) -> DVec2 {
    DVec2::from_angle(-yaw).rotate(stick)
}

/// The stick that walks along `ground`: the inverse of [`stick_to_ground`].
pub fn ground_to_stick(ground: DVec2, yaw: f64) -> DVec2 {
    stick_to_ground(ground, -yaw)
}

/// The setting that one press of the lantern's button leads to.
pub fn next_lantern(lantern: Lantern) -> Lantern {
    Lantern::ALL[(lantern as usize + 1) % Lantern::ALL.len()]
}

/// The player's legs and lungs.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Walker {
    velocity: DVec2,
    spent: f64,
    winded: bool,
    running: bool,
}

impl Walker {
    /// The breath that is left, from 0 to 1.
    pub fn breath(&self) -> f64 {
        1.0 - self.spent
    }

    /// Whether the player ran out of breath and cannot run yet.
    pub fn winded(&self) -> bool {
        self.winded
    }

    /// Whether the player is spending breath.
    pub fn running(&self) -> bool {
        self.running
    }

    /// Advances by `delta` seconds, and returns the mean velocity over them.
    ///
    /// The engine slides the body once in each of its own ticks, so this takes the tick's length
    /// and not a fixed step. The mean makes the distance covered the same at any rate.
    pub fn advance(&mut self, stride: Stride, delta: f64) -> DVec2 {
        let toward = if stride.toward.is_finite() { stride.toward.clamp_length_max(1.0) } else { DVec2::ZERO };
        self.running = stride.run && !self.winded && toward.length() * RUN_SPEED > WALK_SPEED;
        self.breathe(toward != DVec2::ZERO, delta);
        let before = self.velocity;
        let speed = if self.running { RUN_SPEED } else { WALK_SPEED };
        self.velocity = before.move_towards(toward * speed, ACCELERATION * delta);
        before.midpoint(self.velocity)
    }

    fn breathe(&mut self, moving: bool, delta: f64) {
        let rate = match (self.running, moving) {
            (true, _) => 1.0 / RUN_TIME,
            (false, true) => -1.0 / RECOVERY_WALKING,
            (false, false) => -1.0 / RECOVERY_STANDING,
        };
        self.spent = (self.spent + rate * delta).clamp(0.0, 1.0);
        self.winded = if self.winded { self.breath() < SECOND_WIND } else { self.spent == 1.0 };
    }
}

#[cfg(test)]
mod tests {
    use approx::assert_abs_diff_eq;
    use hunt::{HuntTuning, Stalker};

    use super::*;

    const STAND: Stride = Stride { toward: DVec2::ZERO, run: false };
    const WALK: Stride = Stride { toward: DVec2::X, run: false };
    const RUN: Stride = Stride { toward: DVec2::X, run: true };

    fn travel_at(rate: f64, walker: &mut Walker, stride: Stride, seconds: f64) -> f64 {
        (0..(seconds * rate).round() as u32).map(|_| walker.advance(stride, 1.0 / rate).length() / rate).sum()
    }

    fn travel(walker: &mut Walker, stride: Stride, seconds: f64) -> f64 {
        travel_at(60.0, walker, stride, seconds)
    }

    fn winded() -> Walker {
        let mut walker = Walker::default();
        travel(&mut walker, RUN, RUN_TIME + 0.05);
        walker
    }

    #[test]
    fn a_walk_is_quiet_and_slower_than_the_chase_and_a_run_is_loud_and_faster() {
        let speed = |stride| {
            let mut walker = Walker::default();
            travel(&mut walker, stride, 1.0);
            travel(&mut walker, stride, 1.0)
        };
        for limit in [Stalker::default().brain.tuning.chase_speed, HuntTuning::default().run_threshold] {
            assert!(speed(WALK) < limit && limit < speed(RUN));
        }
    }

    #[test]
    fn running_tires() {
        let mut walker = Walker::default();
        travel(&mut walker, RUN, RUN_TIME - 0.05);
        assert!(walker.running() && !walker.winded());
        travel(&mut walker, RUN, 0.5);
        assert!(walker.winded());
        assert_abs_diff_eq!(travel(&mut walker, RUN, 1.0), WALK_SPEED, epsilon = 1e-9);
    }

    #[test]
    fn a_winded_player_runs_again_on_a_second_wind() {
        let mut walker = winded();
        travel(&mut walker, RUN, SECOND_WIND * RECOVERY_WALKING - 0.2);
        assert!(!walker.running());
        travel(&mut walker, RUN, 0.4);
        assert!(walker.running());
    }

    #[test]
    fn breath_comes_back_faster_standing_and_stops_at_full() {
        let (mut standing, mut walking) = (winded(), winded());
        travel(&mut standing, STAND, RECOVERY_STANDING);
        travel(&mut walking, WALK, RECOVERY_STANDING);
        assert_eq!(standing.breath(), 1.0);
        assert_abs_diff_eq!(walking.breath(), 0.5, epsilon = 0.02);
    }

    #[test]
    fn nobody_outruns_the_vicar_for_ever() {
        assert!(travel(&mut winded(), RUN, 120.0) / 120.0 < Stalker::default().brain.tuning.chase_speed);
    }

    #[test]
    fn holding_run_costs_nothing_below_a_walking_pace() {
        for toward in [DVec2::ZERO, DVec2::X * 0.3] {
            let mut walker = Walker::default();
            travel(&mut walker, Stride { toward, run: true }, 2.0);
            assert_eq!(walker.breath(), 1.0);
        }
    }

    #[test]
    fn a_diagonal_is_no_faster_and_nonsense_stands_still() {
        let distance = |toward| travel(&mut Walker::default(), Stride { toward, run: false }, 2.0);
        assert_abs_diff_eq!(distance(DVec2::ONE), distance(DVec2::X), epsilon = 1e-9);
        assert_eq!(distance(DVec2::NAN), 0.0);
    }

    #[test]
    fn a_run_goes_as_far_at_any_tick_rate() {
        let distance = |rate| travel_at(rate, &mut Walker::default(), RUN, 9.0);
        assert_abs_diff_eq!(distance(30.0), distance(240.0), epsilon = 0.15);
    }

    #[test]
    fn forward_is_where_the_view_looks() {
        let quarter_left = std::f64::consts::FRAC_PI_2;
        assert_abs_diff_eq!(stick_to_ground(DVec2::NEG_Y, quarter_left), DVec2::NEG_X, epsilon = 1e-9);
        assert_abs_diff_eq!(ground_to_stick(DVec2::NEG_X, quarter_left), DVec2::NEG_Y, epsilon = 1e-9);
    }

    #[test]
    fn the_lantern_goes_raised_hooded_out_in_turn() {
        assert_eq!(Lantern::ALL.map(next_lantern), [Lantern::Hooded, Lantern::Out, Lantern::Raised]);
    }
}
