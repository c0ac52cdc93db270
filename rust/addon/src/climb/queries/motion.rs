//! Where a node will be, as far as the animations of it and of what carries it tell.

use std::rc::Rc;

use climb::terrain::Cycle;
use godot::classes::{AnimatableBody2D, CanvasItem, Engine, Path2D, PathFollow2D, RemoteTransform2D};
use godot::prelude::*;

use super::animations::{Animations, Channel, Looping};
use super::cliff_transform::{inverse, parent_item, to_pose};

/// Remote transforms may point at each other.
const MOST_JOINTS: usize = 256;

/// How a node moves in the coordinates of another.
#[derive(Default)]
pub struct Motion {
    pub cycle: Option<Cycle>,
    /// It moves or changes in a way that cannot be told ahead.
    pub is_restless: bool,
    /// An animation that is not playing would move or change it.
    pub may_stir: bool,
}

/// One step of the way from the canvas's coordinates to a node's.
enum Joint {
    Fixed(Transform2D),
    Animated(Gd<Node2D>, Vec<(i32, Channel)>),
    /// A node's global transform, and the remote transform that sets some or all of it.
    Remote(Transform2D, Gd<RemoteTransform2D>),
}

pub fn of(node: &Gd<Node2D>, space: Option<&Gd<CanvasItem>>, animations: &Animations) -> Motion {
    let (mut motion, mut joints, mut looping) = (Motion::default(), Vec::new(), None::<&Rc<Looping>>);
    let mut next = Some(node.clone().upcast::<CanvasItem>());
    while let Some(item) = next.take().filter(|_| joints.len() < MOST_JOINTS) {
        // What moves the space moves the crow too.
        if space.is_some_and(|space| *space == item || item.is_ancestor_of(space)) {
            joints.push(Joint::Fixed(item.get_global_transform()));
            break;
        }
        let animated = animations.nodes.get(&item.instance_id());
        let tracks = animated.map_or(&[][..], |animated| &animated.tracks);
        motion.may_stir |= animated.is_some_and(|animated| animated.may_stir);
        motion.is_restless |= animated.is_some_and(|animated| animated.is_restless)
            || tracks.iter().any(|(other, ..)| !Rc::ptr_eq(looping.get_or_insert(other), other));
        next = parent_item(&item);
        joints.push(match (animations.remotes.get(&item.instance_id()), item.clone().try_cast::<Node2D>()) {
            (Some(remote), _) => {
                motion.is_restless |= !remote.get_use_global_coordinates() || !tracks.is_empty();
                next = Some(remote.clone().upcast());
                Joint::Remote(item.get_global_transform(), remote.clone())
            }
            (None, Ok(node)) if !tracks.is_empty() => {
                Joint::Animated(node, tracks.iter().map(|&(_, index, channel)| (index, channel)).collect())
            }
            _ => {
                // With no animation, it is a script that drives a follower.
                motion.is_restless |= !tracks.is_empty() || item.is_class("PathFollow2D");
                Joint::Fixed(item.get_transform())
            }
        });
    }
    if let Some(looping) = looping.filter(|_| !motion.is_restless) {
        let to_space = inverse(space.map(|space| space.get_global_transform()).unwrap_or_default());
        let lag = lag_of(node, looping);
        let pose_after = |seconds: f64| {
            let through = |above, joint: &Joint| joint.apply(above, looping, seconds - lag);
            to_pose(to_space.map(|to_space| to_space * joints.iter().rev().fold(Transform2D::IDENTITY, through)))
        };
        motion.cycle = Cycle::sample(looping.lap(), pose_after);
        motion.is_restless = motion.cycle.is_none();
    }
    motion
}

/// The seconds by which a body that keeps in step with physics trails its animation.
fn lag_of(node: &Gd<Node2D>, looping: &Looping) -> f64 {
    let is_synced = node.clone().try_cast::<AnimatableBody2D>().is_ok_and(|body| body.is_sync_to_physics_enabled());
    let ticks = if is_synced && !crate::bridge::in_editor() { 1 + i32::from(looping.is_idle) } else { 0 };
    f64::from(ticks) / f64::from(Engine::singleton().get_physics_ticks_per_second())
}

impl Joint {
    /// The global transform beneath it, given the one above.
    fn apply(&self, above: Transform2D, looping: &Looping, seconds: f64) -> Transform2D {
        match self {
            Self::Fixed(transform) => above * *transform,
            Self::Animated(node, tracks) => {
                above * animated(node, tracks.iter().map(|&(index, channel)| (channel, looping.value(index, seconds))))
            }
            Self::Remote(own, remote) => {
                let from = |updates: bool| if updates { above } else { *own };
                let (turned, scaled) = (from(remote.get_update_rotation()), from(remote.get_update_scale()));
                let origin = from(remote.get_update_position()).origin;
                Transform2D::from_angle_scale_skew_origin(turned.a.angle(), scaled.scale(), 0.0, origin)
            }
        }
    }
}

/// A node's transform, with some channels set.
fn animated(node: &Gd<Node2D>, values: impl Iterator<Item = (Channel, Variant)>) -> Transform2D {
    let own: &Node2D = node;
    let (mut position, mut rotation, mut scale) = (own.get_position(), own.get_rotation(), own.get_scale());
    for (channel, value) in values {
        let (number, vector) = (value.try_to_relaxed::<f32>().ok(), value.try_to_relaxed::<Vector2>().ok());
        match (channel, number) {
            (Channel::Position(None), _) => position = vector.unwrap_or(position),
            (Channel::Scale(None), _) => scale = vector.unwrap_or(scale),
            (_, None) => {}
            (Channel::Position(Some(axis)), Some(number)) => position[axis] = number,
            (Channel::Scale(Some(axis)), Some(number)) => scale[axis] = number,
            (Channel::Rotation, Some(number)) => rotation = number,
            (Channel::Degrees, Some(number)) => rotation = number.to_radians(),
            (Channel::Progress | Channel::ProgressRatio, Some(number)) => {
                let along = along_path(node, number, channel == Channel::ProgressRatio);
                (position, rotation) = along.map_or((position, rotation), |(at, turn)| (at, turn.unwrap_or(rotation)));
            }
        }
    }
    Transform2D::from_angle_scale_skew_origin(rotation, scale, own.get_skew(), position)
}

/// Where a `PathFollow2D` is with this progress, and its rotation if the path sets that.
fn along_path(node: &Gd<Node2D>, progress: f32, is_ratio: bool) -> Option<(Vector2, Option<f32>)> {
    let follower = node.clone().try_cast::<PathFollow2D>().ok()?;
    let curve = follower.get_parent()?.try_cast::<Path2D>().ok()?.get_curve()?;
    let length = Some(curve.get_baked_length()).filter(|&length| length > 0.0 && progress.is_finite())?;
    let progress = if is_ratio { progress * length } else { progress };
    let is_wrapped = follower.has_loop() && !(0.0..=length).contains(&progress);
    let progress = if is_wrapped { progress.rem_euclid(length) } else { progress.clamp(0.0, length) };
    let (offset, cubic) =
        (Vector2::new(follower.get_h_offset(), follower.get_v_offset()), follower.get_cubic_interpolation());
    let at = curve.sample_baked_with_rotation_ex().offset(progress).cubic(cubic).done();
    Some(if follower.is_rotating() { (at * offset, Some(at.a.angle())) } else { (at.origin + offset, None) })
}
