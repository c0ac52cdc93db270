//! A playtest's findings, as scripts are given them.

use godot::prelude::*;
use hunt::Event;
use playtest::{Playtest, Recording, Style, Tally};

use crate::bridge::vectors::{packed, to_engine};

pub fn dictionary(playtest: &Playtest, speed: f64) -> VarDictionary {
    let mut bots = VarDictionary::new();
    for (style, tally) in Style::ALL.iter().zip(&playtest.tallies) {
        bots.set(style.name(), &of_bot(tally));
    }
    let places = playtest.level.places().zip(playtest.place_uses()).map(|(place, used)| {
        let (name, seconds) = (place.name.as_str(), used.seconds);
        let (visits, escapes, close) = (used.visits, used.escapes, used.close_calls);
        vdict! { "name" => name, "visits" => visits, "escapes" => escapes, "close_calls" => close, "seconds" => seconds }
    });
    let faults = playtest.faults.iter().map(|fault| {
        vdict! { "text" => fault.to_string().as_str(), "position" => to_engine(fault.point), "count" => fault.count }
    });
    vdict! {
        "report" => playtest.report().as_str(),
        "map" => playtest.map().as_str(),
        "bots" => &bots,
        "places" => &places.map(|place| place.to_variant()).collect::<VarArray>(),
        "faults" => &faults.map(|fault| fault.to_variant()).collect::<VarArray>(),
        "speed" => speed,
    }
}

fn of_bot(tally: &Tally) -> VarDictionary {
    vdict! {
        "won" => tally.wins.len() as i64,
        "lost" => tally.lost,
        "unfinished" => tally.unfinished,
        "win_times" => &PackedFloat64Array::from(&tally.wins[..]),
        "spotted" => &packed(&tally.spotted),
        "caught" => &packed(&tally.caught),
        "hid" => tally.hid,
        "outran" => tally.outran,
        "seconds" => tally.seconds,
        "seconds_hidden" => tally.seconds_hidden(),
    }
}

/// One night, step by step.
pub fn recording(night: &Recording) -> VarDictionary {
    let events = night.events.iter().filter_map(|&(step, event)| {
        let name = match event {
            Event::Spotted => "vicar_spotted",
            Event::Lost => "vicar_lost",
            Event::Caught => "player_caught",
            _ => return None,
        };
        Some(vdict! { "step" => step as i64, "signal" => &StringName::from(name) }.to_variant())
    });
    vdict! {
        "feet" => &night.steps.iter().map(|&(feet, _)| to_engine(feet)).collect::<PackedVector3Array>(),
        "lantern" => &night.steps.iter().map(|&(_, lantern)| lantern as u8).collect::<PackedByteArray>(),
        "stalker" => &packed(&night.stalker),
        "events" => &events.collect::<VarArray>(),
        "won" => night.won,
    }
}
