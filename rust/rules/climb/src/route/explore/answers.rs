//! The questions that the search on terrain answers.

use glam::DVec2;

use super::explorer::Explorer;
use super::pilot::Pilot;
use super::suspects::{Suspects, Verdict};
use super::targets::Targets;
use crate::route::answer::{Answer, Obstacle, Proof, Route};
use crate::route::forecast::{Target, Unknown};
use crate::route::question::{Solver, eased};
use crate::route::timeline::Timeline;
use crate::terrain::{Bounds, Collider};
use crate::{Phase, ShelfKind, Side};

/// All that a crow can get to.
#[derive(Clone, Debug, Default)]
pub struct Picture {
    /// Lines that its feet have walked along. Those on a lift are where that is now.
    pub ground: Vec<[DVec2; 2]>,
    /// The course of each lift that it has stood on.
    pub rides: Vec<Vec<DVec2>>,
    /// The names of the unknowns that the verdicts depend on.
    pub depends_on: Vec<String>,
    /// One for each target.
    pub verdicts: Vec<Verdict>,
    /// The search stopped with ground still to explore.
    pub is_partial: bool,
}

impl Solver<'_> {
    /// Looks for input after which the crow's body covers a point.
    pub fn solve_to(&self, point: DVec2) -> Answer {
        self.seek(&[Collider::polygon([point]).into()], &[], point)
    }

    /// Explores all the ground in reach, with hunger and the dawn left out. `draft` is given what planned moves
    /// reach, which is nearly all and comes far sooner.
    pub fn picture(&self, targets: &[Target], draft: impl FnOnce(Picture)) -> Picture {
        let tuning = eased(self.tuning, &[Obstacle::Hunger, Obstacle::Dawn]);
        let solver = Solver { tuning: &tuning, ..*self };
        let mut explorer = Explorer::new(Pilot::new(solver, targets, &[]), Some(Vec::new()));
        explorer.run();
        let limit = explorer.find_limit();
        let suspects = Suspects::new(&explorer.pilot, limit.as_ref());
        draft(draw(&explorer, &suspects));
        explorer.run_waiting(limit.as_ref());
        explorer.run_randomly(limit.as_ref());
        draw(&explorer, &suspects)
    }

    /// Looks for a way to the roost over shelves and terrain alike.
    pub(in crate::route) fn solve_on_terrain(&self) -> Answer {
        let roosts = self.cliff.shelves().filter(|(_, shelf)| shelf.kind == ShelfKind::Roost);
        let tops = roosts.map(|(_, shelf)| [Side::Left, Side::Right].map(|side| shelf.top.with_x(shelf.lip(side))));
        let tops: Vec<_> = tops.map(|top| Bounds::around(top).grown(self.tuning.crow_width / 2.0)).collect();
        match tops.first() {
            Some(top) => self.seek(&[], &tops, top.min.midpoint(top.max)),
            None => Answer::Unreachable { highest: None, proof: Proof::NoRoost },
        }
    }

    /// Looks for a way to a target, or else to a roost, whose places for the feet are `roosts`.
    fn seek(&self, target: &[Target], roosts: &[Bounds], aim: DVec2) -> Answer {
        if let Phase::Lost(loss) = self.start.phase() {
            return Answer::Unreachable { highest: None, proof: Proof::Lost(loss) };
        }
        let (explorer, verdict, depends_on) = self.search(target, roosts);
        if let Some(replay) = explorer.replay {
            let route = self.played(replay);
            let is_clear = self.crossed(&route).is_empty();
            let safer = (!is_clear).then(|| self.round_the_triggers(target, roosts, &route)).flatten();
            return self.qualified(safer.unwrap_or(route));
        }
        let nearest = explorer.places().min_by(|a, b| a.distance(aim).total_cmp(&b.distance(aim))).unwrap_or(aim);
        let helps = |without: &[Obstacle]| {
            Solver { tuning: &eased(self.tuning, without), ..*self }.search(target, roosts).0.replay.is_some()
        };
        let is_proved = verdict == Verdict::Unreachable;
        let obstacle = match !is_proved && explorer.pilot.met_a_clock && helps(&[Obstacle::Hunger, Obstacle::Dawn]) {
            true if self.tuning.dawn_time > 0.0 && helps(&[Obstacle::Dawn]) => Obstacle::Dawn,
            true => Obstacle::Hunger,
            false if aim.y - self.tuning.crow_height > self.tuning.sea_y => Obstacle::Sea,
            false if verdict == Verdict::Unknown => return Answer::Unknown { nearest, depends_on },
            false => Obstacle::Gap,
        };
        Answer::FellShort { nearest, obstacle, is_proved }
    }

    fn played(&self, replay: Vec<u8>) -> Box<Route> {
        let (mut timeline, mut events) = (Timeline::new(*self), Vec::new());
        Route::played(self.first_round(), replay, |round, input| _ = timeline.step(round, input, &mut events))
    }

    /// A route by planned moves that keeps out of every trigger, but for those at the ends of one that was found.
    fn round_the_triggers(&self, target: &[Target], roosts: &[Bounds], found: &Route) -> Option<Box<Route>> {
        let mut pilot = Pilot::new(*self, target, roosts);
        let is_at_an_end = |area: &Bounds| [self.start, &found.end].iter().any(|end| area.holds(end.crow().position));
        pilot.timeline.shunned.extend(pilot.targets.areas[target.len()..].iter().filter(|area| !is_at_an_end(area)));
        let mut explorer = Explorer::new(pilot, None);
        explorer.run();
        explorer.replay.map(|replay| self.played(replay))
    }

    /// The triggers that a route goes through, but for those that it ends in.
    fn crossed(&self, route: &Route) -> Vec<&Unknown> {
        let (unknowns, areas): (Vec<_>, Vec<_>) = self.forecast.triggers().unzip();
        let triggers = Targets::new(areas.into_iter(), self.cliff.probe(self.tuning).size);
        let is_at_end: Vec<_> = triggers.areas.iter().map(|area| area.holds(route.end.crow().position)).collect();
        triggers.along(&route.path).filter(|&index| !is_at_end[index]).map(|index| unknowns[index]).collect()
    }

    /// The answer for a route, with what may spoil it.
    pub(in crate::route) fn qualified(&self, mut route: Box<Route>) -> Answer {
        if !self.forecast.unknowns.is_empty() {
            let movers = self.forecast.movers().map(|(unknown, _)| unknown);
            route.depends_on = movers.chain(self.crossed(&route)).map(Unknown::label).collect();
        }
        Answer::Winnable(route)
    }

    /// Goes through the stages until one gets there. With the verdict come the unknowns that it depends on.
    fn search(&self, target: &[Target], roosts: &[Bounds]) -> (Explorer<'_>, Verdict, Vec<(u64, String)>) {
        let mut explorer = Explorer::new(Pilot::new(*self, target, roosts), None);
        explorer.run();
        if explorer.replay.is_some() {
            return (explorer, Verdict::Reached, Vec::new());
        }
        let (limit, areas) = (explorer.find_limit(), [&explorer.pilot.targets.areas[..target.len()], roosts].concat());
        if limit.as_ref().is_none_or(|limit| areas.iter().any(|&area| limit.may_reach(area))) {
            explorer.run_waiting(limit.as_ref());
            explorer.run_randomly(limit.as_ref());
        }
        let (verdict, unknowns) = Suspects::new(&explorer.pilot, limit.as_ref()).judge(&explorer.pilot, &areas);
        (explorer, verdict, unknowns.into_iter().map(Unknown::label).collect())
    }
}

fn draw(explorer: &Explorer, suspects: &Suspects) -> Picture {
    let (pilot, ground) = (&explorer.pilot, explorer.walked.clone().unwrap_or_default());
    let mut picture = Picture { ground, is_partial: explorer.is_full(), ..Picture::default() };
    for (index, &area) in pilot.targets.areas[..pilot.asked].iter().enumerate() {
        let (verdict, unknowns) = if pilot.targets.is_covered(index) {
            (Verdict::Reached, Vec::new())
        } else {
            suspects.judge(pilot, &[area])
        };
        picture.verdicts.push(verdict);
        if unknowns.len() > picture.depends_on.len() {
            picture.depends_on = unknowns.into_iter().map(|unknown| unknown.name.clone()).collect();
        }
    }
    for (course, _) in pilot.timeline.courses.iter().zip(&pilot.boarded).filter(|it| *it.1) {
        picture.rides.push(course.lift.cycle.poses().iter().map(|pose| pose.translation).collect());
    }
    picture
}
