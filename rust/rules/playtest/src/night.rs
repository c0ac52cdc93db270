//! One bot's night, played by the hunt's own rules.

use fastrand::Rng;
use glam::{DVec2, DVec3};
use hunt::{AtDoor, Event, Hunt, Lantern, Place, Player, Runner, Stalker, Stride, ground_speed};
use stalker::{Blockers, Brain, Ground, Route, State};
use tuning::{STEP, steps_in};

use crate::faults::{self, STEPS_BETWEEN_CHECKS, StuckDetector};
use crate::{Bot, Fault, FaultKind, Goals, Level, Moment, PlaceUse, Style, Tally};

/// A bot stops this short of anything solid.
const BOT_RADIUS: f64 = 0.3;

/// One night, step by step, for a live player to follow.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Recording {
    /// Where the bot's feet were at each step, and how it carried its lantern.
    pub steps: Vec<(DVec3, Lantern)>,
    /// Where the first stalker was at each step.
    pub stalker: Vec<DVec3>,
    /// What happened, and at which step.
    pub events: Vec<(usize, Event)>,
    /// Whether the bot won.
    pub won: bool,
}

pub(crate) struct Night<'a> {
    level: &'a Level,
    goals: &'a mut dyn Goals,
    ground: &'a mut dyn Ground,
    hunt: Hunt,
    stalkers: Vec<Stalker>,
    bot: Bot,
    runner: Runner,
    position: DVec3,
    /// The hiding place that the bot is in, and whether a stalker has come close to it since.
    visit: Option<(usize, bool)>,
    /// The locker that the bot has got into, and the steps that it has stood at a shut door.
    inside: Option<u64>,
    at_door: u64,
    whereabouts: Vec<DVec3>,
    events: Vec<Event>,
}

impl<'a> Night<'a> {
    pub fn new(
        level: &'a Level,
        goals: &'a mut dyn Goals,
        ground: &'a mut dyn Ground,
        style: Style,
        seed: u64,
        as_placed: bool,
    ) -> Self {
        let rng = &mut Rng::with_seed(seed);
        if !as_placed {
            goals.vary(seed);
        }
        goals.restart();
        let tonight = |it: &Stalker| if as_placed { it.clone() } else { post(it, goals.round(), level, rng, ground) };
        let stalkers = level.stalkers.iter().map(tonight).collect();
        let (hunt, mut bot) = (level.hunt.clone(), Bot::new(style, level.knowledge(), rng.u64(..)));
        let position = level.start;
        bot.route().feet.warp(position);
        let (runner, whereabouts, events) = (Runner::new(level.gait), Vec::new(), Vec::new());
        Self {
            level,
            goals,
            ground,
            hunt,
            stalkers,
            bot,
            runner,
            position,
            visit: None,
            inside: None,
            at_door: 0,
            whereabouts,
            events,
        }
    }

    pub fn record(mut self) -> Recording {
        let mut recording = Recording::default();
        while self.goes_on(recording.steps.len() as u64) {
            self.step();
            recording.events.extend(self.events.iter().map(|&event| (recording.steps.len(), event)));
            recording.stalker.extend(self.stalkers.first().map(|stalker| stalker.brain.position()));
            recording.steps.push((self.position, self.hunt.lantern));
        }
        Recording { won: self.goals.won() == Some(true), ..recording }
    }

    pub fn play(mut self, tally: &mut Tally, faults: &mut Vec<Fault>) {
        let mut detectors: Vec<_> = self.stalkers.iter().map(|stalker| StuckDetector::new(&stalker.brain)).collect();
        let mut steps = 0;
        while self.goes_on(steps) {
            self.step();
            self.count(tally, faults);
            steps += 1;
            if steps.is_multiple_of(STEPS_BETWEEN_CHECKS) {
                for (detector, stalker) in detectors.iter_mut().zip(&self.stalkers) {
                    detector.check(&stalker.brain, &self.hunt, faults);
                }
            }
        }
        let seconds = steps as f64 * STEP;
        tally.seconds += seconds;
        match self.goals.won() {
            Some(true) => tally.wins.push(seconds),
            Some(false) => tally.lost += 1,
            None => {
                tally.unfinished += 1;
                if self.bot.route().feet.obstacle().is_some() {
                    faults::note(faults, FaultKind::PlayerBlocked, self.position);
                }
                tally.held_up_at.extend(self.goals.stop().map(|stop| stop.point));
            }
        }
    }

    fn goes_on(&self, steps: u64) -> bool {
        self.goals.won().is_none() && steps < steps_in(self.level.time_limit)
    }

    fn step(&mut self) {
        self.whereabouts.clear();
        self.whereabouts.extend(self.stalkers.iter().map(|stalker| stalker.brain.position()));
        let (before, chased, stop) = (self.position, self.hunt.vicar_state() == State::Chase, self.goals.stop());
        let (hidden, pockets) = (self.hunt.hidden(), self.goals.pockets());
        let moment = Moment { position: before, hidden, chased, stop, pockets, stalkers: &self.whereabouts };
        let ground = &mut self.hunt.doors.on(self.ground);
        let plan = self.bot.step(&moment, ground);
        if let Some(lure) = self.bot.take_lure() {
            self.goals.use_lure(lure, before, ground);
        }

        let route = self.bot.route();
        // Straight up a ladder there is no level heading, and any will do.
        let toward = if route.goes_on() { route.heading(before).normalize_or(DVec2::X) } else { DVec2::ZERO };
        let velocity = self.runner.advance(Stride { toward, run: plan.run }, STEP);
        route.feet.rest(ground);
        if ground.approach(&route.feet, &mut self.at_door) != AtDoor::Waits {
            route.feet.advance(velocity.length() * STEP, BOT_RADIUS, ground);
        }
        self.position = route.feet.position();

        self.events.clear();
        self.hunt.lantern = plan.lantern;
        // It gets into a locker that it has made for, and stays until it has somewhere else to go.
        let is_wanted =
            |place: &&Place| plan.goal.map_or(self.inside == Some(place.id), |goal| goal == place.ground.centre);
        let lockers = self.hunt.places().iter().filter(|place| !place.automatic && place.ground.holds(self.position));
        let is_beside = |place: &&Place| {
            let [from, to] = [self.position, place.ground.centre].map(|point| point + DVec3::Y);
            self.ground.ray(from, to, Blockers::SolidAround(place.id)).is_none()
        };
        self.inside = lockers.filter(is_wanted).find(is_beside).map(|place| place.id);
        let (position, speed) = (self.position, ground_speed(before, self.position, STEP));
        let player =
            Player { id: 0, position, lift: 0.0, speed, lantern: None, inside: self.inside, ..self.level.body };
        self.hunt.step(Some(player), &mut self.stalkers[..], self.ground, &mut self.events);
        if let Some(alarm) = self.goals.step(self.position, plan.lantern, self.events.contains(&Event::Caught)) {
            self.hunt.make_noise(alarm.point, alarm.range);
            self.bot.alarm();
        }
        self.goals.direct(&mut self.hunt, &mut self.stalkers, self.ground);
    }

    fn count(&mut self, tally: &mut Tally, faults: &mut Vec<Fault>) {
        let places = self.hunt.places();
        for event in &self.events {
            match *event {
                Event::Spotted => tally.spotted.push(self.position),
                Event::Caught => tally.caught.push(self.position),
                Event::Lost if self.hunt.hidden() => {
                    tally.hid += 1;
                    self.visit.iter().for_each(|&(index, _)| tally.places[index].escapes += 1);
                }
                Event::Lost => tally.outran += 1,
                Event::Occupied(id, true) => {
                    self.visit = places.iter().position(|place| place.id == id).map(|index| (index, false));
                    self.visit.iter().for_each(|&(index, _)| tally.places[index].visits += 1);
                }
                Event::Blocked(id, _) => {
                    for stalker in self.stalkers.iter().filter(|stalker| stalker.id == id) {
                        faults::note(faults, FaultKind::Blocked, stalker.brain.position());
                    }
                }
                _ => {}
            }
        }
        if let Some((index, had_close_call)) = self.visit.as_mut().filter(|_| self.hunt.hidden()) {
            let (used, ground) = (&mut tally.places[*index], places[*index].ground);
            used.seconds += STEP;
            let close = |stalker: &DVec3| stalker.distance(ground.centre) <= ground.radius + PlaceUse::CLOSE;
            if !*had_close_call && self.whereabouts.iter().any(close) {
                *had_close_call = true;
                used.close_calls += 1;
            }
        }
    }
}

/// A stalker for one night: it begins somewhere on its round that is out of sight of the start.
fn post(placed: &Stalker, round: Option<&[DVec3]>, level: &Level, rng: &mut Rng, ground: &mut dyn Ground) -> Stalker {
    let (brain, sight) = (&placed.brain, level.hunt.tuning.vicar_sight);
    let round = round.unwrap_or(brain.round());
    let points: Vec<_> = round.iter().filter(|point| point.distance(level.start) > sight).collect();
    let position = rng.choice(points).and_then(|&point| stand(brain.position(), point, brain.navigation(), ground));
    let mut fresh = Brain::new(brain.tuning.clone(), position.unwrap_or(brain.position()), brain.facing(), rng.u64(..));
    fresh.set_navigation(brain.navigation());
    fresh.walk_there_and_back(brain.walks_there_and_back());
    fresh.set_round(round);
    Stalker::new(placed.id, fresh)
}

/// Where a walk to `point` ends.
fn stand(from: DVec3, point: DVec3, navigation: stalker::NavigationSettings, ground: &mut dyn Ground) -> Option<DVec3> {
    let mut route = Route::default();
    ground.route(from, point, navigation, &mut route).then(|| route.end_and_length(from).0)
}
