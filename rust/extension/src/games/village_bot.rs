//! The hands of the village's bot.

use games::rambler::{Outlook, Rambler, follow};
use games::walker::ground_to_stick;
use glam::DVec2;
use godot::classes::{Input, NavigationServer3D};
use godot::prelude::*;

use super::village_controls::{BACK, FORWARD, LANTERN, LEFT, RIGHT, RUN, lantern_of, on_ground};
use super::village_player::VillagePlayer;

/// A bot that plays the village through the `village_*` actions.
#[derive(GodotClass)]
#[class(init, base = Node)]
pub struct VillageBot {
    errand: Option<(Gd<VillagePlayer>, Rambler)>,
    /// A tap shows in the director one tick later, so the lantern is worked on every other tick.
    just_tapped: bool,
    base: Base<Node>,
}

#[godot_api]
impl INode for VillageBot {
    fn physics_process(&mut self, _delta: f64) {
        if self.errand.is_some() && self.play().is_none() {
            self.let_go();
            self.run_deferred_gd(|bot| bot.signals().finished().emit());
        }
    }

    fn exit_tree(&mut self) {
        self.let_go();
    }
}

#[godot_api]
impl VillageBot {
    /// It has called at the stop with this index.
    #[signal]
    fn arrived(stop: i64);

    /// It has called at every stop, or has no player or director left to play with.
    #[signal]
    fn finished();

    /// Walks `player` to each of `stops` in turn, running for one of `hiding_places` when chased.
    #[func]
    fn begin(&mut self, player: Gd<VillagePlayer>, stops: PackedVector3Array, hiding_places: PackedVector3Array) {
        self.errand = Some((player, Rambler::new(all_on_ground(&stops), all_on_ground(&hiding_places))));
    }
}

impl VillageBot {
    fn play(&mut self) -> Option<()> {
        let (player, rambler) = self.errand.as_mut().filter(|(player, _)| player.is_instance_valid())?;
        let (player, map) = (player.clone(), player.get_world_3d()?.get_navigation_map());
        let (director, position) = (player.bind().hunt()?, player.get_global_position());
        let stop = rambler.visited();
        let plan = rambler.decide(Outlook {
            position: on_ground(position),
            chased: director.get("vicar_state").to_string() == "chase",
            vicar_dist: director.get("vicar_dist").try_to().ok()?,
        });
        if rambler.visited() > stop {
            self.run_deferred_gd(move |bot| bot.signals().arrived().emit(stop as i64));
        }
        let plan = plan?;
        let goal = Vector3::new(plan.goal.x as f32, position.y, plan.goal.y as f32);
        let path = NavigationServer3D::singleton().map_get_path(map, position, goal, true);
        let way = follow(on_ground(position), &all_on_ground(&path));
        hold_controls(ground_to_stick(way, player.bind().yaw()), plan.run);
        self.just_tapped = !self.just_tapped && lantern_of(&director)? != plan.lantern;
        hold(LANTERN, self.just_tapped.into());
        Some(())
    }

    fn let_go(&mut self) {
        if self.errand.take().is_some() {
            hold_controls(DVec2::ZERO, false);
            hold(LANTERN, 0.0);
        }
    }
}

fn all_on_ground(points: &PackedVector3Array) -> Vec<DVec2> {
    points.as_slice().iter().copied().map(on_ground).collect()
}

fn hold_controls(stick: DVec2, run: bool) {
    for (action, strength) in [(LEFT, -stick.x), (RIGHT, stick.x), (FORWARD, -stick.y), (BACK, stick.y)] {
        hold(action, strength);
    }
    hold(RUN, run.into());
}

fn hold(action: &str, strength: f64) {
    if strength > 0.0 {
        Input::singleton().action_press_ex(action).strength(strength as f32).done();
    } else {
        Input::singleton().action_release(action);
    }
}
