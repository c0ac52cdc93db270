//! A night as it is saved. Candles are known by their order in the level, since their ids last for one run.

use serde::{Deserialize, Serialize};

use super::{CATCHES_TO_LOSE, Goal, Lures, Phase, Vigil};

/// More steps than any night has, and few enough to go on counting from.
const MOST_STEPS: u64 = 1 << 48;

/// All of a night that is not its level or its tuning.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedVigil {
    progress: Vec<f64>,
    order: Vec<usize>,
    phase: Phase,
    goal_candle: Option<usize>,
    in_reach: Option<usize>,
    kindling: Option<usize>,
    catches: u32,
    steps: u64,
    lures: Lures,
}

impl Vigil {
    /// The night as it stands.
    pub fn save(&self) -> SavedVigil {
        let index = |id| self.candles.iter().position(|candle| candle.id == id);
        SavedVigil {
            progress: self.candles.iter().map(|candle| candle.progress).collect(),
            order: self.order.iter().copied().filter_map(index).collect(),
            phase: self.phase,
            goal_candle: self.candles.iter().position(|candle| self.goal == Some(Goal::Candle(candle.id))),
            in_reach: self.in_reach.and_then(index),
            kindling: self.kindling.and_then(index),
            catches: self.catches,
            steps: self.steps,
            lures: self.lures.clone(),
        }
    }

    /// Goes on from a saved night. If it is refused, with the reason, nothing changes.
    pub fn load(&mut self, saved: &SavedVigil) -> Result<(), String> {
        let count = self.candles.len();
        if saved.progress.len() != count {
            return Err(format!("this state has {} candles, and the level has {count}", saved.progress.len()));
        }
        let mut named = saved.order.iter().chain(&saved.goal_candle).chain(&saved.in_reach).chain(&saved.kindling);
        if named.any(|&index| index >= count)
            || saved.progress.iter().any(|progress| !(0.0..=1.0).contains(progress))
            || saved.catches > CATCHES_TO_LOSE
            || saved.steps > MOST_STEPS
            || !saved.lures.is_sound()
        {
            return Err("this state is damaged: a number is out of range".to_owned());
        }
        self.candles.iter_mut().zip(&saved.progress).for_each(|(candle, &progress)| candle.progress = progress);
        let id = |index: usize| self.candles[index].id;
        self.order = saved.order.iter().copied().map(id).collect();
        self.goal =
            saved.goal_candle.map(id).map(Goal::Candle).or((saved.phase == Phase::Homeward).then_some(Goal::Gate));
        (self.in_reach, self.kindling) = (saved.in_reach.map(id), saved.kindling.map(id));
        (self.phase, self.catches, self.steps) = (saved.phase, saved.catches, saved.steps);
        self.lures = saved.lures.clone();
        Ok(())
    }
}
