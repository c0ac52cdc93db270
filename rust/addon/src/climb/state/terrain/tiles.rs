//! Keeps the copy of one `TileMapLayer` up to date.
//!
//! The engine sends no signal when a cell is set. So the cells round each crow are compared in every tick, and all of
//! them before a search.

use std::collections::HashMap;

use climb::terrain::{BodyId, CellMap, Collider, ColliderId, Terrain};
use godot::classes::TileMapLayer;
use godot::classes::tile_set::TileShape;
use godot::prelude::*;

use super::inbox::Inbox;
use crate::bridge::Link;
use crate::bridge::vectors::to_rules;
use crate::climb::queries::tile_shapes::{self, TileKind};

/// With more cells than this to compare, it is quicker to read them all at once.
const MOST_COMPARED: i64 = 4096;

pub struct TileCopy {
    layer: Link<TileMapLayer>,
    body: BodyId,
    /// The layer's properties or its tile set have changed.
    changed: Inbox,
    kinds: HashMap<TileKind, Vec<Collider>>,
    cells: CellMap<(i32, i32), (TileKind, Vec<ColliderId>)>,
    /// What `cells` was read from, until a cell is found to differ.
    data: Option<PackedByteArray>,
    /// It has a tile set with a physics layer. A layer of scenery costs nothing.
    collides: bool,
    /// The size of a cell, if they are in rows and columns.
    square: Option<Vector2>,
}

impl TileCopy {
    pub fn new(layer: Gd<TileMapLayer>, body: BodyId, terrain: &mut Terrain) -> Self {
        let id = layer.instance_id();
        let changed = Inbox::listen(layer.clone().upcast(), "changed", move |_| Some(id));
        let (kinds, cells) = Default::default();
        let mut copy =
            Self { layer: layer.into(), body, changed, kinds, cells, data: None, collides: false, square: None };
        copy.read_again(terrain);
        copy
    }

    /// Compares the cells in an area of the layer, or with none all of them.
    #[inline]
    pub fn refresh(&mut self, terrain: &mut Terrain, area: Option<Rect2>) {
        if !self.changed.take().is_empty() {
            return self.read_again(terrain);
        }
        let Some(layer) = self.layer.peek().filter(|_| self.collides) else { return };
        let Some(area) = area else { return self.compare_all(terrain) };
        // gdext checks that a node is alive each time that its `Gd` is dereferenced.
        let layer: &TileMapLayer = layer;
        let [first, last] = match self.square {
            Some(size) => [area.position, area.end()].map(|corner| (corner / size).floor().to_vector2i()),
            None => cells_around(layer, area),
        };
        let span = |from: i32, to: i32| i64::from(to) - i64::from(from) + 1;
        if span(first.x, last.x).saturating_mul(span(first.y, last.y)) > MOST_COMPARED {
            return self.compare_all(terrain);
        }
        let cells = (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| Vector2i::new(x, y)));
        let found = cells.map(|cell| (cell, tile_shapes::kind_at(layer, cell)));
        for (cell, kind) in found.filter(|&(cell, kind)| self.kind(cell) != kind).collect::<Vec<_>>() {
            self.set(terrain, cell, kind);
            self.data = None;
        }
    }

    fn kind(&self, cell: Vector2i) -> Option<TileKind> {
        self.cells.get(&cell.to_tuple()).map(|cell| cell.0)
    }

    fn read_again(&mut self, terrain: &mut Terrain) {
        let Some(layer) = self.layer.get() else { return };
        let set = layer.get_tile_set().filter(|set| set.get_physics_layers_count() > 0);
        self.collides = set.is_some();
        let square = set.filter(|set| set.get_tile_shape() == TileShape::SQUARE);
        self.square = square.map(|set| set.get_tile_size().to_vector2());
        terrain.remove_colliders(self.cells.drain().flat_map(|(_, cell)| cell.1));
        (self.kinds, self.data) = Default::default();
        if self.collides {
            self.compare_all(terrain);
        }
    }

    fn compare_all(&mut self, terrain: &mut Terrain) {
        let Some(data) = self.layer.peek().map(|layer| layer.get_tile_map_data_as_array()) else { return };
        if self.data.as_ref().is_some_and(|known| known.as_slice() == data.as_slice()) {
            return;
        }
        let mut count = 0;
        for (cell, kind) in tile_shapes::cells_in(data.as_slice()) {
            count += 1;
            if self.kind(cell) != Some(kind) {
                self.set(terrain, cell, Some(kind));
            }
        }
        if count != self.cells.len() {
            let kept: CellMap<_, _> =
                tile_shapes::cells_in(data.as_slice()).map(|(at, _)| (at.to_tuple(), ())).collect();
            let erased = self.cells.extract_if(|cell, _| !kept.contains_key(cell));
            terrain.remove_colliders(erased.flat_map(|(_, cell)| cell.1));
        }
        self.data = Some(data);
    }

    fn set(&mut self, terrain: &mut Terrain, cell: Vector2i, kind: Option<TileKind>) {
        self.cells
            .remove(&cell.to_tuple())
            .into_iter()
            .flat_map(|old| old.1)
            .for_each(|id| terrain.remove_collider(id));
        let Some((kind, layer)) = kind.zip(self.layer.peek()) else { return };
        let shapes =
            self.kinds.entry(kind).or_insert_with(|| tile_shapes::colliders_of(layer, kind).unwrap_or_default());
        let offset = to_rules(layer.map_to_local(cell));
        let added =
            shapes.iter().filter_map(|shape| terrain.add_collider(self.body, Collider { offset, ..shape.clone() }));
        self.cells.insert(cell.to_tuple(), (kind, added.collect()));
    }
}

/// The first and last of the cells that cover an area, in a layer whose rows or columns are staggered.
fn cells_around(layer: &TileMapLayer, area: Rect2) -> [Vector2i; 2] {
    let ways = [Vector2::ZERO, Vector2::RIGHT, Vector2::DOWN, Vector2::ONE];
    let corners = ways.map(|way| layer.local_to_map(area.position + area.size * way));
    let [least, most] = [Vector2i::coord_min, Vector2i::coord_max].map(|end| corners.into_iter().fold(corners[0], end));
    let widen = |cell: Vector2i, by| Vector2i::new(cell.x.saturating_add(by), cell.y.saturating_add(by));
    [widen(least, -1), widen(most, 1)]
}
