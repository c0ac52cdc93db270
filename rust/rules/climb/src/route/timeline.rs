//! The level at any step of a search, with its lifts where they then are.

use std::borrow::Cow;

use glam::{DAffine2, DVec2};
use tuning::STEP;

use super::forecast::UnknownKind;
use super::question::Solver;
use crate::terrain::{Bounds, Lift, Probe, SKIN};
use crate::{Cliff, CrowTuning, Event, Input, Round};

/// A lap is cut into no more parts than this, and a part is no fewer steps than that.
const MOST_PARTS: f64 = 48.0;
const SHORTEST_PART: f64 = 4.0;

/// A lift, and what its whole lap comes to for one crow.
pub(super) struct Course<'a> {
    pub lift: &'a Lift,
    /// Where it is as the search starts.
    pub home: DAffine2,
    /// Everywhere that the feet can be while the crow touches it.
    pub area: Bounds,
    /// The fastest that it lifts a crow, in pixels a second.
    pub rise: f64,
    /// The steps in which it goes about a crow's width.
    pub part: f64,
    /// It can stop or push a crow.
    pub is_solid: bool,
}

impl<'a> Course<'a> {
    fn new(lift: &'a Lift, probe: Probe) -> Option<Self> {
        let home = probe.terrain.pose(lift.body).filter(|pose| pose.matrix2.determinant().is_normal())?;
        let shapes = || probe.terrain.solids_of(lift.body, probe.mask).map(|solid| &solid.collider);
        let shape = Bounds::around(shapes().flat_map(|it| it.points.iter().map(|&point| point + it.offset)));
        shapes().next()?;
        let poses = || [home].into_iter().chain(lift.cycle.poses().iter().copied());
        let swept = Bounds::around(poses().flat_map(|pose| shape.corners().map(|at| pose.transform_point2(at))));

        let (mut rise, mut fastest) = (0.0_f64, 0.0_f64);
        for (from, to) in poses().zip(poses().skip(1)).chain([(lift.cycle.pose(-1), lift.cycle.pose(0))]) {
            // A turning lift also carries a crow that only leans on its end.
            let around = Bounds::around(shape.corners().map(|at| from.transform_point2(at))).grown(probe.size.x);
            let carry = to * from.inverse();
            for moved in around.corners().map(|at| carry.transform_point2(at) - at) {
                let moved = moved.clamp_length_max(probe.longest_move());
                (rise, fastest) = (rise.max(-moved.y / STEP), fastest.max(moved.length()));
            }
        }
        let lap = lift.cycle.lap();
        let part = (probe.size.x / fastest).max(lap / MOST_PARTS).max(SHORTEST_PART).min(lap);
        let is_solid = shapes().any(|shape| shape.one_way.is_none());
        Some(Self { lift, home, area: swept.for_feet(probe.size).grown(3.0 * SKIN), rise, part, is_solid })
    }
}

pub(super) struct Timeline<'a> {
    tuning: &'a CrowTuning,
    cliff: Cow<'a, Cliff>,
    pub courses: Vec<Course<'a>>,
    /// A replay is played with lifts, though the crow may meet none of them.
    has_lifts: bool,
    /// Where no route may take the feet. At first it is where they would touch a body that will not stay.
    pub shunned: Vec<Bounds>,
    first_step: u64,
    revision: u64,
}

impl<'a> Timeline<'a> {
    pub fn new(Solver { tuning, cliff, start, forecast, .. }: Solver<'a>) -> Self {
        let probe = cliff.probe(tuning);
        let restless = forecast.unknowns.iter().filter_map(|unknown| match unknown.kind {
            UnknownKind::Moves(body) => Some(cliff.terrain().solids_of(body, probe.mask)),
            _ => None,
        });
        let boxes = restless.map(|solids| Bounds::around(solids.flat_map(|solid| solid.bounds.corners())));
        Self {
            tuning,
            cliff: Cow::Borrowed(cliff),
            courses: forecast.lifts.iter().filter_map(|lift| Course::new(lift, probe)).collect(),
            has_lifts: !forecast.lifts.is_empty(),
            shunned: boxes.map(|area| area.for_feet(probe.size).grown(3.0 * SKIN)).collect(),
            first_step: start.clocks.steps,
            revision: cliff.terrain().revision(),
        }
    }

    /// Whether a step here is a step on the layout as it stands.
    pub fn is_still(&self) -> bool {
        !self.has_lifts && self.shunned.is_empty()
    }

    /// The steps that a round has taken since the search's start.
    pub fn now(&self, round: &Round) -> i64 {
        (round.clocks.steps - self.first_step).cast_signed()
    }

    /// Plays a step, and says whether a route may have it: one in which the crow is crushed it may not.
    #[inline]
    pub fn step(&mut self, round: &mut Round, input: Input, events: &mut Vec<Event>) -> bool {
        let now = self.now(round);
        if self.has_lifts {
            self.run_lifts(round, now);
        }
        events.clear();
        round.step(self.tuning, &self.cliff, input, events);
        let feet = round.crow().position;
        (now == 0 || !events.contains(&Event::Crushed)) && !self.shunned.iter().any(|area| area.holds(feet))
    }

    /// The lift that the crow is on, and where its feet would be were that lift at home.
    pub fn ridden(&self, round: &Round) -> Option<(usize, DVec2)> {
        let crate::crow::Ground::Body { id, pose } = round.crow().ground()? else { return None };
        let index = self.courses.iter().position(|course| course.lift.body == id)?;
        Some((index, (self.courses[index].home * pose.inverse()).transform_point2(round.crow().position)))
    }

    /// Whatever the last step did to the copy, it becomes what this round saw in its own last step, and moves on.
    fn run_lifts(&mut self, round: &mut Round, now: i64) {
        let margin = self.cliff.probe(self.tuning).longest_move() + self.tuning.lip_reach + self.tuning.lip_grace;
        let near = round.reach(self.tuning, round.crow().position, DVec2::ZERO, 1).grown(margin);
        let courses = || self.courses.iter().filter(|course| course.area.meets(&near));
        let terrain = self.cliff.to_mut().terrain_mut();
        terrain.rewind(self.revision);
        for Course { lift, home, .. } in courses() {
            terrain.place_body(lift.body, if now == 0 { *home } else { lift.cycle.pose(now) });
        }
        round.terrain_seen.iter_mut().filter(|_| now > 0).for_each(|seen| seen.revision = self.revision);
        terrain.run_lifts(courses().map(|course| course.lift), now + 1);
    }
}
