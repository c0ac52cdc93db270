//! The list of voices. Their recipes are in the files beside this one.

mod ambience;
mod cliff;
mod crow;
mod hunt;
mod materials;
mod menu;
mod stings;
mod village;

use crate::mastering;
use crate::track::Track;

/// One named sound.
#[derive(Clone, Copy, Debug)]
pub struct Voice {
    /// Its name in scripts.
    pub name: &'static str,
    /// Its frames a second.
    pub mix_rate: u32,
    /// Whether its end joins its beginning.
    pub looping: bool,
    /// How many takes a game should choose among. One that is heard often has more.
    pub takes: u32,
    seconds: f32,
    peak_db: f32,
    recipe: fn(&mut Track),
}

/// Every voice, each with its length, its peak in dB and its takes. The peaks are the games' mix.
pub static VOICES: &[Voice] = &[
    lap("hunt_breath", hunt::breath, 7.6, -7.0),
    shot("hunt_drag", hunt::drag, 0.62, -10.0, 4),
    shot("hunt_hide_wood", hunt::hide_wood, 0.95, -6.0, 2),
    shot("hunt_hide_iron", hunt::hide_iron, 2.3, -6.0, 2),
    shot("hunt_hide_reeds", hunt::hide_reeds, 1.1, -9.0, 2),
    shot("sting_spotted", stings::spotted, 1.9, -8.0, 1),
    shot("sting_lost", stings::lost, 2.4, -13.0, 1),
    shot("caught", stings::caught, 2.4, -6.5, 1),
    shot("heartbeat", stings::heartbeat, 0.42, -10.0, 3),
    shot("step_stone", village::step_stone, 0.22, -11.0, 4),
    shot("step_turf", village::step_turf, 0.24, -13.0, 4),
    shot("step_water", village::step_water, 0.4, -13.0, 4),
    shot("pant", village::pant, 0.72, -19.0, 3),
    shot("lantern_raise", village::lantern_raise, 0.5, -11.0, 2),
    shot("lantern_hood", village::lantern_hood, 0.36, -10.0, 2),
    shot("lantern_out", village::lantern_out, 0.5, -13.0, 2),
    shot("stone_throw", village::stone_throw, 0.24, -16.0, 2),
    shot("stone_fall", village::stone_fall, 0.6, -6.0, 2),
    lap("candle_kindling", village::kindling, 2.5, -18.0),
    shot("candle_lit", village::candle, 1.3, -11.0, 2),
    shot("bell", village::bell, 4.5, -6.0, 1),
    shot("vigil_won", village::home, 3.5, -8.0, 1),
    shot("crow_caw", crow::caw, 0.6, -8.0, 3),
    shot("crow_step", crow::step, 0.1, -21.0, 4),
    shot("crow_hop", crow::hop, 0.34, -9.0, 4),
    shot("crow_land", crow::land, 0.24, -8.0, 4),
    shot("crow_grab", crow::grab, 0.32, -10.0, 3),
    shot("crow_pullup", crow::pullup, 0.52, -11.0, 3),
    shot("crow_drop", crow::drop, 0.34, -13.0, 2),
    shot("crow_peck", crow::peck, 0.14, -9.0, 4),
    shot("crow_eat", crow::eat, 0.6, -11.0, 3),
    shot("crow_too_weak", crow::too_weak, 0.5, -14.0, 2),
    shot("crow_hunger_low", crow::hunger_low, 1.2, -10.0, 1),
    shot("crow_fall", crow::fall, 0.9, -9.0, 2),
    shot("crow_won", crow::won, 2.6, -7.0, 1),
    shot("crow_lost", crow::lost, 2.0, -9.0, 1),
    shot("cliff_crumble", cliff::crumble, 1.15, -9.0, 2),
    shot("cliff_crumbled", cliff::crumbled, 1.4, -6.0, 2),
    shot("cliff_splash", cliff::splash, 1.4, -7.0, 1),
    shot("cliff_first_light", cliff::first_light, 2.4, -12.0, 1),
    shot("menu_move", menu::moved, 0.12, -17.0, 3),
    shot("menu_choose", menu::chosen, 0.6, -12.0, 1),
    shot("menu_back", menu::backed, 0.3, -13.0, 1),
    shot("menu_record", menu::record, 1.3, -13.0, 1),
    lap("bed_fen", ambience::fen, 16.0, -19.0),
    lap("bed_surf", ambience::surf, 17.0, -14.0),
    lap("bed_birds", ambience::birds, 11.0, -19.0),
];

const MIX_RATE: u32 = 22_050;

const fn shot(name: &'static str, recipe: fn(&mut Track), seconds: f32, peak_db: f32, takes: u32) -> Voice {
    Voice { name, mix_rate: MIX_RATE, looping: false, takes, seconds, peak_db, recipe }
}

const fn lap(name: &'static str, recipe: fn(&mut Track), seconds: f32, peak_db: f32) -> Voice {
    Voice { looping: true, ..shot(name, recipe, seconds, peak_db, 1) }
}

impl Voice {
    /// The voice with this name.
    pub fn named(name: &str) -> Option<&'static Self> {
        VOICES.iter().find(|voice| voice.name == name)
    }

    /// Whether the hunt's nodes play it themselves.
    pub fn is_the_hunts(&self) -> bool {
        self.name.starts_with("hunt_")
    }

    /// Makes one take. Any number will do, and each gives another.
    pub fn samples(&self, take: u32) -> Vec<f32> {
        let seed = self.name.bytes().fold(u64::from(take), |seed, byte| seed.wrapping_mul(257) ^ u64::from(byte));
        let rate = self.mix_rate as f32;
        let mut track = Track::new(self.seconds, rate, seed);
        (self.recipe)(&mut track);
        let mut samples = track.finish(self.looping);
        if self.looping {
            mastering::lap(&mut samples, rate);
        } else {
            mastering::one_shot(&mut samples, rate);
        }
        mastering::set_peak(&mut samples, self.peak_db);
        samples
    }
}
