//! Whether a cliff can be climbed. Every move is played by [`Round::step`], so there is no second copy of the rules.
//!
//! A route is proof that it can. A bound that favours the crow at every turn is proof that it cannot. With neither,
//! the answer is only that no route was found, or that it rests on something that the solver cannot foresee.

mod answer;
mod bounds;
mod explore;
mod forecast;
mod gaps_and_arc;
mod plan_runner;
mod plans;
mod question;
mod random_moves;
mod search;
mod timeline;

use std::sync::Arc;

pub use answer::{Answer, Obstacle, Proof, Route, list_of};
pub(crate) use bounds::Reach;
pub use explore::{Picture, TooLarge, Verdict, check_size};
pub use forecast::{Forecast, Target, Unknown, UnknownKind};
pub use gaps_and_arc::{Link, gaps, hop_arc};
pub use question::Solver;
use question::eased;
use search::{Effort, Search};
use timeline::Timeline;

use crate::{Cliff, CrowTuning, Round, ShelfId, ShelfKind, replay};

/// Asks whether `start` can still be won. The same question always gets the same answer.
pub fn solve(tuning: &CrowTuning, cliff: &Cliff, start: &Round) -> Answer {
    Solver::new(tuning, cliff, start).solve()
}

/// Whether plain moves win, with no turning aside for food.
pub(crate) fn is_plainly_winnable(tuning: &CrowTuning, cliff: &Cliff, start: &Round) -> bool {
    Search::new(Solver::new(tuning, cliff, start), Effort::Direct).run().is_some()
}

impl Solver<'_> {
    /// Looks for a route, harder each time, until it has one or a proof that there is none.
    pub fn solve(&self) -> Answer {
        match self.solve_for_roost() {
            Answer::Winnable(route) => self.qualified(route),
            answer => answer,
        }
    }

    fn solve_for_roost(&self) -> Answer {
        let mut direct = Search::new(*self, Effort::Direct);
        if let Some(route) = direct.run().filter(|route| self.holds_good(route)) {
            return Answer::Winnable(route);
        }
        if self.has_terrain() {
            return self.solve_on_terrain();
        }
        let answer = self.solve_on_shelves(&direct);
        if answer.stopped_by() == "gap" && !self.forecast.unknowns.is_empty() {
            // Only the search on terrain notes which areas the crow gets to.
            let other = self.solve_on_terrain();
            return if matches!(other, Answer::FellShort { .. }) { answer } else { other };
        }
        answer
    }

    /// Whether a route that was found on the layout as it stands is the same with its bodies moving.
    fn holds_good(&self, route: &Route) -> bool {
        let (mut timeline, mut round, mut events) = (Timeline::new(*self), self.first_round(), Vec::new());
        let mut steps = route.replay.iter().copied().filter_map(replay::decode).zip(&route.path[1..]);
        timeline.is_still()
            || steps
                .all(|(input, &feet)| timeline.step(&mut round, input, &mut events) && round.crow().position == feet)
    }

    /// The bounds and the plans here know only shelves.
    fn solve_on_shelves(&self, direct: &Search) -> Answer {
        let proof = bounds::disprove(self.tuning, self.cliff, self.start);
        let mut highest = direct.highest();
        if !matches!(proof, Some(Proof::Gap { from, .. }) if from == highest) {
            let mut thorough = Search::new(*self, Effort::Thorough);
            let route = thorough.run().or_else(|| proof.is_none().then(|| thorough.run_randomly())?);
            if let Some(route) = route {
                return Answer::Winnable(route);
            }
            highest =
                [highest, thorough.highest()].into_iter().min_by(|&a, &b| self.y(a).total_cmp(&self.y(b))).flatten();
        }
        match proof {
            Some(proof) => Answer::Unreachable { highest, proof },
            None => Answer::NoRouteFound { highest, obstacle: self.obstacle(highest) },
        }
    }

    /// The crumbles on `route` that it cannot do without once every crumble has fallen. Hunger and the dawn are
    /// left out of it.
    pub fn sealing_crumbles(&self, route: &Route) -> Vec<ShelfId> {
        let tuning = eased(self.tuning, &[Obstacle::Hunger, Obstacle::Dawn]);
        let mut start = self.start.clone();
        let crumbles = self.cliff.shelves().filter(|(_, shelf)| shelf.kind == ShelfKind::Crumble);
        let mut fallen: Vec<_> = crumbles.map(|(id, _)| id).filter(|&id| Some(id) != start.crow().ledge()).collect();
        fallen.sort_unstable();
        start.crumbles.fallen = fallen.into();
        let mut sealing = Vec::new();
        while route.shelves.iter().any(|&id| start.is_fallen(id)) {
            let solver = Solver { tuning: &tuning, start: &start, ..*self };
            if Search::new(solver, Effort::Direct).run().is_some() {
                break;
            }
            let mut search = Search::new(solver, Effort::Thorough);
            if search.run().is_some() {
                break;
            }
            if self.has_terrain() && solver.solve_on_terrain().route().is_some() {
                break;
            }
            let stuck = route.shelves.iter().rposition(|&id| search.has_reached(id));
            let next = route.shelves.get(stuck.map_or(0, |index| index + 1));
            let Some(&crumble) = next.filter(|&&id| start.is_fallen(id)) else { break };
            Arc::make_mut(&mut start.crumbles.fallen).retain(|&id| id != crumble);
            sealing.push(crumble);
        }
        sealing
    }

    /// Finds what is in the way by taking one rule away at a time, and seeing whether the crow gets farther.
    fn obstacle(&self, highest: Option<ShelfId>) -> Obstacle {
        use Obstacle::{Crumble, Dawn, Hunger};
        if highest.is_none() || self.start.crow().position.y > self.tuning.sea_y {
            return Obstacle::Sea;
        }
        let height = |without: &[Obstacle]| {
            let tuning = eased(self.tuning, without);
            let mut search = Search::new(Solver { tuning: &tuning, ..*self }, Effort::Thorough);
            if search.run().is_some() { f64::NEG_INFINITY } else { self.y(search.highest()) }
        };
        // A crow that need not eat is also quicker, so where the two help alike it is the dawn that is short.
        let mut best = (self.y(highest), Obstacle::Gap);
        for obstacle in [Dawn, Hunger, Crumble] {
            if best.0.is_finite() {
                let y = height(&[obstacle]);
                best = if y < best.0 { (y, obstacle) } else { best };
            }
        }
        if best.1 == Obstacle::Gap && height(&[Hunger, Dawn, Crumble]) < best.0 { Hunger } else { best.1 }
    }

    fn has_terrain(&self) -> bool {
        self.cliff.terrain().has_any_on(self.tuning.switches.collision_mask)
    }

    fn y(&self, shelf: Option<ShelfId>) -> f64 {
        shelf.and_then(|id| self.cliff.shelf(id)).map_or(f64::INFINITY, |shelf| shelf.top.y)
    }
}
