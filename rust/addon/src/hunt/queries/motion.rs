//! How a node has moved since it was last looked at.

use glam::{DAffine3, DMat3};
use godot::prelude::*;

use crate::bridge::vectors::to_rules;
use crate::bridge::{Link, node_with_id};

/// Follows one node at a time, such as whatever somebody stands on.
#[derive(Default)]
pub struct MotionWatch {
    id: Option<u64>,
    node: Link<Node3D>,
    placed: Option<Transform3D>,
}

/// The node that a watch last looked at, and where it was. Keep one only while nothing can move.
#[derive(Default)]
pub struct LastLook(Option<u64>, Option<Transform3D>);

impl MotionWatch {
    /// Follows the node with this id from now on.
    #[inline]
    pub fn follow(&mut self, id: Option<u64>) {
        if self.id != id {
            *self = Self { id, node: id.and_then(node_with_id).into(), placed: None };
            self.motion();
        }
    }

    pub fn node(&self) -> Option<&Gd<Node3D>> {
        self.node.peek()
    }

    /// What takes a point that moves with the node from where it was to where it is, if it has moved.
    #[inline]
    pub fn motion(&mut self) -> Option<DAffine3> {
        self.motion_after(&mut LastLook::default())
    }

    /// The same, for one of many watches that mostly follow the same node, which is then asked only once.
    #[inline]
    pub fn motion_after(&mut self, last: &mut LastLook) -> Option<DAffine3> {
        if last.0 != self.id {
            *last = LastLook(
                self.id,
                self.node.object().filter(|it| it.is_inside_tree()).map(Node3D::get_global_transform),
            );
        }
        let now = last.1;
        let (before, now) = std::mem::replace(&mut self.placed, now).zip(now).filter(|(before, now)| before != now)?;
        let [before, now] = [before, now].map(|Transform3D { basis, origin }| {
            let [x, y, z] = basis.to_cols().map(to_rules);
            DAffine3::from_mat3_translation(DMat3::from_cols(x, y, z), to_rules(origin))
        });
        let is_sound = |placed: &DAffine3| {
            placed.is_finite()
                && (1e-9..1e9).contains(&placed.matrix3.determinant().abs())
                && placed.translation.length() < 1e9
        };
        (is_sound(&before) && is_sound(&now)).then(|| now * before.inverse())
    }
}
