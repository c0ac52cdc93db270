//! Keeps a crow's node and its round in the same place, whatever is done to the node, its parent or its cliff.

use std::rc::Rc;

use climb::{CrowTuning, Round};
use glam::DVec2;
use godot::classes::CharacterBody2D;
use godot::prelude::*;

use super::cliff_runtime::{CliffHandle, CliffRuntime};
use crate::bridge::vectors::{to_engine, to_rules};
use crate::bridge::{Effect, Link, Shared};
use crate::climb::queries::cliff_transform::CliffTransform;

/// A position that differs by less than this many pixels is the same one, rounded by a change of parent.
const ROUNDING: f64 = 0.01;

/// Until the first tick, where the crow stands is its spawn.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Stage {
    #[default]
    Fresh,
    /// A script has set a clock or paused, which must survive.
    Prepared,
    Begun,
}

/// Where the crow is, on which cliff.
#[derive(Default)]
pub struct Placement {
    /// An empty one while the crow is outside the tree.
    cliff: CliffHandle,
    /// The last cliff that it was on, and its place among that one's crows.
    cliff_id: Option<InstanceId>,
    /// With no cliff, the layout that it was last on, which is kept for its return to the tree.
    kept: Option<Shared<CliffRuntime>>,
    arrival: u64,
    changed_cliff: bool,
    /// The cliff's count of its moves when `transform` was worked out.
    cliff_moves: Option<u64>,
    transform: CliffTransform,
    /// The node's position as we left it.
    written: Vector2,
    /// On the cliff: where it was before the last step, and where it was last shown.
    before: DVec2,
    shown: DVec2,
    /// It got where it is without passing between.
    jumped: bool,
}

impl Placement {
    pub fn cliff(&self) -> &CliffHandle {
        &self.cliff
    }

    pub fn transform(&self) -> CliffTransform {
        self.transform
    }

    pub fn join(&mut self, cliff: CliffHandle) {
        let id = cliff.node.peek().map(Gd::instance_id);
        let kept = std::mem::replace(&mut self.kept, id.is_none().then(|| Rc::clone(&cliff.runtime)));
        if std::mem::replace(&mut self.cliff_id, id) != id
            || kept.is_some_and(|kept| !Rc::ptr_eq(&kept, &cliff.runtime))
        {
            self.show_round(None);
            (self.arrival, self.changed_cliff) = (cliff.runtime.borrow_mut().admit(), true);
        }
        (self.cliff, self.cliff_moves) = (cliff, None);
    }

    pub fn leave(&mut self) {
        self.show_round(None);
        self.cliff = CliffHandle::default();
    }

    /// See [`CliffRuntime::show_round`](super::cliff_runtime::CliffRuntime::show_round).
    pub fn show_round(&self, round: Option<(&Round, &CrowTuning)>) {
        self.cliff.runtime.borrow_mut().show_round(self.arrival, round);
    }

    /// Brings the round up to date with whatever has been done to the node, its parent or its cliff. Returns false if
    /// the node is nowhere.
    #[inline]
    pub fn follow(
        &mut self,
        (node, position): (&CharacterBody2D, Vector2),
        stage: Stage,
        round: &mut Round,
        tuning: &CrowTuning,
    ) -> bool {
        let mut cliff = self.cliff.runtime.borrow_mut();
        let still = self.cliff_moves.replace(cliff.moves()) == Some(cliff.moves()) && self.transform.steady;
        let moved = std::mem::replace(&mut self.written, position) != position;
        if stage == Stage::Begun && still && !moved {
            return true;
        }
        let old = self.transform;
        self.transform = self.cliff.node.peek().map_or(CliffTransform::OWN, |cliff| {
            CliffTransform::between(node, cliff).unwrap_or(CliffTransform { steady: false, ..old })
        });
        let point = to_rules(self.transform.to_cliff * position);
        if !point.is_finite() {
            self.written = Vector2::splat(f32::NAN);
            return false;
        }
        match (stage, std::mem::take(&mut self.changed_cliff)) {
            (Stage::Fresh, _) => *round = Round::new(tuning, cliff.layout(), point),
            (Stage::Prepared, _) => round.respawn(tuning, cliff.layout(), point),
            (Stage::Begun, true) => {
                let spawn = self.transform.to_cliff * (old.from_cliff * to_engine(round.spawn()));
                round.change_cliff(tuning, cliff.layout(), point, to_rules(spawn));
            }
            _ if !moved || point.distance(self.shown) <= ROUNDING => return true,
            _ if point.distance(self.shown) <= tuning.crow_width / 2.0 => {
                let from = round.crow().position;
                round.nudge(tuning, cliff.layout(), point - self.shown);
                (self.before, self.shown) = (self.before + round.crow().position - from, point);
                return true;
            }
            _ => round.place(tuning, cliff.layout(), point),
        }
        drop(cliff);
        self.jump_to(round.crow().position);
        true
    }

    /// Where the node is on the cliff, if a script has moved it since it was last shown.
    #[inline]
    pub fn moved_to(&self, position: Vector2) -> Option<DVec2> {
        (position != self.written).then(|| to_rules(self.transform.to_cliff * position))
    }

    /// Takes the position to blend from.
    #[inline]
    pub fn begin_step(&mut self, position: DVec2) {
        self.before = position;
    }

    pub fn jump_to(&mut self, point: DVec2) {
        (self.before, self.shown, self.jumped) = (point, point, true);
    }

    /// The move that puts the node a share of the way to `position`.
    #[inline]
    pub fn show(&mut self, node: &Gd<CharacterBody2D>, position: DVec2, blend: f64) -> Option<Move> {
        self.shown = self.before.lerp(position, blend);
        let position = self.transform.from_cliff * to_engine(self.shown);
        let (moved, jumped) =
            (std::mem::replace(&mut self.written, position) != position, std::mem::take(&mut self.jumped));
        (moved || jumped).then(|| Move { node: node.clone().into(), position: moved.then_some(position), jumped })
    }
}

/// What is to be done to a crow's node.
pub struct Move {
    node: Link<CharacterBody2D>,
    position: Option<Vector2>,
    jumped: bool,
}

impl Move {
    /// A move with no blur from where it was.
    pub fn jump(node: &Gd<CharacterBody2D>, position: Vector2) -> Self {
        Self { node: node.clone().into(), position: Some(position), jumped: true }
    }
}

impl Effect for Move {
    #[inline]
    fn apply(mut self, _: &Gd<Node>) {
        if let Some((node, position)) = self.node.peek_mut().zip(self.position) {
            node.set_position(position);
        }
        if self.jumped {
            self.node.peek_mut().into_iter().for_each(|node| node.reset_physics_interpolation());
        }
    }
}
