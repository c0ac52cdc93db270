//! A search for a way up, in which every move is played by the real rules.

mod pilot;
mod plans;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use slotmap::SecondaryMap;

use crate::{Cliff, CrowTuning, Input, Phase, Round, ShelfId};
use pilot::{Pilot, Plan};

/// Arrivals that differ by less than this much hunger are as good as each other.
const HUNGER_GRAIN: f64 = 1.0;

/// A way to win.
#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    /// One input for each step, each something that a keyboard can do.
    pub inputs: Vec<Input>,
    /// The round after the last of them.
    pub end: Round,
}

struct Arrival {
    round: Round,
    /// The arrival before this one, and the plan that led from there.
    came_by: Option<(usize, Plan)>,
}

/// Looks for the quickest way to win from `start`. On failure, gives the highest shelf reached.
pub fn find(tuning: &CrowTuning, cliff: &Cliff, start: &Round) -> Result<Route, Option<ShelfId>> {
    let mut pilot = Pilot::new(tuning, cliff);
    let mut arrivals = vec![Arrival { round: start.clone(), came_by: None }];
    let mut open = BinaryHeap::from([(Reverse(0), Reverse(0))]);
    // Arrivals come in order of time, so a later one is worth going on from only if it is better fed.
    let mut best_fed = SecondaryMap::<ShelfId, f64>::new();
    let mut plans = Vec::new();

    while let Some((_, Reverse(index))) = open.pop() {
        let round = arrivals[index].round.clone();
        if round.phase() == Phase::Won {
            return Ok(retrace(&mut pilot, &arrivals, index));
        }
        if let Some(shelf) = round.crow().ledge().filter(|_| round.crow().grounded()) {
            if best_fed.get(shelf).is_some_and(|&hunger| round.hunger() < hunger + HUNGER_GRAIN) {
                continue;
            }
            best_fed.insert(shelf, round.hunger());
        }
        plans::list(tuning, cliff, &round, &mut plans);
        for &plan in &plans {
            let mut next = round.clone();
            if pilot.play(&mut next, plan) {
                open.push((Reverse(next.clocks.steps), Reverse(arrivals.len())));
                arrivals.push(Arrival { round: next, came_by: Some((index, plan)) });
            }
        }
    }
    Err(cliff.shelves().map(|(id, _)| id).find(|&id| best_fed.contains_key(id)))
}

fn retrace(pilot: &mut Pilot, arrivals: &[Arrival], last: usize) -> Route {
    let plans: Vec<Plan> = std::iter::successors(arrivals[last].came_by, |&(index, _)| arrivals[index].came_by)
        .map(|(_, plan)| plan)
        .collect();
    let mut route = Route { inputs: Vec::new(), end: arrivals[0].round.clone() };
    for &plan in plans.iter().rev() {
        pilot.play(&mut route.end, plan);
        route.inputs.extend(&pilot.inputs);
    }
    route
}
