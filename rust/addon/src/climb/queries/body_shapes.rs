//! The shapes of a body or an area, as the rules' convex colliders.

use std::f32::consts::{PI, TAU};

use climb::terrain::Collider;
use glam::DVec2;
use godot::classes::collision_object_2d::DisableMode;
use godot::classes::{
    CapsuleShape2D, CircleShape2D, CollisionObject2D, CollisionPolygon2D, ConcavePolygonShape2D, ConvexPolygonShape2D,
    RectangleShape2D, SegmentShape2D, Shape2D, WorldBoundaryShape2D,
};
use godot::prelude::*;

use super::process_mode::is_disabled;
use crate::bridge::vectors::to_rules;

/// The sides of the polygon that stands for a circle. It has a level top, and faces at 45°.
const SIDES: u16 = 24;
/// How far a world boundary reaches each way, in pixels.
const BOUNDARY: f32 = 100_000.0;

/// Every shape that it has. One that is switched off is on no layer.
pub fn read(body: &Gd<CollisionObject2D>) -> Vec<Collider> {
    let (mut colliders, layers) = (Vec::new(), layers_of(body));
    for owner in body.get_shape_owners().as_slice().iter().map(|owner| owner.cast_unsigned()) {
        let transform = body.shape_owner_get_transform(owner);
        let layers = if body.is_shape_owner_disabled(owner) { 0 } else { layers };
        let one_way = body.is_shape_owner_one_way_collision_enabled(owner).then(|| -to_rules(transform.b));
        let shapes =
            (0..body.shape_owner_get_shape_count(owner)).filter_map(|at| body.shape_owner_get_shape(owner, at));
        for outline in shapes.flat_map(outlines) {
            let points = outline.into_iter().map(|point| to_rules(transform * point)).collect();
            colliders.push(Collider { points, offset: DVec2::ZERO, one_way, layers });
        }
    }
    colliders.retain(|collider| collider.points.len() > 1 && collider.points.iter().all(|point| point.is_finite()));
    colliders
}

/// What changes whenever [`read`] would, and is far quicker to get.
#[derive(PartialEq)]
pub struct Stamp {
    layers: u32,
    /// Of each polygon: its first shape, its transform, and whether it is disabled and one-way.
    polygons: Vec<(Option<InstanceId>, Transform2D, bool, bool)>,
}

/// Only a body made of `CollisionPolygon2D` has one. Such a node is many shapes, and makes them all anew at any edit.
pub fn stamp(body: &Gd<CollisionObject2D>) -> Option<Stamp> {
    let of_polygon = |owner: u32| {
        body.shape_owner_get_owner(owner)?.try_cast::<CollisionPolygon2D>().ok()?;
        let first = (body.shape_owner_get_shape_count(owner) > 0).then(|| body.shape_owner_get_shape(owner, 0));
        Some((
            first.flatten().map(|shape| shape.instance_id()),
            body.shape_owner_get_transform(owner),
            body.is_shape_owner_disabled(owner),
            body.is_shape_owner_one_way_collision_enabled(owner),
        ))
    };
    let owners = body.get_shape_owners();
    let polygons = owners.as_slice().iter().map(|owner| of_polygon(owner.cast_unsigned())).collect::<Option<_>>()?;
    Some(Stamp { layers: layers_of(body), polygons })
}

fn layers_of(body: &Gd<CollisionObject2D>) -> u32 {
    let is_removed = body.get_disable_mode() == DisableMode::REMOVE && is_disabled(body);
    if is_removed { 0 } else { body.get_collision_layer() }
}

fn outlines(shape: Gd<Shape2D>) -> Vec<Vec<Vector2>> {
    match_class! { shape,
        rectangle @ RectangleShape2D => {
            let Vector2 { x, y } = rectangle.get_size() / 2.0;
            vec![[(-x, -y), (x, -y), (x, y), (-x, y)].map(Vector2::from_tuple).into()]
        },
        convex @ ConvexPolygonShape2D => vec![convex.get_points().to_vec()],
        concave @ ConcavePolygonShape2D => concave.get_segments().as_slice().chunks_exact(2).map(Vec::from).collect(),
        segment @ SegmentShape2D => vec![vec![segment.get_a(), segment.get_b()]],
        circle @ CircleShape2D => vec![capsule(circle.get_radius(), 0.0)],
        pill @ CapsuleShape2D => vec![capsule(pill.get_radius(), pill.get_height() / 2.0 - pill.get_radius())],
        boundary @ WorldBoundaryShape2D => {
            let up = boundary.get_normal().normalized_or_zero();
            let (middle, along) = (up * boundary.get_distance(), up.orthogonal() * BOUNDARY);
            vec![vec![middle - along, middle + along, middle + along - up * BOUNDARY, middle - along - up * BOUNDARY]]
        },
        _ => Vec::new(),
    }
}

fn capsule(radius: f32, half_shaft: f32) -> Vec<Vector2> {
    let corner = |index: u16| {
        let way = Vector2::from_angle(TAU * (f32::from(index) + 0.5) / f32::from(SIDES));
        way * radius / (PI / f32::from(SIDES)).cos() + Vector2::DOWN * half_shaft.copysign(way.y)
    };
    (0..SIDES).map(corner).collect()
}
