//! The places that a search is asked about.

use glam::{DAffine2, DVec2};

use crate::route::forecast::Target;
use crate::terrain::{BodyId, Bounds, Collider, Probe, SKIN, Solid, Terrain};

/// The targets that the crow has yet to cover. Those that stand still are a terrain of their own.
pub(super) struct Targets {
    shapes: Terrain,
    bodies: Vec<BodyId>,
    moving: Vec<(usize, Target)>,
    /// For each, the box that the feet must be in.
    pub areas: Vec<Bounds>,
    size: DVec2,
}

impl Targets {
    pub fn new<'a>(targets: impl Iterator<Item = &'a Target>, size: DVec2) -> Self {
        let (shapes, bodies, moving, areas) = Default::default();
        let mut all = Self { shapes, bodies, moving, areas, size };
        for (index, target) in targets.enumerate() {
            let body = all.shapes.add_body(DAffine2::IDENTITY);
            let corners = target.shapes.iter().flat_map(|shape| shape.points.iter().map(|&at| at + shape.offset));
            let mut area = Bounds::around(corners);
            if let Some(cycle) = &target.cycle {
                let corners = area.corners();
                area =
                    Bounds::around(cycle.poses().iter().flat_map(|pose| corners.map(|at| pose.transform_point2(at))));
                all.moving.push((index, target.clone()));
            } else {
                for shape in &target.shapes {
                    all.shapes.add_collider(body, Collider { layers: 1, ..shape.clone() });
                }
            }
            all.bodies.push(body);
            all.areas.push(area.grown(SKIN).for_feet(size));
        }
        all
    }

    /// Strikes off those that the crow's body covers after `step` steps.
    #[inline]
    pub fn cover(&mut self, feet: DVec2, step: i64) {
        let size = self.size;
        // A marker on the floor is covered, but an area must be entered.
        let covers = |it: &Solid| it.depth(size, feet).0 >= if it.collider.points.len() == 1 { -SKIN } else { SKIN };
        self.moving.retain(|(index, Target { shapes, cycle })| {
            let pose = cycle.as_ref().filter(|_| self.areas[*index].holds(feet)).map(|cycle| cycle.pose(step));
            let is_covered = pose.is_some_and(|pose| shapes.iter().any(|it| covers(&Solid::new(it.clone(), pose))));
            if is_covered {
                self.shapes.remove_body(self.bodies[*index]);
            }
            !is_covered
        });
        // One test of a box is quicker than a look in the grid.
        if matches!(self.areas[..], [only] if !only.holds(feet)) {
            return;
        }
        loop {
            let (probe, mut covered) = (Probe { terrain: &self.shapes, size, mask: 1, except: None }, None);
            probe.visit(probe.swept(feet, feet).grown(SKIN), |body, shape| {
                covered = covered.or(covers(shape).then_some(body));
            });
            let Some(body) = covered else { return };
            self.shapes.remove_body(body);
        }
    }

    /// Those that a crow covers as its feet go along a path, one point for each step.
    pub fn along(mut self, path: &[DVec2]) -> impl Iterator<Item = usize> {
        (0..).zip(path).for_each(|(step, &feet)| self.cover(feet, step));
        (0..self.bodies.len()).filter(move |&index| self.is_covered(index))
    }

    /// Those that move and are yet to be covered: the box that the feet must be in, and the steps in a lap.
    pub fn laps(&self) -> impl Iterator<Item = (Bounds, f64)> {
        self.moving.iter().filter_map(|(index, target)| Some((self.areas[*index], target.cycle.as_ref()?.lap())))
    }

    pub fn is_covered(&self, index: usize) -> bool {
        self.shapes.pose(self.bodies[index]).is_none()
    }
}
