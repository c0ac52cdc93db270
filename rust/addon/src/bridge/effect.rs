//! What is to be done to the engine once a node's state is no longer borrowed.

use std::fmt::Display;

use godot::obj::WithBaseField;
use godot::prelude::*;

use super::errors::refuse;
use super::threads;

/// Anything that can run a script, such as moving a node or logging an error.
pub trait Effect {
    /// Does it, on behalf of the node whose state returned it.
    fn apply(self, node: &Gd<Node>);

    /// Whether it is known to do nothing, so that the node need not be opened for it.
    fn is_nothing(&self) -> bool {
        false
    }
}

impl Effect for () {
    fn apply(self, _: &Gd<Node>) {}

    fn is_nothing(&self) -> bool {
        true
    }
}

impl<E: Effect> Effect for Option<E> {
    fn apply(self, node: &Gd<Node>) {
        self.into_iter().for_each(|effect| effect.apply(node));
    }

    fn is_nothing(&self) -> bool {
        self.iter().all(E::is_nothing)
    }
}

impl<E: Effect> Effect for Vec<E> {
    fn apply(self, node: &Gd<Node>) {
        self.into_iter().for_each(|effect| effect.apply(node));
    }
}

impl<A: Effect, B: Effect> Effect for (A, B) {
    fn apply(self, node: &Gd<Node>) {
        self.0.apply(node);
        self.1.apply(node);
    }

    fn is_nothing(&self) -> bool {
        self.0.is_nothing() && self.1.is_nothing()
    }
}

/// A refusal is reported as the node's error.
impl<E: Effect, Cause: Display> Effect for Result<E, Cause> {
    fn apply(self, node: &Gd<Node>) {
        match self {
            Ok(effect) => effect.apply(node),
            Err(cause) => refuse(node, cause),
        }
    }

    fn is_nothing(&self) -> bool {
        self.as_ref().is_ok_and(E::is_nothing)
    }
}

/// Calls a method of the node later in this frame, when it is not busy with its children. Outside the tree it does
/// nothing, so the node must also call that method as it enters.
pub struct Later<T>(pub fn(&mut T));

impl<T: WithBaseField + Inherits<Node>> Effect for Later<T> {
    fn apply(self, node: &Gd<Node>) {
        if node.is_inside_tree() {
            threads::defer_in_tree(node.instance_id(), self.0);
        }
    }
}

/// Calls a method of the node at once, if it is in the tree.
pub struct Now<T>(pub fn(&mut T));

impl<T: WithBaseField + Inherits<Node>> Effect for Now<T> {
    fn apply(self, node: &Gd<Node>) {
        if let Some(mut node) = node.is_inside_tree().then(|| node.clone().try_cast::<T>().ok()).flatten() {
            self.0(&mut node.bind_mut());
        }
    }
}
