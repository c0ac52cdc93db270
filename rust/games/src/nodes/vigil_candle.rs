//! Where one of the vigil's candles stands.

use addon::bridge::{signals, tree};
use godot::prelude::*;

use super::vigil_site::VigilSite;
use super::words::tr;

/// A candle that a [VillageVigil] counts. Its origin is the foot of its stand.
#[derive(GodotClass)]
#[class(tool, init, base = Node3D)]
pub struct VigilCandle {
    /// Where it is, as the player is told: "the well". Left empty, that is made from the node's name.
    #[export]
    place_name: GString,
    /// The parent of its [VigilSite] nodes. The night's number picks one, and the candle takes its place and its name.
    #[export(node_path = ("Node3D"))]
    sites: NodePath,
    /// Whether it burns. Read-only.
    #[var(get = is_lit, no_set)]
    lit: PhantomVar<bool>,
    /// How far it is kindled, from 0 to 1. Read-only.
    #[var(no_set)]
    progress: f64,
    base: Base<Node3D>,
}

#[godot_api]
impl VigilCandle {
    /// It took, or a catch or a restart put it out.
    #[signal]
    fn changed();

    #[func]
    pub(super) fn is_lit(&self) -> bool {
        self.progress >= 1.0
    }

    /// Where it is, in the player's language.
    #[func]
    pub(super) fn place(&self) -> GString {
        let name = if self.place_name.is_empty() {
            format!("the {}", self.base().get_name().to_lower())
        } else {
            self.place_name.to_string()
        };
        GString::from(&tr(&name, &[]))
    }
}

impl VigilCandle {
    pub(super) fn site_nodes(&self) -> Vec<Gd<VigilSite>> {
        self.base().get_node_or_null(&self.sites).map(|parent| tree::all_in(&parent)).unwrap_or_default()
    }

    pub(super) fn stand_at(&mut self, site: &Gd<VigilSite>) {
        self.place_name = site.bind().place_name.clone();
        let mut candle = self.base_mut();
        candle.set_global_position(site.get_global_position());
        candle.reset_physics_interpolation();
    }

    pub(super) fn show(&mut self, progress: f64) {
        let was_lit = self.is_lit();
        self.progress = progress;
        if was_lit != self.is_lit() {
            signals::post_once(self.base().instance_id(), "changed");
        }
    }
}
