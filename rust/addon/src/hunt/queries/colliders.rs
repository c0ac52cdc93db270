//! Rays and sweeps through the engine's physics, which pass through the players and the stalkers.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};

use glam::DVec3;
use godot::classes::{
    CapsuleShape3D, PhysicsDirectSpaceState3D, PhysicsRayQueryParameters3D, PhysicsShapeQueryParameters3D,
};
use godot::prelude::*;
use stalker::{CORE_RADIUS, Hit, STEP_HEIGHT};

use crate::bridge::vectors::{to_engine, to_rules};
use crate::bridge::{node_with_id, rules_id, tree};

/// How high a walker's core reaches, unless its eye is lower. A default bake leads under anything over 1.5 m.
const CORE_TOP: f64 = 1.4;

thread_local! {
    /// The brains and bodies of all stalkers, each with how many claims there are on it.
    static CLAIMED: RefCell<HashMap<u64, u32>> = RefCell::default();
}

/// While it lives, no collider at or under a node is a wall.
pub struct SeeThrough(u64);

impl SeeThrough {
    pub fn new(node: InstanceId) -> Self {
        let node = rules_id(node);
        CLAIMED.with_borrow_mut(|claimed| *claimed.entry(node).or_default() += 1);
        Self(node)
    }
}

impl Drop for SeeThrough {
    fn drop(&mut self) {
        CLAIMED.with_borrow_mut(|claimed| match claimed.get_mut(&self.0) {
            Some(claims) if *claims > 1 => *claims -= 1,
            _ => drop(claimed.remove(&self.0)),
        });
    }
}

pub struct Colliders {
    /// The players' characters.
    players: Vec<u64>,
    ray: Gd<PhysicsRayQueryParameters3D>,
    sweep: Gd<PhysicsShapeQueryParameters3D>,
    core: Gd<CapsuleShape3D>,
    core_height: f64,
    /// The players' and the stalkers' colliders that have been met, and the others.
    passed: Vec<(Rid, u64)>,
    solid: HashSet<u64>,
    /// The leaves of the open doors.
    pub open_leaves: HashSet<u64>,
    keys: [Variant; 3],
}

type Space = Gd<PhysicsDirectSpaceState3D>;

impl Default for Colliders {
    fn default() -> Self {
        let (mut sweep, mut core) = (PhysicsShapeQueryParameters3D::new_gd(), CapsuleShape3D::new_gd());
        core.set_radius(CORE_RADIUS as f32);
        sweep.set_shape(&core);
        let (ray, keys) =
            (PhysicsRayQueryParameters3D::new_gd(), ["position", "collider_id", "rid"].map(|key| key.to_variant()));
        Self {
            players: Vec::new(),
            ray,
            sweep,
            core,
            core_height: 0.0,
            passed: Vec::new(),
            solid: HashSet::new(),
            open_leaves: HashSet::new(),
            keys,
        }
    }
}

impl Colliders {
    pub fn players(&self) -> &[u64] {
        &self.players
    }

    pub fn set_players(&mut self, players: &[u64]) {
        if self.players != players {
            self.players = players.to_vec();
            self.review();
        }
    }

    /// The first collider between two points. It also passes through all that is beneath the node `except`, and
    /// if told to, through the open doors' leaves.
    pub fn ray(
        &mut self,
        space: &mut Space,
        [from, to]: [DVec3; 2],
        mask: u32,
        except: Option<u64>,
        past_leaves: bool,
    ) -> Option<Hit> {
        let (from, to) = Some((to_engine(from), to_engine(to))).filter(|(from, to)| from != to)?;
        let ray = &mut *self.ray;
        ray.set_collision_mask(mask);
        ray.set_from(from);
        ray.set_to(to);
        let mut excepted = Vec::new();
        let hit = loop {
            let found = space.intersect_ray(&self.ray);
            let Some(point) = found.get(&self.keys[0]) else { break None };
            let (collider, rid) = self.collider_of(&found);
            if (past_leaves && self.open_leaves.contains(&collider))
                || except.is_some_and(|owner| is_within(collider, |id| id == owner))
            {
                excepted.push(rid);
                self.exclude(&excepted);
            } else if self.passes(collider, rid) {
                self.exclude(&excepted);
            } else {
                break Some(Hit { point: to_rules(point.to::<Vector3>()), collider });
            }
        };
        if !excepted.is_empty() {
            self.exclude(&[]);
        }
        hit
    }

    /// As [`stalker::Ground::obstacle`]. What the core already overlaps does not stop it, so it can always leave.
    pub fn obstacle(&mut self, space: &mut Space, [from, to]: [DVec3; 2], mask: u32, eye_height: f64) -> Option<u64> {
        let top = eye_height.clamp(3.0 * CORE_RADIUS, CORE_TOP);
        let bottom = STEP_HEIGHT.min(top - 2.0 * CORE_RADIUS);
        if std::mem::replace(&mut self.core_height, top - bottom) != self.core_height {
            self.core.set_height(self.core_height as f32);
        }
        let (start, motion) = (to_engine(from + DVec3::Y * (top + bottom) / 2.0), to_engine(to - from));
        let way = motion.try_normalized()?;
        let mut leaves = Vec::new();
        let found = loop {
            let sweep = &mut *self.sweep;
            sweep.set_collision_mask(mask);
            sweep.set_transform(Transform3D::IDENTITY.translated(start));
            sweep.set_motion(motion);
            let Some(met) = space.cast_motion(&self.sweep).get(1).filter(|&share| share < 1.0) else { break None };
            self.sweep.set_transform(Transform3D::IDENTITY.translated(start + motion * met + way * 0.02));
            self.sweep.set_motion(Vector3::ZERO);
            let touched: Vec<_> =
                space.intersect_shape(&self.sweep).iter_shared().map(|it| self.collider_of(&it)).collect();
            leaves.extend(
                touched.iter().filter(|(collider, _)| self.open_leaves.contains(collider)).map(|&(_, rid)| rid),
            );
            let solid: Vec<_> = touched
                .iter()
                .filter(|&&(collider, rid)| !leaves.contains(&rid) && !self.passes(collider, rid))
                .collect();
            if solid.len() == touched.len() {
                break Some(solid.first().map_or(0, |&&(collider, _)| collider));
            }
            self.exclude(&leaves);
        };
        if !leaves.is_empty() {
            self.exclude(&[]);
        }
        found
    }

    /// Looks afresh at whose each collider is. It may have changed hands, as a crate that the player put down has.
    pub fn review(&mut self) {
        let (before, mut passed) = (self.passed.len(), std::mem::take(&mut self.passed));
        passed.retain(|&(_, collider)| self.is_a_figure(collider));
        self.passed = passed;
        self.solid.clear();
        if self.passed.len() != before {
            self.exclude(&[]);
        }
    }

    fn collider_of(&self, found: &VarDictionary) -> (u64, Rid) {
        (found.at(&self.keys[1]).to::<i64>().cast_unsigned(), found.at(&self.keys[2]).to())
    }

    /// Says whether a collider is a player's or a stalker's, and remembers that. Call `exclude` after one that is.
    fn passes(&mut self, collider: u64, rid: Rid) -> bool {
        let passes = !self.solid.contains(&collider) && self.is_a_figure(collider);
        if passes {
            self.passed.push((rid, collider));
        } else {
            self.solid.insert(collider);
        }
        passes
    }

    fn exclude(&mut self, more: &[Rid]) {
        let all: Array<Rid> = self.passed.iter().map(|&(rid, _)| rid).chain(more.iter().copied()).collect();
        self.ray.set_exclude(&all);
        self.sweep.set_exclude(&all);
    }

    fn is_a_figure(&self, collider: u64) -> bool {
        is_within(collider, |id| self.players.contains(&id) || CLAIMED.with_borrow(|claimed| claimed.contains_key(&id)))
    }
}

/// Whether a collider's node, or any above it, is one of the `owners`.
fn is_within(collider: u64, owners: impl Fn(u64) -> bool) -> bool {
    node_with_id::<Node>(collider).is_some_and(|node| {
        owners(collider) || tree::ancestors(&node).any(|above| owners(rules_id(above.instance_id())))
    })
}
