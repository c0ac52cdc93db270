//! A node whose running state is one struct behind one borrow.

use std::cell::RefCell;
use std::rc::{Rc, Weak};
use std::thread::LocalKey;

use godot::obj::WithBaseField;
use godot::prelude::*;

use super::effect::Effect;
use super::threads;

/// State that other nodes may hold too, as a director holds its stalkers'.
pub type Shared<T> = Rc<RefCell<T>>;

/// The one `T` that all who ask through `slot` share. It is dropped with its last holder, so that nothing of the
/// engine's outlives the engine.
pub fn one_for_all<T>(slot: &'static LocalKey<RefCell<Weak<T>>>, make: impl FnOnce() -> T) -> Rc<T> {
    let held = slot.with_borrow(Weak::upgrade).unwrap_or_else(|| Rc::new(make()));
    slot.set(Rc::downgrade(&held));
    held
}

/// A class declared by [`node_class!`](crate::node_class). Every call from a script reaches its state through
/// [`ask`](Self::ask) or [`change`](Self::change), which keep it to the main thread.
pub trait RuntimeNode: WithBaseField<Base: Inherits<Node>> + Inherits<Node> {
    /// Its running state.
    type Runtime;

    /// That state, for the node's own notifications and for other nodes.
    fn runtime(&self) -> &Shared<Self::Runtime>;

    /// Answers a question that needs nothing done to the engine. From the wrong thread the answer is the default.
    #[inline]
    fn ask<R: Default>(&self, question: impl FnOnce(&mut Self::Runtime, &Gd<Self::Base>) -> R) -> R {
        if !threads::may_call(self, || Rc::strong_count(self.runtime()) > 1) {
            return R::default();
        }
        question(&mut self.runtime().borrow_mut(), &self.base())
    }

    /// Changes the state, and applies what that returns once neither the state nor the node is borrowed.
    #[inline]
    fn change<E: Effect>(&mut self, change: impl FnOnce(&mut Self::Runtime, &Gd<Self::Base>) -> E) {
        if let Some(effect) = self.ask(|runtime, node| Some(change(runtime, node))).filter(|it| !it.is_nothing()) {
            let node = self.base().clone().upcast::<Node>();
            let _open = self.base_mut();
            effect.apply(&node);
        }
    }
}
