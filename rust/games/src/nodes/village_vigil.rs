//! `VillageVigil`: its properties, signals and methods.

#![allow(non_snake_case, reason = "gdext names the getter of a `_button` with two underscores")]

use addon::bridge::vectors::{position_of, to_engine};
use addon::bridge::{RuntimeNode, in_editor, node_with_id, refuse, threads, tuned_class};
use addon::hunt::{GoalSource, HuntDirector, Mission, StalkerBrain};
use glam::DVec2;
use godot::classes::NavigationServer3D;
use godot::classes::notify::NodeNotification;
use godot::global::Error;
use godot::prelude::*;
use playtest::Lure;

use super::vigil_candle::VigilCandle;
use super::vigil_runtime::VigilRuntime;
use crate::rules::vigil::CATCHES_TO_LOSE;

crate::vigil_tunables!(tuned_class {
    /// The village's night: kindle every [VigilCandle] and return to the gate, before six and the third catch.
    ///
    /// Its signals come later in the frame of the step, so a handler may do anything.
    #[class(tool, init, base = Node)]
    pub struct VillageVigil(Node, VigilRuntime);

    properties {
        /// The hunt whose player keeps the vigil.
        #[export]
        director: Option<Gd<HuntDirector>> {
            get_director(vigil) => vigil.director();
            _assign_director(vigil, director: Option<Gd<HuntDirector>>, node) =>
                vigil.set_director(director, &node.callable("_on_player_caught"));
            [set_director calls _assign_director]
        }
        /// The stalker whom the hours quicken and the rushlights draw.
        #[export]
        vicar: Option<Gd<StalkerBrain>> {
            get_vicar(vigil) => vigil.level().vicar.get();
            _assign_vicar(vigil, vicar: Option<Gd<StalkerBrain>>) => vigil.level_mut().vicar = vicar.into();
            [set_vicar calls _assign_vicar]
        }
        /// The parent of the Path3D nodes from which the night's number picks his round.
        #[export]
        rounds: Option<Gd<Node>> {
            get_rounds(vigil) => vigil.level().rounds.get();
            _assign_rounds(vigil, rounds: Option<Gd<Node>>) => vigil.level_mut().rounds = rounds.into();
            [set_rounds calls _assign_rounds]
        }
        /// The parent of the candles.
        #[export]
        candles: Option<Gd<Node>> {
            get_candles(vigil) => vigil.level().candles.get();
            _assign_candles(vigil, candles: Option<Gd<Node>>) => vigil.level_mut().candles = candles.into();
            [set_candles calls _assign_candles]
        }
        /// Where the night ends.
        #[export]
        gate: Option<Gd<Node3D>> {
            get_gate(vigil) => vigil.level().gate.get();
            _assign_gate(vigil, gate: Option<Gd<Node3D>>) => vigil.level_mut().gate = gate.into();
            [set_gate calls _assign_gate]
        }
        /// The night's number, which picks each candle's site and his round. Night 0 takes the first of each.
        #[export(range = (0.0, 99999.0, 1.0))]
        night: i64 {
            get_night(vigil) => vigil.night().into();
            set_night(vigil, night: i64, node) => vigil.set_night(night, node);
        }
        /// Whether the playtest's bots play [member night] alone. If not, each of their nights has a number of its own.
        #[export]
        playtests_one_night: bool {
            get_playtests_one_night(vigil) => vigil.playtests_one_night;
            set_playtests_one_night(vigil, on: bool) => vigil.playtests_one_night = on;
        }

        /// The director's player. Read-only.
        player: Option<Gd<Node3D>> [no_set] { get_player(vigil) => vigil.player(); }
        /// vigil, then homeward once all are lit, then won or lost. Read-only.
        phase: StringName [no_set] { get_phase(vigil) => vigil.rules().phase().name().into(); }
        /// Whether the night is won or lost. Read-only.
        over: bool [no_set] { is_over(vigil) => vigil.rules().over(); }
        /// The seconds that the night has lasted. Read-only.
        time: f64 [no_set] { get_time(vigil) => vigil.rules().time(); }
        /// The hour that the clock struck last, from 0 at midnight to 6, which loses the night. Read-only.
        hour: i64 [no_set] { get_hour(vigil) => vigil.rules().hour().into(); }
        /// How many stones the player has. Read-only.
        stones_left: i64 [no_set] { get_stones_left(vigil) => vigil.rules().lures().stones(&vigil.rules().tuning).into(); }
        /// How many rushlights the player has. Read-only.
        rushlights_left: i64 [no_set] {
            get_rushlights_left(vigil) => vigil.rules().lures().rushlights(&vigil.rules().tuning).into();
        }
        /// Where the stone in the air is, or Vector3.INF. Read-only.
        stone_at: Vector3 [no_set] {
            get_stone_at(vigil) => vigil.rules().lures().stone().map_or(Vector3::INF, |it| to_engine(it.position()));
        }
        /// Where the rushlight on the ground is, or Vector3.INF. Read-only.
        rushlight_at: Vector3 [no_set] {
            get_rushlight_at(vigil) =>
                vigil.rules().lures().rushlight().map_or(Vector3::INF, |it| to_engine(it.position()));
        }
        /// Whether that has flared, so that he can see it. Read-only.
        rushlight_flares: bool [no_set] {
            get_rushlight_flares(vigil) =>
                vigil.rules().lures().rushlight().is_some_and(|it| it.flares(&vigil.rules().tuning));
        }
        /// How many candles burn. Read-only.
        candles_lit: i64 [no_set] { get_candles_lit(vigil) => vigil.rules().candles_lit() as i64; }
        /// How many candles there are. Read-only.
        candle_count: i64 [no_set] { get_candle_count(vigil) => vigil.level().candle_nodes().len() as i64; }
        /// How often the player has been caught. Read-only.
        catches: i64 [no_set] { get_catches(vigil) => vigil.rules().catches().into(); }
        /// The catch that loses the night. Read-only.
        catches_to_lose: i64 [no_set] { get_catches_to_lose(_) => CATCHES_TO_LOSE.into(); }
        /// The unlit candle that the player is near enough to kindle, or null. Read-only.
        candle_in_reach: Option<Gd<VigilCandle>> [no_set] {
            get_candle_in_reach(vigil) => vigil.rules().in_reach().and_then(node_with_id);
        }
        /// Whether the raised lantern is at a wick. Read-only.
        kindling: bool [no_set] { is_kindling(vigil) => vigil.rules().kindling(); }
        /// Where to go next: a near unlit candle, then the gate, then null. Read-only.
        next_goal: Option<Gd<Node3D>> [no_set] { get_next_goal(vigil) => vigil.goal_node(vigil.rules().goal()); }
        /// What the next goal is called, such as "the well". Read-only.
        next_name: GString [no_set] { get_next_name(vigil) => vigil.goal_name(); }
    }
    impl {
        /// The raised lantern came to a wick.
        #[signal]
        fn kindling_started(candle: Gd<VigilCandle>);
        /// The lantern left the wick, or the candle is about to take.
        #[signal]
        fn kindling_stopped(candle: Gd<VigilCandle>);
        /// The wick at this point was cold, and is heard within [member spit_range].
        #[signal]
        fn wick_spat(point: Vector3);
        /// A candle took. The bell tolls, and draws the Vicar to it.
        #[signal]
        fn candle_lit(candle: Gd<VigilCandle>);
        /// A catch put this burning candle out. It follows [signal caught].
        #[signal]
        fn candle_snuffed(candle: Gd<VigilCandle>);
        /// The last candle took.
        #[signal]
        fn all_lit();
        /// The player has now been caught this many times.
        #[signal]
        fn caught(catches: i64);
        /// The clock struck, and he has quickened. At six, [signal ended] follows.
        #[signal]
        fn hour_struck(hour: i64);
        /// A stone left the player's hand.
        #[signal]
        fn stone_thrown();
        /// It fell, and is heard within [member stone_range] of this point.
        #[signal]
        fn stone_fell(point: Vector3);
        /// The player set a rushlight down.
        #[signal]
        fn rushlight_left();
        /// He saw the rushlight, and is on his way to it.
        #[signal]
        fn rushlight_seen();
        /// He put it out, and stands over it for [member prayer_time].
        #[signal]
        fn rushlight_snuffed();
        /// [member next_goal] changed.
        #[signal]
        fn goal_changed(goal: Option<Gd<Node3D>>);
        /// The night is over.
        #[signal]
        fn ended(won: bool);
        /// The night began again.
        #[signal]
        fn restarted();
    }
});

#[godot_api(secondary)]
impl VillageVigil {
    /// Puts every candle out, and forgets the catches and any unsent signals. It leaves the hunt alone.
    #[func]
    fn restart(&mut self) {
        self.change(VigilRuntime::restart);
    }

    /// Throws one of the player's stones this way, in x and z. With none to hand, nothing happens.
    #[func]
    fn throw_stone(&mut self, way: Vector2) {
        self.change(|vigil, node| vigil.use_lure(node, Lure::Stone(DVec2::new(way.x.into(), way.y.into()))));
    }

    /// Leaves a rushlight where the player stands. With none to hand, or one still burning, nothing happens.
    #[func]
    fn leave_rushlight(&mut self) {
        self.change(|vigil, node| vigil.use_lure(node, Lure::Light));
    }

    /// The candles, the lures, the catches and the time, as a Dictionary that survives JSON.
    #[func]
    fn save_state(&self) -> VarDictionary {
        self.ask(|vigil, _| vigil.save_state())
    }

    /// Goes on from what [method save_state] returned. A state that is refused changes nothing.
    #[func]
    fn load_state(&mut self, state: Variant) -> Error {
        match self.ask(|vigil, node| Some(vigil.load_state(node, &state))) {
            Some(Ok(())) => Error::OK,
            Some(Err((code, cause))) => {
                refuse(&self.base(), cause);
                code
            }
            None => Error::ERR_UNAVAILABLE,
        }
    }

    /// The corners of a walk from the player to [member next_goal], or nothing if there is none.
    #[func]
    fn way_to_goal(&self) -> PackedVector3Array {
        let way = || {
            let (player, goal) = (self.get_player()?, self.ask(|vigil, _| vigil.rules().goal_position())?);
            let (from, server) = (position_of(&player)?, NavigationServer3D::singleton());
            let map = Some(player.get_world_3d()?.get_navigation_map());
            let map = map.filter(|&map| server.map_get_iteration_id(map) > 0)?;
            Some(server.clone().map_get_path(map, to_engine(from), to_engine(goal), true))
        };
        way().unwrap_or_default()
    }

    /// Internal: hears the director's `player_caught`.
    #[func]
    fn _on_player_caught(&mut self) {
        self.change(VigilRuntime::caught);
    }
}

#[godot_dyn]
impl GoalSource for VillageVigil {
    fn mission(&mut self) -> Mission {
        self.runtime.borrow_mut().mission()
    }
}

#[godot_api]
impl INode for VillageVigil {
    fn on_notification(&mut self, what: NodeNotification) {
        match what {
            _ if !threads::handle_now(self, what, Self::on_notification) => {}
            NodeNotification::ENTER_TREE => self.base_mut().set_physics_process_internal(!in_editor()),
            NodeNotification::READY => self.change(|vigil, _| vigil.lay_out()),
            NodeNotification::INTERNAL_PHYSICS_PROCESS => self.change(VigilRuntime::tick),
            _ => {}
        }
    }
}
