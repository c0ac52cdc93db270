//! The bodies and their colliders, as they come, go and move.

use std::collections::VecDeque;

use glam::{DAffine2, DVec2};
use slotmap::{SlotMap, new_key_type};

use super::grid::{Bounds, Grid};
use super::solid::{Collider, Solid};

new_key_type! {
    /// Names a body of one terrain. It is never reused.
    pub struct BodyId;
    /// Names a collider of one terrain. It is never reused.
    pub struct ColliderId;
}

/// Every body may move this many times between two steps of a crow.
const MOVES_KEPT_PER_BODY: usize = 32;
/// A body with more colliders than this is listed anew when it moves. Scaled down, it may have them all in one cell.
const MOST_SHIFTED: usize = 256;
/// A collider that reaches farther from the origin than this many pixels stops nothing.
const FARTHEST: f64 = 1e9;

#[derive(Clone, Debug)]
struct Body {
    pose: DAffine2,
    /// It may still list some that were taken away.
    colliders: Vec<ColliderId>,
    removed: usize,
}

/// Colliders, grouped in bodies that move as one.
#[derive(Clone, Debug, Default)]
pub struct Terrain {
    bodies: SlotMap<BodyId, Body>,
    solids: SlotMap<ColliderId, (BodyId, Solid)>,
    grid: Grid<ColliderId>,
    /// Each with the revision that it made, and the pose that it left.
    latest_moves: VecDeque<(u64, BodyId, DAffine2)>,
    revision: u64,
}

impl Terrain {
    /// Adds a body with no colliders.
    pub fn add_body(&mut self, pose: DAffine2) -> BodyId {
        self.bodies.insert(Body { pose, colliders: Vec::new(), removed: 0 })
    }

    /// Moves, turns or scales a body.
    pub fn move_body(&mut self, id: BodyId, pose: DAffine2) {
        let Some(from) = self.place_body(id, pose) else { return };
        self.revision += 1;
        if self.latest_moves.len() >= self.bodies.len() * MOVES_KEPT_PER_BODY {
            self.latest_moves.pop_front();
        }
        self.latest_moves.push_back((self.revision, id, from));
    }

    /// Puts a body somewhere as if it had always been there. Returns the pose that it left, if that is another.
    pub(crate) fn place_body(&mut self, id: BodyId, pose: DAffine2) -> Option<DAffine2> {
        let body = self.bodies.get_mut(id).filter(|body| body.pose != pose)?;
        let is_large = body.colliders.len() > MOST_SHIFTED;
        if is_large {
            let bounds = body.colliders.iter().filter_map(|&collider| listed(&self.solids.get(collider)?.1));
            self.grid.remove_all(bounds, |collider| self.solids[collider].0 == id);
        }
        for &collider in &body.colliders {
            if let Some((_, solid)) = self.solids.get_mut(collider) {
                let from = listed(solid).filter(|_| !is_large);
                *solid = Solid::new(solid.collider.clone(), pose);
                self.grid.shift(from, listed(solid), collider);
            }
        }
        Some(std::mem::replace(&mut body.pose, pose))
    }

    /// Forgets the moves made since a revision, and leaves the bodies where they are.
    pub(crate) fn rewind(&mut self, revision: u64) {
        while self.latest_moves.pop_back_if(|entry| entry.0 > revision).is_some() {}
        self.revision = revision;
    }

    pub(super) fn note_change(&mut self) {
        self.revision += 1;
    }

    /// Takes a body away, with its colliders.
    pub fn remove_body(&mut self, id: BodyId) {
        let body = self.bodies.remove(id);
        self.remove_colliders(body.into_iter().flat_map(|body| body.colliders));
    }

    /// Where a body is, unless it has been taken away.
    pub fn pose(&self, id: BodyId) -> Option<DAffine2> {
        self.bodies.get(id).map(|body| body.pose)
    }

    /// Gives a body a collider, unless the body has been taken away.
    pub fn add_collider(&mut self, body: BodyId, collider: Collider) -> Option<ColliderId> {
        let Body { pose, colliders, .. } = self.bodies.get_mut(body)?;
        let solid = Solid::new(collider, *pose);
        let bounds = listed(&solid);
        let id = self.solids.insert((body, solid));
        bounds.inspect(|&bounds| self.grid.insert(bounds, id));
        colliders.push(id);
        self.revision += 1;
        Some(id)
    }

    /// Takes a collider away.
    pub fn remove_collider(&mut self, id: ColliderId) {
        self.take(id).inspect(|&bounds| self.grid.remove(bounds, id));
    }

    /// Takes many away, in a time that does not grow with how close together they are.
    pub fn remove_colliders(&mut self, ids: impl IntoIterator<Item = ColliderId>) {
        let bounds: Vec<_> = ids.into_iter().filter_map(|id| self.take(id)).collect();
        self.grid.remove_all(bounds.into_iter(), |id| !self.solids.contains_key(id));
    }

    /// Takes a collider out of all but the grid, and returns the bounds that it is listed by there.
    fn take(&mut self, id: ColliderId) -> Option<Bounds> {
        let (body, solid) = self.solids.remove(id)?;
        self.revision += 1;
        if let Some(body) = self.bodies.get_mut(body) {
            body.removed += 1;
            if body.removed * 2 > body.colliders.len() {
                body.colliders.retain(|&id| self.solids.contains_key(id));
                body.removed = 0;
            }
        }
        listed(&solid)
    }

    /// How many colliders it has.
    pub fn len(&self) -> usize {
        self.solids.len()
    }

    /// Whether it has no colliders.
    pub fn is_empty(&self) -> bool {
        self.solids.is_empty()
    }

    /// Whether any collider is on one of these layers.
    pub fn has_any_on(&self, mask: u32) -> bool {
        self.solids(mask).next().is_some()
    }

    /// How many times a collider has come, gone or moved.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub(crate) fn solids(&self, mask: u32) -> impl Iterator<Item = &Solid> {
        let solids = self.solids.values().map(|(_, solid)| solid);
        solids.filter(move |solid| solid.collider.layers & mask != 0 && listed(solid).is_some())
    }

    pub(crate) fn solids_of(&self, body: BodyId, mask: u32) -> impl Iterator<Item = &Solid> {
        let ids = self.bodies.get(body).into_iter().flat_map(|body| &body.colliders);
        ids.filter_map(|&id| Some(&self.solids.get(id)?.1)).filter(move |solid| solid.collider.layers & mask != 0)
    }

    /// How many colliders a body has on these layers.
    pub fn count_on(&self, body: BodyId, mask: u32) -> usize {
        self.solids_of(body, mask).count()
    }

    /// Visits the colliders on these layers that overlap `area`, in no order, and some of them more than once.
    #[inline]
    pub(crate) fn visit<'a>(&'a self, area: Bounds, mask: u32, mut visit: impl FnMut(BodyId, &'a Solid)) {
        if !self.is_empty() {
            self.grid.visit(area, |id| {
                let (body, solid) = &self.solids[id];
                if solid.collider.layers & mask != 0 {
                    visit(*body, solid);
                }
            });
        }
    }

    /// Each move made since a revision: its body, and the pose that it left. The latest comes first.
    pub(crate) fn moves_since(&self, revision: u64) -> impl Iterator<Item = (BodyId, DAffine2)> {
        self.latest_moves.iter().rev().take_while(move |entry| entry.0 > revision).map(|&(_, body, from)| (body, from))
    }

    /// How far the part of a body that was at `point` has gone since the body had the pose `from`.
    pub(crate) fn travel(&self, body: BodyId, from: DAffine2, point: DVec2) -> DVec2 {
        match self.pose(body) {
            Some(pose) if pose.matrix2 == from.matrix2 => pose.translation - from.translation,
            Some(pose) if from.matrix2.determinant().is_normal() => {
                pose.transform_point2(from.inverse().transform_point2(point)) - point
            }
            _ => DVec2::ZERO,
        }
    }
}

fn listed(solid: &Solid) -> Option<Bounds> {
    let Bounds { min, max } = solid.bounds;
    [min, max].iter().all(|corner| corner.abs().cmple(DVec2::splat(FARTHEST)).all()).then_some(solid.bounds)
}
