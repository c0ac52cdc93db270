//! The state behind a `StalkerBrain`, which the hunt that steps it also holds.

mod life;
mod remote;

pub use life::Shown;

use glam::DVec3;
use godot::classes::Path3D;
use godot::prelude::*;
use hunt::{Stalker, Told};
use stalker::{BrainTuning, NavigationSettings, State};

use super::stalker_body::StalkerBody;
use super::stalker_pose::PoseBlender;
use super::stalker_sounds::{FitSpeakers, StalkerSounds};
use crate::bridge::vectors::{packed, to_engine};
use crate::bridge::{Link, Tuned};
use crate::hunt::queries::colliders::SeeThrough;
use crate::hunt::queries::motion::MotionWatch;

pub struct StalkerRuntime {
    rules: Stalker,
    active: bool,
    can_process: bool,
    /// As exported. The brain's own may add the measured float of the map.
    navigation: NavigationSettings,
    sounds: StalkerSounds,
    /// Its node, while that is in the tree.
    node: Link<Node3D>,
    round_path: Link<Path3D>,
    container: Link<Node3D>,
    body: StalkerBody,
    see_through: Option<SeeThrough>,
    /// Its parent and its floor, either of which may carry it.
    parent: MotionWatch,
    floor: MotionWatch,
    /// How far the map floats above its feet, and the last revision of the map that it tried to learn that from.
    float: Option<f64>,
    measured: u64,
    home: Option<Home>,
    round_placement: Option<Transform3D>,
    blender: PoseBlender,
    /// The name of the state that `state_changed` last led to.
    announced: &'static str,
    /// The player whom it chases.
    target: Option<InstanceId>,
    /// Set while another machine plays it.
    remote: Option<Remote>,
}

/// Where it was placed: under its parent, so that a level may move, or in the world if it has since changed parents.
#[derive(Clone, Copy)]
struct Home {
    parent: Option<InstanceId>,
    local: Transform3D,
    global: Transform3D,
}

/// What the machine that plays it last said.
#[derive(Clone, Copy, Default)]
struct Remote {
    state: State,
    awareness: f64,
    velocity: DVec3,
    since_moved: f64,
}

impl Default for StalkerRuntime {
    fn default() -> Self {
        Self {
            rules: Stalker::default(),
            active: true,
            can_process: false,
            navigation: NavigationSettings::default(),
            sounds: StalkerSounds::default(),
            node: Link::default(),
            round_path: Link::default(),
            container: Link::default(),
            body: StalkerBody::default(),
            see_through: None,
            parent: MotionWatch::default(),
            floor: MotionWatch::default(),
            float: None,
            measured: 0,
            home: None,
            round_placement: None,
            blender: PoseBlender::default(),
            announced: State::default().name(),
            target: None,
            remote: None,
        }
    }
}

/// What the inspector and scripts read and set.
impl StalkerRuntime {
    pub fn rules(&self) -> &Stalker {
        &self.rules
    }

    pub fn rules_mut(&mut self) -> &mut Stalker {
        &mut self.rules
    }

    pub fn sounds(&mut self) -> &mut StalkerSounds {
        &mut self.sounds
    }

    pub fn fit_speakers(&mut self) -> FitSpeakers {
        self.sounds.fit(self.active)
    }

    pub fn is_active(&self) -> bool {
        self.active
    }

    pub fn set_active(&mut self, active: bool) {
        if std::mem::replace(&mut self.active, active) && !active {
            self.rules.told = Told::default();
        }
        self.notice_pause();
    }

    /// Whether it takes part in the next step.
    #[inline]
    pub fn is_awake(&self) -> bool {
        self.active && self.can_process
    }

    pub fn node(&self) -> Option<Gd<Node3D>> {
        self.node.get()
    }

    /// The user's body, if it has one.
    pub fn body(&self) -> Option<Gd<Node3D>> {
        self.body.node()
    }

    pub fn round_path(&self) -> Option<Gd<Path3D>> {
        self.round_path.get()
    }

    /// Returns the one that it had.
    pub fn replace_round_path(&mut self, path: Option<Gd<Path3D>>) -> Option<Gd<Path3D>> {
        std::mem::replace(&mut self.round_path, path.into()).get()
    }

    pub fn body_container(&self) -> Option<Gd<Node3D>> {
        self.container.get()
    }

    /// Returns the one that it had.
    pub fn replace_body_container(&mut self, container: Option<Gd<Node3D>>) -> Option<Gd<Node3D>> {
        std::mem::replace(&mut self.container, container.into()).get()
    }

    pub fn navigation(&self) -> NavigationSettings {
        self.navigation
    }

    pub fn set_navigation(&mut self, navigation: NavigationSettings) {
        let navigation = NavigationSettings { follows_floor: navigation.height_offset == 0.0, ..navigation };
        self.navigation = navigation;
        let float = self.float.filter(|_| navigation.follows_floor);
        let height_offset = float.unwrap_or(navigation.height_offset);
        self.rules.brain.set_navigation(NavigationSettings { height_offset, ..navigation });
    }

    pub fn velocity(&self) -> DVec3 {
        if self.is_awake() { self.remote.map_or(self.rules.brain.velocity(), |it| it.velocity) } else { DVec3::ZERO }
    }

    pub fn state(&self) -> State {
        self.remote.map_or(self.rules.brain.state(), |it| it.state)
    }

    pub fn awareness(&self) -> f64 {
        self.remote.map_or(self.rules.brain.awareness(), |it| it.awareness)
    }

    pub fn target(&self) -> Option<Gd<Node3D>> {
        Gd::try_from_instance_id(self.target?).ok()
    }

    #[inline]
    pub fn set_target(&mut self, target: Option<InstanceId>) {
        self.target = target;
    }

    pub fn debug(&self) -> VarDictionary {
        let brain = &self.rules.brain;
        vdict! {
            "node" => &self.node().to_variant(),
            "state" => &StringName::from(self.state().name()),
            "position" => to_engine(brain.position()),
            "last_known" => &brain.last_known().map_or(Variant::nil(), |point| to_engine(point).to_variant()),
            "path" => &packed(brain.path_ahead()),
            "round" => &packed(brain.round()),
        }
    }
}

impl Tuned for StalkerRuntime {
    type Tuning = BrainTuning;

    fn tuning(&self) -> &BrainTuning {
        &self.rules.brain.tuning
    }

    fn set_tuning(&mut self, tuning: BrainTuning) {
        self.rules.brain.tuning = tuning;
    }

    fn contradictions(&self) -> Vec<String> {
        hunt::brain_contradictions(self.tuning())
    }
}
