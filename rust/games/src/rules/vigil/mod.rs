//! The village's night: kindle every candle and return to the lych-gate, before six and the third catch.
//!
//! It is told of the lantern, the Vicar and each catch, and answers with an [`Order`] where the hunt must act.

mod doors;
mod events;
mod goals;
mod lures;
mod night;
mod saved;
mod stone;
mod tunables;

use doors::Passage;
pub use events::{Event, Goal, Order};
use glam::DVec3;
pub use goals::BotVigil;
use hunt::{Door, Lantern};
use lures::Lures;
pub use lures::Vicar;
pub use night::{Choices, LAST_NIGHT, Layout};
use playtest::{Lure, Pockets, Stop};
pub use saved::SavedVigil;
use serde::{Deserialize, Serialize};
use stalker::Ground;
pub use tunables::VigilTuning;
use tuning::{STEP, steps_in};

/// The catch that loses the night.
pub const CATCHES_TO_LOSE: u32 = 3;
/// The stroke that loses the night.
const LAST_HOUR: u32 = 6;
/// Another candle becomes the goal only at this share of the goal's distance, so that the goal does not flicker.
const CLEARLY_NEARER: f64 = 0.6;

/// How far the night has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// Candles wait.
    #[default]
    Vigil,
    /// All are lit, and the gate waits.
    Homeward,
    /// The player is back at the gate.
    Won,
    /// The player was caught once too often, or the clock struck six.
    Lost,
}

impl Phase {
    /// The phase's name in scripts.
    pub fn name(self) -> &'static str {
        match self {
            Self::Vigil => "vigil",
            Self::Homeward => "homeward",
            Self::Won => "won",
            Self::Lost => "lost",
        }
    }
}

/// One of the vigil's candles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Candle {
    /// What events call it.
    pub id: u64,
    /// The foot of its stand.
    pub position: DVec3,
    /// From 0 to 1. At 1 it is lit.
    pub progress: f64,
}

impl Candle {
    /// Whether it burns.
    pub fn lit(&self) -> bool {
        self.progress >= 1.0
    }
}

/// One night.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Vigil {
    /// Its numbers. A change counts from the next step.
    pub tuning: VigilTuning,
    /// Where the night ends. With no gate it ends at the last candle.
    pub gate: Option<DVec3>,
    candles: Vec<Candle>,
    /// The candles that have taken, the latest last.
    order: Vec<u64>,
    phase: Phase,
    goal: Option<Goal>,
    in_reach: Option<u64>,
    kindling: Option<u64>,
    catches: u32,
    steps: u64,
    lures: Lures,
    passage: Passage,
}

impl Vigil {
    /// Says which candles there are, and where. One that it already has keeps its flame.
    pub fn set_candles(&mut self, candles: impl IntoIterator<Item = (u64, DVec3)>) {
        let candle = |(id, position)| Candle { id, position, progress: self.candle(id).map_or(0.0, |it| it.progress) };
        self.candles = candles.into_iter().map(candle).collect();
    }

    /// Every candle.
    pub fn candles(&self) -> &[Candle] {
        &self.candles
    }

    /// The candle with this id.
    pub fn candle(&self, id: u64) -> Option<&Candle> {
        self.candles.iter().find(|candle| candle.id == id)
    }

    /// How many candles burn.
    pub fn candles_lit(&self) -> usize {
        self.candles.iter().filter(|candle| candle.lit()).count()
    }

    /// How far the night has got.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Whether it is won or lost.
    pub fn over(&self) -> bool {
        matches!(self.phase, Phase::Won | Phase::Lost)
    }

    /// Where to go next.
    pub fn goal(&self) -> Option<Goal> {
        self.goal
    }

    /// Where the goal is.
    pub fn goal_position(&self) -> Option<DVec3> {
        match self.goal? {
            Goal::Candle(id) => self.candle(id).map(|candle| candle.position),
            Goal::Gate => self.gate,
        }
    }

    /// The same, as a bot is told it.
    pub fn stop(&self) -> Option<Stop> {
        self.goal_position().map(|point| Stop { point, wants_light: self.in_reach.is_some() })
    }

    /// The unlit candle that the player is near enough to kindle.
    pub fn in_reach(&self) -> Option<u64> {
        self.in_reach
    }

    /// Whether the raised lantern is at a wick.
    pub fn kindling(&self) -> bool {
        self.kindling.is_some()
    }

    /// How often the player has been caught.
    pub fn catches(&self) -> u32 {
        self.catches
    }

    /// The seconds that the night has lasted.
    pub fn time(&self) -> f64 {
        self.steps as f64 * STEP
    }

    /// The hour that the clock struck last. Midnight is 0.
    pub fn hour(&self) -> u32 {
        (self.steps / steps_in(self.tuning.hour_time)).min(LAST_HOUR.into()) as u32
    }

    /// What his speeds are multiplied by at this hour.
    pub fn pace(&self) -> f64 {
        1.0 + self.tuning.quickening * f64::from(self.hour())
    }

    /// The stones and the rushlights.
    pub fn lures(&self) -> &Lures {
        &self.lures
    }

    /// Which of those can be used now.
    pub fn pockets(&self) -> Pockets {
        if self.over() { Pockets::default() } else { self.lures.pockets(&self.tuning) }
    }

    /// Throws a stone or leaves a rushlight, if there is one to hand.
    pub fn use_lure(&mut self, lure: Lure, player: DVec3, ground: &mut dyn Ground) -> Option<Event> {
        (!self.over()).then(|| self.lures.spend(lure, player, &self.tuning, ground)).flatten()
    }

    /// Opens and shuts the doors for a player who has come to `player` in `seconds`.
    pub fn work_doors(
        &mut self,
        player: DVec3,
        seconds: f64,
        doors: &[Door],
        vicar: Option<Vicar>,
        events: &mut Vec<Event>,
    ) {
        self.passage.step(player, seconds, doors, vicar.map(|vicar| vicar.position), events);
    }

    /// Advances the stone and the rushlight by one fixed step.
    pub fn step_lures(&mut self, vicar: Option<Vicar>, ground: &mut dyn Ground, events: &mut Vec<Event>) {
        if !self.over() {
            self.lures.step(vicar, &self.tuning, ground, events);
        }
    }

    /// Puts every candle out and forgets the catches.
    pub fn restart(&mut self) {
        let candles = self.candles.iter().map(|&candle| Candle { progress: 0.0, ..candle }).collect();
        *self = Self { tuning: self.tuning.clone(), gate: self.gate, candles, ..Self::default() };
    }

    /// Counts a catch. It pinches out any wick that has not taken, and the candles that took last.
    pub fn caught(&mut self, events: &mut Vec<Event>) {
        if self.over() {
            return;
        }
        self.catches += 1;
        self.candles.iter_mut().filter(|candle| !candle.lit()).for_each(|candle| candle.progress = 0.0);
        events.push(Event::Caught(self.catches));
        if self.catches >= CATCHES_TO_LOSE {
            return self.end(Phase::Lost, events);
        }
        let kept = self.order.len().saturating_sub(self.tuning.snuffed_by_catch as usize);
        for candle in self.candles.iter_mut().filter(|candle| self.order[kept..].contains(&candle.id)) {
            (candle.progress, self.phase) = (0.0, Phase::Vigil);
            events.push(Event::Snuffed(candle.id));
        }
        self.order.truncate(kept);
    }

    /// Advances one fixed step, and appends what happened to `events`.
    pub fn step(&mut self, player: DVec3, lantern: Lantern, events: &mut Vec<Event>) {
        if self.over() {
            return;
        }
        let hour = self.hour();
        self.steps += 1;
        events.extend((self.hour() > hour).then(|| Event::Hour(self.hour())));
        if self.hour() == LAST_HOUR {
            return self.end(Phase::Lost, events);
        }
        let reach = self.tuning.kindle_range;
        self.in_reach = self.nearest_unlit(player).filter(|it| it.position.distance(player) <= reach).map(|it| it.id);
        self.set_kindling(self.in_reach.filter(|_| lantern == Lantern::Raised), events);
        self.burn(events);

        let nearest = self.nearest_unlit(player);
        if nearest.is_some() || self.candles.is_empty() {
            self.phase = Phase::Vigil;
            return self.set_goal(nearest.map(|nearest| self.steady_goal(nearest, player)), events);
        }
        if std::mem::replace(&mut self.phase, Phase::Homeward) == Phase::Vigil {
            events.push(Event::AllLit);
        }
        if self.gate.is_none_or(|gate| gate.distance(player) <= self.tuning.gate_range) {
            self.end(Phase::Won, events);
        } else {
            self.set_goal(Some(Goal::Gate), events);
        }
    }

    fn burn(&mut self, events: &mut Vec<Event>) {
        let share = |time| 1.0 / steps_in(time).max(1) as f64;
        let (gain, loss) = (share(self.tuning.kindle_time), share(self.tuning.ebb_time));
        let mut took = None;
        for candle in self.candles.iter_mut().filter(|candle| !candle.lit()) {
            let change = if self.kindling == Some(candle.id) { gain } else { -loss };
            candle.progress = (candle.progress + change).max(0.0);
            // The sum of the steps' shares may fall short of 1 by a rounding.
            if candle.progress >= 1.0 - 1e-9 {
                candle.progress = 1.0;
                took = Some(*candle);
            }
        }
        if let Some(candle) = took {
            self.in_reach = None;
            self.order.push(candle.id);
            self.set_kindling(None, events);
            self.lures.fill_pocket();
            events.extend([Event::Lit(candle.id), Event::Toll(candle.position)]);
        }
    }

    fn nearest_unlit(&self, player: DVec3) -> Option<Candle> {
        let distance = |candle: &Candle| candle.position.distance_squared(player);
        self.candles.iter().copied().filter(|candle| !candle.lit()).min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    fn steady_goal(&self, nearest: Candle, player: DVec3) -> Goal {
        let still_good = |held: &&Candle| {
            !held.lit() && held.position.distance(player) * CLEARLY_NEARER <= nearest.position.distance(player)
        };
        let held = self.candles.iter().find(|candle| self.goal == Some(Goal::Candle(candle.id))).filter(still_good);
        Goal::Candle(held.unwrap_or(&nearest).id)
    }

    fn set_kindling(&mut self, now: Option<u64>, events: &mut Vec<Event>) {
        let before = std::mem::replace(&mut self.kindling, now);
        if before != now {
            events.extend(before.map(Event::KindlingStopped).into_iter().chain(now.map(Event::KindlingStarted)));
            if let Some(cold) = now.and_then(|id| self.candle(id)).filter(|candle| candle.progress == 0.0) {
                let (point, range) = (cold.position, self.tuning.spit_range);
                events.extend([Event::Spat(point), Event::Order(Order::Noise { point, range })]);
            }
        }
    }

    fn set_goal(&mut self, goal: Option<Goal>, events: &mut Vec<Event>) {
        if std::mem::replace(&mut self.goal, goal) != goal {
            events.push(Event::GoalChanged(goal));
        }
    }

    fn end(&mut self, phase: Phase, events: &mut Vec<Event>) {
        (self.phase, self.in_reach) = (phase, None);
        self.set_kindling(None, events);
        self.set_goal(None, events);
        events.push(Event::Ended(phase == Phase::Won));
    }
}
