//! Showing a stalker: where its nodes stand between two steps.

use glam::{DAffine3, DVec2, DVec3};
use godot::prelude::*;

use crate::bridge::Link;
use crate::bridge::vectors::to_engine;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Pose {
    pub position: DVec3,
    pub facing: DVec2,
}

/// Blends a stalker's steps, and remembers what its nodes were last told.
#[derive(Default)]
pub struct PoseBlender {
    before: Pose,
    shown: Pose,
    /// It got where it is without passing between.
    jumped: bool,
}

impl PoseBlender {
    /// Takes the pose to blend from, and returns how far that is from the last.
    #[inline]
    pub fn begin_step(&mut self, pose: Pose) -> f64 {
        std::mem::replace(&mut self.before, pose).position.distance(pose.position)
    }

    /// Has the next move go straight to `pose`.
    pub fn jump_to(&mut self, pose: Pose) {
        (self.before, self.shown, self.jumped) = (pose, pose, true);
    }

    /// Moves what it remembers, as the level moves under the stalker.
    pub fn carry(&mut self, motion: DAffine3) {
        self.before.position = motion.transform_point3(self.before.position);
    }

    /// Notes that the brain's node has moved with its parent.
    pub fn carry_node(&mut self, motion: DAffine3) {
        // No facing is zero, so the next move sets that again.
        self.shown = Pose { position: motion.transform_point3(self.shown.position), facing: DVec2::ZERO };
    }

    /// Whether something else has moved the brain's node, which is now `at`.
    #[inline]
    pub fn was_moved(&self, at: Vector3) -> bool {
        // A parent's transform rounds what was written, and more so far from the origin.
        !self.jumped && at.distance_squared_to(to_engine(self.shown.position)) > 1e-6 + at.length_squared() * 1e-11
    }

    /// The move that shows a share of the way to `pose`.
    #[inline]
    pub fn show(&mut self, mut pose: Pose, blend: f64, nodes: [Link<Node3D>; 2]) -> Move {
        if blend < 1.0 && pose != self.before {
            pose.position = self.before.position.lerp(pose.position, blend);
            pose.facing = self.before.facing.lerp(pose.facing, blend).normalize_or(pose.facing);
        }
        let jumped = std::mem::take(&mut self.jumped);
        let turned = std::mem::replace(&mut self.shown, pose).facing != pose.facing || jumped;
        Move { nodes, pose, turned, jumped }
    }
}

/// What is to be done to a brain's node and its body.
pub struct Move {
    nodes: [Link<Node3D>; 2],
    pose: Pose,
    turned: bool,
    jumped: bool,
}

impl crate::bridge::Effect for Move {
    /// Moving a node can run a script, which may free either.
    #[inline]
    fn apply(mut self, _: &Gd<Node>) {
        for link in &mut self.nodes {
            match link.object_mut().filter(|node| node.is_inside_tree()) {
                Some(node) if self.turned => stand(node, self.pose),
                Some(node) => node.set_global_position(to_engine(self.pose.position)),
                None => {}
            }
            if self.jumped {
                link.peek_mut().into_iter().for_each(|node| node.reset_physics_interpolation());
            }
        }
    }
}

/// The way -Z points, in x and z.
pub fn facing_of(basis: Basis) -> DVec2 {
    -DVec2::new(basis.col_c().x.into(), basis.col_c().z.into())
}

/// Stands a node upright, with -Z the way it faces. It keeps its scale.
pub fn stand(node: &mut Node3D, pose: Pose) {
    let (basis, Vector2 { x, y: z }) = (node.get_global_basis(), to_engine(pose.facing));
    let across = basis.col_a().length().copysign(basis.determinant());
    let basis = Basis::from_cols(
        Vector3::new(-z, 0.0, x) * across,
        Vector3::UP * basis.col_b().length(),
        Vector3::new(-x, 0.0, -z) * basis.col_c().length(),
    );
    if basis.is_finite() {
        node.set_global_transform(Transform3D::new(basis, to_engine(pose.position)));
    }
}
