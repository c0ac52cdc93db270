//! What can be said of a place that a search did not get to.

use super::outer_limit::OuterLimit;
use super::pilot::Pilot;
use crate::route::forecast::Unknown;
use crate::terrain::Bounds;

/// Whether the crow gets to a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// A move that was played covers it.
    Reached,
    /// It is walled off, or higher than any hop from any ground, and nothing unknown could change that.
    Unreachable,
    /// The search failed, and nothing shows that a player must.
    NoRouteFound,
    /// The search failed, and something that it cannot foresee might take the crow there.
    Unknown,
}

/// The unknowns of a level, as they bear on one crow.
pub(super) struct Suspects<'a> {
    /// The limit of the crow's own moves and the lifts.
    own: Option<&'a OuterLimit>,
    /// With bodies that may go anywhere, the limit that the rest of the terrain sets.
    widest: Option<Option<OuterLimit>>,
}

impl<'a> Suspects<'a> {
    pub fn new(pilot: &Pilot, own: Option<&'a OuterLimit>) -> Self {
        let has_movers = pilot.solver.forecast.movers().next().is_some();
        Self { own, widest: has_movers.then(|| OuterLimit::new(pilot, &pilot.solver.fixed(true), None)) }
    }

    /// The verdict on a goal that is any of these areas, and the unknowns that it depends on: what may move, and
    /// then the nearest triggers first.
    pub fn judge<'p>(&self, pilot: &Pilot<'p>, areas: &[Bounds]) -> (Verdict, Vec<&'p Unknown>) {
        let (forecast, limit) = (pilot.solver.forecast, self.widest.as_ref().map_or(self.own, Option::as_ref));
        let shut_out = limit.filter(|limit| !areas.iter().any(|&area| limit.may_reach(area)));
        let triggers = || forecast.triggers().map(|(unknown, _)| unknown).zip(pilot.asked..);
        let movers = forecast.movers().map(|(unknown, _)| unknown).filter(|_| shut_out.is_none());
        let mut entered: Vec<_> = triggers().filter(|&(_, index)| pilot.targets.is_covered(index)).collect();
        let apart = |index: usize| areas.first().map_or(0.0, |goal| goal.min.distance(pilot.targets.areas[index].min));
        entered.sort_by(|a, b| apart(a.1).total_cmp(&apart(b.1)));
        let mut suspects: Vec<_> = movers.chain(entered.into_iter().map(|(unknown, _)| unknown)).collect();
        // A proof is undone even by an area that the search did not get to, but that a player might.
        if let Some(limit) = shut_out.filter(|_| suspects.is_empty()) {
            suspects.extend(triggers().filter(|it| limit.may_reach(pilot.targets.areas[it.1])).map(|it| it.0));
        }
        let verdict = match (suspects.is_empty(), shut_out) {
            (false, _) => Verdict::Unknown,
            (true, Some(_)) => Verdict::Unreachable,
            (true, None) => Verdict::NoRouteFound,
        };
        (verdict, suspects)
    }
}
