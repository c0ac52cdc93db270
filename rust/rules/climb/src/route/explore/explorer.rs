//! One search over any ground, from patch to patch, cheapest arrival first.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use fastrand::Rng;
use glam::DVec2;
use tuning::steps_in;

use super::doubts::Doubts;
use super::ledges::{self, Ledge};
use super::outer_limit::OuterLimit;
use super::pilot::{Leap, Moment, Patch, Pilot};
use crate::terrain::CellMap;
use crate::{Phase, Round};

/// A search stops when it has stood on this many patches.
const MOST_SPOTS: usize = 200_000;
/// A slow hop makes every move long. So it also stops after these steps and so many for each spot, up to a most.
const FIRST_STEPS: u64 = 20_000_000;
const STEPS_A_SPOT: u64 = 20_000;
const MOST_STEPS: u64 = 200_000_000;
/// Looking through this many places in doubt counts as a step. A long hop has a great many in range.
const LOOKS_A_STEP: u64 = 16;
/// With fewer spots than this it is quicker to try every hop than to list the level's ledges.
const FEW_SPOTS: usize = 64;
/// A hop counts as this many more steps, so that a route walks where it can.
const HOP_STEPS: u64 = 60;
/// The share of a full crop that makes a crow worth following over old ground.
const BETTER_FED: f64 = 0.05;
/// The random moves from each spot that is near a doubt, in each pass. Early passes settle the easy ones.
const TRIES: [u32; 3] = [12, 48, 160];
/// The laps that a crow stays on one lift, for another to come into step with it.
const MOST_LAPS: u32 = 8;

struct Spot {
    round: Round,
    /// The spot before this one, and the input that led from there.
    came_by: Option<(usize, Vec<u8>)>,
    is_settled: bool,
}

/// Where a move starts: a spot, and what has been pressed since.
struct Departure {
    spot: usize,
    round: Round,
    bytes: Vec<u8>,
}

/// A spot's hops are put off until walking has shown what ground they might add.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Task {
    Walk,
    Hop,
}

pub(super) struct Explorer<'a> {
    pub pilot: Pilot<'a>,
    spots: Vec<Spot>,
    by_patch: CellMap<(Patch, Moment), usize>,
    open: BinaryHeap<Reverse<(u64, usize, Task)>>,
    survey: Option<(Vec<Ledge>, Doubts)>,
    /// The input that ends the search, once that is known.
    pub replay: Option<Vec<u8>>,
    /// The lines that the feet have walked, if they are being kept. Then no target ends the search.
    pub walked: Option<Vec<[DVec2; 2]>>,
}

impl<'a> Explorer<'a> {
    pub fn new(mut pilot: Pilot<'a>, walked: Option<Vec<[DVec2; 2]>>) -> Self {
        let round = pilot.solver.first_round();
        pilot.note(&round);
        let spots = vec![Spot { round, came_by: None, is_settled: false }];
        let (open, by_patch) = (BinaryHeap::from([Reverse((0, 0, Task::Walk))]), CellMap::default());
        let mut explorer = Self { pilot, spots, by_patch, open, survey: None, replay: None, walked };
        explorer.check_arrival(0);
        explorer
    }

    /// Plays planned moves from each spot until there are no new ones.
    pub fn run(&mut self) {
        while let Some(Reverse((due, index, task))) = self.open.pop().filter(|_| self.may_go_on()) {
            match task {
                Task::Walk if std::mem::replace(&mut self.spots[index].is_settled, true) => {}
                Task::Walk => {
                    let from = self.depart(index);
                    self.walk_on(&from);
                    if let Some((_, steps)) = self.pilot.moment(&from.round) {
                        self.attempt(&from, |pilot, round| pilot.wait(round, steps));
                    }
                    self.open.push(Reverse((due.saturating_add(HOP_STEPS + 3 * self.rise_steps()), index, Task::Hop)));
                }
                Task::Hop if self.is_worth_a_hop(index) => self.hop_on(&self.depart(index)),
                Task::Hop => {}
            }
        }
    }

    /// From each spot that is near both a lift and a doubt, plays the planned moves again after each of many waits.
    pub fn run_waiting(&mut self, limit: Option<&OuterLimit>) {
        let mut index = 0;
        while index < self.spots.len() && self.may_go_on() {
            let mut from = self.depart(index);
            let (steps, count) = self.pilot.waits(&from.round, MOST_LAPS).unwrap_or_default();
            for _ in 0..count {
                if !self.may_go_on() || !self.is_near_a_doubt(index, limit) {
                    break;
                }
                if self.linger(&mut from, steps).is_none() {
                    break;
                }
                self.walk_on(&from);
                self.hop_on(&from);
                self.run();
            }
            index += 1;
        }
    }

    /// Plays random moves from each spot that is near a doubt, and planned ones from wherever those lead.
    pub fn run_randomly(&mut self, limit: Option<&OuterLimit>) {
        let mut rng = Rng::with_seed(0);
        // A spot that is near no doubt never comes to be.
        let mut is_spent = Vec::new();
        for tries in TRIES {
            let mut index = 0;
            while index < self.spots.len() && self.may_go_on() {
                is_spent.resize(self.spots.len(), false);
                is_spent[index] = is_spent[index] || !self.is_near_a_doubt(index, limit);
                if !is_spent[index] {
                    let mut from = self.depart(index);
                    // Near a lift, the tries are spread over its lap.
                    let (steps, count) = self.pilot.waits(&from.round, 1).unwrap_or_default();
                    let mut waited = 0;
                    for tried in 0..tries {
                        let due = tried * (count + 1) / tries;
                        if !self.may_go_on()
                            || (due > waited && self.linger(&mut from, steps * u64::from(due - waited)).is_none())
                        {
                            break;
                        }
                        waited = waited.max(due);
                        self.attempt(&from, |pilot, round| pilot.improvise(round, &mut rng));
                        self.run();
                    }
                }
                index += 1;
            }
        }
    }

    /// The limit of what the crow's own moves and the lifts might get to. What lies past it is no longer in doubt.
    pub fn find_limit(&mut self) -> Option<OuterLimit> {
        let (ledges, doubts) = self.survey.get_or_insert_with(|| survey(&self.pilot));
        let solver = self.pilot.solver;
        let limit = (solver.wanted)().then(|| OuterLimit::new(&self.pilot, &solver.fixed(false), Some(ledges)))?;
        doubts.narrow(&self.pilot, limit.as_ref());
        limit
    }

    pub fn is_full(&self) -> bool {
        let looks = self.survey.as_ref().map_or(0, |(_, doubts)| doubts.looks);
        let allowed = (FIRST_STEPS + STEPS_A_SPOT * self.spots.len() as u64).min(MOST_STEPS);
        self.spots.len() >= MOST_SPOTS || self.pilot.steps + looks / LOOKS_A_STEP >= allowed
    }

    /// The places where it has stood, and where it started.
    pub fn places(&self) -> impl Iterator<Item = DVec2> {
        self.spots.iter().map(|spot| spot.round.crow().position)
    }

    fn may_go_on(&self) -> bool {
        self.replay.is_none() && !self.is_full() && (self.pilot.solver.wanted)()
    }

    /// A crow that has eaten goes over old ground again.
    fn is_worth_a_hop(&mut self, index: usize) -> bool {
        self.spots.len() < FEW_SPOTS
            || self.spots[index].round.eaten().len() > self.pilot.solver.start.eaten().len()
            || self.is_near_a_doubt(index, None)
    }

    fn is_near_a_doubt(&mut self, index: usize, limit: Option<&OuterLimit>) -> bool {
        let (_, doubts) = self.survey.get_or_insert_with(|| survey(&self.pilot));
        let round = &self.spots[index].round;
        // A lift throws a crow farther than it can hop.
        let feet = round.crow().position;
        let thrown = self.pilot.throw_from_lift(round).map(|carried| feet + carried);
        doubts.are_near(&self.pilot, feet, limit) || thrown.is_some_and(|at| doubts.are_near(&self.pilot, at, None))
    }

    fn rise_steps(&self) -> u64 {
        steps_in((2.0 * self.pilot.solver.tuning.apex / self.pilot.solver.tuning.gravity).sqrt())
    }

    fn depart(&self, spot: usize) -> Departure {
        Departure { spot, round: self.spots[spot].round.clone(), bytes: Vec::new() }
    }

    /// Puts a departure off by so many steps, unless the crow would not last them.
    fn linger(&mut self, from: &mut Departure, steps: u64) -> Option<()> {
        (from.round.phase() == Phase::Climb && self.replay.is_none()).then_some(())?;
        self.pilot.begin(&from.bytes);
        let waited = self.pilot.wait(&mut from.round, steps);
        self.check_arrival(from.spot);
        from.bytes.clone_from(&self.pilot.bytes);
        waited
    }

    /// Walks each way, and leaves any edge that it comes to.
    fn walk_on(&mut self, from: &Departure) {
        let (top, late) = (self.rise_steps(), steps_in(self.pilot.solver.tuning.coyote).saturating_sub(1));
        for way in [-1.0, 1.0] {
            let mut strides = self.walked.as_ref().map(|_| Vec::new());
            let walked = self.attempt(from, |pilot, round| {
                pilot.walk(round, way, |stride| strides.iter_mut().for_each(|lines| extend(lines, stride)))
            });
            self.walked.iter_mut().for_each(|lines| lines.extend(strides.iter().flatten()));
            if let Some(round) = walked {
                let edge = Departure { spot: from.spot, round, bytes: self.pilot.bytes.clone() };
                let off = Leap { first: way, then: way, ..Leap::default() };
                let falls = [0.0, way, -way].map(|then| Leap { then, down: true, ..off });
                let back = Leap { hop_at: Some(0), turn_at: top / 2, then: -way, ..off };
                for leap in falls.into_iter().chain([off, Leap { hop_at: Some(late), ..off }, back]) {
                    self.attempt(&edge, |pilot, round| pilot.leap(round, leap));
                }
            }
        }
    }

    fn hop_on(&mut self, from: &Departure) {
        let (top, hop) = (self.rise_steps(), Leap { hop_at: Some(0), ..Leap::default() });
        for then in [-1.0, 1.0].into_iter().filter(|_| from.round.crow().grounded()) {
            for turn_at in [0, top * 2 / 3] {
                self.attempt(from, |pilot, round| pilot.leap(round, Leap { turn_at, then, ..hop }));
            }
        }
        let may_drop = self.pilot.solver.tuning.switches.drop_through;
        for down in [false, true].into_iter().filter(|&down| !down || may_drop) {
            self.attempt(from, |pilot, round| pilot.leap(round, Leap { down, ..hop }));
        }
    }

    /// Plays a move, and lists where it ends if that is news. Returns the round if it is still in the air.
    fn attempt(&mut self, from: &Departure, play: impl FnOnce(&mut Pilot, &mut Round) -> Option<()>) -> Option<Round> {
        let mut round = Some(&from.round).filter(|it| it.phase() == Phase::Climb && self.replay.is_none())?.clone();
        self.pilot.begin(&from.bytes);
        let finished = play(&mut self.pilot, &mut round);
        self.check_arrival(from.spot);
        finished?;
        if !round.crow().grounded() {
            return Some(round);
        }
        let key = (self.pilot.patch_of(&round), self.pilot.moment(&round).unwrap_or_default().0);
        let listed = self.by_patch.entry(key).or_insert(self.spots.len());
        // A crow that has eaten may get farther from where a hungrier one has been.
        let meal = self.pilot.solver.tuning.max_hunger * BETTER_FED;
        let is_fed =
            |held: &Spot| round.eaten().len() > held.round.eaten().len() && round.hunger() > held.round.hunger() + meal;
        if self.spots.get(*listed).is_some_and(is_fed) {
            *listed = self.spots.len();
        }
        let index = *listed;
        if self.spots.get(index).is_none_or(|held| {
            !held.is_settled && cost(&round) < cost(&held.round) && round.hunger() + meal > held.round.hunger()
        }) {
            self.open.push(Reverse((cost(&round), index, Task::Walk)));
            let spot = Spot { round, came_by: Some((from.spot, self.pilot.bytes.clone())), is_settled: false };
            match self.spots.get_mut(index) {
                Some(held) => *held = spot,
                None => self.spots.push(spot),
            }
        }
        None
    }

    fn check_arrival(&mut self, from: usize) {
        if std::mem::take(&mut self.pilot.has_arrived) && self.walked.is_none() {
            let trail =
                std::iter::successors(self.spots[from].came_by.as_ref(), |(at, _)| self.spots[*at].came_by.as_ref());
            let moves = trail.map(|(_, bytes)| bytes).collect::<Vec<_>>().into_iter().rev();
            self.replay = Some(moves.chain([&self.pilot.bytes]).flatten().copied().collect());
        }
    }
}

/// The ledges that stand still, and those of them that are yet to be stood on.
fn survey(pilot: &Pilot) -> (Vec<Ledge>, Doubts) {
    let ledges = ledges::all(pilot.solver.tuning, &pilot.solver.fixed(false), pilot.solver.wanted);
    let doubts = Doubts::new(pilot, &ledges);
    (ledges, doubts)
}

fn cost(round: &Round) -> u64 {
    round.clocks.steps.saturating_add(HOP_STEPS * u64::from(round.hops()))
}

/// Adds a stride, as part of the last line if it goes straight on from that.
fn extend(lines: &mut Vec<[DVec2; 2]>, [from, to]: [DVec2; 2]) {
    match lines.last_mut() {
        Some([start, end])
            if *end == from
                && (from - *start).perp_dot(to - from).abs() < 1e-6
                && (from - *start).dot(to - from) > 0.0 =>
        {
            *end = to
        }
        _ => lines.push([from, to]),
    }
}
