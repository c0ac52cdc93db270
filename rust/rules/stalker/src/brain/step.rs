//! One step of the state machine: what it notices, and what it then does.

use fastrand::Rng;
use glam::DVec3;
use tuning::{STEPS_PER_SECOND, steps_in};

use super::{Brain, Mind};
use crate::awareness::{self, SUSPICIOUS};
use crate::casting::{Cast, Casting};
use crate::keep_out::Skirting;
use crate::legs::{Progress, Walk};
use crate::senses::Trail;
use crate::state::{Deed, State};
use crate::{Ground, Senses};

/// It keeps listening at a noise for this long, so that footsteps do not make it dither.
const LISTEN_TIME: f64 = 0.25;
/// It waits this long at a point of its round that it could not reach.
const BALKED_TIME: f64 = 0.5;
/// This near to the end of its route, it can get no nearer.
const NO_NEARER: f64 = 0.75;

impl Brain {
    /// Advances one fixed step.
    pub fn step(&mut self, senses: &Senses, ground: &mut dyn Ground) {
        self.legs.feet.rest(ground);
        if self.is_held() {
            (self.held, self.velocity) = (self.held - 1, DVec3::ZERO);
            return self.legs.look(self.facing(), 0.0);
        }
        let (before, link) = (self.position(), self.feet().link());
        if senses.numb {
            self.notice(&Senses { concealed: senses.concealed, ..Senses::default() });
        } else {
            self.notice(senses);
        }
        if !self.legs.is_busy(self.speed(), senses.crowd, &self.tuning, ground) {
            if senses.waits {
                self.legs.look(self.feet().heading().normalize_or(self.facing()), self.tuning.turn_speed)
            } else {
                self.act(senses, ground)
            }
        }
        if let Some((begun, _)) = self.feet().link().filter(|_| self.feet().link() != link) {
            self.deed = Some(Deed::BeganLink(begun));
        }
        self.velocity = (self.position() - before) * STEPS_PER_SECOND;
    }

    /// How fast it goes in its present state.
    fn speed(&self) -> f64 {
        let speed = match self.mind {
            Mind::Patrol { .. } => self.tuning.patrol_speed,
            Mind::Chase { .. } => self.tuning.chase_speed,
            _ => self.tuning.investigate_speed,
        };
        speed * self.tuning.speed_scale
    }

    pub(super) fn enter(&mut self, mind: Mind) {
        self.mind = mind;
        self.stopped_by = self.feet().obstacle();
        self.legs.forget_route();
        self.skirting = Skirting::default();
    }

    fn notice(&mut self, senses: &Senses) {
        let seen = senses.seen.filter(|_| !senses.concealed);
        self.awareness = match self.mind {
            Mind::Chase { .. } => 1.0,
            _ => awareness::step(self.awareness, seen.map(|_| senses.clarity), self.tuning.notice_time),
        };
        // A glimpse is as good as a noise.
        let glimpsed = seen.filter(|_| self.awareness >= SUSPICIOUS);
        match (self.mind, seen.filter(|_| self.awareness >= 1.0), glimpsed.or(senses.heard)) {
            (Mind::Chase { .. }, ..) if senses.concealed => self.enter(Mind::Search(None)),
            (Mind::Chase { cold }, ..) => self.follow_trail(cold, senses),
            (_, Some(point), _) => {
                self.trail.note(point);
                self.enter(Mind::Chase { cold: 0 });
            }
            (Mind::Withdraw { .. }, ..) | (_, None, None) => {}
            (Mind::Investigate { .. }, None, Some(point)) => {
                self.trail.note(point);
                self.mind = Mind::Investigate { quiet: 0 };
            }
            (_, None, Some(point)) => {
                self.trail.note(point);
                self.enter(Mind::Investigate { quiet: 0 });
            }
        }
    }

    fn follow_trail(&mut self, cold: u64, senses: &Senses) {
        if let Some(point) = senses.seen.or(senses.near) {
            self.trail.note(point);
        }
        if senses.seen.is_some() || (senses.near.is_some() && !self.legs.ends_within(NO_NEARER)) {
            self.mind = Mind::Chase { cold: 0 };
        } else if cold + 1 >= steps_in(self.tuning.trail_time) {
            self.enter(Mind::Search(None));
        } else {
            self.mind = Mind::Chase { cold: cold + 1 };
        }
    }

    fn act(&mut self, senses: &Senses, ground: &mut dyn Ground) {
        let spot = self.trail.last_known.unwrap_or(self.position());
        match self.mind {
            Mind::Patrol { resting } => self.patrol(resting, senses, ground),
            Mind::Withdraw { to } => {
                if self.reaches(to, true, senses, ground) && !senses.numb {
                    self.return_to_round();
                }
            }
            Mind::Investigate { quiet } => {
                self.mind = Mind::Investigate { quiet: quiet + 1 };
                if self.reaches(spot, true, senses, ground) && quiet >= steps_in(LISTEN_TIME) {
                    self.begin_casting();
                }
            }
            Mind::Search(None) => {
                if self.reaches(spot, true, senses, ground) {
                    self.begin_casting();
                }
            }
            Mind::Search(Some(casting)) => self.cast_about(casting, senses, ground),
            Mind::Chase { .. } => {
                self.reaches(spot, false, senses, ground);
            }
        }
    }

    /// Takes one stride, and says whether it is now as near to the goal as it can get.
    fn reaches(&mut self, goal: DVec3, stops: bool, senses: &Senses, ground: &mut dyn Ground) -> bool {
        let walk =
            Walk { goal, speed: self.speed(), stops, closes_in: self.state() == State::Chase, crowd: senses.crowd };
        self.skirting.walk(&mut self.legs, walk, senses.keep_out, &self.tuning, ground) == Progress::Arrived
    }

    fn patrol(&mut self, resting: u64, senses: &Senses, ground: &mut dyn Ground) {
        if resting > 0 {
            self.legs.look(self.facing(), self.tuning.turn_speed);
            self.mind = Mind::Patrol { resting: resting - 1 };
            return;
        }
        let (goal, on_a_post) = (self.round.next_point(), self.round.is_a_post());
        if !self.reaches(goal, on_a_post || self.round.is_ordered || self.tuning.round_pause > 0.0, senses, ground) {
            return;
        }
        let kept_out = senses.keep_out.iter().any(|circle| circle.holds(goal));
        if on_a_post && !kept_out {
            self.legs.look(self.home.1, self.tuning.turn_speed);
        } else {
            let balked = kept_out || (goal - self.position()).with_y(0.0).length() > NO_NEARER;
            self.deed = self.round.is_ordered.then_some(Deed::Arrived);
            self.round.advance(self.position());
            self.enter(Mind::Patrol {
                resting: steps_in(self.tuning.round_pause.max(if balked { BALKED_TIME } else { 0.0 })),
            });
        }
    }

    fn begin_casting(&mut self) {
        self.enter(Mind::Search(Some(Casting::begin(self.position(), self.trail.bearing, self.facing()))));
    }

    fn cast_about(&mut self, mut casting: Casting, senses: &Senses, ground: &mut dyn Ground) {
        casting.steps += 1;
        if casting.steps >= steps_in(self.tuning.search_time) {
            self.return_to_round();
            return self.patrol(0, senses, ground);
        }
        let rng = &mut Rng::with_seed(self.chance);
        let in_the_way = senses.keep_out.iter().any(|circle| circle.holds(self.position()));
        match casting.cast {
            Cast::Look { toward, steps_left } if steps_left > 0 && !in_the_way => {
                self.legs.look(toward, self.tuning.turn_speed / 2.0);
                casting.cast = Cast::Look { toward, steps_left: steps_left - 1 };
            }
            Cast::Look { .. } => {
                casting.move_on(&mut self.legs, senses.cover, &self.tuning, rng, ground);
                self.legs.forget_route();
            }
            Cast::Go { to, .. } => {
                if self.reaches(to, true, senses, ground) {
                    self.deed = casting.place_ahead().map(Deed::Stared);
                    casting.peer(&self.legs, rng);
                }
            }
        }
        (self.mind, self.chance) = (Mind::Search(Some(casting)), rng.get_seed());
    }

    pub(super) fn return_to_round(&mut self) {
        self.trail = Trail::default();
        self.round.join_near(self.position());
        self.enter(Mind::Patrol { resting: 0 });
    }
}
