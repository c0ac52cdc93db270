//! What the player misleads him with: stones to throw, and rushlights to leave burning.

use glam::DVec3;
use playtest::{Lure, Pockets, Throw};
use serde::{Deserialize, Serialize};
use stalker::{Ground, State};
use tuning::{STEP, steps_in};

use super::VigilTuning;
use super::events::{Event, Order};
use super::stone::Stone;

/// He puts a rushlight out from this near.
const REACH: f64 = 1.6;
/// A line of sight is dear, so he looks for a rushlight this often.
const STEPS_BETWEEN_LOOKS: u64 = 10;

/// The Vicar, as the lures meet him.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vicar {
    /// Where he stands.
    pub position: DVec3,
    /// What he is doing.
    pub state: State,
    /// How far he sees a raised lantern.
    pub sight: f64,
}

/// A light that was left on the ground.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rushlight {
    position: [f64; 3],
    steps: u64,
    /// He has seen it, and makes for it even round a corner.
    seen: bool,
}

impl Rushlight {
    /// Where it stands.
    pub fn position(&self) -> DVec3 {
        self.position.into()
    }

    /// Whether it has stopped smouldering.
    pub fn flares(&self, tuning: &VigilTuning) -> bool {
        self.steps >= steps_in(tuning.smoulder_time)
    }
}

/// The lures that have been spent, and those in play. One of each may be out at a time.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lures {
    thrown: u32,
    left: u32,
    stone: Option<Stone>,
    rushlight: Option<Rushlight>,
}

impl Lures {
    /// How many stones are in the pocket.
    pub fn stones(&self, tuning: &VigilTuning) -> u32 {
        (tuning.stones as u32).saturating_sub(self.thrown)
    }

    /// How many rushlights are.
    pub fn rushlights(&self, tuning: &VigilTuning) -> u32 {
        (tuning.rushlights as u32).saturating_sub(self.left)
    }

    /// The stone in the air.
    pub fn stone(&self) -> Option<&Stone> {
        self.stone.as_ref()
    }

    /// The rushlight on the ground.
    pub fn rushlight(&self) -> Option<&Rushlight> {
        self.rushlight.as_ref()
    }

    /// What can be used now.
    pub fn pockets(&self, tuning: &VigilTuning) -> Pockets {
        let throw = Throw { range: tuning.throw_range, heard: tuning.stone_range };
        Pockets {
            stone: (self.stones(tuning) > 0 && self.stone.is_none()).then_some(throw),
            light: self.rushlights(tuning) > 0 && self.rushlight.is_none(),
        }
    }

    pub(super) fn is_sound(&self) -> bool {
        self.stone.is_none_or(|stone| stone.is_sound())
            && self.rushlight.is_none_or(|light| light.position().is_finite() && light.steps < u64::MAX / 2)
    }

    pub(super) fn fill_pocket(&mut self) {
        self.thrown = 0;
    }

    /// Does nothing if there is none to use.
    pub(super) fn spend(
        &mut self,
        lure: Lure,
        player: DVec3,
        tuning: &VigilTuning,
        ground: &mut dyn Ground,
    ) -> Option<Event> {
        match (lure, self.pockets(tuning)) {
            (Lure::Stone(way), Pockets { stone: Some(throw), .. }) => {
                (self.stone, self.thrown) = (Some(Stone::throw(player, way, throw.range, ground)), self.thrown + 1);
                Some(Event::StoneThrown)
            }
            (Lure::Light, Pockets { light: true, .. }) => {
                let light = Rushlight { position: player.to_array(), steps: 0, seen: false };
                (self.rushlight, self.left) = (Some(light), self.left + 1);
                Some(Event::RushlightLeft)
            }
            _ => None,
        }
    }

    pub(super) fn step(
        &mut self,
        vicar: Option<Vicar>,
        tuning: &VigilTuning,
        ground: &mut dyn Ground,
        events: &mut Vec<Event>,
    ) {
        if let Some(stone) = self.stone.take_if(Stone::step) {
            let point = stone.position();
            events.extend([Event::StoneFell(point), Event::Order(Order::Noise { point, range: tuning.stone_range })]);
        }
        let Some(light) = &mut self.rushlight else { return };
        light.steps += 1;
        if light.steps as f64 * STEP >= tuning.smoulder_time + tuning.rushlight_time {
            self.rushlight = None;
            return;
        }
        // A chase is worth more to him than any light, and so is leaving after a catch.
        let heeds = |vicar: &Vicar| light.flares(tuning) && !matches!(vicar.state, State::Chase | State::Withdraw);
        let Some(vicar) = vicar.filter(heeds) else { return light.seen = false };
        let (point, distance) = (light.position(), light.position().distance(vicar.position));
        if !light.seen
            && light.steps.is_multiple_of(STEPS_BETWEEN_LOOKS)
            && distance <= vicar.sight
            && ground.clear_view(vicar.position, point)
        {
            light.seen = true;
            events.push(Event::RushlightSeen);
        }
        if light.seen && distance <= REACH {
            self.rushlight = None;
            events.extend([Event::RushlightSnuffed, Event::Order(Order::Hold(tuning.prayer_time))]);
        } else if light.seen {
            events.push(Event::Order(Order::Draw(point)));
        }
    }
}
