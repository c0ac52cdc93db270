//! What the player is doing, asked once a tick for every crow.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::{Rc, Weak};

use climb::Input;
use glam::DVec2;
use godot::classes::{self, InputMap};
use godot::prelude::*;

use super::input_actions::BINDINGS;

/// The names of a crow's actions, in the order of [`BINDINGS`]. An empty one is not read.
pub type ActionNames = [StringName; 7];

pub struct PlayerInput {
    actions: ActionNames,
    /// An action that we added. If it is gone, a script has reloaded the input map.
    added: OnceCell<StringName>,
    /// The last answer, and its tick.
    polled: Cell<Option<(u64, Input)>>,
}

impl PlayerInput {
    /// Also adds the actions that the project lacks.
    pub fn hold(actions: &ActionNames) -> Rc<Self> {
        thread_local!(static HELD: RefCell<Vec<Weak<PlayerInput>>> = RefCell::default());
        let input = HELD.with_borrow_mut(|held| {
            held.retain(|input| input.strong_count() > 0);
            held.iter().filter_map(Weak::upgrade).find(|input| input.actions == *actions).unwrap_or_else(|| {
                let input = Rc::new(Self { actions: actions.clone(), added: OnceCell::new(), polled: Cell::default() });
                held.push(Rc::downgrade(&input));
                input
            })
        });
        input.supply_actions();
        input
    }

    /// What the player is doing in this tick.
    #[inline]
    pub fn read(&self, tick: u64) -> Input {
        let known = self.polled.get().filter(|&(polled, _)| polled == tick).unwrap_or_else(|| (tick, self.poll()));
        self.polled.set(Some(known));
        known.1
    }

    /// The buttons that are down at this moment.
    pub fn buttons_down(&self) -> Input {
        let [.., hop, peck, menu] = &self.actions;
        let down =
            |action| InputMap::singleton().has_action(action) && classes::Input::singleton().is_action_pressed(action);
        Input { hop: down(hop), peck: down(peck), menu: down(menu), ..Input::default() }
    }

    /// The names of its actions.
    pub fn actions(&self) -> &ActionNames {
        &self.actions
    }

    fn supply_actions(&self) {
        for (binding, action) in BINDINGS.iter().zip(&self.actions) {
            if !action.is_empty() && binding.supply_as(action) {
                self.added.get_or_init(|| action.clone());
            }
        }
    }

    fn poll(&self) -> Input {
        if self.added.get().is_some_and(|action| !InputMap::singleton().has_action(action)) {
            self.supply_actions();
        }
        let [left, right, up, down, hop, peck, menu] = &self.actions;
        let devices = classes::Input::singleton();
        let pressed = |action: &StringName| !action.is_empty() && devices.is_action_just_pressed(action);
        let held = |action: &StringName| if action.is_empty() { 0.0 } else { devices.get_action_strength(action) };
        let mut direction = DVec2::new((held(right) - held(left)).into(), (held(down) - held(up)).into());
        if direction.y == 0.0 {
            // A tap that was over before this tick still pulls up or lets go.
            direction.y = f64::from(pressed(down)) - f64::from(pressed(up));
        }
        Input { direction, hop: pressed(hop), hop_released: held(hop) == 0.0, peck: pressed(peck), menu: pressed(menu) }
    }
}
