//! What a changing level does to the crow: it carries, lifts, pushes, crushes and drops it.

use glam::DVec2;

use super::{Footing, LEVEL, StepContext};
use crate::Event;
use crate::crow::{Flight, Ground, Stance};
use crate::terrain::{BodyId, is_walkable};

impl StepContext<'_> {
    pub(super) fn ride(&mut self) {
        let (from, seen) = (self.round.crow.position, self.round.terrain_seen);
        self.follow_ground();
        self.ride_rising_shelves();
        let (terrain, probe) = (self.cliff.terrain(), self.probe());
        if seen == Some(self.cliff.terrain_state(self.tuning)) && self.round.crow.position == from {
            return self.keep_hold(false);
        }
        for (body, pose) in seen.iter().flat_map(|seen| terrain.moves_since(seen.revision)) {
            self.give_way(body, terrain.travel(body, pose, self.round.crow.position));
        }
        let feet = self.round.crow.position;
        if let Some(exit) = probe.way_out(feet) {
            self.round.crow.position = exit;
            // A crow that a script has put inside something is only put out again.
            if seen.is_some() && exit.distance(feet) > probe.corner_width() {
                self.events.push(Event::Crushed);
                self.round.crow.velocity = DVec2::ZERO;
                self.round.crow.take_flight(Flight::default());
            }
        }
        self.keep_hold(true);
    }

    /// Whether something that moved this far in one step passed through all that lay between.
    pub(super) fn is_gradual(&self, moved: DVec2) -> bool {
        moved.length() <= self.probe().longest_move()
    }

    /// Keeps the crow with its ground as that moves, and drops it if a shelf has gone.
    fn follow_ground(&mut self) {
        let (from, mut probe) = (self.round.crow.position, self.probe());
        let (moved, ground) = match (self.round.crow.ground(), self.ledge()) {
            (None, _) => return,
            (Some(Ground::Shelf { .. }), None) => return self.drop_off(),
            (Some(Ground::Shelf { top, .. }), Some((id, shelf))) => {
                (shelf.top - top, Ground::Shelf { id, top: shelf.top })
            }
            (Some(Ground::Body { id, pose }), _) => {
                probe = probe.except(id);
                (self.cliff.terrain().travel(id, pose, from), Ground::of_body(self.cliff, id))
            }
        };
        let is_gradual = self.is_gradual(moved);
        let crow = &mut self.round.crow;
        crow.carriage.note(if is_gradual { moved } else { DVec2::ZERO });
        if let Stance::Standing(held) | Stance::Hanging(held, _) = &mut crow.stance {
            *held = ground;
        }
        if moved == DVec2::ZERO {
            return;
        }
        let across = if is_gradual { probe.reach(from, from + moved.with_y(0.0)) } else { from + moved.with_y(0.0) };
        let to = if is_gradual { probe.reach(across, across + moved.with_x(0.0)) } else { from + moved };
        crow.position = to;

        // Sinking ground sets its crow down on any shelf that it sinks past.
        let passed = self.standing_between(from.y, to.y).find(|&(id, shelf)| {
            Some(id) != ground.shelf() && shelf.top.y < to.y - LEVEL && shelf.is_under(to.x, self.tuning.crow_width)
        });
        if let Some((id, shelf)) = passed {
            self.land(Footing::on_shelf(id, shelf, to.x));
        }
    }

    /// A shelf that has risen through the crow's feet takes the crow with it.
    fn ride_rising_shelves(&mut self) {
        let probe = self.probe();
        for rise in self.cliff.rises_since(self.round.rises_seen) {
            let crow = &mut self.round.crow;
            let DVec2 { x, y } = crow.position;
            let swept = rise.to.top.y < y - LEVEL
                && y <= rise.from.top.y + LEVEL
                && [rise.from, rise.to].iter().all(|shelf| shelf.is_under(x, self.tuning.crow_width));
            if swept && crow.ledge() != Some(rise.id) && !self.round.crumbles.is_fallen(rise.id) {
                crow.position = probe.reach(crow.position, rise.to.top.with_x(x));
                if crow.ground().is_some() {
                    crow.take_flight(Flight::default());
                }
            }
        }
    }

    /// A body that has moved into the crow pushes it, as far as there is room.
    fn give_way(&mut self, body: BodyId, moved: DVec2) {
        let (feet, probe) = (self.round.crow.position, self.probe());
        if !self.is_gradual(moved) || self.round.crow.ground().and_then(Ground::body) == Some(body) {
            return;
        }
        // As the body sees it, the crow has come the other way.
        let Some(hit) = probe.cast_among(feet + moved, feet, |other| other == body) else { return };
        let (depth, others) = (hit.normal.dot(hit.feet - feet), probe.except(body));
        let crow = &mut self.round.crow;
        if is_walkable(hit.normal) {
            crow.position = others.reach(feet, feet + DVec2::Y * depth / hit.normal.y);
            if crow.ground().is_some() {
                crow.take_flight(Flight::default());
            }
        } else if is_walkable(-hit.normal) {
            crow.position = others.reach(feet, feet + DVec2::Y * depth / hit.normal.y);
        } else {
            crow.position = others.stride(feet, feet.x + depth / hit.normal.x);
        }
    }

    /// Drops a crow whose ground is no longer there to stand on or hang from.
    fn keep_hold(&mut self, changed: bool) {
        let feet = self.round.crow.position;
        match (self.round.crow.stance, self.ledge()) {
            (Stance::Airborne(_), _) => {}
            (Stance::Hanging(ground, side), _) if changed || ground.shelf().is_some() => {
                match self.held_lip(ground, side) {
                    Some(lip) => self.hang_from(lip),
                    None => self.drop_off(),
                }
            }
            (Stance::Standing(_), Some((id, shelf))) if (shelf.top.y - feet.y).abs() <= LEVEL => {
                self.stand(Footing::on_shelf(id, shelf, feet.x));
            }
            (Stance::Standing(_), _) if changed => match self.footing(feet, self.probe().step_height()) {
                Some(footing) => self.stand(footing),
                None => self.drop_off(),
            },
            _ => {}
        }
    }
}
