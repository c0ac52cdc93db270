//! The crow as Godot's physics sees it: a box for areas to find, and a velocity for scripts to set.

use glam::DVec2;
use godot::classes::{CharacterBody2D, RectangleShape2D};
use godot::prelude::*;

use crate::bridge::vectors::{to_engine, to_rules};

/// The fastest that a script may throw a crow, in pixels a second.
const FASTEST: f32 = 1e7;

#[derive(Default)]
pub struct CrowBody {
    size: DVec2,
    /// The node's velocity as we left it.
    written: Vector2,
}

impl CrowBody {
    /// The box belongs to the body itself, so there is no child to save, copy or free.
    pub fn resize(&mut self, node: &Gd<CharacterBody2D>, size: DVec2) {
        if std::mem::replace(&mut self.size, size) == size {
            return;
        }
        let (mut node, mut shape) = (node.clone(), RectangleShape2D::new_gd());
        let (this, owners) = (node.clone().upcast::<Object>(), node.get_shape_owners());
        let mut owners = owners.as_slice().iter().map(|owner| owner.cast_unsigned());
        let owner = owners.find(|&owner| node.shape_owner_get_owner(owner).as_ref() == Some(&this));
        let owner = owner.unwrap_or_else(|| node.create_shape_owner(&this));
        shape.set_size(to_engine(size));
        node.shape_owner_clear_shapes(owner);
        node.shape_owner_set_transform(owner, Transform2D::IDENTITY.translated(Vector2::UP * shape.get_size() / 2.0));
        node.shape_owner_add_shape(owner, &shape);
    }

    /// The velocity that a script has set since the last look, if one has.
    #[inline]
    pub fn take_throw(&mut self, velocity: Vector2) -> Result<Option<DVec2>, String> {
        match std::mem::replace(&mut self.written, velocity) == velocity {
            true => Ok(None),
            false if velocity.length() <= FASTEST => Ok(Some(to_rules(velocity))),
            false => Err(format!("velocity must be finite, and at most {FASTEST} px/s")),
        }
    }

    /// Like [`show_velocity`](Self::show_velocity), when no script has run since [`take_throw`](Self::take_throw).
    #[inline]
    pub fn update_velocity(&mut self, node: &Gd<CharacterBody2D>, velocity: DVec2) {
        if self.written != to_engine(velocity) {
            self.show_velocity(node, velocity);
        }
    }

    #[inline]
    pub fn show_velocity(&mut self, node: &Gd<CharacterBody2D>, velocity: DVec2) {
        self.written = to_engine(velocity);
        node.clone().set_velocity(self.written);
    }
}
