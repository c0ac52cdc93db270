//! The village's vigil, as an errand for the playtest's bots.

use games::walker::GAIT;
use godot::prelude::*;
use playtest::Spot;
use stalker::Circle;

use super::village_vigil::{VillageVigil, candle_node};
use crate::hunt::playtest::{Mission, all_under};

/// The night of a scene that has a vigil.
pub fn errand_of(scene: &Node) -> Option<Mission> {
    let vigil = all_under::<VillageVigil>(scene).pop()?.bind().rules().clone();
    let spot = |name, centre, radius| Spot { name, ground: Circle { centre, radius } };
    let candles = vigil.candles().iter().filter_map(|candle| {
        Some(spot(candle_node(candle.id)?.get_name().to_string(), candle.position, vigil.tuning.kindle_range))
    });
    let stops = candles.chain(vigil.gate.map(|gate| spot("Gate".to_owned(), gate, vigil.tuning.gate_range))).collect();
    Some(Mission { errand: Box::new(vigil), stops, gait: GAIT })
}
