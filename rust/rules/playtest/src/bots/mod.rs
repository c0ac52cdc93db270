//! The bots. A [`Bot`] is handed the whole [`Moment`], and passes on to its mind only what a player would know.

mod careful;
mod escape;
mod knowledge;
mod misleading;
mod perception;
mod random;
mod route;

use careful::Careful;
use fastrand::Rng;
use glam::{DVec2, DVec3};
use hunt::Lantern;
use knowledge::Observation;
pub use knowledge::{LevelKnowledge, Moment, Plan};
use perception::Perception;
use random::between;
use route::RouteFollower;
use stalker::Ground;
use tuning::{STEP, steps_in};

use crate::Lure;

/// A bot decides afresh this often, in seconds. Each night's bot has its own figure.
const REACTION_TIME: [f64; 2] = [0.2, 0.45];

/// How a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// It hoods the lantern, walks, and hides.
    Careful,
    /// It runs straight for each stop with the lantern raised.
    Reckless,
    /// It stands at the start with the lantern raised.
    Idle,
}

impl Style {
    /// Every style, in the report's order.
    pub const ALL: [Self; 3] = [Self::Careful, Self::Reckless, Self::Idle];

    /// Its name in reports and scripts.
    pub fn name(self) -> &'static str {
        match self {
            Self::Careful => "careful",
            Self::Reckless => "reckless",
            Self::Idle => "idle",
        }
    }
}

/// One bot, for one night.
#[derive(Clone, Debug)]
pub struct Bot {
    style: Style,
    knowledge: LevelKnowledge,
    perception: Perception,
    careful: Careful,
    plan: Plan,
    route: RouteFollower,
    reaction: u64,
    steps: u64,
}

impl Bot {
    /// A bot whose reactions, attention and nerve come from `seed`.
    pub fn new(style: Style, knowledge: LevelKnowledge, seed: u64) -> Self {
        let rng = &mut Rng::with_seed(seed);
        let (reaction, careful) = (steps_in(between(REACTION_TIME, rng)), Careful::new(rng));
        Self {
            style,
            perception: Perception::new(rng),
            careful,
            plan: Plan::default(),
            route: RouteFollower::new(knowledge.navigation),
            knowledge,
            reaction,
            steps: 0,
        }
    }

    /// Tells it of a noise that will draw the stalkers to where it is.
    pub fn alarm(&mut self) {
        self.careful.alarm(self.steps as f64 * STEP);
    }

    /// Advances one fixed step, and returns the plan that it now follows.
    pub fn step(&mut self, moment: &Moment, ground: &mut dyn Ground) -> Plan {
        if self.steps.is_multiple_of(self.reaction) {
            self.plan = self.decide(moment, ground);
            self.route.aim(moment.position, self.plan.goal, ground);
        }
        self.steps += 1;
        self.plan
    }

    /// The lure that it has decided to use, once.
    pub fn take_lure(&mut self) -> Option<Lure> {
        self.careful.lure.take()
    }

    /// The level direction of its route from `position`, or zero at the end. For a body that something else moves.
    pub fn steer(&mut self, position: DVec3) -> DVec2 {
        self.route.steer(position)
    }

    /// Makes it find its route again, as a body that walls push about must now and then.
    pub fn reroute(&mut self) {
        self.route.forget_goal();
    }

    pub(crate) fn route(&mut self) -> &mut RouteFollower {
        &mut self.route
    }

    fn decide(&mut self, moment: &Moment, ground: &mut dyn Ground) -> Plan {
        let Moment { position, hidden, chased, stop, pockets, .. } = *moment;
        match self.style {
            Style::Idle => Plan::default(),
            Style::Reckless => {
                let goal = stop.filter(|stop| !stop.wants_light).map(|stop| stop.point);
                Plan { goal, run: true, lantern: Lantern::Raised }
            }
            Style::Careful => {
                let heading = self.route.heading(position);
                let (sighting, standing) =
                    (self.perception.notice(moment, self.steps, heading, ground), heading == DVec2::ZERO);
                let observation = Observation {
                    time: self.steps as f64 * STEP,
                    position,
                    hidden,
                    chased,
                    standing,
                    stop,
                    pockets,
                    sighting,
                };
                self.careful.decide(&observation, &self.knowledge, ground)
            }
        }
    }
}
