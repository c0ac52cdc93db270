use crate::rules::profile::{Bindings, OpenProfile, Settings};
use crate::rules::stored::FIRST_LAYOUT;
use godot::classes::InputEvent;
use godot::prelude::*;

use super::shell_bindings as input_map;
use super::shell_profile_file::{Found, put_aside, read, read_or_set_aside};
use super::words::tr;
use addon::bridge::{files, signals};

/// Declares the class, with a property for each of these fields of [`Settings`].
macro_rules! profile_class {
    ($($field:ident: $kind:ty),* $(,)?) => {
        pastey::paste! {
            /// The settings, rebound controls and best times of the two games, and the file that keeps them.
            #[derive(GodotClass)]
            #[class(init)]
            pub struct ShellProfile {
                base: Base<RefCounted>,
                profile: OpenProfile,
                /// What each rebound action had before.
                defaults: Bindings,
                /// Nothing while there is a file that must not be written over.
                path: Option<GString>,
                $(
                    #[var(get, set)]
                    $field: PhantomVar<$kind>,
                )*
            }

            #[godot_api]
            impl ShellProfile {
                /// A setting or a binding has changed. It comes later in the same frame.
                #[signal]
                fn changed();

                $(
                    #[func]
                    fn [<get_ $field>](&self) -> $kind {
                        Stored::to_script(&self.profile.current.settings.$field)
                    }

                    #[func]
                    fn [<set_ $field>](&mut self, value: $kind) {
                        self.choose(Settings { $field: Stored::from_script(value), ..self.profile.current.settings.clone() });
                    }
                )*
            }
        }
    };
}

profile_class! {
    master_volume: f64,
    effects_volume: f64,
    ambience_volume: f64,
    full_screen: bool,
    look_sensitivity: f64,
    invert_x: bool,
    invert_y: bool,
    touch_size: f64,
    left_handed: bool,
    captions: bool,
    reduced_motion: bool,
    quality: GString,
    measured_hunt_quality: GString,
    measured_climb_quality: GString,
    difficulty: GString,
    cliff_seed: i64,
    night: i64,
}

/// A setting's type, and the type that scripts see it as.
trait Stored<Seen> {
    fn to_script(&self) -> Seen;
    fn from_script(seen: Seen) -> Self;
}

impl<T: Copy> Stored<T> for T {
    fn to_script(&self) -> T {
        *self
    }

    fn from_script(seen: T) -> T {
        seen
    }
}

impl Stored<GString> for String {
    fn to_script(&self) -> GString {
        self.into()
    }

    fn from_script(seen: GString) -> Self {
        seen.to_string()
    }
}

#[godot_api(secondary)]
impl ShellProfile {
    /// Reads the file, if there is one, and saves there from now on. One that cannot be used is set aside and the
    /// defaults apply. Returns what the player should be told, or nothing.
    #[func]
    fn open(&mut self, path: GString) -> GString {
        let before = (self.profile.current.settings.clone(), self.rebound_actions());
        self.restore_defaults();
        // Another copy may be setting the same file aside, so a bad one is read again under the lock.
        let found = read(&path).map(Found::usable).unwrap_or_else(|_| {
            let _lock = files::lock(&path);
            read_or_set_aside(&path)
        });
        self.profile = OpenProfile::new(found.profile.unwrap_or_default());
        let (usable, unusable) = input_map::split_usable(&self.profile.current.bindings);
        self.bind(&input_map::with_displaced(usable));
        if before != (self.profile.current.settings.clone(), self.rebound_actions()) {
            self.announce();
        }
        let notice = input_map::first_fault(&unusable).map_or(found.notice, |fault| {
            let kept = tr("{0} has a binding that is kept, but not used.", &[&path.get_file()]);
            GString::from(&format!("{kept} {fault}"))
        });
        self.path = found.is_writable.then_some(path);
        notice
    }

    /// Adds this copy's changes to the file, which is replaced whole or not at all. What another running copy has saved
    /// is kept. Returns what the player should be told, or nothing.
    #[func]
    fn save(&mut self) -> GString {
        let Some(path) = self.path.clone() else { return GString::new() };
        self.save_to(&path).unwrap_or_else(|error| GString::from(&tr("Nothing was saved ({0}).", &[&error])))
    }

    /// Renames a file that cannot be used. Returns `moved`, and a `notice` for the player that includes the sentence `why`.
    #[func]
    fn set_aside(path: GString, why: GString) -> VarDictionary {
        let (moved, notice) = put_aside(&path, &why.to_string());
        vdict! { "moved" => moved, "notice" => &notice }
    }

    /// Returns the win's place among the best times on this layout of the course, counted from 1, or 0 if it is too slow
    /// to keep.
    #[func]
    fn record(&mut self, course: GString, seconds: f64, #[opt(default = FIRST_LAYOUT)] layout: u32) -> i64 {
        if let Some(Ok(Some(on_disk))) = self.path.as_ref().map(read) {
            self.profile.learn_wins(&on_disk.best_times);
        }
        let place = self.profile.current.best_times.add(&course.to_string(), layout, seconds);
        place.map_err(|cause| godot_error!("ShellProfile: {cause}")).ok().flatten().unwrap_or_default() as i64
    }

    /// The times on this layout of the course, quickest first.
    #[func]
    fn best_times(&self, course: GString, #[opt(default = FIRST_LAYOUT)] layout: u32) -> PackedFloat64Array {
        self.profile.current.best_times.of(&course.to_string(), layout).into()
    }

    /// Adds the actions that otherwise exist only once their game has started.
    #[func]
    fn supply_actions() {
        input_map::supply();
    }

    /// Whether an event is a control that can be bound.
    #[func]
    fn can_bind(event: Option<Gd<InputEvent>>) -> bool {
        event.and_then(input_map::control_of).is_some()
    }

    /// Binds a key, button or stick to one of a game's actions. Returns the action that lost it, or nothing.
    #[func]
    fn rebind(&mut self, action: GString, event: Option<Gd<InputEvent>>) -> GString {
        let action = action.to_string();
        let (Some(mut game), Some(control)) = (input_map::of_game_with(&action), event.and_then(input_map::control_of))
        else {
            godot_error!("ShellProfile: rebind takes one of the games' actions, and a key, button or stick");
            return GString::new();
        };
        let loser = game.rebind(&action, &control);
        game.0.retain(|name, _| *name == action || Some(name) == loser.as_ref());
        let before = self.rebound_actions();
        self.bind(&game);
        if before != self.rebound_actions() {
            self.announce();
        }
        let (_, mut unusable) = input_map::split_usable(&self.profile.current.bindings);
        for (action, mut controls) in game.0 {
            controls.extend(unusable.0.remove(&action).unwrap_or_default());
            self.profile.current.bindings.0.insert(action, controls);
        }
        loser.as_ref().map(GString::from).unwrap_or_default()
    }

    /// Puts back the controls that the games come with.
    #[func]
    fn reset_bindings(&mut self) {
        let stored = self.profile.current.bindings.clone();
        self.restore_defaults();
        if stored != self.profile.current.bindings {
            self.announce();
        }
    }
}

impl ShellProfile {
    fn restore_defaults(&mut self) {
        if !self.defaults.0.is_empty() {
            input_map::supply();
        }
        input_map::apply(&std::mem::take(&mut self.defaults));
        self.profile.current.bindings.0.retain(|action, _| !input_map::is_game_action(action));
    }

    /// The actions whose controls are not their default ones.
    fn rebound_actions(&self) -> Bindings {
        let rebound = self.defaults.0.iter().filter_map(|(action, default)| {
            let controls = input_map::of_game_with(action)?.0.remove(action)?;
            (controls != *default).then(|| (action.clone(), controls))
        });
        Bindings(rebound.collect())
    }

    fn save_to(&mut self, path: &GString) -> Result<GString, files::FileError> {
        let _lock = files::lock(path)?;
        let found = read_or_set_aside(path);
        if found.is_writable {
            let merged = match found.profile {
                Some(on_disk) => self.profile.merge_into(on_disk),
                None => self.profile.current.clone(),
            };
            files::write(path, merged.to_ron().as_bytes())?;
            self.profile.mark_saved();
        }
        Ok(found.notice)
    }

    fn choose(&mut self, settings: Settings) {
        match settings.check() {
            Err(cause) => godot_error!("ShellProfile: {cause}"),
            Ok(()) if settings == self.profile.current.settings => {}
            Ok(()) => {
                self.profile.current.settings = settings;
                self.announce();
            }
        }
    }

    fn bind(&mut self, changes: &Bindings) {
        for action in changes.0.keys() {
            let present = input_map::of_game_with(action).and_then(|mut game| game.0.remove(action));
            self.defaults.0.entry(action.clone()).or_insert(present.unwrap_or_default());
        }
        input_map::apply(changes);
    }

    fn announce(&self) {
        signals::post_once(self.base().instance_id(), "changed");
    }
}
