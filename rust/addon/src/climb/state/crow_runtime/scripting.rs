//! What the inspector and scripts read and set of a crow.

use super::{Command, CrowRuntime, CrowSettings};

use climb::{CrowTuning, Event, Round, Switches};
use glam::DVec2;
use godot::classes::CharacterBody2D;
use godot::global::Error;
use godot::prelude::*;

use crate::bridge::authority::drives;
use crate::bridge::saved_state::Refusal;
use crate::bridge::vectors::{to_engine, to_rules};
use crate::bridge::{Effect, Link, in_editor, signals};
use crate::climb::queries::player_input::PlayerInput;
use crate::climb::state::cliff_runtime::CliffHandle;
use crate::climb::state::crow_state::CrowState;
use crate::climb::state::food_table::FoodTable;
use crate::climb::state::forecaster::Forecaster;
use crate::climb::state::placement::{Move, Stage};
use crate::climb::state::playback::Playback;
use crate::climb::state::saved_crow;
use crate::climb::state::searches::Background;

const NOT_IN_PLAY: &str = "only a local player's crow in a running game's tree has a state to save or load";

impl CrowRuntime {
    pub fn settings(&self) -> CrowSettings {
        self.settings
    }

    pub fn edit_settings(&mut self, node: &Gd<CharacterBody2D>, edit: impl FnOnce(&mut CrowSettings)) {
        edit(&mut self.settings);
        self.update_bindings(node);
    }

    pub fn switch(&mut self, edit: impl FnOnce(&mut Switches)) {
        edit(&mut self.tuning.switches);
        self.retune();
    }

    /// The numbers that its rules are given.
    pub fn in_play(&self) -> &CrowTuning {
        &self.in_play
    }

    pub fn action(&self, index: usize) -> StringName {
        self.actions[index].clone()
    }

    pub fn set_action(&mut self, node: &Gd<CharacterBody2D>, index: usize, name: StringName) {
        self.actions[index] = name;
        self.input = self.input.take().map(|_| PlayerInput::hold(&self.actions));
        self.stand_down = None;
        self.update_bindings(node);
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn cliff(&self) -> &CliffHandle {
        self.placement.cliff()
    }

    pub fn chosen_cliff(&self) -> Option<Gd<Node2D>> {
        self.chosen_cliff.get()
    }

    pub fn choose_cliff(&mut self, cliff: Option<Gd<Node2D>>) {
        self.chosen_cliff = cliff.into();
    }

    pub fn food_table(&self) -> FoodTable {
        self.food_table.clone()
    }

    pub fn set_food_table(&mut self, table: FoodTable) -> Result<(), String> {
        (self.tuning.food, self.food_table) = (table.read()?, table);
        self.retune();
        Ok(())
    }

    /// Whether it is a local crow in a running game.
    pub fn is_driving(&self) -> bool {
        self.input.is_some() && self.remote.is_none()
    }

    pub fn state(&self) -> CrowState {
        self.remote.as_ref().map_or_else(|| CrowState::of(&self.round, &self.in_play), |remote| remote.0)
    }

    pub fn ledge(&self) -> Option<Gd<Node2D>> {
        match &self.remote {
            Some((_, ledge)) => ledge.get(),
            None => self.cliff().runtime.borrow().shelf_node(self.round.crow().ledge()?),
        }
    }

    /// Changes the state of a remote copy. Of a local crow's, only the two clocks may be changed.
    pub fn write(&mut self, node: &Node, property: &str, change: impl FnOnce(&mut CrowState)) -> Result<(), String> {
        let mut state = self.state();
        change(&mut state);
        if state.check()? == self.state() {
            return Ok(());
        }
        if matches!(property, "hunger" | "time") {
            self.round.set_hunger(&self.tuning, state.hunger);
            self.round.set_time(state.time);
            self.stage = if self.stage == Stage::Fresh { Stage::Prepared } else { self.stage };
            if self.remote.is_none() && drives(node) {
                return Ok(());
            }
        }
        self.as_remote(node, property).map(|remote| remote.0 = state)
    }

    pub fn write_ledge(&mut self, node: &Node, ledge: Option<Gd<Node2D>>) -> Result<(), String> {
        if ledge == self.ledge() { Ok(()) } else { self.as_remote(node, "ledge").map(|remote| remote.1 = ledge.into()) }
    }

    /// Where the crow starts, in its parent's coordinates.
    pub fn spawn_position(&mut self, node: &Gd<CharacterBody2D>) -> Vector2 {
        self.follow(node);
        let spawn = self.placement.transform().from_cliff * to_engine(self.round.spawn());
        if node.is_inside_tree() { spawn } else { node.get_position() }
    }

    /// Until the round has begun, the spawn is where the node is.
    pub fn set_spawn_position(&mut self, node: &Gd<CharacterBody2D>, position: Vector2) -> impl Effect + use<> {
        if !position.is_finite() {
            return Err("spawn_position must be finite");
        }
        self.follow(node);
        self.round.set_spawn(to_rules(self.placement.transform().to_cliff * position));
        Ok((self.stage != Stage::Begun).then(|| Move::jump(node, position)))
    }

    pub fn set_input(&mut self, direction: Vector2, hop: bool, peck: bool) -> Result<(), String> {
        if !direction.is_finite() {
            return Err(format!("set_input needs a finite direction, not {direction}"));
        }
        self.latch.script(to_rules(direction), hop, peck);
        Ok(())
    }

    pub fn is_replaying(&self) -> bool {
        self.playback.is_on()
    }

    pub fn play_replay(&mut self, node: &Gd<CharacterBody2D>, replay: &[u8]) -> Result<(), String> {
        if !drives(node) {
            return Err("a remote player's crow cannot play a replay".to_owned());
        }
        self.follow_level(node);
        let lifts = Forecaster::new(node, self.cliff()).map(|it| it.of_bodies().lifts).unwrap_or_default();
        self.playback = Playback::new(replay, lifts)?;
        self.playback.hold_lifts(&mut self.placement.cliff().runtime.borrow_mut(), 0);
        Ok(())
    }

    pub fn stop_replay(&mut self) {
        self.playback = Playback::default();
    }

    pub fn command(&mut self, node: &Gd<CharacterBody2D>, command: Command) -> Option<Move> {
        if in_editor() || (node.is_inside_tree() && !drives(node)) {
            return None;
        }
        self.set_local(node, true);
        self.follow_node(node, node.get_position());
        let phase = self.round.phase();
        match command {
            Command::Pause => self.round.pause(&mut self.events),
            Command::Resume => self.round.resume(&mut self.events),
            Command::Restart => {
                signals::discard(node.instance_id());
                (self.clock, self.playback) = Default::default();
                self.round.restart(
                    &self.in_play,
                    self.placement.cliff().runtime.borrow_mut().layout(),
                    &mut self.events,
                );
                self.placement.jump_to(self.round.crow().position);
                self.body.show_velocity(node, DVec2::ZERO);
            }
        }
        if command == Command::Restart || phase != self.round.phase() {
            // The press that worked a menu's button is not also a move.
            self.latch.forget(self.input.as_ref().map(|input| input.buttons_down()).unwrap_or_default());
        }
        self.stage = match (self.stage, command) {
            (Stage::Begun, _) if node.is_inside_tree() || command != Command::Restart => Stage::Begun,
            (_, Command::Restart) => Stage::Fresh,
            _ => Stage::Prepared,
        };
        self.announce(node);
        self.placement.show(node, self.round.crow().position, self.clock.blend())
    }

    pub fn background(&mut self) -> &mut Background {
        &mut self.background
    }

    /// Says whether a search is still running.
    pub fn poll_search(&mut self, node: &Gd<CharacterBody2D>) -> bool {
        if self.background.finish(&self.in_play, self.placement.cliff()) {
            signals::post(node.instance_id(), "solved", &[]);
        }
        self.background.is_running()
    }

    pub fn save_state(&mut self, node: &Gd<CharacterBody2D>) -> Result<VarDictionary, &'static str> {
        self.is_driving().then_some(()).ok_or(NOT_IN_PLAY)?;
        self.follow_level(node);
        Ok(saved_crow::write(&node.clone().upcast(), &self.cliff().runtime.borrow(), &self.round))
    }

    pub fn load_state(&mut self, node: &Gd<CharacterBody2D>, state: &Variant) -> Result<Option<Move>, Refusal> {
        self.is_driving().then_some(()).ok_or((Error::ERR_UNCONFIGURED, NOT_IN_PLAY.to_owned()))?;
        self.follow_level(node);
        let round = saved_crow::read(&node.clone().upcast(), &mut self.cliff().runtime.borrow_mut(), state)?;
        signals::discard(node.instance_id());
        (self.round, self.stage, self.events) = (round, Stage::Begun, Vec::new());
        (self.clock, self.playback) = Default::default();
        self.retune();
        self.latch.forget(self.input.as_ref().map(|input| input.buttons_down()).unwrap_or_default());
        self.placement.jump_to(self.round.crow().position);
        self.body.show_velocity(node, self.round.crow().velocity);
        self.events.push(Event::Phase(self.round.phase()));
        self.announce(node);
        Ok(self.placement.show(node, self.round.crow().position, 1.0))
    }

    /// Outside the tree there is no telling yet, and a spawner writes its state there.
    fn as_remote(&mut self, node: &Node, property: &str) -> Result<&mut (CrowState, Link<Node2D>), String> {
        if self.remote.is_none() && node.is_inside_tree() && drives(node) {
            return Err(format!("{property} follows from the rules; it can be set only on a remote player's crow"));
        }
        let state = self.state();
        Ok(self.remote.get_or_insert((state, Link::default())))
    }
}
