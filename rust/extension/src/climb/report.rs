//! The dictionaries of `debug()` and `solve()`.

use climb::{replay, route};
use godot::prelude::*;

use super::rig::Rig;
use super::space::to_engine;

pub fn debug(rig: &Rig) -> VarDictionary {
    let (state, feet) = (rig.state(), to_engine(rig.round.borrow().crow().position));
    let crow = vdict! {
        "x" => feet.x,
        "y" => feet.y,
        "vx" => state.velocity.x,
        "vy" => state.velocity.y,
        "facing" => state.facing,
        "grounded" => state.grounded,
        "hanging" => state.hanging,
        "ledge" => &rig.ledge().to_variant(),
    };
    vdict! {
        "crow" => &crow,
        "hunger" => state.hunger,
        "dawn" => state.dawn,
        "time" => state.time,
        "altitude" => state.altitude,
        "eaten" => state.eaten,
        "hops" => state.hops,
        "crumbled" => state.crumbled_count,
        "phase" => &StringName::from(state.phase),
        "reason" => &StringName::from(state.reason),
    }
}

pub fn solve(rig: &Rig) -> VarDictionary {
    let face = rig.face();
    let found = route::find(&rig.tuning.borrow(), &face.layout(), &rig.round.borrow());
    match found {
        Ok(route) => vdict! {
            "winnable" => true,
            "replay" => &route.inputs.iter().map(replay::encode).collect::<PackedByteArray>(),
            "time" => route.end.time(),
            "hunger" => route.end.hunger(),
        },
        Err(highest) => vdict! {
            "winnable" => false,
            "reason" => "no route was found",
            "highest_shelf" => &highest.and_then(|id| face.shelf_node(id).get()).to_variant(),
        },
    }
}
