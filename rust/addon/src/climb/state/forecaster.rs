//! Tells the solver what a level will do, and which of its nodes may do anything.

use climb::route::{Forecast, Target, Unknown, UnknownKind};
use climb::terrain::{BodyId, Collider, Lift};
use godot::classes::{Area2D, CanvasItem, CharacterBody2D, CollisionObject2D, TileMapLayer};
use godot::prelude::*;

use super::cliff_runtime::{CliffHandle, CliffRuntime};
use super::playback::LIFT_SLACK;
use super::terrain::{level_of, world_of};
use crate::bridge::{in_editor, rules_id, tree};
use crate::climb::queries::animations::{Animations, all_of};
use crate::climb::queries::cliff_transform::{pose_in, to_pose};
use crate::climb::queries::{body_shapes, motion};

/// A node in this group, and all beneath it, is taken at its word: it stays or loops, and does nothing to the crow.
const INERT: &str = "crow_inert";
/// A search moves each collider of a lift in every step.
const LARGEST_LIFT: usize = 256;

/// Reads the level of one crow, which is in the tree and has just followed its terrain.
pub struct Forecaster<'a> {
    crow: &'a Gd<CharacterBody2D>,
    cliff: &'a CliffHandle,
    space: Option<Gd<CanvasItem>>,
    level: Gd<Node>,
    animations: Animations,
}

impl<'a> Forecaster<'a> {
    pub fn new(crow: &'a Gd<CharacterBody2D>, cliff: &'a CliffHandle) -> Option<Self> {
        let level = crow.is_inside_tree().then(|| level_of(crow))??;
        Some(Self { crow, cliff, space: cliff.space(crow), animations: Animations::beneath(&level), level })
    }

    /// Only the bodies: which are lifts, and which may move.
    pub fn of_bodies(&self) -> Forecast {
        let (mut forecast, runtime) = (Forecast::default(), self.cliff.runtime.borrow());
        for (node, body, is_moving) in runtime.bodies().filter(|(node, ..)| self.is_in_the_way(node)) {
            let (lift, kind) = self.foresee(&runtime, &node, body, is_moving);
            forecast.lifts.extend(lift);
            forecast.unknowns.extend(kind.and_then(|kind| unknown(&node.upcast(), kind)));
        }
        forecast
    }

    /// The bodies, the shelves and the areas.
    pub fn of_level(&self) -> Forecast {
        let (mut forecast, runtime) = (self.of_bodies(), self.cliff.runtime.borrow());
        let animated = self.animations.nodes.keys().chain(self.animations.remotes.keys());
        let animated = animated.filter_map(|&id| Gd::<Node>::try_from_instance_id(id).ok());
        let carried = animated.filter(|node| !node.is_ancestor_of(self.crow)).flat_map(|node| tree::all_in(&node));
        let mut shelves: Vec<_> = carried.map(|node: Gd<Node2D>| node.instance_id()).collect();
        shelves.retain(|&node| runtime.is_shelf(node));
        shelves.extend(runtime.travelling_shelves());
        shelves.sort_unstable();
        shelves.dedup();
        let shelves = shelves.into_iter().filter_map(|id| Gd::try_from_instance_id(id).ok());
        forecast.unknowns.extend(shelves.filter_map(|shelf| unknown(&shelf, UnknownKind::Shelf)));

        for area in all_of::<Area2D>(&self.level).filter(|area| self.may_act(area)) {
            let trigger = self.target(&area.clone().upcast(), body_shapes::read(&area.clone().upcast()));
            forecast.unknowns.extend(trigger.and_then(|it| unknown(&area.upcast(), UnknownKind::Trigger(it))));
        }
        forecast
    }

    /// A node's shapes, with their motion if that can be told, and otherwise where they are.
    pub fn target(&self, node: &Gd<Node2D>, shapes: Vec<Collider>) -> Option<Target> {
        let pose = to_pose(Some(pose_in(node, self.space.as_ref()).filter(|it| it.is_finite() && !shapes.is_empty())?));
        Some(match motion::of(node, self.space.as_ref(), &self.animations).cycle {
            None => Target { shapes: shapes.iter().map(|shape| shape.placed(pose)).collect(), cycle: None },
            cycle => Target { shapes, cycle },
        })
    }

    /// `is_moving` is whether it has been seen to.
    fn foresee(
        &self,
        runtime: &CliffRuntime,
        node: &Gd<Node2D>,
        body: BodyId,
        is_moving: bool,
    ) -> (Option<Lift>, Option<UnknownKind>) {
        let (motion, terrain) =
            (motion::of(node, self.space.as_ref(), &self.animations), runtime.last_layout().terrain());
        let loops = motion.cycle.is_some();
        // In the editor a body rests wherever it was left.
        let cycle = motion.cycle.filter(|cycle| {
            terrain.count_on(body, u32::MAX) <= LARGEST_LIFT
                && (in_editor() || terrain.pose(body).is_some_and(|pose| cycle.passes(pose, 0, LIFT_SLACK)))
        });
        let is_kinematic = node.is_class("AnimatableBody2D") || node.is_class("CharacterBody2D");
        // A script above the crow too, or above tiles, is the level's, and could be anything's.
        let mut own =
            branch(node).take_while(|above| !above.is_ancestor_of(self.crow) && !node.is_class("TileMapLayer"));
        let has_script = node.get_script().is_some();
        let is_scripted = has_script || own.any(|node| node.get_script().is_some());
        let kind = if cycle.is_none() && (loops || motion.is_restless || is_moving || (is_kinematic && has_script)) {
            Some(UnknownKind::Moves(body))
        } else {
            (is_scripted || motion.may_stir || (is_kinematic && !loops)).then_some(UnknownKind::MayMove(body))
        };
        (cycle.map(|cycle| Lift { body, cycle }), kind)
    }

    /// Whether it is on the crow's mask, even with its shapes switched off.
    fn is_in_the_way(&self, node: &Gd<Node2D>) -> bool {
        let layers = match_class! { node.clone(),
            body @ CollisionObject2D => body.get_collision_layer(),
            tiles @ TileMapLayer => tiles.get_tile_set().map_or(0, |set| {
                (0..set.get_physics_layers_count()).fold(0, |all, at| all | set.get_physics_layer_collision_layer(at))
            }),
            _ => 0,
        };
        layers & self.crow.get_collision_mask() != 0
    }

    /// Whether an area sees the crow, and a script might hear of it.
    fn may_act(&self, area: &Gd<Area2D>) -> bool {
        let nodes = || [area.clone().upcast()].into_iter().chain(branch(area));
        area.get_collision_mask() & self.crow.get_collision_layer() != 0
            && world_of(area) == world_of(self.crow)
            && !nodes().any(|node| node.is_class("CrowController"))
            && (area.has_connections("body_entered") || nodes().any(|node| node.get_script().is_some()))
    }
}

/// The nodes above one, as far as its viewport.
fn branch(node: &Node) -> impl Iterator<Item = Gd<Node>> + use<> {
    tree::ancestors(node).take_while(|node| !node.is_class("Viewport"))
}

fn unknown(node: &Gd<Node>, kind: UnknownKind) -> Option<Unknown> {
    let is_inert = node.is_in_group(INERT) || branch(node).any(|node| node.is_in_group(INERT));
    (!is_inert).then(|| Unknown { id: rules_id(node.instance_id()), name: node.get_name().to_string(), kind })
}
