//! `StalkerBrain`: its properties, signals and methods, and how it joins a hunt.

#![allow(non_snake_case, reason = "gdext names the getter of a `_button` with two underscores")]

use std::rc::Rc;

use glam::DVec2;
use godot::classes::notify::Node3DNotification;
use godot::classes::{AudioStream, Path3D};
use godot::prelude::*;
use godot::register::info::PropertyInfo;
use stalker::NavigationSettings;
use tuning::Tunable;

use super::hunt_director::HuntDirector;
use crate::bridge::vectors::{check_point, to_engine, to_rules};
use crate::bridge::{Effect, Later, RuntimeNode, Shared, accept, in_editor, temporary, threads, tree, tuned_class};
use crate::hunt::editor::warnings;
use crate::hunt::looks;
use crate::hunt::queries::body;
use crate::hunt::state::hunt_runtime::HuntRuntime;
use crate::hunt::state::stalker_pose::{Pose, facing_of, stand};
use crate::hunt::state::stalker_runtime::StalkerRuntime;
use crate::sound::speaker::{SoundSettings, check_volume, offer_buses};

const HEIGHT_OFFSET: Tunable = Tunable { name: "path_height_offset", min: -1000.0, max: 1000.0 };
const AWARENESS: Tunable = Tunable { name: "awareness", min: 0.0, max: 1.0 };
const HOLD: Tunable = Tunable { name: "the time of a hold", min: 0.0, max: 1e9 };
const CONTAINER_SIGNALS: &[&str] = &["child_order_changed", "tree_entered", "tree_exited"];
const STAND_IN: &str = "StandIn";

stalker::brain_tunables!(tuned_class {
    /// One stalker: it patrols, investigates, chases, searches and withdraws. Its transform is the stalker's.
    ///
    /// The nearest [HuntDirector] above it gives it its senses. With none it runs by itself, on what
    /// [method see] and [method hear] tell it. It follows the navigation map, and walks straight where there is none.
    #[class(tool, init, base = Node3D)]
    pub struct StalkerBrain(Node3D, StalkerRuntime);

    properties {
        /// An inactive stalker stands still, senses nothing and does not count in the hunt.
        #[export]
        active: bool {
            get_active(stalker) => stalker.is_active();
            set_active(stalker, active: bool) => (stalker.set_active(active), Later(Self::fit_speakers));
        }
        /// The loop that it patrols. With none, it keeps to the spot where it was placed.
        #[export]
        round_path: Option<Gd<Path3D>> {
            get_round_path(stalker) => stalker.round_path();
            _assign_round_path(stalker, path: Option<Gd<Path3D>>, node) =>
                watch(node, stalker.replace_round_path(path.clone()), path, &["curve_changed"]);
            [set_round_path calls _assign_round_path]
        }
        /// Whether it turns back at each end of its round, and does not loop.
        #[export]
        round_there_and_back: bool {
            get_round_there_and_back(stalker) => stalker.rules().brain.walks_there_and_back();
            set_round_there_and_back(stalker, on: bool) => stalker.rules_mut().brain.walk_there_and_back(on);
        }
        /// The first Node3D child of this node is moved as the body, facing -Z. With none, the body is a model placed
        /// beneath the brain, or else a stand-in. The body may be swapped at any time.
        #[export]
        body_container: Option<Gd<Node3D>> {
            get_body_container(stalker) => stalker.body_container();
            _assign_body_container(stalker, container: Option<Gd<Node3D>>, node) =>
                watch(node, stalker.replace_body_container(container.clone()), container, CONTAINER_SIGNALS);
            [set_body_container calls _assign_body_container]
        }
        /// The navigation layers that it may walk on.
        #[export(flags_3d_navigation)]
        navigation_layers: i64 {
            get_navigation_layers(stalker) => stalker.navigation().layers.into();
            set_navigation_layers(stalker, layers: i64) =>
                stalker.set_navigation(NavigationSettings { layers: layers as u32, ..stalker.navigation() });
        }
        /// The physics layers that it stands on and cannot pass, whatever the navigation mesh says.
        #[export(flags_3d_physics)]
        collision_mask: i64 {
            get_collision_mask(stalker) => stalker.navigation().collision_mask.into();
            set_collision_mask(stalker, mask: i64) =>
                stalker.set_navigation(NavigationSettings { collision_mask: mask as u32, ..stalker.navigation() });
        }
        /// How far below the navigation mesh it walks. At 0 it walks on the colliders beneath it.
        #[export(range = (-2.0, 2.0, 0.001, or_greater, or_less, suffix = "m"))]
        path_height_offset: f64 {
            get_path_height_offset(stalker) => stalker.navigation().height_offset;
            set_path_height_offset(stalker, offset: f64) => HEIGHT_OFFSET
                .check(offset)
                .map(|_| stalker.set_navigation(NavigationSettings { height_offset: offset, ..stalker.navigation() }));
        }

        /// What it is doing: patrol, investigate, chase, search or withdraw. Read-only, but for a
        /// [MultiplayerSynchronizer]: a brain that is sent this stops playing, and shows what it is sent.
        state: StringName {
            get_state(stalker) => stalker.state().name().into();
            set_state(stalker, state: StringName) => stalker.receive_state(&state.to_string());
        }
        /// Whether [method hold] has stopped it. Read-only.
        held: bool [no_set] { is_held(stalker) => stalker.rules().brain.is_held(); }
        /// How far it has got toward noticing a player, from 0 to 1. At 1 it chases. Read-only, as [member state] is.
        awareness: f64 {
            get_awareness(stalker) => stalker.awareness();
            set_awareness(stalker, awareness: f64) => AWARENESS.check(awareness).map(|it| stalker.receive_awareness(it));
        }
        /// The player whom it is chasing, or null. Read-only.
        target: Option<Gd<Node3D>> [no_set] { get_target(stalker) => stalker.target(); }
        /// The body that it moves, or its stand-in. Read-only.
        body: Option<Gd<Node3D>> [no_set] {
            get_body(stalker, node) => stalker.body().or_else(|| temporary::find(node, STAND_IN));
        }
        /// How it is moving, in metres a second. Read-only.
        velocity: Vector3 [no_set] { get_velocity(stalker) => to_engine(stalker.velocity()); }
    }
    then {
        /// Whether it breathes and drags its hem while it is active.
        #[export_group(name = "Sound")]
        #[export]
        sound_enabled: bool {
            get_sound_enabled(stalker) => stalker.sounds().settings.enabled;
            set_sound_enabled(stalker, enabled: bool) => edit_sound(stalker, |it| it.enabled = enabled);
        }
        /// The audio bus that it plays on. One that the project lacks counts as Master.
        #[export]
        bus: StringName {
            get_bus(stalker) => stalker.sounds().settings.bus.clone();
            set_bus(stalker, bus: StringName) => edit_sound(stalker, |it| it.bus = bus);
        }
        /// Plays in place of its own breath, over and over.
        #[export]
        breath_stream: Option<Gd<AudioStream>> {
            get_breath_stream(stalker) => stalker.sounds().settings.speakers[0].stream.clone();
            set_breath_stream(stalker, stream: Option<Gd<AudioStream>>) =>
                edit_sound(stalker, |it| it.speakers[0].stream = stream);
        }
        /// How loud the breath is. Zero silences it.
        #[export(range = (0.0, 2.0, 0.01))]
        breath_volume: f64 {
            get_breath_volume(stalker) => stalker.sounds().settings.speakers[0].volume;
            set_breath_volume(stalker, volume: f64) =>
                check_volume("breath_volume", volume).map(|_| edit_sound(stalker, |it| it.speakers[0].volume = volume));
        }
        /// Plays in place of its own drag, once for each step.
        #[export]
        drag_stream: Option<Gd<AudioStream>> {
            get_drag_stream(stalker) => stalker.sounds().settings.speakers[1].stream.clone();
            set_drag_stream(stalker, stream: Option<Gd<AudioStream>>) =>
                edit_sound(stalker, |it| it.speakers[1].stream = stream);
        }
        /// How loud the drag is. Zero silences it.
        #[export(range = (0.0, 2.0, 0.01))]
        drag_volume: f64 {
            get_drag_volume(stalker) => stalker.sounds().settings.speakers[1].volume;
            set_drag_volume(stalker, volume: f64) =>
                check_volume("drag_volume", volume).map(|_| edit_sound(stalker, |it| it.speakers[1].volume = volume));
        }
    }
    fields {
        /// The hunt that steps it, while it is in the tree.
        hunt: Option<Shared<HuntRuntime>>,
    }
    impl {
        /// It went from one [member state] to another.
        #[signal]
        fn state_changed(from: StringName, to: StringName);
        /// This collider has stopped it. It counts as unable to get nearer until the way clears.
        #[signal]
        fn blocked(collider: Gd<Object>);
        /// It caught this player.
        #[signal]
        fn caught(player: Gd<Node3D>);
        /// It is about to cross this navigation link. Call [method hold] to make time for an animation.
        #[signal]
        fn link_reached(link: Gd<Object>);
        /// It got to where [method go_to] sent it, or as near as it can.
        #[signal]
        fn arrived();
    }
});

#[godot_api(secondary)]
impl StalkerBrain {
    /// Moves it to a global point at once. It goes on with what it was doing.
    #[func]
    pub fn warp(&mut self, point: Vector3) {
        let Some(position) = accept(&self.base(), check_point("warp", point)) else { return };
        if !self.base().is_inside_tree() {
            self.base_mut().set_position(point);
        } else if in_editor() {
            self.base_mut().set_global_position(point);
        } else {
            self.change(|stalker, _| (stalker.warp(position, None), stalker.show(1.0)));
        }
    }

    /// Sends it to a global point at its patrol speed, whatever it was doing. Whatever it senses on the way cancels that.
    #[func]
    pub fn go_to(&mut self, point: Vector3) {
        self.change(|stalker, _| {
            check_point("go_to", point).map(|point| (stalker.settle(), stalker.rules_mut().brain.go_to(point)))
        });
    }

    /// Stops it for this many seconds, in which it senses and catches nobody. Zero ends a hold.
    #[func]
    pub fn hold(&mut self, seconds: f64) {
        self.change(|stalker, _| {
            HOLD.check(seconds).map(|_| (stalker.settle(), stalker.rules_mut().brain.hold(seconds)))
        });
    }

    /// Shows it its quarry at a global point, which starts or holds a chase. That lasts one step, so
    /// call it on every physics tick while the quarry is in view.
    #[func]
    pub fn see(&mut self, point: Vector3) {
        self.change(|stalker, _| check_point("see", point).map(|point| stalker.rules_mut().told.seen = Some(point)));
    }

    /// Lets it hear a noise at a global point. It goes there, unless it is chasing or withdrawing.
    #[func]
    pub fn hear(&mut self, point: Vector3) {
        self.change(|stalker, _| check_point("hear", point).map(|point| stalker.rules_mut().told.heard = Some(point)));
    }

    /// Tells it that its quarry has gone to ground. A chase drops to a search on the next step.
    #[func]
    pub fn conceal(&mut self) {
        self.change(|stalker, _| stalker.rules_mut().told.concealed = true);
    }

    /// Sends it to the point of its round farthest from where it last sensed its quarry.
    #[func]
    pub fn withdraw(&mut self) {
        self.change(|stalker, _| stalker.withdraw());
    }

    /// Puts it back where it was placed, with nothing remembered.
    #[func]
    pub fn restart(&mut self) {
        self.change(|stalker, node| node.is_inside_tree().then(|| stalker.restart()));
    }

    /// Its node, state, position, last_known point (or null), the path ahead and its round.
    #[func]
    fn debug(&self) -> VarDictionary {
        self.ask(|stalker, _| stalker.debug())
    }

    /// Internal: hears of a change to the round's curve or to the body's container.
    #[func(gd_self)]
    fn _relink(this: Gd<Self>) {
        threads::defer_in_tree(this.instance_id(), Self::relink);
    }

    /// Internal: hears that a saved state may have changed whether it is active.
    #[func(gd_self)]
    fn _fit_speakers_later(this: Gd<Self>) {
        threads::defer_in_tree(this.instance_id(), Self::fit_speakers);
    }
}

fn edit_sound(stalker: &mut StalkerRuntime, edit: impl FnOnce(&mut SoundSettings<2>)) -> Later<StalkerBrain> {
    edit(&mut stalker.sounds().settings);
    Later(StalkerBrain::fit_speakers)
}

/// Has the brain listen to these signals of a linked node, and no longer to those of the one before.
fn watch<T: Inherits<Object>>(
    brain: &Gd<Node3D>,
    old: Option<Gd<T>>,
    new: Option<Gd<T>>,
    signals: &[&str],
) -> Later<StalkerBrain> {
    let relink = brain.callable("_relink");
    for (node, wanted) in [(old, false), (new, true)] {
        let Some(mut node) = node.map(Gd::upcast::<Object>) else { continue };
        for &signal in signals {
            match (node.is_connected(signal, &relink), wanted) {
                (true, false) => node.disconnect(signal, &relink),
                (false, true) => drop(node.connect(signal, &relink)),
                _ => {}
            }
        }
    }
    Later(StalkerBrain::relink)
}

impl StalkerBrain {
    fn join(&mut self) {
        self.leave();
        let director = tree::nearest_above::<HuntDirector>(&self.base());
        let alone = || HuntRuntime::undirected(self.base().get_world_3d());
        let hunt = director.as_ref().map_or_else(alone, |director| Rc::clone(director.bind().runtime()));
        self.change(|stalker, node| stalker.set_node(Some(node.clone())));
        self.hunt.insert(hunt).borrow_mut().add_stalker(&self.runtime);
        self.base_mut().set_physics_process_internal(director.is_none() && !in_editor());
    }

    fn leave(&mut self) {
        self.hunt.take().inspect(|hunt| hunt.borrow_mut().remove_stalker(&self.runtime));
        self.change(|stalker, _| stalker.set_node(None));
    }

    /// Finds the body and reads the round.
    fn relink(&mut self) {
        let (has_body, new_body) = self.ask(|stalker, node| {
            let body = body::find(stalker.body_container(), node);
            stalker.read_round();
            (body.is_some(), stalker.set_body(body))
        });
        let mut node = self.base_mut();
        let placed = node.get_global_transform();
        if let Some(mut body) = new_body.filter(|_| !in_editor()) {
            let facing = facing_of(placed.basis).normalize_or(DVec2::NEG_Y);
            body.reset_physics_interpolation();
            stand(&mut body, Pose { position: to_rules(placed.origin), facing });
        }
        temporary::keep(&mut node, STAND_IN, !has_body, || Some(looks::stand_in()));
    }

    fn fit_speakers(&mut self) {
        self.change(|stalker, _| stalker.fit_speakers());
    }

    /// Steps the hunt of the brains that have no director, unless another of them already has.
    fn tick_alone(&mut self) {
        let (hunt, node) = (self.hunt.clone(), self.to_gd().upcast::<Node>());
        let _open = self.base_mut();
        let hunt = hunt.filter(|hunt| hunt.borrow_mut().claim_tick());
        hunt.map(|hunt| hunt.borrow_mut().tick(node.get_physics_process_delta_time())).apply(&node);
    }
}

#[godot_api]
impl INode3D for StalkerBrain {
    fn get_configuration_warnings(&self) -> PackedStringArray {
        self.ask(|stalker, node| warnings::of_brain(stalker, node))
    }

    fn on_validate_property(&self, property: &mut PropertyInfo) {
        offer_buses(property);
    }

    fn on_notification(&mut self, what: Node3DNotification) {
        use Node3DNotification as On;
        match what {
            _ if !threads::handle_now(self, what, Self::on_notification) => {}
            On::INTERNAL_PHYSICS_PROCESS => self.tick_alone(),
            On::ENTER_WORLD => self.join(),
            On::EXIT_WORLD => self.leave(),
            On::POST_ENTER_TREE => {
                self.relink();
                self.fit_speakers();
            }
            On::CHILD_ORDER_CHANGED => self.change(|_, _| Later(Self::relink)),
            On::EXTENSION_RELOADED if self.base().is_inside_tree() => {
                self.join();
                self.change(|_, _| Later(Self::relink));
            }
            On::PAUSED | On::UNPAUSED | On::DISABLED | On::ENABLED => self.change(|stalker, _| stalker.notice_pause()),
            _ => {}
        }
    }
}
