//! `HuntDirector`: its properties, signals and methods.

#![allow(non_snake_case, reason = "gdext names the getter of a `_button` with two underscores")]

use godot::classes::notify::Node3DNotification;
use godot::global::Error;
use godot::prelude::*;
use hunt::{AfterCatch, Lantern};
use tuning::Tunable;

use crate::bridge::vectors::check_point;
use crate::bridge::{Later, RuntimeNode, accept, choose, in_editor, threads, tuned_class};
use crate::hunt::editor::warnings;
use crate::hunt::looks::debug_view::{self, DebugPicture};
use crate::hunt::state::hunt_runtime::{HuntRuntime, LiveLevel};

const NOISE_RADIUS: Tunable = Tunable { name: "the radius of a noise", min: 0.0, max: 1e9 };
const MAX_AUDIBLE: Tunable = Tunable { name: "max_audible", min: 0.0, max: 1e6 };

hunt::hunt_tunables!(tuned_class {
    /// Runs a hunt: the lantern, noise, hiding, fear and the catch.
    ///
    /// Add one or more [StalkerBrain] nodes beneath it and set [member player]. Every [HidingPlace], [HuntDoor] and
    /// [HuntedPlayer] in the same world serves it. Its signals come later in the frame of the step, so a handler may do anything.
    #[class(tool, init, base = Node3D)]
    pub struct HuntDirector(Node3D, HuntRuntime);

    properties {
        /// Who is hunted. Any node will do. Its feet and height come from the collision shapes of its character, and its
        /// speed from how it moves.
        #[export]
        player: Option<Gd<Node3D>> {
            get_player(hunt) => hunt.player();
            _assign_player(hunt, player: Option<Gd<Node3D>>) => hunt.set_player(player);
            [set_player calls _assign_player]
        }
        /// How the player carries the lantern, which decides how far they are seen: 0 raised, 1 hooded, 2 out.
        #[export(enum = (Raised = 0, Hooded = 1, Out = 2))]
        lantern: i64 {
            get_lantern(hunt) => hunt.lantern() as i64;
            set_lantern(hunt, lantern: i64) =>
                choose("lantern", &Lantern::ALL, lantern).map(|lantern| hunt.set_lantern(lantern));
        }
        /// The physics layers of the walls that block sight. The player's and the stalkers' colliders never do.
        #[export(flags_3d_physics)]
        sight_mask: i64 {
            get_sight_mask(hunt) => hunt.sight_mask().into();
            set_sight_mask(hunt, mask: i64) => hunt.set_sight_mask(mask as u32);
        }
        /// Bends the stalkers' rounds toward the player's area after a long quiet, and away after long pressure.
        #[export]
        pacing: bool {
            get_pacing(hunt) => hunt.rules().pacing;
            set_pacing(hunt, pacing: bool) => hunt.rules_mut().pacing = pacing;
        }
        /// What a chaser does once it has caught a player: 0 withdraws, 1 keeps chasing and catches again after the grace.
        #[export(enum = (Withdraw = 0, KeepChasing = 1))]
        after_catch: i64 {
            get_after_catch(hunt) => hunt.rules().after_catch as i64;
            set_after_catch(hunt, choice: i64) =>
                choose("after_catch", &AfterCatch::ALL, choice).map(|choice| hunt.rules_mut().after_catch = choice);
        }
        /// How many of its stalkers a listener hears at once. The nearest breathe and drag, and the rest play nothing.
        #[export(range = (0.0, 32.0, 1.0, or_greater))]
        max_audible: i64 {
            get_max_audible(hunt) => hunt.earshot().most as i64;
            set_max_audible(hunt, most: i64) => MAX_AUDIBLE.check(most as f64).map(|_| hunt.earshot().most = most as usize);
        }
        /// Draws each stalker's ranges, route and line of sight in the running game, and names what blocks that.
        #[export]
        debug_draw: bool {
            get_debug_draw(hunt) => hunt.debug_draw();
            set_debug_draw(hunt, on: bool) => (hunt.set_debug_draw(on), Later(Self::draw_debug_view));
        }

        /// Whether the player is in a hiding place. Read-only.
        hidden: bool [no_set] { is_hidden(hunt) => hunt.rules().hidden(); }
        /// The player's fear, from 0 to 1. Read-only.
        fear: f64 [no_set] { get_fear(hunt) => hunt.rules().fear(); }
        /// The state of the most alert stalker: chase, investigate, search, withdraw or patrol. Read-only.
        vicar_state: StringName [no_set] { get_vicar_state(hunt) => hunt.rules().vicar_state().name().into(); }
        /// The distance from the player to the nearest stalker, or INF if either is missing. Read-only.
        vicar_dist: f64 [no_set] { get_vicar_dist(hunt) => hunt.rules().vicar_dist(); }
        /// How far the lantern is seen as it is now carried. Read-only.
        sight_range: f64 [no_set] { get_sight_range(hunt) => hunt.rules().sight_range(); }
        /// How far the player's footsteps now carry. Read-only.
        noise_range: f64 [no_set] { get_noise_range(hunt) => hunt.rules().noise_range(); }
        /// The seconds of grace left after a catch. Read-only.
        grace_left: f64 [no_set] { get_grace_left(hunt) => hunt.rules().grace_left(); }
    }
    impl {
        /// The lantern is held up, and seen from afar.
        #[constant]
        const LANTERN_RAISED: i32 = Lantern::Raised as i32;
        /// The lantern is hooded.
        #[constant]
        const LANTERN_HOODED: i32 = Lantern::Hooded as i32;
        /// The lantern is out.
        #[constant]
        const LANTERN_OUT: i32 = Lantern::Out as i32;

        /// A chaser leaves after a catch.
        #[constant]
        const AFTER_CATCH_WITHDRAW: i32 = AfterCatch::Withdraw as i32;
        /// A chaser stays on the player after a catch.
        #[constant]
        const AFTER_CATCH_KEEP_CHASING: i32 = AfterCatch::KeepChasing as i32;

        /// The first stalker began to chase.
        #[signal]
        fn vicar_spotted();
        /// The last chaser gave up. A chase that ends in a catch does not emit this.
        #[signal]
        fn vicar_lost();
        /// A chaser reached the player. The grace begins.
        #[signal]
        fn player_caught();
        /// The hunt asks for a sound that it does not play: sting_spotted, sting_lost, caught or heartbeat.
        #[signal]
        fn sfx(name: StringName);
    }
});

#[godot_api(secondary)]
impl HuntDirector {
    /// The player's light at a global point, from 0 to 1. It is above 0 exactly where a stalker
    /// standing there would see them.
    #[func]
    pub fn light_at(&self, point: Vector3) -> f64 {
        let point = accept(&self.base(), check_point("light_at", point));
        point.map_or(0.0, |point| self.ask(|hunt, _| hunt.light_at(point)))
    }

    /// Makes a noise at a global point, such as a thrown stone. Stalkers within the radius go to it.
    #[func]
    pub fn make_noise(&mut self, point: Vector3, radius: f64) {
        self.change(|hunt, _| {
            check_point("make_noise", point)
                .map(|point| NOISE_RADIUS.check(radius).map(|radius| hunt.rules_mut().make_noise(point, radius)))
        });
    }

    /// Puts every brain back where it was placed, and clears fear, the grace and any unsent signals.
    #[func]
    pub fn restart(&mut self) {
        self.change(|hunt, _| hunt.restart());
    }

    /// The hunt, its stalkers and its doors, as a Dictionary that survives JSON. Your players' bodies are yours to save.
    #[func]
    fn save_state(&self) -> VarDictionary {
        self.ask(|hunt, node| hunt.save_state(&node.clone().upcast()))
    }

    /// Goes on from what [method save_state] returned, in this level or another copy of it. A state that is refused
    /// changes nothing.
    #[func]
    fn load_state(&mut self, state: Variant) -> Error {
        let mut outcome = Error::ERR_UNAVAILABLE;
        self.change(|hunt, node| {
            let loaded = hunt.load_state(&node.clone().upcast(), &state);
            outcome = loaded.as_ref().map_or_else(|(code, _)| *code, |_| Error::OK);
            loaded.map_err(|(_, cause)| cause)
        });
        outcome
    }

    /// The hunt's state, and under "stalkers" the [method StalkerBrain.debug] of each brain.
    #[func]
    fn debug(&self) -> VarDictionary {
        self.ask(|hunt, _| hunt.debug())
    }
}

impl HuntDirector {
    /// Lends the running hunt to a bot that plays it. Call no node from within `visit`.
    pub fn with_live_level<R>(&self, visit: impl FnOnce(LiveLevel) -> R) -> Option<R> {
        self.ask(|hunt, _| Some(hunt.with_live_level(visit)))
    }

    fn draw_debug_view(&mut self) {
        let picture = self.ask(|hunt, _| (hunt.debug_draw() && !in_editor()).then(|| DebugPicture::of(hunt)));
        debug_view::show(&mut self.base_mut(), picture);
    }
}

#[godot_api]
impl INode3D for HuntDirector {
    fn get_configuration_warnings(&self) -> PackedStringArray {
        self.ask(|hunt, _| warnings::of_director(hunt))
    }

    // A script's `_ready` or `_physics_process` would replace ours, but it cannot stop a notification.
    fn on_notification(&mut self, what: Node3DNotification) {
        use Node3DNotification as On;
        match what {
            _ if !threads::handle_now(self, what, Self::on_notification) => {}
            On::INTERNAL_PHYSICS_PROCESS => self.change(|hunt, node| hunt.tick(node.get_physics_process_delta_time())),
            On::INTERNAL_PROCESS => {
                let delta = self.base().get_process_delta_time();
                self.runtime.borrow_mut().note_frame(delta);
                if self.get_debug_draw() {
                    self.draw_debug_view();
                }
            }
            On::ENTER_WORLD | On::EXTENSION_RELOADED if self.base().is_inside_tree() => {
                self.change(|hunt, node| hunt.enter(Some(node.instance_id()), node.get_world_3d()));
                self.base_mut().set_physics_process_internal(!in_editor());
                self.base_mut().set_process_internal(!in_editor());
                if !in_editor() {
                    crate::sound::prepare_hunt();
                }
            }
            On::EXIT_WORLD => self.change(|hunt, _| hunt.exit()),
            On::UNPAUSED | On::ENABLED => self.change(|hunt, _| hunt.forget_pace()),
            _ => {}
        }
    }
}
