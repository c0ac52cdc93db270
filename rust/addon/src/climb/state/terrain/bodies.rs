//! Keeps the copy of one physics body up to date.

use climb::terrain::{BodyId, Bounds, Collider, ColliderId, Terrain};
use godot::classes::CollisionObject2D;
use godot::prelude::*;

use crate::bridge::Link;
use crate::bridge::vectors::to_rules;
use crate::climb::queries::body_shapes;

pub struct BodyCopy {
    node: Link<CollisionObject2D>,
    body: BodyId,
    shapes: Vec<Collider>,
    stamp: Option<body_shapes::Stamp>,
    colliders: Vec<ColliderId>,
    /// Of all its shapes, those that are switched off too.
    bounds: Bounds,
}

impl BodyCopy {
    pub fn new(node: Gd<CollisionObject2D>, body: BodyId, terrain: &mut Terrain) -> Self {
        let (shapes, colliders, bounds) = (Vec::new(), Vec::new(), Bounds::around([]));
        let mut copy = Self { node: node.into(), body, shapes, stamp: None, colliders, bounds };
        copy.refresh(terrain, None);
        copy
    }

    /// Compares its shapes, if it lies in an area of its own coordinates or there is none.
    #[inline]
    pub fn refresh(&mut self, terrain: &mut Terrain, area: Option<Rect2>) {
        if area.is_some_and(|area| !self.bounds.meets(&Bounds::around([area.position, area.end()].map(to_rules)))) {
            return;
        }
        let before = std::mem::replace(&mut self.stamp, self.node.peek().and_then(body_shapes::stamp));
        if before.is_some() && before == self.stamp {
            return;
        }
        let Some(shapes) = self.node.peek().map(body_shapes::read).filter(|shapes| *shapes != self.shapes) else {
            return;
        };
        self.colliders.drain(..).for_each(|id| terrain.remove_collider(id));
        self.colliders.extend(shapes.iter().filter_map(|shape| terrain.add_collider(self.body, shape.clone())));
        self.bounds = Bounds::around(shapes.iter().flat_map(|shape| shape.points.iter().copied()));
        self.shapes = shapes;
    }
}
