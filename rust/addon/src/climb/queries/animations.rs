//! What the scene's animations do to where its nodes are, and to what they collide with.

use std::collections::HashMap;
use std::rc::Rc;

use godot::classes::animation::{LoopMode, TrackType};
use godot::classes::animation_mixer::AnimationCallbackModeProcess;
use godot::classes::{Animation, AnimationMixer, AnimationPlayer, RemoteTransform2D};
use godot::prelude::*;

use super::process_mode::is_disabled;

/// A track of one of these moves a node in a way that is not worked out, or changes what it collides with.
const OTHER_PROPERTIES: [&str; 18] = [
    "global_position",
    "global_rotation",
    "global_rotation_degrees",
    "global_scale",
    "global_transform",
    "transform",
    "skew",
    "h_offset",
    "v_offset",
    "disabled",
    "shape",
    "polygon",
    "one_way_collision",
    "collision_layer",
    "collision_enabled",
    "enabled",
    "tile_map_data",
    "process_mode",
];

/// What a track sets of a node's transform. A number is the one axis that it sets.
#[derive(Clone, Copy, PartialEq)]
pub enum Channel {
    Position(Option<Vector2Axis>),
    Scale(Option<Vector2Axis>),
    Rotation,
    Degrees,
    Progress,
    ProgressRatio,
}

/// A looping animation that is playing, or that will be as the scene starts.
pub struct Looping {
    animation: Gd<Animation>,
    /// The part of it that is played, and where in that it is, in its own seconds.
    section: (f64, f64),
    position: f64,
    speed: f64,
    bounces: bool,
    /// It is advanced in each frame, and not in each physics tick.
    pub is_idle: bool,
}

impl Looping {
    /// The seconds after which it repeats.
    pub fn lap(&self) -> f64 {
        (self.section.1 - self.section.0) * if self.bounces { 2.0 } else { 1.0 } / self.speed.abs()
    }

    /// A track's value so many seconds from now.
    pub fn value(&self, track: i32, seconds: f64) -> Variant {
        let ((start, end), animation) = (self.section, &*self.animation);
        let (played, length) = (self.position - start + seconds * self.speed, end - start);
        let bounced = length - (played.rem_euclid(2.0 * length) - length).abs();
        let time = start + if self.bounces { bounced } else { played.rem_euclid(length) };
        match animation.track_get_type(track) {
            TrackType::BEZIER => animation.bezier_track_interpolate(track, time).to_variant(),
            _ => animation.value_track_interpolate(track, time),
        }
    }
}

/// What animations do to one node.
#[derive(Default)]
pub struct Animated {
    /// The tracks that move it round and round.
    pub tracks: Vec<(Rc<Looping>, i32, Channel)>,
    /// Something else is being done to it.
    pub is_restless: bool,
    /// An animation that is not playing would do something to it.
    pub may_stir: bool,
}

/// A track that matters: its index, the path of its node, and its channel if it has one.
type Track = (i32, NodePath, Option<Channel>);

#[derive(Default)]
pub struct Animations {
    pub nodes: HashMap<InstanceId, Animated>,
    /// By the node that each moves.
    pub remotes: HashMap<InstanceId, Gd<RemoteTransform2D>>,
    /// By animation. Every instance of a scene has the same ones.
    tracks: HashMap<InstanceId, Rc<[Track]>>,
}

impl Animations {
    pub fn beneath(root: &Node) -> Self {
        let mut all = Self::default();
        all_of::<AnimationMixer>(root).for_each(|mixer| all.read(&mixer));
        for remote in all_of::<RemoteTransform2D>(root) {
            let moved = remote.get_node_or_null(&remote.get_remote_node());
            all.remotes.extend(moved.map(|node| (node.instance_id(), remote)));
        }
        all
    }

    fn read(&mut self, mixer: &Gd<AnimationMixer>) {
        let Some(root) = mixer.get_node_or_null(&mixer.get_root_node()) else { return };
        let player = mixer.clone().try_cast::<AnimationPlayer>().ok();
        let current = player.as_ref().and_then(|player| current_of(player));
        for name in mixer.get_animation_list().as_slice().iter().filter(|&name| *name != "RESET") {
            let name = StringName::from(name);
            let Some(animation) = mixer.get_animation(&name) else { continue };
            let is_current = current.as_ref() == Some(&name);
            let looping = player.as_ref().filter(|_| is_current).and_then(|it| looping(it, &animation)).map(Rc::new);
            let tracks = Rc::clone(self.tracks.entry(animation.instance_id()).or_insert_with(|| tracks_of(&animation)));
            for (index, path, channel) in tracks.iter() {
                let Some(node) = root.get_node_or_null(path) else { continue };
                // What is done to a shape is done to its body.
                let is_shape = node.is_class("CollisionShape2D") || node.is_class("CollisionPolygon2D");
                let node = node.get_parent().filter(|_| is_shape).unwrap_or(node);
                let animated = self.nodes.entry(node.instance_id()).or_default();
                match looping.clone().zip(channel.filter(|_| !is_shape)) {
                    Some((looping, channel)) => animated.tracks.push((looping, *index, channel)),
                    None if is_current && animation.track_get_type(*index) != TrackType::METHOD => {
                        animated.is_restless = true;
                    }
                    None => animated.may_stir = true,
                }
            }
        }
    }
}

/// The nodes of one class beneath another.
pub fn all_of<T: Inherits<Node>>(root: &Node) -> impl Iterator<Item = Gd<T>> + use<T> {
    let found = root.find_children_ex("").type_(&T::class_id().to_gstring()).owned(false).done();
    found.iter_shared().filter_map(|node| node.try_cast().ok()).collect::<Vec<_>>().into_iter()
}

/// Whether a player has yet to start what it plays by itself.
fn is_unstarted(player: &AnimationPlayer) -> bool {
    crate::bridge::in_editor() || !player.is_node_ready()
}

fn current_of(player: &AnimationPlayer) -> Option<StringName> {
    let runs = player.is_active()
        && !is_disabled(player)
        && player.get_callback_mode_process() != AnimationCallbackModeProcess::MANUAL;
    let name = if is_unstarted(player) { player.get_autoplay() } else { player.get_current_animation() };
    runs.then_some(name)
}

fn looping(player: &AnimationPlayer, animation: &Gd<Animation>) -> Option<Looping> {
    let (section, position, speed) = if is_unstarted(player) {
        ((0.0, animation.get_length().into()), 0.0, player.get_speed_scale())
    } else {
        let section = (player.get_section_start_time(), player.get_section_end_time());
        (section, player.get_current_animation_position(), player.get_playing_speed())
    };
    (animation.get_loop_mode() != LoopMode::NONE).then(|| Looping {
        animation: animation.clone(),
        section,
        position,
        speed: speed.into(),
        bounces: animation.get_loop_mode() == LoopMode::PINGPONG,
        is_idle: player.get_callback_mode_process() == AnimationCallbackModeProcess::IDLE,
    })
}

fn tracks_of(animation: &Animation) -> Rc<[Track]> {
    let read = |index| {
        let (kind, path) = (animation.track_get_type(index), animation.track_get_path(index).to_string());
        let (node, property) = path.split_once(':').unwrap_or((&path, ""));
        let (name, part) = property.split_once(':').unwrap_or((property, ""));
        let axis = [("x", Vector2Axis::X), ("y", Vector2Axis::Y)].into_iter().find(|it| it.0 == part).map(|it| it.1);
        let channel = match name {
            _ if kind == TrackType::METHOD => None,
            "position" => Some(Channel::Position(axis)),
            "scale" => Some(Channel::Scale(axis)),
            "rotation" => Some(Channel::Rotation),
            "rotation_degrees" => Some(Channel::Degrees),
            "progress" => Some(Channel::Progress),
            "progress_ratio" => Some(Channel::ProgressRatio),
            _ => OTHER_PROPERTIES.contains(&name).then_some(None)?,
        };
        let counts = [TrackType::VALUE, TrackType::BEZIER, TrackType::METHOD].contains(&kind)
            && animation.track_is_enabled(index)
            && animation.track_get_key_count(index) > 0;
        counts.then(|| (index, NodePath::from(if node.is_empty() { "." } else { node }), channel))
    };
    (0..animation.get_track_count()).filter_map(read).collect()
}
