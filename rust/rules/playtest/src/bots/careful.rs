//! The bot that hoods its lantern, walks, misleads and hides.

use fastrand::Rng;
use glam::DVec3;
use hunt::Lantern;
use stalker::Ground;

use super::escape::Escape;
use super::misleading::best_throw;
use super::{LevelKnowledge, Observation, Plan, between};
use crate::Lure;

/// It minds a stalker that is within this margin of hearing or seeing it, in metres.
const MARGIN: [f64; 2] = [5.0, 9.0];
/// It takes a stalker that it no longer senses to be still there for this long, in seconds.
const MEMORY: [f64; 2] = [3.0, 7.0];
/// It waits this long for a stalker to come or to go, and then takes its chance.
const PATIENCE: [f64; 2] = [40.0, 60.0];
/// Having lost patience, it heeds nothing but a chase for this long.
const DARING_TIME: f64 = 12.0;
/// After this many spells of patience over one stop, it shows its light to a stalker that is not near, and holds it up
/// whatever comes.
const SPELLS_TO_DESPAIR: f64 = 4.0;
/// After this many, it heeds nothing but a chase. Indoors, a stalker may be near for the whole night.
const SPELLS_TO_RECKLESSNESS: f64 = 5.0;
/// It keeps to a way out for this long before it looks for a better.
const RESOLVE: f64 = 1.5;
/// It reckons that a stalker which it no longer senses draws off this fast, in m/s.
const DRIFT: f64 = 1.0;
/// How far it will run to a hiding place, and how far it will walk.
const DASH: f64 = 40.0;
const SIDLE: f64 = 20.0;
/// It gives a stone this long to work, in seconds.
const STONE_TIME: f64 = 6.0;

#[derive(Clone, Copy, Debug)]
struct Threat {
    at: DVec3,
    when: f64,
    closing: bool,
}

#[derive(Clone, Copy, Debug)]
struct Flight {
    to: Option<DVec3>,
    chosen: f64,
}

#[derive(Clone, Debug)]
pub(super) struct Careful {
    margin: f64,
    memory: f64,
    patience: f64,
    threat: Option<Threat>,
    /// The last that it sensed of a stalker, however long ago.
    last_sensed: Option<Threat>,
    flight: Option<Flight>,
    /// Until when it expects a stalker to answer an alarm.
    expects_until: f64,
    daring_until: f64,
    /// When it last got on with its goals.
    busy_at: f64,
    /// The stop that it is making for, and since when.
    making_for: (Option<DVec3>, f64),
    threw_at: f64,
    /// The lure that it wants used.
    pub lure: Option<Lure>,
}

impl Careful {
    pub fn new(rng: &mut Rng) -> Self {
        let [margin, memory, patience] = [MARGIN, MEMORY, PATIENCE].map(|range| between(range, rng));
        Self {
            margin,
            memory,
            patience,
            threat: None,
            last_sensed: None,
            flight: None,
            expects_until: 0.0,
            daring_until: 0.0,
            busy_at: 0.0,
            making_for: (None, 0.0),
            threw_at: f64::NEG_INFINITY,
            lure: None,
        }
    }

    pub fn alarm(&mut self, time: f64) {
        self.expects_until = time + self.patience;
    }

    pub fn decide(&mut self, observation: &Observation, knowledge: &LevelKnowledge, ground: &mut dyn Ground) -> Plan {
        let Observation { time, position, .. } = *observation;
        self.remember(observation);
        let mut escape = Escape { from: position, stalker: self.threat.map(|threat| threat.at), knowledge, ground };
        let stop = observation.stop.map(|stop| stop.point);
        if stop != self.making_for.0 {
            self.making_for = (stop, time);
        }
        let far_off = self.threat.is_none_or(|threat| threat.at.distance(position) > self.wary_range(knowledge));
        let desperate = time - self.making_for.1 > SPELLS_TO_DESPAIR * self.patience;
        if desperate && (far_off || observation.chased) && observation.stop.is_some_and(|stop| stop.wants_light) {
            return Plan { lantern: Lantern::Raised, ..Plan::default() };
        }
        if observation.chased {
            self.busy_at = time;
            let goal = self.flee(time, || escape.refuge(DASH).or_else(|| escape.away()));
            return Plan { goal: goal.or(stop), run: true, lantern: Lantern::Hooded };
        }
        if time - self.busy_at > 1.5 * self.patience
            || time - self.making_for.1 > SPELLS_TO_RECKLESSNESS * self.patience
        {
            self.daring_until = time + DARING_TIME;
        }
        self.slip_away(observation);
        let caution = if time < self.daring_until { None } else { self.take_care(observation, &mut escape) };
        if caution.is_some() {
            self.throw_stone(observation, escape.ground);
        }
        caution.unwrap_or_else(|| {
            (self.busy_at, self.flight) = (time, None);
            match observation.stop {
                // It stops and looks about before it shows a light.
                Some(stop) if stop.wants_light && !observation.standing => {
                    Plan { lantern: Lantern::Hooded, ..Plan::default() }
                }
                Some(stop) if stop.wants_light => Plan { lantern: Lantern::Raised, ..Plan::default() },
                stop => Plan { goal: stop.map(|stop| stop.point), run: false, lantern: Lantern::Hooded },
            }
        })
    }

    /// With something to get past a stalker with, it does not wait in hiding for one to answer an alarm.
    fn slip_away(&mut self, observation: &Observation) {
        let pockets = observation.pockets;
        if observation.time < self.expects_until && (pockets.light || pockets.stone.is_some()) {
            (self.expects_until, self.lure) = (0.0, pockets.light.then_some(Lure::Light));
        }
    }

    /// Draws off a stalker that is holding it up.
    fn throw_stone(&mut self, observation: &Observation, ground: &mut dyn Ground) {
        let Observation { time, position, pockets, sighting, stop, .. } = *observation;
        if let (Some(throw), Some(stalker), Some(stop)) = (pockets.stone, sighting, stop)
            && time - self.threw_at >= STONE_TIME
            && let Some(way) = best_throw(throw, [position, stalker, stop.point], ground)
        {
            (self.lure, self.threw_at) = (Some(Lure::Stone(way)), time);
        }
    }

    /// What to do in place of the goals, if anything.
    fn take_care(&mut self, observation: &Observation, escape: &mut Escape) -> Option<Plan> {
        let (Observation { time, position, hidden, stop, .. }, ranges) = (*observation, &escape.knowledge.ranges);
        let dark = |goal, run| Some(Plan { goal, run, lantern: Lantern::Out });
        let distance = self.threat.map_or(f64::INFINITY, |threat| threat.at.distance(position));
        let (near, closing) = (distance <= self.wary_range(escape.knowledge), self.threat.is_some_and(|it| it.closing));
        if near {
            self.expects_until = 0.0;
        }
        let expecting = time < self.expects_until;
        if hidden && (near || expecting || closing) {
            return dark(None, false);
        }
        if near && closing {
            let cornered = distance <= ranges.vicar_sight_dark + 2.0;
            return dark(self.flee(time, || escape.refuge(SIDLE).or_else(|| escape.away())), cornered);
        }
        if expecting {
            match self.flee(time, || escape.refuge(SIDLE)) {
                Some(refuge) => return dark(Some(refuge), false),
                None => self.expects_until = 0.0,
            }
        }
        let stop = stop?;
        let reckoned = |threat: Threat| threat.at.distance(position) + DRIFT * (time - threat.when);
        let would_show =
            stop.wants_light && self.last_sensed.is_some_and(|it| reckoned(it) <= ranges.vicar_sight + 1.0);
        let would_be_heard =
            near && (distance <= escape.knowledge.sensed_within() + 1.0 || !escape.is_safe(stop.point));
        if would_show || would_be_heard { dark(None, false) } else { None }
    }

    fn wary_range(&self, knowledge: &LevelKnowledge) -> f64 {
        knowledge.sensed_within() + self.margin
    }

    fn remember(&mut self, observation: &Observation) {
        let before = self.threat.filter(|threat| observation.time - threat.when <= self.memory);
        let fresh = observation.sighting.map(|at| {
            let nearer = |was: Threat| was.at.distance(observation.position) - at.distance(observation.position);
            // A stalker that only crosses its view is not coming for it.
            let closing = before.is_none_or(|was| nearer(was) > 0.5 * was.at.distance(at));
            Threat { at, when: observation.time, closing }
        });
        (self.threat, self.last_sensed) = (fresh.or(before), fresh.or(self.last_sensed));
    }

    fn flee(&mut self, time: f64, choose: impl FnOnce() -> Option<DVec3>) -> Option<DVec3> {
        let held = self.flight.filter(|flight| time - flight.chosen < RESOLVE);
        self.flight.insert(held.unwrap_or_else(|| Flight { to: choose(), chosen: time })).to
    }
}
