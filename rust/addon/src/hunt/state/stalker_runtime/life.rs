//! A stalker's life in the tree: where it was placed, what carries it, and how it is shown.

use glam::{DVec2, DVec3};
use godot::prelude::*;
use hunt::{Stalker, Told};
use stalker::{Brain, State};

use super::{Home, StalkerRuntime};
use crate::bridge::rules_id;
use crate::bridge::signals::{self, Argument};
use crate::bridge::vectors::{to_engine, usable};
use crate::hunt::queries::colliders::SeeThrough;
use crate::hunt::queries::motion::LastLook;
use crate::hunt::queries::navigation::Navigation;
use crate::hunt::queries::round_path;
use crate::hunt::state::stalker_body::StalkerBody;
use crate::hunt::state::stalker_pose::{Move, Pose, facing_of};
use crate::hunt::state::stalker_sounds::{FitSpeakersLater, Play};

/// The default bake floats a navigation mesh 0.5 m above the floor.
const HIGHEST_FLOAT: f64 = 0.6;
const TICKS_BETWEEN_ROUND_CHECKS: u32 = 16;

/// What a stalker plays, and how its nodes move.
pub type Shown = (Option<Play>, Move);

impl StalkerRuntime {
    /// Takes its node as that enters the tree, or none as it leaves.
    pub fn set_node(&mut self, node: Option<Gd<Node3D>>) {
        (self.see_through, self.body) =
            (node.as_ref().map(|node| SeeThrough::new(node.instance_id())), Default::default());
        self.node = node.into();
        self.watch_parent();
        self.notice_pause();
    }

    pub fn notice_pause(&mut self) {
        self.can_process = self.node.peek().is_some_and(|node| node.can_process());
        self.rules.paused = !self.is_awake() || self.remote.is_some();
        self.body.set_velocity(to_engine(self.velocity()));
    }

    /// Returns the body if it is a new one that has to be brought to the brain.
    pub fn set_body(&mut self, body: Option<Gd<Node3D>>) -> Option<Gd<Node3D>> {
        let before = std::mem::take(&mut self.body).node();
        let body = body?;
        let is_carried = self.container.peek().is_none() && !body.is_set_as_top_level();
        self.body = StalkerBody::new(body, is_carried);
        self.body.to_move().get().filter(|body| before.as_ref() != Some(body))
    }

    pub fn read_round(&mut self) {
        self.round_placement = round_path::placement(self.round_path.peek());
        self.rules.brain.set_round(&round_path::points(self.round_path.peek()));
    }

    /// Takes where the node now stands as the place where it was put, unless it already has one.
    /// That waits for the first step, because scripts place a node after adding it.
    #[inline]
    pub fn settle(&mut self) {
        if self.home.is_none()
            && let Some(node) = self.node()
        {
            let (local, global) = (node.get_transform(), node.get_global_transform());
            self.begin_at(&node, Home { parent: parent_id(&node), local, global });
        }
    }

    /// Puts it back where it was placed.
    pub fn restart(&mut self) -> Option<Shown> {
        self.rules.restart();
        self.target = None;
        let node = self.node()?;
        self.discard_signals();
        let mut home = self.home?;
        if parent_id(&node) == home.parent {
            let parent = node.get_parent_node_3d().map(|parent| parent.get_global_transform());
            home.global = parent.unwrap_or_default() * home.local;
        }
        self.begin_at(&node, home);
        Some(self.show(1.0))
    }

    /// Its rules, and whether it is active.
    pub fn save(&mut self) -> (Stalker, bool) {
        self.settle();
        (self.rules.clone(), self.active)
    }

    /// Goes on from what `save` gave, on ground that is now at this revision.
    pub fn restore(&mut self, mut rules: Stalker, active: bool, revision: u64) -> (Shown, FitSpeakersLater) {
        rules.brain.take_over_from(&self.rules.brain, revision);
        (self.rules, self.active) = (rules, active);
        self.notice_pause();
        self.discard_signals();
        self.watch_parent();
        self.floor.follow(None);
        self.blender.jump_to(self.pose());
        (self.show(1.0), FitSpeakersLater(self.node.clone()))
    }

    /// Takes back its unsent signals, and posts only what is still true.
    fn discard_signals(&mut self) {
        let unsent = self.node.peek().map(|node| signals::discard(node.instance_id())).unwrap_or_default();
        if let Some(Argument::Name(from)) =
            unsent.iter().map(|it| it.arguments[0]).find(|it| matches!(it, Argument::Name(_)))
        {
            self.announced = from;
        }
        self.announce(self.state());
    }

    pub fn warp(&mut self, position: DVec3, facing: Option<DVec2>) {
        self.settle();
        self.be_carried(&mut Default::default());
        self.rules.brain.warp(position, facing.unwrap_or(self.rules.brain.facing()));
        self.blender.jump_to(self.pose());
    }

    /// Sends it to the point of its round farthest from where it last sensed its quarry.
    pub fn withdraw(&mut self) {
        self.settle();
        let Stalker { brain, told, .. } = &mut self.rules;
        *told = Told::default();
        brain.withdraw_from(brain.last_known().unwrap_or(brain.position()));
    }

    /// Posts `state_changed`. Each `from` is the last `to`, whatever a restart has discarded.
    pub fn announce(&mut self, state: State) {
        let (from, to) = (std::mem::replace(&mut self.announced, state.name()), state.name());
        if let Some(node) = self.node.peek().filter(|_| from != to) {
            signals::post(node.instance_id(), "state_changed", &[from, to].map(Argument::Name));
        }
    }

    /// Takes in what has changed in the scene since the last tick.
    #[inline]
    pub fn begin_tick(
        &mut self,
        tick: u32,
        delta: f64,
        navigation: &Navigation,
        players: &[Rid],
        looks: &mut [LastLook; 2],
    ) {
        self.settle();
        self.body.pass_through(players);
        if self.remote.is_some() {
            return self.follow_remote(delta);
        }
        self.be_carried(looks);
        if self.float.is_none() && self.measured < navigation.revision() {
            self.measure_float(navigation);
        }
        if tick.is_multiple_of(TICKS_BETWEEN_ROUND_CHECKS)
            && round_path::placement(self.round_path.peek()) != self.round_placement
        {
            self.read_round();
        }
        let Some(placed) = self.node.peek().map(|node| node.get_global_transform()) else { return };
        if let Some(position) = usable(placed.origin).filter(|_| self.blender.was_moved(placed.origin)) {
            self.warp(position, Some(facing_of(placed.basis)));
        }
    }

    #[inline]
    pub fn begin_step(&mut self) {
        self.sounds.walk(self.blender.begin_step(self.pose()));
    }

    /// Shows it a share of the way through its last step.
    #[inline]
    pub fn show(&mut self, blend: f64) -> Shown {
        self.floor.follow(self.rules.brain.feet().floor());
        self.body.set_velocity(to_engine(self.velocity()));
        let blend = if self.remote.is_some() { 1.0 } else { blend };
        (self.sounds.play(&self.node), self.blender.show(self.pose(), blend, [self.node.clone(), self.body.to_move()]))
    }

    /// Moves with its parent, round and all, or else with its floor.
    #[inline]
    fn be_carried(&mut self, [at_parent, at_floor]: &mut [LastLook; 2]) {
        let (of_parent, of_floor) = (self.parent.motion_after(at_parent), self.floor.motion_after(at_floor));
        if let Some(motion) = of_parent.or(of_floor) {
            self.rules.brain.ride(motion);
            self.blender.carry(motion);
        }
        if let Some(motion) = of_parent {
            self.rules.brain.carry_memories(motion);
            self.blender.carry_node(motion);
            // The round may not have come along, so it is read again.
            self.round_placement = None;
        }
    }

    /// Counts the parent's motion from now.
    fn watch_parent(&mut self) {
        let parent = self.node.peek().and_then(|node| node.get_parent_node_3d());
        self.parent.follow(parent.map(|parent| rules_id(parent.instance_id())));
        self.parent.motion();
    }

    #[inline]
    fn pose(&self) -> Pose {
        Pose { position: self.rules.brain.position(), facing: self.rules.brain.facing() }
    }

    fn begin_at(&mut self, node: &Gd<Node3D>, home: Home) {
        self.home = Some(home);
        let position = usable(home.global.origin).unwrap_or_default();
        // Stalkers placed apart cast about differently, and the same scene always plays the same.
        let seed = position.to_array().iter().fold(0, |seed: u64, axis| seed.rotate_left(21) ^ axis.to_bits());
        let brain = Brain::new(self.rules.brain.tuning.clone(), position, facing_of(home.global.basis), seed);
        let before = std::mem::replace(&mut self.rules, Stalker::new(rules_id(node.instance_id()), brain));
        (self.rules.told, self.rules.paused) = (before.told, before.paused);
        self.rules.brain.walk_there_and_back(before.brain.walks_there_and_back());
        self.watch_parent();
        self.set_navigation(self.navigation);
        self.read_round();
        self.blender.jump_to(self.pose());
    }

    /// Learns how far the map floats above its feet, for floors that have no collider.
    fn measure_float(&mut self, navigation: &Navigation) {
        self.measured = navigation.revision();
        let feet = self.rules.brain.position();
        let Some(on_map) = navigation.nearest_on_map(feet) else { return };
        // In the air, it has yet to land.
        if on_map.y >= feet.y - HIGHEST_FLOAT {
            self.float =
                Some(Some(on_map.y - feet.y).filter(|float| (0.0..=HIGHEST_FLOAT).contains(float)).unwrap_or(0.0));
            self.set_navigation(self.navigation);
        }
    }
}

fn parent_id(node: &Gd<Node3D>) -> Option<InstanceId> {
    node.get_parent().map(|parent| parent.instance_id())
}
