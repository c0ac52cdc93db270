//! The state behind a `CrowCliff`, which its shelves, its food and its crows also hold.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::rc::{Rc, Weak};

use climb::saved::Part;
use climb::terrain::{BodyId, Lift};
use climb::{Cliff, CrowTuning, Food, FoodId, Round, Shelf, ShelfId};
use glam::DAffine2;
use godot::classes::{CanvasItem, Engine};
use godot::prelude::*;

use super::terrain::TerrainReader;
use crate::bridge::{Link, Shared, in_editor, signals};
use crate::climb::queries::cliff_transform::parent_item;

/// A shelf that has been moved this many times in play is taken to travel.
const MOVES_OF_A_TRAVELLER: u32 = 8;

/// A shelf or a food.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PieceId {
    Shelf(ShelfId),
    Food(FoodId),
}

/// What a node puts on the cliff.
pub enum Piece {
    Shelf(Shelf),
    Food(Food),
}

/// What a crow or a piece holds of its cliff. With no cliff, a crow uses a layout that has only terrain.
#[derive(Clone, Default)]
pub struct CliffHandle {
    pub node: Link<Node2D>,
    pub runtime: Shared<CliffRuntime>,
}

impl CliffHandle {
    /// For a crow in the tree that has no cliff. Those with one parent share one copy of the terrain.
    pub fn without_cliff(crow: &CanvasItem) -> Self {
        thread_local!(static SHARED: RefCell<HashMap<Option<InstanceId>, Weak<RefCell<CliffRuntime>>>> = RefCell::default());
        let space = parent_item(crow).map(|item| item.instance_id()).or(crow.get_viewport().map(|it| it.instance_id()));
        SHARED.with_borrow_mut(|shared| {
            shared.retain(|_, runtime| runtime.strong_count() > 0);
            let runtime = shared.get(&space).and_then(Weak::upgrade).unwrap_or_default();
            shared.insert(space, Rc::downgrade(&runtime));
            Self { node: Link::default(), runtime }
        })
    }

    /// The node in whose coordinates a crow's rules run.
    pub fn space(&self, crow: &CanvasItem) -> Option<Gd<CanvasItem>> {
        self.node.get().filter(|cliff| cliff.is_inside_tree()).map(Gd::upcast).or_else(|| parent_item(crow))
    }

    /// Brings all the terrain up to date for a crow in the tree.
    pub fn read_terrain(&self, crow: &CanvasItem) {
        self.runtime.borrow_mut().read_in_tick = None;
        self.read_terrain_in(crow, Engine::singleton().get_physics_frames(), || None);
        self.runtime.borrow_mut().read_in_tick = None;
    }

    /// Does so in one area, or with none everywhere. The bodies' places are read once in a tick.
    #[inline]
    pub fn read_terrain_in(&self, crow: &CanvasItem, tick: u64, area: impl FnOnce() -> Option<Rect2>) {
        let CliffRuntime { layout, reader, read_in_tick, .. } = &mut *self.runtime.borrow_mut();
        let terrain = layout.terrain_mut();
        let reader = reader.get_or_insert_with(|| TerrainReader::open(crow, terrain));
        if read_in_tick.replace(tick) != Some(tick) {
            reader.follow(tick, || self.space(crow), terrain);
        }
        if !reader.is_empty() {
            reader.refresh(terrain, area());
        }
    }

    /// Forgets the terrain, if a crow has entered the tree in another world.
    pub fn check_world(&self, crow: &CanvasItem) {
        let CliffRuntime { layout, reader, read_in_tick, .. } = &mut *self.runtime.borrow_mut();
        if let Some(reader) = reader.take_if(|reader| !reader.is_for_world_of(crow)) {
            reader.close(layout.terrain_mut());
        }
        *read_in_tick = None;
    }
}

/// The pieces that a round has touched, each with its [`CliffRuntime::wear`].
type Wear = BTreeMap<PieceId, f64>;

#[derive(Default)]
pub struct CliffRuntime {
    layout: Cliff,
    pieces: HashMap<InstanceId, PieceId>,
    nodes: BTreeMap<PieceId, InstanceId>,
    /// These left the tree. One that is back before the next step was only being reparented.
    leaving: BTreeSet<InstanceId>,
    /// By each local crow's place in the order in which they came. The first is shown.
    rounds: BTreeMap<u64, Wear>,
    /// How many times each shelf has been moved in play.
    shifts: BTreeMap<InstanceId, u32>,
    arrivals: u64,
    moves: u64,
    revision: u64,
    /// From the first time that a crow needs it.
    reader: Option<TerrainReader>,
    read_in_tick: Option<u64>,
}

impl CliffRuntime {
    /// The layout as it stands.
    #[inline]
    pub fn layout(&mut self) -> &Cliff {
        while let Some(node) = self.leaving.pop_first() {
            self.set(node, None);
        }
        &self.layout
    }

    /// How many times a piece or a collider has come, gone or changed.
    pub fn revision(&self) -> u64 {
        self.revision + self.layout.terrain().revision()
    }

    /// How many times the cliff itself has moved.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    pub fn note_move(&mut self) {
        self.moves += 1;
    }

    /// Adds or changes a node's piece, or with none takes it away.
    pub fn set(&mut self, node: InstanceId, piece: Option<Piece>) -> Option<PieceId> {
        self.revision += 1;
        self.leaving.remove(&node);
        let (before, layout) = (self.pieces.remove(&node), &mut self.layout);
        before.map(|id| self.nodes.remove(&id));
        let mut id = before.filter(|_| piece.is_some());
        match (before, piece) {
            (Some(PieceId::Shelf(id)), Some(Piece::Shelf(shelf))) => {
                if layout.shelf(id).is_some_and(|old| old.top != shelf.top) && !in_editor() {
                    let shifts = self.shifts.entry(node).or_default();
                    *shifts = shifts.saturating_add(1);
                }
                layout.set_shelf(id, shelf);
            }
            (Some(PieceId::Food(id)), Some(Piece::Food(food))) => layout.set_food(id, food),
            (_, Some(Piece::Shelf(shelf))) => id = Some(PieceId::Shelf(layout.add_shelf(shelf))),
            (_, Some(Piece::Food(food))) => id = Some(PieceId::Food(layout.add_food(food))),
            (Some(PieceId::Shelf(id)), None) => {
                self.shifts.remove(&node);
                layout.remove_shelf(id);
            }
            (Some(PieceId::Food(id)), None) => layout.remove_food(id),
            (None, None) => {}
        }
        self.pieces.extend(id.map(|id| (node, id)));
        self.nodes.extend(id.map(|id| (id, node)));
        id
    }

    pub fn enable_shelf(&mut self, id: ShelfId, on: bool) {
        self.revision += 1;
        self.layout.enable_shelf(id, on);
    }

    /// Takes a node's piece away at the next step, unless it is put back first.
    pub fn release(&mut self, node: InstanceId) {
        self.leaving.insert(node);
        // With no crow there is no next step, and freed pieces would pile up.
        if self.leaving.len().is_power_of_two() {
            let freed: Vec<_> = self.leaving.iter().copied().filter(|node| !node.lookup_validity()).collect();
            freed.into_iter().for_each(|node| _ = self.set(node, None));
        }
    }

    pub fn node_of(&self, piece: PieceId) -> Option<InstanceId> {
        self.nodes.get(&piece).copied()
    }

    pub fn node_of_part(&self, part: Part) -> Option<InstanceId> {
        match part {
            Part::Shelf(id) => self.node_of(PieceId::Shelf(id)),
            Part::Food(id) => self.node_of(PieceId::Food(id)),
            Part::Body(id) => self.reader.as_ref()?.node_of(id),
        }
    }

    pub fn part_of(&self, node: InstanceId) -> Option<Part> {
        match self.pieces.get(&node) {
            Some(&PieceId::Shelf(id)) => Some(Part::Shelf(id)),
            Some(&PieceId::Food(id)) => Some(Part::Food(id)),
            None => self.reader.as_ref()?.body_of(node).map(Part::Body),
        }
    }

    pub fn is_shelf(&self, node: InstanceId) -> bool {
        matches!(self.pieces.get(&node), Some(PieceId::Shelf(_)))
    }

    /// The shelves that have been seen to travel.
    pub fn travelling_shelves(&self) -> impl Iterator<Item = InstanceId> {
        self.shifts.iter().filter(|(_, shifts)| **shifts >= MOVES_OF_A_TRAVELLER).map(|(&node, _)| node)
    }

    /// See [`TerrainReader::bodies`].
    pub fn bodies(&self) -> impl Iterator<Item = (Gd<Node2D>, BodyId, bool)> {
        self.reader.iter().flat_map(TerrainReader::bodies)
    }

    /// Leaves lifts to a replay for a tick. Those that `keeps` refuses, given the node's pose, go back to their nodes.
    pub fn lend_lifts(&mut self, lifts: &mut Vec<Lift>, keeps: impl Fn(&Lift, DAffine2) -> bool) {
        let Some(reader) = &mut self.reader else { return lifts.clear() };
        reader.lend(|body, pose| {
            let index = lifts.iter().position(|lift| lift.body == body)?;
            let is_kept = keeps(&lifts[index], pose);
            if !is_kept {
                lifts.remove(index);
            }
            Some(is_kept)
        });
    }

    pub fn run_lifts(&mut self, lifts: &[Lift], step: i64) {
        self.layout.terrain_mut().run_lifts(lifts, step);
    }

    /// The layout as [`layout`](Self::layout) last gave it.
    pub fn last_layout(&self) -> &Cliff {
        &self.layout
    }

    pub fn shelf_node(&self, id: ShelfId) -> Option<Gd<Node2D>> {
        Gd::try_from_instance_id(self.node_of(PieceId::Shelf(id))?).ok()
    }

    /// What a message calls a shelf.
    pub fn name_of(&self, id: ShelfId) -> String {
        self.shelf_node(id).map_or_else(|| "a shelf".to_owned(), |shelf| shelf.get_name().to_string())
    }

    /// What the first local crow's round has done to a piece: 0 is nothing, 1 is fallen or eaten, and a shaking crumble
    /// is in between.
    pub fn wear(&self, piece: PieceId) -> f64 {
        self.rounds.values().next().and_then(|wear| wear.get(&piece)).copied().unwrap_or_default()
    }

    /// Gives a crow its place in the order.
    pub fn admit(&mut self) -> u64 {
        self.arrivals += 1;
        self.arrivals
    }

    /// Takes what a crow's round has done, or none if that crow is no longer a local one here. Each piece that now
    /// shows differently posts `changed`.
    pub fn show_round(&mut self, arrival: u64, round: Option<(&Round, &CrowTuning)>) {
        let is_shown = self.rounds.keys().next().is_none_or(|&first| arrival <= first);
        let before = is_shown.then(|| self.marks());
        match round {
            Some((round, tuning)) => self.rounds.insert(arrival, wear_of(round, tuning)),
            None => self.rounds.remove(&arrival),
        };
        for (piece, _) in before.iter().flat_map(|before| before ^ &self.marks()) {
            self.node_of(piece).into_iter().for_each(|node| signals::post_once(node, "changed"));
        }
    }

    /// The shown round's pieces, and whether each is gone.
    fn marks(&self) -> BTreeSet<(PieceId, bool)> {
        self.rounds.values().take(1).flatten().map(|(&piece, &wear)| (piece, wear == 1.0)).collect()
    }
}

fn wear_of(round: &Round, tuning: &CrowTuning) -> Wear {
    let shelves = round.shaking().chain(round.fallen().iter().copied());
    let shelves = shelves.map(|id| (PieceId::Shelf(id), round.crumbling(tuning, id)));
    shelves.chain(round.eaten().iter().map(|&id| (PieceId::Food(id), 1.0))).collect()
}
