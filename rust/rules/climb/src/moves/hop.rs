use glam::DVec2;
use tuning::steps_in;

use super::StepContext;
use crate::Event;
use crate::crow::{Flight, Stance};
use crate::terrain::SKIN;

impl StepContext<'_> {
    /// Hops if one is pressed or remembered and there is ground to hop from, or coyote time.
    pub(super) fn hop(&mut self) {
        let remembered =
            self.round.buffered_hop.map(|age| age + 1).filter(|&age| age <= steps_in(self.tuning.hop_buffer));
        self.round.buffered_hop = if self.input.hop { Some(0) } else { remembered };

        let can_push_off = match self.round.crow.stance {
            Stance::Airborne(flight) => flight.walked_off && flight.steps < steps_in(self.tuning.coyote),
            _ => true,
        };
        if !can_push_off || self.round.buffered_hop.take().is_none() {
            return;
        }
        if self.drop_through() {
            return;
        }
        if self.round.hunger() < self.tuning.weak_below {
            return self.events.push(Event::TooWeak);
        }
        let crow = &mut self.round.crow;
        let extra = self.tuning.lifted_by((-crow.carriage.speed().y).max(0.0));
        let peak = Some(crow.position.y - self.tuning.apex - extra);
        if let Stance::Airborne(flight) = crow.stance {
            // A coyote hop goes on with the same flight, so a fall is still measured from the shelf.
            crow.stance = Stance::Airborne(Flight { peak, hopped: true, walked_off: false, ..flight });
        } else {
            if !crow.skidding {
                crow.velocity.x = self.input.sideways() * self.tuning.sidle_speed;
            }
            crow.take_flight(Flight { peak, hopped: true, ..Flight::default() });
        }
        self.round.clocks.spend(self.tuning.hop_cost);
        self.round.hops = self.round.hops.saturating_add(1);
        self.events.push(Event::Hop);
    }

    /// A hop with down held sinks through one-way ground, if that is switched on. Says whether it did.
    fn drop_through(&mut self) -> bool {
        let below = self.round.crow.position + DVec2::Y * 5.0 * SKIN;
        let wanted = self.tuning.switches.drop_through && self.input.down() && self.round.crow.grounded();
        let drops = wanted && self.probe().fits(below);
        if drops {
            self.round.crow.position = below;
            self.drop_off();
        }
        drops
    }
}
