//! The nodes that a `VillageVigil` works with, and laying them out for a night.

use addon::bridge::vectors::position_of;
use addon::bridge::{Link, tree};
use addon::hunt::{StalkerBrain, round_points};
use godot::classes::Path3D;
use godot::prelude::*;
use playtest::Landmark;
use stalker::Circle;

use super::vigil_candle::VigilCandle;
use crate::rules::vigil::Choices;

#[derive(Default)]
pub struct VigilLevel {
    pub vicar: Link<StalkerBrain>,
    pub candles: Link<Node>,
    pub rounds: Link<Node>,
    pub gate: Link<Node3D>,
}

impl VigilLevel {
    pub fn candle_nodes(&self) -> Vec<Gd<VigilCandle>> {
        let children = self.candles.peek().map(|parent| parent.get_children()).unwrap_or_default();
        children.iter_shared().filter_map(|child| child.try_cast().ok()).collect()
    }

    pub fn choices(&self) -> Choices {
        let sites =
            |candle: &Gd<VigilCandle>| candle.bind().site_nodes().iter().filter_map(|it| position_of(it)).collect();
        Choices {
            sites: self.candle_nodes().iter().map(sites).collect(),
            rounds: self.round_nodes().iter().map(|path| round_points(Some(path))).collect(),
        }
    }

    /// Stands each candle at its site for this night, and gives him his round.
    pub fn lay_out(&self, night: u32) {
        let layout = self.choices().layout(night);
        for (mut candle, &site) in self.candle_nodes().into_iter().zip(&layout.sites) {
            let sites = candle.bind().site_nodes();
            if let Some(site) = sites.get(site).filter(|site| site.is_inside_tree() && candle.is_inside_tree()) {
                candle.bind_mut().stand_at(site);
            }
        }
        if let (Some(mut vicar), Some(round)) = (self.vicar.get(), self.round_nodes().get(layout.round)) {
            vicar.bind_mut().set_round_path(round.to_variant());
        }
    }

    /// Everywhere that a candle may stand: at its sites if `at_any_site`, or else where it is.
    pub fn candle_places(&self, at_any_site: bool, radius: f64) -> Vec<Landmark> {
        let places = |candle: Gd<VigilCandle>| -> Vec<Gd<Node3D>> {
            let sites = if at_any_site { candle.bind().site_nodes() } else { Vec::new() };
            if sites.is_empty() { vec![candle.upcast()] } else { sites.into_iter().map(Gd::upcast).collect() }
        };
        let landmark = |node: Gd<Node3D>| {
            Some(Landmark { name: node.get_name().to_string(), ground: Circle { centre: position_of(&node)?, radius } })
        };
        self.candle_nodes().into_iter().flat_map(places).filter_map(landmark).collect()
    }

    fn round_nodes(&self) -> Vec<Gd<Path3D>> {
        self.rounds.peek().map(tree::all_in).unwrap_or_default()
    }
}
