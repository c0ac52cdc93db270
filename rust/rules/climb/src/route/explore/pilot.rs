//! Plays one move through the real rules, with the inputs that a keyboard has, and notes where that goes.

use fastrand::Rng;
use glam::DVec2;
use tuning::{STEP, steps_in};

use super::targets::Targets;
use crate::route::bounds::Reach;
use crate::route::forecast::Target;
use crate::route::question::Solver;
use crate::route::timeline::{Course, Timeline};
use crate::terrain::{Bounds, CellMap};
use crate::{CrowTuning, Event, Input, Loss, Phase, Round, Shelf, ShelfKind, replay};

/// A move that takes longer than this many seconds is going nowhere.
const LONGEST_MOVE: f64 = 60.0;
/// The most steps that a random move stands on a lift before it starts.
const LONGEST_PAUSE: u64 = 16;
/// The most waits at one place, where a quick lift is beside a slow one.
const MOST_WAITS: f64 = 96.0;
/// The moments in its lap at which a moving target is tried for.
const TARGET_PARTS: f64 = 16.0;

/// A stretch of ground about as wide as the crow.
pub(super) type Patch = (i32, i32);
/// A lift, whether the crow is on it, and a part of its lap. It is zero where the time does not matter.
pub(super) type Moment = (u32, u32);

/// One flight: how it starts, and what is held on the way.
#[derive(Clone, Copy, Default)]
pub(super) struct Leap {
    /// The step at which hop is pressed.
    pub hop_at: Option<u64>,
    pub first: f64,
    /// The step from which `then` is held.
    pub turn_at: u64,
    pub then: f64,
    /// With down held it catches no lip.
    pub down: bool,
}

pub(super) struct Pilot<'a> {
    pub solver: Solver<'a>,
    pub timeline: Timeline<'a>,
    /// Those that were asked about, and then the forecast's triggers.
    pub targets: Targets,
    pub asked: usize,
    /// The places for the feet on each roost, if the search is for one.
    pub roosts: Vec<Bounds>,
    /// For each lift, whether it has stood on that.
    pub boarded: Vec<bool>,
    /// What the move has pressed so far.
    pub bytes: Vec<u8>,
    /// The patches that it has stood on.
    pub trodden: CellMap<Patch, ()>,
    pub patch_size: DVec2,
    /// The steps that it has played in all.
    pub steps: u64,
    /// The last move ended the search.
    pub has_arrived: bool,
    /// Hunger or the dawn has ended or refused a move.
    pub met_a_clock: bool,
    /// Beneath this y there is nothing to fall to.
    bottom: f64,
    /// The length of `bytes` at which the move is given up.
    longest: usize,
    events: Vec<Event>,
}

impl<'a> Pilot<'a> {
    pub fn new(solver: Solver<'a>, asked: &[Target], roosts: &[Bounds]) -> Self {
        let (Solver { tuning, cliff, start, forecast, .. }, timeline) = (solver, Timeline::new(solver));
        let triggers = forecast.triggers().map(|(_, area)| area);
        let targets = Targets::new(asked.iter().chain(triggers), cliff.probe(tuning).size);
        let solids = cliff.terrain().solids(tuning.switches.collision_mask).map(|solid| solid.bounds.max);
        let areas = targets.areas[..asked.len()].iter().chain(timeline.courses.iter().map(|course| &course.area));
        let others = cliff.shelves().map(|(_, shelf)| shelf.top).chain(areas.map(|area| area.max));
        let bottom = Bounds::around(solids.chain(others).chain([start.crow().position])).max.y;
        let (bytes, trodden, events) = Default::default();
        let bottom = bottom + tuning.crow_height + tuning.apex;
        Self {
            solver,
            targets,
            asked: asked.len(),
            roosts: roosts.to_vec(),
            boarded: vec![false; timeline.courses.len()],
            timeline,
            longest: 0,
            bytes,
            trodden,
            patch_size: patch_size(tuning),
            steps: 0,
            has_arrived: false,
            met_a_clock: false,
            bottom,
            events,
        }
    }

    pub fn patch(&self, feet: DVec2) -> Patch {
        // The odd offset keeps a floor at a round height from lying between two patches.
        let at = (feet / self.patch_size + 0.371).floor();
        (at.x as i32, at.y as i32)
    }

    /// On a lift, patches move with it.
    pub fn patch_of(&self, round: &Round) -> Patch {
        self.patch(self.at_home(round))
    }

    /// On a lift or in the way of one: which part of its lap it is in, and the steps until the next.
    pub fn moment(&self, round: &Round) -> Option<(Moment, u64)> {
        let (courses, ridden) = (&self.timeline.courses, self.timeline.ridden(round).map(|(index, _)| index));
        let blocks = |course: &Course| course.is_solid && course.area.holds(round.crow().position);
        let index = ridden.or_else(|| courses.iter().position(blocks))?;
        let (lap, part) = (courses[index].lift.cycle.lap(), courses[index].part);
        let at = self.timeline.now(round) as f64 % lap;
        let left = (part - at % part).min(lap - at);
        Some(((2 * index as u32 + 1 + u32::from(ridden.is_none()), (at / part) as u32), left.ceil() as u64))
    }

    /// The waits that bring each lift and moving target within a flight of here to each part of its lap: how long, and
    /// how many. A crow that is riding is back where it is only after whole laps.
    pub fn waits(&self, round: &Round, most_laps: u32) -> Option<(u64, u32)> {
        let (courses, ridden) = (&self.timeline.courses, self.timeline.ridden(round).map(|(index, _)| index));
        let near = || {
            let others = courses.iter().enumerate().filter(|&(index, _)| Some(index) != ridden);
            let lifts = others.map(|(_, course)| (course.area, course.lift.cycle.lap(), course.part));
            let all = lifts.chain(self.targets.laps().map(|(area, lap)| (area, lap, lap / TARGET_PARTS)));
            all.filter(|&(area, ..)| round.crow().grounded() && self.may_fly(round.crow().position, area))
        };
        let longest = near().map(|(_, lap, _)| lap).reduce(f64::max)?;
        let part = near().fold(longest, |least, (.., part)| least.min(part)).max(longest / MOST_WAITS).ceil();
        match ridden.map(|index| courses[index].lift.cycle.lap()) {
            Some(own) => near().any(|(_, lap, _)| lap != own).then_some((own.round() as u64, most_laps)),
            None => Some((part as u64, (longest / part).ceil() as u32)),
        }
    }

    /// About how much farther a hop goes for the speed of the lift that the crow is on.
    pub fn throw_from_lift(&self, round: &Round) -> Option<DVec2> {
        let (tuning, speed) = (self.solver.tuning, self.timeline.ridden(round).map(|_| round.crow().carriage.speed())?);
        let higher = tuning.lifted_by((-speed.y).max(0.0));
        Some(DVec2::new(speed.x * Reach::new(tuning).air_time(0.0), -higher))
    }

    /// Whether one flight might take the feet into an area, were nothing in the way.
    pub fn may_fly(&self, feet: DVec2, area: Bounds) -> bool {
        let spot = |top: DVec2| Shelf { top, width: 0.0, kind: ShelfKind::Rock };
        let nearest = area.max.with_x(feet.x.max(area.min.x).min(area.max.x));
        Reach::new(self.solver.tuning).joins(&spot(feet - DVec2::Y * self.patch_size.y / 2.0), &spot(nearest))
    }

    /// Starts a move that goes on from what has been pressed.
    pub fn begin(&mut self, pressed: &[u8]) {
        self.bytes.clear();
        self.bytes.extend_from_slice(pressed);
        self.longest = pressed.len() + steps_in(LONGEST_MOVE) as usize;
    }

    /// Stands still, and comes down if its ground goes.
    pub fn wait(&mut self, round: &mut Round, steps: u64) -> Option<()> {
        self.longest += steps as usize;
        (0..steps).try_for_each(|_| self.press(round, Input::default()))?;
        if round.crow().grounded() { Some(()) } else { self.leap(round, Leap::default()) }
    }

    /// Plays a step, and says whether the move may go on. It eats whatever food it passes.
    pub fn press(&mut self, round: &mut Round, mut input: Input) -> Option<()> {
        let (Solver { tuning, cliff, .. }, feet) = (self.solver, round.crow().position);
        let mut foods = cliff.foods_between(feet.y - tuning.peck_reach, feet.y + tuning.peck_reach);
        input.peck = round.crow().grounded()
            && foods.any(|(id, food)| food.position.distance(feet) <= tuning.peck_reach && !round.has_eaten(id));
        self.steps += 1;
        self.timeline.step(round, input, &mut self.events).then_some(())?;
        self.bytes.push(replay::encode(&input));
        self.note(round);
        let goes_on = round.phase() == Phase::Climb && round.crow().position.y <= self.bottom && !self.has_arrived;
        (goes_on && self.bytes.len() < self.longest).then_some(())
    }

    pub fn note(&mut self, round: &Round) {
        let feet = round.crow().position;
        if round.crow().grounded() {
            match self.timeline.ridden(round) {
                Some((index, _)) => self.boarded[index] = true,
                None => _ = self.trodden.insert(self.patch(feet), ()),
            }
        }
        match round.phase() {
            Phase::Lost(loss) => self.met_a_clock |= loss != Loss::Sea,
            phase => {
                let is_goal = self.asked == 1 && !self.targets.is_covered(0);
                self.targets.cover(feet, self.timeline.now(round));
                self.met_a_clock |= self.events.contains(&Event::TooWeak);
                self.has_arrived |= is_goal && self.targets.is_covered(0);
                self.has_arrived |= phase == Phase::Won && !self.roosts.is_empty();
            }
        }
    }

    /// Sidles until it is on another patch, is stopped or is in the air. `trace` is given each stride.
    pub fn walk(&mut self, round: &mut Round, way: f64, mut trace: impl FnMut([DVec2; 2])) -> Option<()> {
        let ridden = |pilot: &Self, round: &Round| pilot.timeline.ridden(round).map(|(index, _)| index);
        let (patch, lift) = (self.patch_of(round), ridden(self, round));
        while round.crow().grounded() && self.patch_of(round) == patch && ridden(self, round) == lift {
            let from = self.at_home(round);
            self.press(round, holding(way, false))?;
            let is_stopped =
                if lift.is_some() { round.crow().velocity.x == 0.0 } else { round.crow().position == from };
            (!is_stopped).then_some(())?;
            if round.crow().grounded() && ridden(self, round) == lift {
                trace([from, self.at_home(round)]);
            }
        }
        Some(())
    }

    /// Flies until it stands, pulling up at any lip.
    pub fn leap(&mut self, round: &mut Round, leap: Leap) -> Option<()> {
        for step in 0.. {
            let held = holding(if step < leap.turn_at { leap.first } else { leap.then }, leap.down);
            self.press(round, Input { hop: leap.hop_at == Some(step) || round.crow().hanging(), ..held })?;
            if round.crow().grounded() {
                break;
            }
        }
        Some(())
    }

    /// Sidles a little, leaves the ground some way, and steers at random until it stands again.
    pub fn improvise(&mut self, round: &mut Round, rng: &mut Rng) -> Option<()> {
        let tuning = self.solver.tuning;
        if let Some((_, steps)) = self.moment(round) {
            self.wait(round, rng.u64(..=steps.min(LONGEST_PAUSE)))?;
        }
        let mut held = holding(if rng.bool() { -1.0 } else { 1.0 }, false);
        let strides = (self.patch_size.x / (tuning.sidle_speed * STEP)).min(100.0) as u32;
        for _ in 0..rng.u32(..=strides + strides / 2) {
            if round.crow().grounded() {
                self.press(round, held)?;
            }
        }
        let hops = round.crow().grounded() || rng.u8(..3) > 0;
        if round.crow().grounded() {
            held = holding(rng.i8(-1..=1).into(), tuning.switches.drop_through && rng.u8(..8) == 0);
        } else if hops {
            let latest = steps_in(tuning.coyote).saturating_sub(1);
            (0..if rng.bool() { latest } else { rng.u64(..=latest) }).try_for_each(|_| self.press(round, held))?;
        }
        self.press(round, Input { hop: hops, ..held })?;

        // Some flights hold their line, and some change it every few steps.
        let restless = [6, 15, 25, 60][rng.u8(..4) as usize];
        let may_cut = tuning.switches.short_hop && rng.bool();
        while !round.crow().grounded() {
            if rng.u8(..restless) == 0 {
                held = Input { hop_released: may_cut, ..holding(rng.i8(-1..=1).into(), rng.u8(..4) == 0) };
            }
            let input = match round.crow().hanging() {
                true if rng.u8(..4) == 0 => holding(0.0, true),
                hanging => Input { hop: hanging, ..held },
            };
            self.press(round, input)?;
        }
        Some(())
    }

    /// Where the feet are, or on a lift where they would be were that at home.
    fn at_home(&self, round: &Round) -> DVec2 {
        self.timeline.ridden(round).map_or(round.crow().position, |(_, feet)| feet)
    }
}

/// A quick crow's patches are wider than it is, so that it takes a few steps to cross one.
pub(super) fn patch_size(tuning: &CrowTuning) -> DVec2 {
    DVec2::new(tuning.crow_width.max(4.0 * tuning.sidle_speed * STEP), tuning.crow_height / 2.0)
}

fn holding(way: f64, down: bool) -> Input {
    Input { direction: DVec2::new(way, down.into()), ..Input::default() }
}
