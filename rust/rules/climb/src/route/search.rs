//! One search from landing to landing, earliest arrival first.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use fastrand::Rng;
use slotmap::SecondaryMap;

use super::plan_runner::{Plan, PlanRunner};
use super::{Route, Solver, plans};
use crate::{Phase, Round, ShelfId, replay};

/// A search of planned moves gives up after this many steps for each shelf, or for [`FEWEST_SHELVES`].
const STEPS_PER_SHELF: u64 = 60_000;
const FEWEST_SHELVES: u64 = 10;
/// The steps spent on random moves.
const RANDOM_STEPS: u64 = 2_000_000;
/// A random search tells this many stretches of a shelf apart.
const STRETCHES: f64 = 4.0;
/// Half of all random moves start from this many of the highest regions.
const FRONT: usize = 12;

/// How hard a search tries.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Effort {
    /// Plain moves, eating what it passes and seldom visiting a shelf twice.
    Direct,
    /// Daring moves too, and every trade of time for hunger.
    Thorough,
    /// Random moves too, telling apart where on a shelf it is and which crumbles are gone.
    Random,
}

struct Arrival {
    round: Round,
    /// The arrival before this one, and the plan that led from there.
    came_by: Option<(usize, Plan)>,
}

/// A shelf, a stretch of it, and the crumbles nearby that have been set off.
type Region = (ShelfId, i8, Vec<ShelfId>);

pub(super) struct Search<'a> {
    solver: Solver<'a>,
    effort: Effort,
    runner: PlanRunner<'a>,
    arrivals: Vec<Arrival>,
    /// By time, then by index.
    open: BinaryHeap<Reverse<(u64, usize)>>,
    /// The most hunger that the crow has gone on from each shelf with.
    best_fed: SecondaryMap<ShelfId, f64>,
    /// In a random search, the arrivals at each region that none there beats.
    regions: BTreeMap<Region, Vec<usize>>,
    /// The keys of `regions`, highest first.
    by_height: Vec<Region>,
    last_step: u64,
}

impl<'a> Search<'a> {
    pub fn new(solver: Solver<'a>, effort: Effort) -> Self {
        Self {
            solver,
            effort,
            runner: PlanRunner::new(solver.tuning, solver.cliff),
            arrivals: vec![Arrival { round: solver.first_round(), came_by: None }],
            open: BinaryHeap::from([Reverse((0, 0))]),
            best_fed: SecondaryMap::new(),
            regions: BTreeMap::new(),
            by_height: Vec::new(),
            last_step: STEPS_PER_SHELF * (solver.cliff.shelves().count() as u64).max(FEWEST_SHELVES),
        }
    }

    pub fn has_reached(&self, shelf: ShelfId) -> bool {
        self.best_fed.contains_key(shelf)
    }

    pub fn highest(&self) -> Option<ShelfId> {
        self.solver.cliff.shelves().map(|(id, _)| id).find(|&id| self.has_reached(id))
    }

    /// Follows plans until one wins or none is left.
    pub fn run(&mut self) -> Option<Box<Route>> {
        let mut plans = Vec::new();
        while let Some(Reverse((_, index))) = self.open.pop().filter(|_| self.may_go_on()) {
            match self.arrivals[index].round.phase() {
                Phase::Won => return Some(self.retrace(index)),
                Phase::Climb if self.settle(index) => self.go_on(index, &mut plans),
                _ => {}
            }
        }
        None
    }

    /// After [`run`](Self::run) has failed, tries random moves from wherever it got to, and plans from wherever those
    /// lead. This finds what no plan describes, such as a fall round one shelf and back under it.
    pub fn run_randomly(&mut self) -> Option<Box<Route>> {
        (self.effort, self.last_step) = (Effort::Random, self.runner.steps + RANDOM_STEPS);
        self.open.clear();
        for index in (0..self.arrivals.len()).filter(|_| (self.solver.wanted)()) {
            self.claim_region(index);
        }
        let mut rng = Rng::with_seed(0);
        while self.may_go_on() {
            let among = if rng.bool() { FRONT.min(self.by_height.len()) } else { self.by_height.len() };
            // One more than there are, for the start, which may be in the air.
            let region = self.by_height[..among].get(rng.u32(..=among as u32) as usize);
            let from = region.map_or(0, |region| {
                let held = &self.regions[region];
                held[rng.u32(..held.len() as u32) as usize]
            });
            self.attempt(from, Plan::Random { seed: rng.u64(..) });
            if let Some(route) = self.run() {
                return Some(route);
            }
        }
        None
    }

    fn may_go_on(&self) -> bool {
        self.runner.steps < self.last_step && (self.solver.wanted)()
    }

    /// Whether a crow this well fed, and no earlier than those before it, is worth following from `shelf`.
    fn is_news(&self, shelf: ShelfId, hunger: f64) -> bool {
        let grain = match self.effort {
            Effort::Direct => 0.2,
            Effort::Thorough => 0.01,
            Effort::Random => return true,
        };
        self.best_fed.get(shelf).is_none_or(|&best| hunger > best + grain * self.solver.tuning.max_hunger)
    }

    /// Records an arrival, and says whether to go on from it.
    fn settle(&mut self, index: usize) -> bool {
        let Arrival { round, came_by } = &self.arrivals[index];
        let Some(shelf) = round.crow().ledge().filter(|_| round.crow().grounded()) else { return true };
        let best = self.best_fed.get(shelf).copied().unwrap_or(0.0);
        // A direct search went no farther from the arrival that this one set out to eat from.
        let ate =
            matches!(came_by, Some((_, Plan::Eat { .. }))) && (self.effort == Effort::Direct || round.hunger() > best);
        let goes_on = ate || self.is_news(shelf, round.hunger());
        if goes_on {
            self.best_fed.insert(shelf, best.max(round.hunger()));
        }
        goes_on
    }

    fn go_on(&mut self, index: usize, plans: &mut Vec<Plan>) {
        let Solver { tuning, cliff, .. } = self.solver;
        let round = &self.arrivals[index].round;
        if self.effort == Effort::Direct
            && let Some(meal) = plans::easy_meal(tuning, cliff, round)
            && self.attempt(index, meal)
        {
            return;
        }
        let round = &self.arrivals[index].round;
        let wanted = |shelf| self.is_news(shelf, round.hunger());
        plans::list(tuning, cliff, round, self.effort != Effort::Direct, wanted, plans);
        for plan in plans.drain(..) {
            self.attempt(index, plan);
        }
    }

    /// Plays a plan, and says whether it ended somewhere worth going on from.
    fn attempt(&mut self, from: usize, plan: Plan) -> bool {
        let mut round = self.arrivals[from].round.clone();
        if !self.may_go_on() || !self.runner.play(&mut round, plan) {
            return false;
        }
        let (index, steps, won) = (self.arrivals.len(), round.clocks.steps, round.phase() == Phase::Won);
        let is_news = round.crow().ledge().is_some_and(|shelf| self.is_news(shelf, round.hunger()));
        self.arrivals.push(Arrival { round, came_by: Some((from, plan)) });
        let kept = match self.effort {
            Effort::Random => won || self.claim_region(index),
            _ => won || is_news || matches!(plan, Plan::Eat { .. }),
        };
        if kept {
            self.open.push(Reverse((steps, index)));
        } else {
            self.arrivals.pop();
        }
        kept
    }

    /// Lists an arrival at its region, unless one there is about as early and as well fed.
    fn claim_region(&mut self, index: usize) -> bool {
        let Solver { tuning, cliff, .. } = self.solver;
        let round = &self.arrivals[index].round;
        let Some((id, shelf)) = round.crow().ledge().and_then(|id| Some((id, cliff.shelf(id)?))) else { return false };
        let feet = round.crow().position;
        let stretch = ((feet.x - shelf.top.x) / (shelf.width + tuning.crow_width) * STRETCHES).floor() as i8;
        let near = 2.0 * (tuning.apex + tuning.crow_height);
        let set_off = cliff.shelves_between(feet.y - near, feet.y + near).map(|(id, _)| id);
        let region = (id, stretch, set_off.filter(|&id| round.crumbling(tuning, id) > 0.0).collect());

        let beats = |a: &Round, b: &Round| {
            let in_time = tuning.dawn_time == 0.0 || a.time() <= b.time() + tuning.dawn_time * 0.01;
            let on_sound_rock = a.crumbling(tuning, id) <= b.crumbling(tuning, id) + 0.1;
            in_time && on_sound_rock && a.hunger() >= b.hunger() - tuning.max_hunger * 0.005
        };
        let held = self.regions.entry(region).or_insert_with_key(|region| {
            let place = self.by_height.partition_point(|other| self.solver.y(Some(other.0)) < shelf.top.y);
            self.by_height.insert(place, region.clone());
            Vec::new()
        });
        let is_new = !held.iter().any(|&other| beats(&self.arrivals[other].round, round));
        if is_new {
            held.push(index);
        }
        is_new
    }

    fn retrace(&mut self, last: usize) -> Box<Route> {
        let Solver { tuning, cliff, .. } = self.solver;
        let trail = std::iter::successors(self.arrivals[last].came_by, |&(index, _)| self.arrivals[index].came_by);
        let steps = (self.arrivals[last].round.clocks.steps - self.solver.start.clocks.steps) as usize;
        let mut bytes = Vec::with_capacity(steps);
        for (from, plan) in trail.collect::<Vec<_>>().into_iter().rev() {
            self.runner.play(&mut self.arrivals[from].round.clone(), plan);
            bytes.extend(self.runner.inputs.iter().map(replay::encode));
        }

        let mut events = Vec::new();
        Route::played(self.solver.first_round(), bytes, |round, input| round.step(tuning, cliff, input, &mut events))
    }
}
