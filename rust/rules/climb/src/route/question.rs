//! What the solver is asked.

use std::borrow::Cow;

use super::answer::Obstacle;
use super::forecast::Forecast;
use crate::{Cliff, CrowTuning, Phase, Round};

/// A question about one round, which another thread may withdraw.
#[derive(Clone, Copy)]
pub struct Solver<'a> {
    /// The crow's numbers.
    pub tuning: &'a CrowTuning,
    /// The layout as it stands.
    pub cliff: &'a Cliff,
    /// What it will do, and what it might.
    pub forecast: &'a Forecast,
    /// The round to win. A paused one is taken to be resumed.
    pub start: &'a Round,
    /// Asked between moves. Once it says no, the answer comes at once and means nothing.
    pub wanted: &'a dyn Fn() -> bool,
}

impl<'a> Solver<'a> {
    /// A question about a level that stands still, which is never withdrawn.
    pub fn new(tuning: &'a CrowTuning, cliff: &'a Cliff, start: &'a Round) -> Self {
        Self { tuning, cliff, forecast: Forecast::STILL, start, wanted: &|| true }
    }

    /// The layout with no lifts, and with `surely` no body that might move.
    pub(super) fn fixed(&self, surely: bool) -> Cow<'a, Cliff> {
        let movers = self.forecast.movers().filter_map(|(_, body)| body.filter(|_| surely));
        let mut cliff = Cow::Borrowed(self.cliff);
        for body in self.forecast.lifts.iter().map(|lift| lift.body).chain(movers) {
            cliff.to_mut().terrain_mut().remove_body(body);
        }
        cliff
    }

    pub(super) fn first_round(&self) -> Round {
        let mut round = self.start.clone();
        if round.phase() == Phase::Paused {
            round.resume(&mut Vec::new());
        }
        round
    }
}

/// The same tuning with some of what can stop a crow turned off.
pub(super) fn eased(tuning: &CrowTuning, without: &[Obstacle]) -> CrowTuning {
    let mut tuning = tuning.clone();
    if without.contains(&Obstacle::Hunger) {
        tuning.stop_hunger();
        tuning.food.clear();
    }
    if without.contains(&Obstacle::Dawn) {
        tuning.dawn_time = 0.0;
    }
    if without.contains(&Obstacle::Crumble) {
        tuning.crumble_delay = f64::MAX;
    }
    tuning
}
