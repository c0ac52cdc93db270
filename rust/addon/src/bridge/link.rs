//! References to nodes that may be freed.

use godot::obj::Bounds;
use godot::obj::bounds::DeclEngine;
use godot::prelude::*;

/// A reference to a node that a script may free at any time.
pub struct Link<T: GodotClass>(Option<Gd<T>>);

impl<T: GodotClass> Link<T> {
    /// The node, unless there is none or it has been freed.
    #[inline]
    pub fn get(&self) -> Option<Gd<T>> {
        self.peek().cloned()
    }

    /// Like [`get`](Self::get), without the cost of a second handle.
    #[inline]
    pub fn peek(&self) -> Option<&Gd<T>> {
        self.0.as_ref().filter(|node| node.is_instance_valid())
    }

    /// Like [`peek`](Self::peek), for calls that change the node.
    #[inline]
    pub fn peek_mut(&mut self) -> Option<&mut Gd<T>> {
        self.0.as_mut().filter(|node| node.is_instance_valid())
    }
}

/// gdext checks a `Gd` each time that it is dereferenced, and again in each call. These save the first, for several calls.
impl<T: GodotClass + Bounds<Declarer = DeclEngine>> Link<T> {
    /// As [`peek`](Self::peek).
    #[inline]
    pub fn object(&self) -> Option<&T> {
        self.peek().map(|node| &**node)
    }

    /// As [`peek_mut`](Self::peek_mut).
    #[inline]
    pub fn object_mut(&mut self) -> Option<&mut T> {
        self.peek_mut().map(|node| &mut **node)
    }
}

/// What the rules call a node.
pub fn rules_id(node: InstanceId) -> u64 {
    node.to_i64().cast_unsigned()
}

/// The node with this [`rules_id`], unless it has been freed.
pub fn node_with_id<T: GodotClass>(id: u64) -> Option<Gd<T>> {
    Gd::try_from_instance_id(InstanceId::try_from_i64(id.cast_signed())?).ok()
}

impl<T: GodotClass> Default for Link<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: GodotClass> Clone for Link<T> {
    fn clone(&self) -> Self {
        Self(self.get())
    }
}

impl<T: GodotClass> From<Option<Gd<T>>> for Link<T> {
    fn from(node: Option<Gd<T>>) -> Self {
        Self(node)
    }
}

impl<T: GodotClass> From<Gd<T>> for Link<T> {
    fn from(node: Gd<T>) -> Self {
        Self(Some(node))
    }
}
