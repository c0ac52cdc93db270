//! Finds the nodes that are terrain, and follows them as they come, go and move.

use std::collections::BTreeMap;

use climb::terrain::{BodyId, SKIN, Terrain};
use glam::DAffine2;
use godot::classes::{CanvasItem, CollisionObject2D, TileMapLayer};
use godot::prelude::*;

use super::bodies::BodyCopy;
use super::inbox::Inbox;
use super::tiles::TileCopy;
use crate::bridge::{Link, in_editor, tree};
use crate::climb::queries::cliff_transform::{inverse, pose_in, to_pose};

/// A body that has moved in two of so many ticks is on the move.
const RECENT_TICKS: u64 = 30;

enum Copy {
    Tiles(Box<TileCopy>),
    Body(BodyCopy),
}

struct Source {
    node: Link<Node2D>,
    body: BodyId,
    /// Its global transform when its pose was last worked out.
    global: Option<Transform2D>,
    /// From the rules' coordinates to its own. There is none while it is squashed flat.
    to_local: Option<Transform2D>,
    /// Where the node is.
    pose: DAffine2,
    /// The last two ticks in which it moved, the latest first.
    moved_in: [Option<u64>; 2],
    /// Before this tick a replay moves its copy, which does not follow the node.
    lent_until: u64,
    copy: Copy,
}

/// The terrain of one 2D world, in the coordinates of one node.
pub struct TerrainReader {
    world: Option<InstanceId>,
    /// The nodes that have entered the tree or been given a shape.
    arrivals: Inbox,
    sources: BTreeMap<InstanceId, Source>,
    space_transform: Transform2D,
    /// The body whose shapes were last compared though no crow was near it.
    turn: Option<InstanceId>,
    /// The physics tick in which it last followed the nodes.
    tick: u64,
}

impl TerrainReader {
    /// Starts with what is already in the world of `crow`, which is in the tree.
    pub fn open(crow: &CanvasItem, terrain: &mut Terrain) -> Self {
        let arrivals = Inbox::listen(crow.get_tree().upcast(), "node_added", |arguments| {
            let node = arguments.first()?.try_to::<Gd<Node>>().ok()?;
            let is_shape = node.is_class("CollisionShape2D") || node.is_class("CollisionPolygon2D");
            let node = if is_shape { node.get_parent()? } else { node };
            (node.is_class("TileMapLayer") || node.is_class("PhysicsBody2D")).then(|| node.instance_id())
        });
        let (sources, space_transform) = Default::default();
        let mut reader = Self { world: world_of(crow), arrivals, sources, space_transform, turn: None, tick: 0 };
        let mut open = Vec::from_iter(level_of(crow));
        while let Some(node) = open.pop() {
            // The layers of a `TileMap` are its internal children.
            open.extend(node.get_children_ex().include_internal(true).done().iter_shared());
            reader.admit(node, terrain);
        }
        reader
    }

    pub fn is_for_world_of(&self, crow: &CanvasItem) -> bool {
        self.world == world_of(crow)
    }

    pub fn body_of(&self, node: InstanceId) -> Option<BodyId> {
        self.sources.get(&node).map(|source| source.body)
    }

    pub fn node_of(&self, body: BodyId) -> Option<InstanceId> {
        self.sources.iter().find(|(_, source)| source.body == body).map(|(&node, _)| node)
    }

    /// Each node, its body, and whether it is on the move.
    pub fn bodies(&self) -> impl Iterator<Item = (Gd<Node2D>, BodyId, bool)> {
        self.sources.values().filter_map(|source| {
            let is_moving = source.moved_in[1].is_some_and(|tick| tick + RECENT_TICKS >= self.tick) && !in_editor();
            Some((source.node.get()?, source.body, is_moving))
        })
    }

    /// Leaves some bodies to a replay, for this tick and the next. `wants` is given each body and its node's pose.
    pub fn lend(&mut self, mut wants: impl FnMut(BodyId, DAffine2) -> Option<bool>) {
        for source in self.sources.values_mut() {
            if let Some(is_lent) = wants(source.body, source.pose) {
                source.lent_until = if is_lent { self.tick + 2 } else { 0 };
            }
        }
    }

    /// Whether there is nothing to compare.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.sources.is_empty()
    }

    pub fn close(self, terrain: &mut Terrain) {
        self.sources.values().for_each(|source| terrain.remove_body(source.body));
    }

    /// Follows the nodes. `space` gives the rules their coordinates, which with none are the canvas's.
    #[inline]
    pub fn follow(&mut self, tick: u64, space: impl FnOnce() -> Option<Gd<CanvasItem>>, terrain: &mut Terrain) {
        self.tick = tick;
        for node in self.arrivals.take().into_iter().filter_map(|id| Gd::try_from_instance_id(id).ok()) {
            self.admit(node, terrain);
        }
        if self.sources.is_empty() {
            return;
        }
        let space = space();
        let space_transform = space.as_ref().map(|space| space.get_global_transform()).unwrap_or_default();
        let space_moved = std::mem::replace(&mut self.space_transform, space_transform) != space_transform;
        self.sources.retain(|_, source| {
            let Some(node) = source.node.peek().filter(|node| node.is_inside_tree()) else {
                terrain.remove_body(source.body);
                return false;
            };
            let last = source.global.replace(node.get_global_transform());
            if last != source.global || space_moved {
                let pose = pose_in(node, space.as_ref());
                source.to_local = pose.and_then(inverse);
                let pose = to_pose(pose.filter(|_| source.to_local.is_some()));
                let has_moved = !std::mem::replace(&mut source.pose, pose).abs_diff_eq(pose, SKIN) && last.is_some();
                if has_moved && source.moved_in[0] != Some(tick) {
                    source.moved_in = [Some(tick), source.moved_in[0]];
                }
            }
            if tick >= source.lent_until {
                terrain.move_body(source.body, source.pose);
            }
            true
        });

        // A shape that grows from far off is found in its turn.
        let later = self.turn.and_then(|turn| self.sources.range(turn..).nth(1));
        self.turn = later.or(self.sources.first_key_value()).map(|(&id, _)| id);
        if let Some(Source { copy: Copy::Body(body), .. }) = self.turn.and_then(|id| self.sources.get_mut(&id)) {
            body.refresh(terrain, None);
        }
    }

    /// Compares the tiles and shapes in an area of the rules' coordinates, or with none all of them.
    #[inline]
    pub fn refresh(&mut self, terrain: &mut Terrain, area: Option<Rect2>) {
        for source in self.sources.values_mut() {
            let Some(to_local) = source.to_local else { continue };
            match (&mut source.copy, area.map(|area| to_local * area)) {
                (_, Some(area)) if !area.is_finite() => {}
                (Copy::Tiles(tiles), area) => tiles.refresh(terrain, area),
                (Copy::Body(body), area) => body.refresh(terrain, area),
            }
        }
    }

    fn admit(&mut self, node: Gd<Node>, terrain: &mut Terrain) {
        let (id, is_wanted) = (node.instance_id(), node.is_inside_tree() && is_terrain(&node));
        let Some(node) = node.try_cast::<Node2D>().ok().filter(|node| is_wanted && world_of(node) == self.world) else {
            return self.sources.remove(&id).into_iter().for_each(|source| terrain.remove_body(source.body));
        };
        if let Some(source) = self.sources.get_mut(&id) {
            if let Copy::Body(body) = &mut source.copy {
                body.refresh(terrain, None);
            }
            return;
        }
        // It is nowhere until `follow` has placed it.
        let body = terrain.add_body(to_pose(None));
        let copy = match (node.clone().try_cast::<TileMapLayer>(), node.clone().try_cast::<CollisionObject2D>()) {
            (Ok(layer), _) => Copy::Tiles(Box::new(TileCopy::new(layer, body, terrain))),
            (_, Ok(solid)) => Copy::Body(BodyCopy::new(solid, body, terrain)),
            _ => return,
        };
        let (global, to_local, moved_in, lent_until) = Default::default();
        let pose = to_pose(None);
        self.sources.insert(id, Source { node: node.into(), body, global, to_local, pose, moved_in, lent_until, copy });
    }
}

/// Many games make their moving platforms of `CharacterBody2D`. A crow is one too, but neither it nor what it carries is
/// in any crow's way.
fn is_terrain(node: &Gd<Node>) -> bool {
    ["TileMapLayer", "StaticBody2D", "CharacterBody2D"].iter().any(|&class| node.is_class(class))
        && !tree::ancestors(node).chain([node.clone()]).any(|node| node.is_class("CrowController"))
}

/// The node beneath which the level of a crow in the tree is looked for.
pub fn level_of(crow: &CanvasItem) -> Option<Gd<Node>> {
    if in_editor() { crow.get_viewport().map(Gd::upcast) } else { crow.get_tree().get_root().map(Gd::upcast) }
}

pub fn world_of(item: &CanvasItem) -> Option<InstanceId> {
    item.get_world_2d().map(|world| world.instance_id())
}
