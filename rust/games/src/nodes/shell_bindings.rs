//! The player's bindings, to and from the input map.

use crate::rules::profile::{Bindings, Control};
use godot::classes::{
    InputEvent, InputEventJoypadButton, InputEventJoypadMotion, InputEventKey, InputEventMouseButton, InputMap, Os,
};
use godot::global::{JoyAxis, JoyButton, Key, MouseButton};
use godot::obj::EngineEnum;
use godot::prelude::*;

use super::words::tr;
use addon::climb::BINDINGS;

/// What the names of each game's actions start with. Two games may use one key.
const GAMES: [&str; 2] = ["crow_", "village_"];
const ANY_DEVICE: i32 = -1;
/// The engine tracks 32 events an action, and reports an error at every press of a further one.
const MOST_CONTROLS: usize = 16;

/// Adds the crow's actions, which otherwise exist only once a crow has.
pub fn supply() {
    for binding in &BINDINGS {
        binding.supply();
    }
}

/// The present bindings of the game that `action` belongs to.
pub fn of_game_with(action: &str) -> Option<Bindings> {
    supply();
    let game = GAMES.into_iter().find(|game| action.starts_with(game))?;
    let mut map = InputMap::singleton();
    let actions = map.get_actions();
    let read = |action: StringName| {
        (action.to_string(), map.action_get_events(&action).iter_shared().filter_map(control_of).collect())
    };
    let bindings = Bindings(actions.iter_shared().filter(|action| action.begins_with(game)).map(read).collect());
    bindings.0.contains_key(action).then_some(bindings)
}

/// Splits a file's bindings into those that can be used and those that cannot. An action keeps its default controls
/// if none that the file lists can be used.
pub fn split_usable(bindings: &Bindings) -> (Bindings, Bindings) {
    let (mut usable, mut unusable) = (Bindings::default(), Bindings::default());
    supply();
    for (action, controls) in &bindings.0 {
        let is_ours = is_game_action(action);
        let (mut known, mut rest): (Vec<_>, Vec<_>) =
            controls.iter().cloned().partition(|control| is_ours && event_of(control).is_some());
        rest.extend(known.drain(known.len().min(MOST_CONTROLS)..));
        if is_ours && (!known.is_empty() || controls.is_empty()) {
            usable.0.insert(action.clone(), known);
        }
        if !is_ours || !rest.is_empty() {
            unusable.0.insert(action.clone(), rest);
        }
    }
    (usable, unusable)
}

/// Adds each action that a file leaves out and whose default control it gives to another, without that control. A file
/// from before an action existed may have taken its key.
pub fn with_displaced(mut chosen: Bindings) -> Bindings {
    for game in GAMES {
        let theirs: Vec<_> = chosen.0.iter().filter(|(action, _)| action.starts_with(game)).collect();
        let taken: Vec<_> = theirs.iter().flat_map(|(_, controls)| controls.iter().cloned()).collect();
        let present = theirs.first().and_then(|(action, _)| of_game_with(action)).unwrap_or_default();
        for (action, mut controls) in present.0 {
            if controls.extract_if(.., |control| taken.contains(control)).count() > 0 {
                chosen.0.entry(action).or_insert(controls);
            }
        }
    }
    chosen
}

/// Why the first of these bindings cannot be used, as a sentence for the player.
pub fn first_fault(unusable: &Bindings) -> Option<String> {
    let (action, controls) = unusable.0.first_key_value()?;
    let unknown = |name: &str| tr("There is no {1} for {0}.", &[action, &format!("{name:.40}")]);
    Some(match controls.first().filter(|_| is_game_action(action)) {
        None => tr("There is no action \"{0}\".", &[&format!("{action:.40}")]),
        Some(Control::Unknown(text)) => unknown(text),
        Some(control) if event_of(control).is_none() => unknown(&format!("{control:?}")),
        Some(_) => tr("The action {0} has more than {1} controls.", &[action, &MOST_CONTROLS]),
    })
}

/// Whether one of the games has this action.
pub fn is_game_action(action: &str) -> bool {
    GAMES.iter().any(|game| action.starts_with(game)) && InputMap::singleton().has_action(action)
}

/// Gives these actions exactly these controls.
pub fn apply(bindings: &Bindings) {
    let mut map = InputMap::singleton();
    for (action, controls) in &bindings.0 {
        map.action_erase_events(action);
        controls.iter().filter_map(event_of).for_each(|event| map.action_add_event(action, &event));
    }
}

pub fn control_of(event: Gd<InputEvent>) -> Option<Control> {
    let number = |ord: i32| u8::try_from(ord).ok();
    let control = match_class! { event,
        key @ InputEventKey => {
            let code = if key.get_physical_keycode() == Key::NONE { key.get_keycode() } else { key.get_physical_keycode() };
            Control::Key(Os::singleton().get_keycode_string(code).to_string())
        },
        mouse @ InputEventMouseButton => Control::Mouse(number(mouse.get_button_index().ord())?),
        button @ InputEventJoypadButton => Control::Button(number(button.get_button_index().ord())?),
        stick @ InputEventJoypadMotion => {
            let lean = if stick.get_axis_value() < 0.0 { Control::AxisMinus } else { Control::AxisPlus };
            lean(number(stick.get_axis().ord())?)
        },
        _ => return None,
    };
    // What cannot be read back must not reach the file.
    event_of(&control).map(|_| control)
}

fn event_of(control: &Control) -> Option<Gd<InputEvent>> {
    let mut event: Gd<InputEvent> = match *control {
        Control::Key(ref name) => {
            let code = Os::singleton().find_keycode_from_string(name);
            // The engine also reads combinations, such as Shift+A, which no single press matches.
            if code == Key::NONE || name.contains('+') {
                return None;
            }
            let mut key = InputEventKey::new_gd();
            key.set_physical_keycode(code);
            key.upcast()
        }
        Control::Mouse(number) => {
            let mut mouse = InputEventMouseButton::new_gd();
            mouse.set_button_index(MouseButton::try_from_ord(number.into()).filter(|_| number > 0)?);
            // Any device would include a finger, which also arrives as a click.
            return Some(mouse.upcast());
        }
        Control::Button(number) => {
            let mut button = InputEventJoypadButton::new_gd();
            button.set_button_index(JoyButton::try_from_ord(below(number, JoyButton::MAX.ord())?)?);
            button.upcast()
        }
        Control::AxisMinus(number) | Control::AxisPlus(number) => {
            let mut stick = InputEventJoypadMotion::new_gd();
            stick.set_axis(JoyAxis::try_from_ord(below(number, JoyAxis::MAX.ord())?)?);
            stick.set_axis_value(if matches!(control, Control::AxisMinus(_)) { -1.0 } else { 1.0 });
            stick.upcast()
        }
        Control::Unknown(_) => return None,
    };
    event.set_device(ANY_DEVICE);
    Some(event)
}

fn below(number: u8, limit: i32) -> Option<i32> {
    Some(number.into()).filter(|&number| number < limit)
}
