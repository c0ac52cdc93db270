//! The state behind a `VillageVigil`: it steps the vigil and turns its events into signals.

use addon::bridge::saved_state::{self, Refusal};
use addon::bridge::signals::{self, Argument};
use addon::bridge::vectors::{position_of, to_engine};
use addon::bridge::{Clock, Link, Tuned, in_editor, node_with_id, rules_id};
use addon::hunt::{HuntDirector, HuntDoor, LiveLevel, Mission};
use glam::DVec3;
use godot::global::Error;
use godot::prelude::*;
use playtest::{Landmark, Lure};
use stalker::Circle;
use tuning::{OutOfRange, Tunable};

use super::vigil_candle::VigilCandle;
use super::vigil_level::VigilLevel;
use super::village_controls::lantern_of;
use super::words::tr;
use crate::rules::player::GAIT;
use crate::rules::vigil::{BotVigil, Choices, Event, Goal, LAST_NIGHT, Order, Vicar, Vigil, VigilTuning};

const CAUGHT: &str = "player_caught";
const NIGHT: Tunable = Tunable { name: "night", min: 0.0, max: LAST_NIGHT as f64 };
const STATE_KIND: &str = "VillageVigil";
const STATE_VERSION: u32 = 1;

#[derive(Default)]
pub struct VigilRuntime {
    rules: Vigil,
    clock: Clock,
    director: Link<HuntDirector>,
    level: VigilLevel,
    night: u32,
    /// Whether the playtest's bots play this night alone.
    pub playtests_one_night: bool,
}

impl VigilRuntime {
    pub fn rules(&self) -> &Vigil {
        &self.rules
    }

    pub fn director(&self) -> Option<Gd<HuntDirector>> {
        self.director.get()
    }

    pub fn set_director(&mut self, director: Option<Gd<HuntDirector>>, on_caught: &Callable) {
        if let Some(old) = self.director.peek_mut().filter(|old| old.is_connected(CAUGHT, on_caught)) {
            old.disconnect(CAUGHT, on_caught);
        }
        self.director = director.into();
        if let Some(new) = self.director.peek_mut().filter(|_| !in_editor()) {
            new.connect(CAUGHT, on_caught);
        }
    }

    pub fn level(&self) -> &VigilLevel {
        &self.level
    }

    pub fn level_mut(&mut self) -> &mut VigilLevel {
        &mut self.level
    }

    pub fn night(&self) -> u32 {
        self.night
    }

    pub fn set_night(&mut self, night: i64, node: &Gd<Node>) -> Result<(), OutOfRange> {
        self.night = NIGHT.check(night as f64)? as u32;
        if node.is_node_ready() {
            self.lay_out();
        }
        Ok(())
    }

    /// The editor keeps the scene as it was placed.
    pub fn lay_out(&self) {
        if !in_editor() {
            self.level.lay_out(self.night);
        }
    }

    pub fn player(&self) -> Option<Gd<Node3D>> {
        self.director.peek()?.bind().get_player()
    }

    pub fn goal_node(&self, goal: Option<Goal>) -> Option<Gd<Node3D>> {
        match goal? {
            Goal::Candle(id) => node_with_id(id),
            Goal::Gate => self.level.gate.get(),
        }
    }

    pub fn goal_name(&self) -> GString {
        match self.rules.goal() {
            Some(Goal::Candle(id)) => node_with_id::<VigilCandle>(id).map(|it| it.bind().place()).unwrap_or_default(),
            Some(Goal::Gate) => GString::from(&tr("the lych-gate", &[])),
            None => GString::new(),
        }
    }

    /// The night, for the playtest's bots.
    pub fn mission(&mut self) -> Mission {
        self.read_level();
        let (Vigil { tuning, gate, .. }, varies) = (&self.rules, !self.playtests_one_night);
        let mut stops = self.level.candle_places(varies, tuning.kindle_range);
        let gate = gate.map(|centre| Circle { centre, radius: tuning.gate_range });
        stops.extend(gate.map(|ground| Landmark { name: "Gate".to_owned(), ground }));
        let choices = if varies { self.level.choices() } else { Choices::default() };
        Mission { goals: Box::new(BotVigil::new(self.rules.clone(), choices)), stops, gait: Some(GAIT) }
    }

    pub fn use_lure(&mut self, node: &Gd<Node>, lure: Lure) -> Option<()> {
        let (director, player) = (self.director()?, position_of(&*self.player()?)?);
        let event = director.bind().with_live_level(|level| self.rules.use_lure(lure, player, level.ground))??;
        self.announce(node, vec![event]);
        Some(())
    }

    pub fn restart(&mut self, node: &Gd<Node>) {
        self.rules.restart();
        self.clock = Clock::default();
        signals::discard(node.instance_id());
        let shut = |level: LiveLevel| {
            level.hunt.doors.all().iter().map(|it| Event::Order(Order::Door(it.id, false))).collect()
        };
        let events = self.director().and_then(|director| director.bind().with_live_level(shut));
        self.announce(node, events.unwrap_or_default());
        signals::post(node.instance_id(), "restarted", &[]);
    }

    pub fn save_state(&mut self) -> VarDictionary {
        self.read_level();
        saved_state::write(STATE_KIND, STATE_VERSION, &self.rules.save())
    }

    pub fn load_state(&mut self, node: &Gd<Node>, state: &Variant) -> Result<(), Refusal> {
        let saved = saved_state::read(STATE_KIND, STATE_VERSION, state)?;
        self.read_level();
        self.rules.load(&saved).map_err(|cause| (Error::ERR_INVALID_DATA, cause))?;
        self.clock = Clock::default();
        signals::discard(node.instance_id());
        self.announce(node, vec![Event::GoalChanged(self.rules.goal())]);
        Ok(())
    }

    pub fn caught(&mut self, node: &Gd<Node>) {
        let mut events = Vec::new();
        self.rules.caught(&mut events);
        self.announce(node, events);
    }

    pub fn tick(&mut self, node: &Gd<Node>) -> Option<()> {
        let delta = node.get_physics_process_delta_time();
        let steps = self.clock.tick(delta);
        let (lantern, player) = (lantern_of(self.director.peek()?), position_of(&*self.player()?)?);
        self.read_level();
        let mut events = Vec::new();
        (0..steps).for_each(|_| self.rules.step(player, lantern, &mut events));
        self.step_lures_and_doors(player, delta, steps, &mut events);
        self.announce(node, events);
        Some(())
    }

    /// The part of a tick that needs the hunt's level.
    fn step_lures_and_doors(&mut self, player: DVec3, delta: f64, steps: u32, events: &mut Vec<Event>) -> Option<()> {
        let director = self.director()?;
        let position = self.level.vicar.peek().filter(|it| it.bind().get_active()).and_then(|it| position_of(it));
        director.bind().with_live_level(|level| {
            let (state, sight) = (level.hunt.vicar_state(), level.hunt.tuning.vicar_sight);
            let vicar = position.map(|position| Vicar { position, state, sight });
            (0..steps).for_each(|_| self.rules.step_lures(vicar, level.ground, events));
            self.rules.work_doors(player, delta, level.hunt.doors.all(), vicar, events);
        })
    }

    fn carry_out(&self, order: Order) -> Option<()> {
        match order {
            Order::Noise { point, range } => self.director()?.bind_mut().make_noise(to_engine(point), range),
            Order::Draw(point) => self.level.vicar.get()?.bind_mut().hear(to_engine(point)),
            Order::Door(id, open) => node_with_id::<HuntDoor>(id)?.bind_mut().set_open(open),
            Order::Hold(seconds) => self.level.vicar.get()?.bind_mut().hold(seconds),
        }
        Some(())
    }

    /// Takes the candles and the gate where they now stand.
    fn read_level(&mut self) {
        let standing = |candle: Gd<VigilCandle>| Some((rules_id(candle.instance_id()), position_of(&candle)?));
        self.rules.set_candles(self.level.candle_nodes().into_iter().filter_map(standing));
        self.rules.gate = self.level.gate.peek().and_then(|gate| position_of(gate));
    }

    fn announce(&self, node: &Gd<Node>, events: Vec<Event>) {
        for candle in self.rules.candles() {
            if let Some(mut node) = node_with_id::<VigilCandle>(candle.id) {
                node.bind_mut().show(candle.progress);
            }
        }
        if let Some(mut vicar) = self.level.vicar.get().filter(|it| it.bind().get_speed_scale() != self.rules.pace()) {
            vicar.bind_mut().set_speed_scale(self.rules.pace());
        }
        let post = |name, arguments: &[_]| signals::post(node.instance_id(), name, arguments);
        let about = |name, goal| {
            post(name, &[self.goal_node(goal).map_or(Argument::Nil, |goal| Argument::Node(goal.instance_id()))]);
        };
        for event in events {
            match event {
                Event::KindlingStarted(id) => about("kindling_started", Some(Goal::Candle(id))),
                Event::KindlingStopped(id) => about("kindling_stopped", Some(Goal::Candle(id))),
                Event::Lit(id) => about("candle_lit", Some(Goal::Candle(id))),
                Event::Snuffed(id) => about("candle_snuffed", Some(Goal::Candle(id))),
                Event::AllLit => post("all_lit", &[]),
                Event::Caught(catches) => post("caught", &[Argument::Int(catches.into())]),
                Event::GoalChanged(goal) => about("goal_changed", goal),
                Event::Ended(won) => post("ended", &[Argument::Bool(won)]),
                Event::Hour(hour) => post("hour_struck", &[Argument::Int(hour.into())]),
                Event::Spat(point) => post("wick_spat", &[Argument::Vector3(to_engine(point))]),
                Event::StoneThrown => post("stone_thrown", &[]),
                Event::StoneFell(point) => post("stone_fell", &[Argument::Vector3(to_engine(point))]),
                Event::RushlightLeft => post("rushlight_left", &[]),
                Event::RushlightSeen => post("rushlight_seen", &[]),
                Event::RushlightSnuffed => post("rushlight_snuffed", &[]),
                Event::Toll(point) => _ = self.carry_out(Order::Noise { point, range: self.rules.tuning.toll_range }),
                Event::Order(order) => _ = self.carry_out(order),
            }
        }
    }
}

impl Tuned for VigilRuntime {
    type Tuning = VigilTuning;

    fn tuning(&self) -> &VigilTuning {
        &self.rules.tuning
    }

    fn set_tuning(&mut self, tuning: VigilTuning) {
        self.rules.tuning = tuning;
    }
}
