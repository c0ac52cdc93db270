//! One convex collider, and where it stops an upright box.
//!
//! The collider is grown by the box, which leaves a point, the feet, to be tested against a few straight faces.

use std::sync::Arc;

use glam::{DAffine2, DVec2};

use super::grid::Bounds;
use crate::Side;

/// A box may sink this far into a collider, in pixels, and only touch it. So a seam between tiles stops nothing.
pub const SKIN: f64 = 0.01;
/// Ground is a face whose normal has at least this much of up in it: 45°, and a degree for a slope drawn by eye.
const LEAST_UP: f64 = 0.694;
/// A one-way collider stops what meets a face that is turned at least this far toward its top.
const LEAST_FACING: f64 = 0.1;

/// Whether a face with this normal can be stood on.
pub(crate) fn is_walkable(normal: DVec2) -> bool {
    -normal.y >= LEAST_UP
}

/// A convex shape, in its body's coordinates.
#[derive(Clone, Debug, PartialEq)]
pub struct Collider {
    /// Its corners, in order either way round. Two make a segment. Tiles of one kind share them.
    pub points: Arc<[DVec2]>,
    /// What is added to each corner.
    pub offset: DVec2,
    /// The way that its top faces, if only that stops anything.
    pub one_way: Option<DVec2>,
    /// The physics layers that it is on.
    pub layers: u32,
}

impl Collider {
    /// A solid one on layer 1.
    pub fn polygon(points: impl IntoIterator<Item = DVec2>) -> Self {
        Self { points: points.into_iter().collect(), offset: DVec2::ZERO, one_way: None, layers: 1 }
    }

    /// A solid one on layer 1, where a pose puts this one.
    pub fn placed(&self, pose: DAffine2) -> Self {
        Self::polygon(self.points.iter().map(|&point| pose.transform_point2(point + self.offset)))
    }

    /// A solid rectangle on layer 1.
    pub fn rectangle(min: DVec2, max: DVec2) -> Self {
        Self::polygon([min, min.with_x(max.x), max, max.with_x(min.x)])
    }
}

/// A collider where its body has put it.
#[derive(Clone, Debug)]
pub(crate) struct Solid {
    pub collider: Collider,
    pub bounds: Bounds,
    pub one_way: Option<DVec2>,
    /// The faces that are neither level nor upright, each as its normal and its distance from the origin.
    slants: Box<[(DVec2, f64)]>,
    /// The two ends of the ground on top of it, left and right.
    ends: Option<[DVec2; 2]>,
}

impl Solid {
    pub fn new(collider: Collider, pose: DAffine2) -> Self {
        let corner = |index: usize| pose.transform_point2(collider.points[index] + collider.offset);
        let count = collider.points.len();
        let edges = || (0..count).map(|index| (corner(index), corner((index + 1) % count)));
        let winding = edges().map(|(a, b)| (a - corner(0)).perp_dot(b - corner(0))).sum::<f64>().signum();
        let (mut slants, mut ends) = (Vec::new(), None::<[DVec2; 2]>);
        for (a, b) in edges().filter(|(a, b)| a.distance(*b) > SKIN) {
            let normal = (a - b).perp().normalize() * winding;
            if (a - b).abs().min_element() > SKIN / 10.0 {
                slants.push((normal, (0..count).map(|index| normal.dot(corner(index))).fold(f64::MIN, f64::max)));
            }
            for point in [a, b].into_iter().filter(|_| is_walkable(normal)) {
                let [left, right] = ends.unwrap_or([point; 2]);
                ends =
                    Some([if point.x < left.x { point } else { left }, if point.x > right.x { point } else { right }]);
            }
        }
        let one_way = collider.one_way.map(|up| pose.transform_vector2(up).normalize_or(DVec2::NEG_Y));
        Self { bounds: Bounds::around((0..count).map(corner)), one_way, slants: slants.into(), ends, collider }
    }

    /// The corner on one side that a crow this wide might hang from. A bevel or a rounded edge counts as square.
    pub fn corner(&self, side: Side, width: f64) -> Option<DVec2> {
        let [left, right] = self.ends.filter(|_| self.stops(DVec2::NEG_Y))?;
        let (end, x) = if side == Side::Left { (left, self.bounds.min.x) } else { (right, self.bounds.max.x) };
        ((end.x - x).abs() <= width / 2.0).then(|| end.with_x(x))
    }

    /// Whether a face with this normal stops anything.
    pub fn stops(&self, normal: DVec2) -> bool {
        self.one_way.is_none_or(|up| up.dot(normal) > LEAST_FACING)
    }

    /// The faces that the feet of a box of this size cannot cross.
    #[inline]
    pub fn faces(&self, size: DVec2) -> impl Iterator<Item = (DVec2, f64)> {
        let (Bounds { min, max }, half) = (self.bounds, size.x / 2.0);
        let square = [
            (DVec2::NEG_Y, -min.y),
            (DVec2::NEG_X, half - min.x),
            (DVec2::X, max.x + half),
            (DVec2::Y, max.y + size.y),
        ];
        let grown =
            move |&(normal, at): &(DVec2, f64)| (normal, at + normal.x.abs() * half + normal.y.max(0.0) * size.y);
        square.into_iter().chain(self.slants.iter().map(grown))
    }

    /// How deep the box is in it, which is negative outside, and the normal of the nearest face.
    #[inline]
    pub fn depth(&self, size: DVec2, feet: DVec2) -> (f64, DVec2) {
        let depths = self.faces(size).map(|(normal, at)| (at - normal.dot(feet), normal));
        depths.fold((f64::INFINITY, DVec2::ZERO), |least, next| if next.0 < least.0 { next } else { least })
    }

    /// The shares of `motion` between which the box is more than [`SKIN`] deep in it, and the face that it enters by.
    #[inline]
    pub fn crossing(&self, size: DVec2, feet: DVec2, motion: DVec2) -> Option<(f64, f64, (DVec2, f64))> {
        let (mut enters, mut leaves, mut face) = (f64::NEG_INFINITY, f64::INFINITY, (DVec2::ZERO, 0.0));
        for (normal, at) in self.faces(size) {
            let (outside, rate) = (normal.dot(feet) - at + SKIN, normal.dot(motion));
            if rate.abs() < 1e-9 {
                if outside >= 0.0 {
                    return None;
                }
            } else if rate > 0.0 {
                leaves = leaves.min(-outside / rate);
            } else if -outside / rate > enters {
                (enters, face) = (-outside / rate, (normal, at));
            }
        }
        (enters < leaves && enters < 1.0 && leaves > 0.0).then_some((enters, leaves, face))
    }

    /// The shares of `motion` after which the box would be in it and would touch it, and the normal there. A box that
    /// is inside may leave.
    #[inline]
    pub fn cast(&self, size: DVec2, feet: DVec2, motion: DVec2) -> Option<(f64, f64, DVec2)> {
        let (enters, _, (normal, at)) = self.crossing(size, feet, motion)?;
        let outside = normal.dot(feet) - at;
        (outside >= -2.0 * SKIN && self.stops(normal))
            .then(|| (enters, (outside / -normal.dot(motion)).max(0.0), normal))
    }
}
