//! The body that the village's player steers.

use crate::rules::player::{GAIT, next_lantern, stick_to_ground};
use addon::bridge::signals::Argument;
use addon::bridge::vectors::to_engine;
use addon::bridge::{Link, accept, node_argument, refuse, saved_state, signals, threads};
use addon::hunt::HuntDirector;
use glam::DVec2;
use godot::classes::notify::Node3DNotification;
use godot::classes::{CharacterBody3D, ICharacterBody3D, Input};
use godot::global::Error;
use godot::prelude::*;
use hunt::Lantern;
use hunt::{Runner, Stride};
use serde::{Deserialize, Serialize};

use super::village_controls::{BACK, FORWARD, LANTERN, LEFT, MENU, RIGHT, RUN, RUSHLIGHT, THROW, lantern_of};

/// Off layer 1, which blocks sight and the camera.
const PLAYER_LAYER: u32 = 1 << 1;
const STATE_KIND: &str = "VillagePlayer";
const STATE_VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct SavedPlayer {
    position: [f32; 3],
    view_yaw: f64,
    breath: f64,
    winded: bool,
}

impl SavedPlayer {
    fn checked(self) -> Result<Self, saved_state::Refusal> {
        let is_finite = self.position.iter().all(|along| along.is_finite()) && self.view_yaw.is_finite();
        if is_finite && (0.0..=1.0).contains(&self.breath) {
            Ok(self)
        } else {
            Err(saved_state::damaged("a number is out of range"))
        }
    }
}

/// The village's player, who walks, runs, tires and works the lantern by the `village_*` actions.
/// Its origin is at its feet.
#[derive(GodotClass)]
#[class(init, base = CharacterBody3D)]
pub struct VillagePlayer {
    /// The HuntDirector whose `lantern` the player works.
    #[export]
    #[var(get, set = _assign_director)]
    director: PhantomVar<Option<Gd<HuntDirector>>>,
    hunt: Link<HuntDirector>,
    /// The camera's turn about the up axis, in radians. Forward is where it looks.
    #[var]
    view_yaw: f64,
    /// The breath that is left, from 0 to 1.
    #[var(get, no_set)]
    breath: PhantomVar<f64>,
    /// Whether the player ran out of breath and cannot run yet.
    #[var(get, no_set)]
    winded: PhantomVar<bool>,
    /// Whether the player is spending breath.
    #[var(get, no_set)]
    running: PhantomVar<bool>,
    #[init(val = Runner::new(GAIT))]
    runner: Runner,
    start: Transform3D,
    /// Where the body came to rest, if it has.
    rests_at: Option<Vector3>,
    /// The press that closes a menu is still fresh on the next tick, and is not meant for us.
    just_unpaused: bool,
    base: Base<CharacterBody3D>,
}

#[godot_api]
impl ICharacterBody3D for VillagePlayer {
    fn on_notification(&mut self, what: Node3DNotification) {
        match what {
            _ if !threads::handle_now(self, what, Self::on_notification) => {}
            Node3DNotification::READY => {
                self.start = self.base().get_transform();
                self.base_mut().set_collision_layer(PLAYER_LAYER);
                self.base_mut().set_physics_process_internal(true);
            }
            Node3DNotification::UNPAUSED => self.just_unpaused = true,
            Node3DNotification::INTERNAL_PHYSICS_PROCESS => {
                self.walk();
                if !std::mem::take(&mut self.just_unpaused) {
                    self.read_buttons();
                }
            }
            _ => {}
        }
    }
}

#[godot_api]
impl VillagePlayer {
    /// The player pressed `village_menu`.
    #[signal]
    fn menu_requested();
    /// The player pressed `village_throw`, looking this way in x and z.
    #[signal]
    fn throw_requested(way: Vector2);
    /// The player pressed `village_rushlight`.
    #[signal]
    fn rushlight_requested();

    /// Puts the player back at the start, rested and with the lantern raised.
    #[func]
    fn restart(&mut self) {
        if !threads::may_call(self, || false) {
            return;
        }
        self.runner = Runner::new(GAIT);
        self.set_lantern(|_| Lantern::Raised);
        let start = self.start;
        let mut body = self.base_mut();
        body.set_transform(start);
        body.set_velocity(Vector3::ZERO);
        body.reset_physics_interpolation();
    }

    /// The player's place, view and breath, as a Dictionary that survives JSON. The lantern is the director's.
    #[func]
    fn save_state(&self) -> VarDictionary {
        if !threads::may_call(self, || false) {
            return VarDictionary::new();
        }
        let (position, view_yaw) = (self.base().get_position().to_array(), self.view_yaw);
        let saved = SavedPlayer { position, view_yaw, breath: self.runner.breath(), winded: self.runner.winded() };
        saved_state::write(STATE_KIND, STATE_VERSION, &saved)
    }

    /// Stands the player as [method save_state] found them. A state that is refused changes nothing.
    #[func]
    fn load_state(&mut self, state: Variant) -> Error {
        if !threads::may_call(self, || false) {
            return Error::ERR_UNAVAILABLE;
        }
        match saved_state::read(STATE_KIND, STATE_VERSION, &state).and_then(SavedPlayer::checked) {
            Ok(saved) => {
                self.runner = Runner::with_breath(GAIT, saved.breath, saved.winded);
                self.view_yaw = saved.view_yaw;
                let mut body = self.base_mut();
                body.set_position(Vector3::from_array(saved.position));
                body.set_velocity(Vector3::ZERO);
                body.reset_physics_interpolation();
                Error::OK
            }
            Err((code, cause)) => {
                refuse(&self.base(), cause);
                code
            }
        }
    }

    #[func]
    fn get_director(&self) -> Option<Gd<HuntDirector>> {
        self.hunt.get()
    }

    #[func]
    fn set_director(&mut self, director: Variant) {
        if let Some(director) = { accept(&self.base(), node_argument("director", &director)) } {
            self._assign_director(director);
        }
    }

    #[func]
    fn _assign_director(&mut self, director: Option<Gd<HuntDirector>>) {
        self.hunt = director.into();
    }

    #[func]
    fn get_breath(&self) -> f64 {
        self.runner.breath()
    }

    #[func]
    fn get_winded(&self) -> bool {
        self.runner.winded()
    }

    #[func]
    fn get_running(&self) -> bool {
        self.runner.running()
    }
}

impl VillagePlayer {
    pub(super) fn yaw(&self) -> f64 {
        self.view_yaw
    }

    fn walk(&mut self) {
        let input = Input::singleton();
        let stick = input.get_vector(LEFT, RIGHT, FORWARD, BACK);
        let toward = stick_to_ground(DVec2::new(stick.x.into(), stick.y.into()), self.view_yaw);
        let delta = self.base().get_physics_process_delta_time();
        let velocity = self.runner.advance(Stride { toward, run: input.is_action_pressed(RUN) }, delta).as_vec2();
        // Moving a body by nothing costs as much as a step. No floor of the village moves.
        if velocity == glam::Vec2::ZERO && self.rests_at == Some(self.base().get_position()) {
            return;
        }
        let mut body = self.base_mut();
        let fall = body.get_velocity().y + body.get_gravity().y * delta as f32;
        body.set_velocity(Vector3::new(velocity.x, fall, velocity.y));
        body.move_and_slide();
        let rests_at = (body.is_on_floor() && body.get_real_velocity().is_zero_approx()).then(|| body.get_position());
        drop(body);
        self.rests_at = rests_at;
    }

    fn read_buttons(&mut self) {
        let input = Input::singleton();
        if input.is_action_just_pressed(LANTERN) {
            self.set_lantern(next_lantern);
        }
        let ahead = Argument::Vector2(to_engine(stick_to_ground(DVec2::NEG_Y, self.view_yaw)));
        let requests: [(_, _, &[_]); 3] = [
            (THROW, "throw_requested", &[ahead]),
            (RUSHLIGHT, "rushlight_requested", &[]),
            (MENU, "menu_requested", &[]),
        ];
        for (_, signal, arguments) in requests.into_iter().filter(|(action, ..)| input.is_action_just_pressed(*action))
        {
            signals::post(self.base().instance_id(), signal, arguments);
        }
    }

    fn set_lantern(&self, change: impl Fn(Lantern) -> Lantern) {
        if let Some(mut director) = self.hunt.get() {
            let lantern = change(lantern_of(&director));
            director.bind_mut().set_lantern(lantern as i64);
        }
    }
}
