//! The state behind a `CrowController`: its round, and the way from the engine's ticks to that.

mod scripting;

use std::rc::Rc;

use climb::terrain::Bounds;
use climb::{Cliff, CrowTuning, Event, Input, Phase, Round};
use glam::DVec2;
use godot::classes::{CharacterBody2D, Engine};
use godot::prelude::*;

use crate::bridge::authority::drives;
use crate::bridge::vectors::{to_engine, to_rules};
use crate::bridge::{Clock, Link, Tuned, in_editor, signals};
use crate::climb::queries::input_actions::BINDINGS;
use crate::climb::queries::player_input::{ActionNames, PlayerInput};
use crate::climb::state::cliff_runtime::CliffHandle;
use crate::climb::state::crow_body::CrowBody;
use crate::climb::state::crow_signals;
use crate::climb::state::crow_state::CrowState;
use crate::climb::state::food_table::FoodTable;
use crate::climb::state::input_latch::InputLatch;
use crate::climb::state::placement::{Move, Placement, Stage};
use crate::climb::state::playback::Playback;
use crate::climb::state::searches::Background;
use crate::climb::state::ui_bindings::StandDown;

/// The inspector's switches.
#[derive(Clone, Copy)]
pub struct CrowSettings {
    pub reads_input: bool,
    pub stands_down: bool,
    pub default_look: bool,
}

type Checked = Result<(), String>;

/// What a script may ask of the round.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Pause,
    Resume,
    Restart,
}

pub struct CrowRuntime {
    settings: CrowSettings,
    tuning: CrowTuning,
    /// What that comes to with this spawn, and with survival on or off.
    in_play: CrowTuning,
    actions: ActionNames,
    body: CrowBody,
    /// The tuning's food, as scripts see it and may edit it.
    food_table: FoodTable,
    chosen_cliff: Link<Node2D>,
    round: Round,
    stage: Stage,
    /// A remote copy's state and ledge.
    remote: Option<(CrowState, Link<Node2D>)>,
    placement: Placement,
    clock: Clock,
    /// While it is in a running game's tree.
    input: Option<Rc<PlayerInput>>,
    latch: InputLatch,
    playback: Playback,
    background: Background,
    stand_down: Option<Rc<StandDown>>,
    events: Vec<Event>,
}

impl Default for CrowRuntime {
    fn default() -> Self {
        let tuning = CrowTuning::default();
        Self {
            settings: CrowSettings { reads_input: true, stands_down: true, default_look: true },
            round: Round::new(&tuning, &Cliff::default(), DVec2::ZERO),
            in_play: tuning.clone(),
            tuning,
            actions: BINDINGS.map(|binding| binding.action.into()),
            body: CrowBody::default(),
            food_table: FoodTable::default(),
            chosen_cliff: Link::default(),
            stage: Stage::Fresh,
            remote: None,
            placement: Placement::default(),
            clock: Clock::default(),
            input: None,
            latch: InputLatch::default(),
            playback: Playback::default(),
            background: Background::default(),
            stand_down: None,
            events: Vec::new(),
        }
    }
}

/// Its life in the tree.
impl CrowRuntime {
    pub fn set_cliff(&mut self, node: &Gd<CharacterBody2D>, cliff: Option<CliffHandle>) {
        self.placement.join(cliff.unwrap_or_else(|| CliffHandle::without_cliff(node)));
        self.cliff().check_world(node);
        self.follow(node);
        self.show_round();
    }

    pub fn enter(&mut self, node: &Gd<CharacterBody2D>) {
        self.fit_body(node);
        if !in_editor() {
            self.input = Some(PlayerInput::hold(&self.actions));
            self.set_local(node, drives(node));
        }
        self.show_round();
        self.update_bindings(node);
    }

    pub fn exit(&mut self) {
        (self.input, self.stand_down) = (None, None);
        self.placement.leave();
    }

    /// Catches up with whatever has been done to the node, its parent or its cliff.
    pub fn follow(&mut self, node: &Gd<CharacterBody2D>) {
        if node.is_inside_tree() {
            self.follow_node(node, node.get_position());
        }
    }

    /// Like [`follow`](Self::follow), and also catches up with all of the terrain and with `velocity`.
    pub fn follow_level(&mut self, node: &Gd<CharacterBody2D>) {
        if node.is_inside_tree() {
            self.follow_mask(node);
            self.cliff().read_terrain(node);
            self.follow_node(node, node.get_position());
            // A velocity that cannot be used is left for the tick to report.
            if self.stage == Stage::Begun && self.is_driving() && node.get_velocity().is_finite() {
                _ = self.follow_velocity(node.get_velocity());
            }
        }
    }

    /// Advances by one tick of the engine.
    #[inline]
    pub fn tick(&mut self, node: &Gd<CharacterBody2D>) -> ((Checked, Checked), Option<Move>) {
        // gdext checks that a node is alive each time that its `Gd` is dereferenced.
        let body: &CharacterBody2D = node;
        self.set_local(node, drives(body));
        self.fit_body(node);
        let Some(input) = self.input.as_ref().filter(|_| self.remote.is_none()) else {
            return ((Ok(()), Ok(())), None);
        };
        let tick = Engine::singleton().get_physics_frames();
        self.latch.hear(if self.settings.reads_input {
            input.read(tick)
        } else {
            Input { hop_released: true, ..Input::default() }
        });
        let steps = self.clock.tick(body.get_physics_process_delta_time());
        let (position, velocity) = (body.get_position(), body.get_velocity());
        self.follow_mask(body);
        let area = || (self.stage == Stage::Begun).then(|| self.reach(position, velocity, steps));
        self.cliff().read_terrain_in(body, tick, area);
        self.playback.hold_lifts(&mut self.placement.cliff().runtime.borrow_mut(), steps);
        let is_placed = self.follow_node(body, position);
        let mut checked = if is_placed { Ok(()) } else { Err("its position must be finite".to_owned()) };
        self.stage = Stage::Begun;
        let thrown = self.follow_velocity(velocity);
        for _ in 0..steps {
            checked = checked.and(self.step());
        }
        self.body.update_velocity(node, self.round.crow().velocity);
        self.announce(node);
        if self.playback.finish(self.round.phase()) {
            self.playback.hold_lifts(&mut self.placement.cliff().runtime.borrow_mut(), steps);
            signals::post(node.instance_id(), "replay_finished", &[]);
        }
        ((checked, thrown), self.placement.show(node, self.round.crow().position, self.clock.blend()))
    }

    /// Stands the default bindings down, or gives them back.
    pub fn update_bindings(&mut self, node: &Gd<CharacterBody2D>) {
        let climbing = self.is_driving() && self.round.phase() == Phase::Climb;
        let wanted = climbing && self.settings.reads_input && self.settings.stands_down && node.can_process();
        if wanted != self.stand_down.is_some() {
            self.stand_down = wanted.then(StandDown::hold);
            for (stand_down, input) in self.stand_down.iter().zip(&self.input) {
                input.actions().iter().for_each(|action| stand_down.spare(action));
            }
        }
    }

    fn retune(&mut self) {
        self.in_play = self.tuning.in_play(self.round.spawn().y);
    }

    /// Returns false if the node is nowhere.
    #[inline]
    fn follow_node(&mut self, node: &CharacterBody2D, position: Vector2) -> bool {
        let is_placed = self.placement.follow((node, position), self.stage, &mut self.round, &self.in_play);
        if self.tuning.has_sea(self.round.spawn().y) != (self.in_play.sea_y == self.tuning.sea_y) {
            self.retune();
        }
        is_placed
    }

    #[inline]
    fn follow_mask(&mut self, node: &CharacterBody2D) {
        let mask = node.get_collision_mask();
        if mask != self.tuning.switches.collision_mask {
            self.switch(|switches| switches.collision_mask = mask);
        }
    }

    #[inline]
    fn follow_velocity(&mut self, velocity: Vector2) -> Result<(), String> {
        let is_on = matches!(self.round.phase(), Phase::Climb | Phase::Paused);
        if let Some(velocity) = self.body.take_throw(velocity)?.filter(|_| is_on) {
            self.round.throw(&self.in_play, velocity, &mut self.events);
        }
        Ok(())
    }

    #[inline]
    fn fit_body(&mut self, node: &Gd<CharacterBody2D>) {
        self.body.resize(node, DVec2::new(self.tuning.crow_width, self.tuning.crow_height));
    }

    /// All the terrain that the crow may meet in this tick.
    #[inline]
    fn reach(&self, position: Vector2, velocity: Vector2, steps: u32) -> Rect2 {
        let feet = self.placement.moved_to(position).unwrap_or(self.round.crow().position);
        let Bounds { min, max } = self.round.reach(&self.in_play, feet, to_rules(velocity), steps);
        Rect2::from_position_end(to_engine(min), to_engine(max))
    }

    #[inline]
    fn step(&mut self) -> Result<(), String> {
        let (player, phase) = (self.latch.take(), self.round.phase());
        let input = self.playback.steer(player, phase, &mut self.placement.cliff().runtime.borrow_mut());
        let checked = if input.peck { self.read_tables() } else { Ok(()) };
        let was_hanging = self.round.crow().hanging();
        self.placement.begin_step(self.round.crow().position);
        self.round.step(&self.in_play, self.placement.cliff().runtime.borrow_mut().layout(), input, &mut self.events);
        if was_hanging && self.round.crow().grounded() {
            self.placement.jump_to(self.round.crow().position);
        }
        checked
    }

    /// Posts the signals of the rules' events, and shows what the round has done to the cliff.
    #[inline]
    fn announce(&mut self, node: &Gd<CharacterBody2D>) {
        let wears = |event: &Event| matches!(event, Event::Crumbled(_) | Event::Eat(_) | Event::Phase(_));
        if self.round.shaking().next().is_some() || self.events.iter().any(wears) {
            self.show_round();
        }
        if !self.events.is_empty() {
            for event in self.events.drain(..) {
                crow_signals::post(node.instance_id(), &self.placement.cliff().runtime.borrow(), event);
            }
            self.update_bindings(node);
        }
    }

    fn show_round(&self) {
        self.placement.show_round(self.is_driving().then_some((&self.round, &self.tuning)));
    }

    /// Hands the crow to this machine or takes it away.
    #[inline]
    fn set_local(&mut self, node: &Gd<CharacterBody2D>, local: bool) {
        if self.remote.is_some() == local {
            self.remote = (!local).then(|| (self.state(), Link::default()));
            self.show_round();
            self.update_bindings(node);
        }
    }
}

impl Tuned for CrowRuntime {
    type Tuning = CrowTuning;

    fn tuning(&self) -> &CrowTuning {
        &self.tuning
    }

    fn set_tuning(&mut self, tuning: CrowTuning) {
        if tuning.food != self.tuning.food {
            self.food_table = FoodTable::new(&tuning.food);
        }
        self.tuning = CrowTuning { switches: self.tuning.switches, ..tuning };
        self.retune();
        if self.stage == Stage::Fresh {
            let mut cliff = self.placement.cliff().runtime.borrow_mut();
            self.round = Round::new(&self.tuning, cliff.layout(), self.round.spawn());
        }
    }

    fn read_tables(&mut self) -> Result<(), String> {
        self.set_food_table(self.food_table()).inspect_err(|_| self.food_table = FoodTable::new(&self.tuning.food))
    }

    fn contradictions(&self) -> Vec<String> {
        self.tuning.contradictions()
    }
}
