//! What a node's gizmo shows, in global coordinates.

use godot::classes::Path3D;
use godot::prelude::*;

use crate::bridge::tree;
use crate::bridge::vectors::{to_engine, to_rules};
use crate::hunt::looks::debug_view;
use crate::hunt::queries::round_path;
use crate::hunt::{HidingPlace, HuntDirector, HuntDoor, StalkerBrain};

/// The materials' names and colours.
pub const MATERIALS: [(&str, Color); 5] = [
    (SIGHT, debug_view::SIGHT),
    (HEARING, debug_view::HEARING),
    (CHASE, debug_view::CHASE),
    (ROUND, debug_view::ROUND),
    (HIDING, debug_view::HIDING),
];
pub const SIGHT: &str = "sight";
pub const HEARING: &str = "hearing";
const CHASE: &str = "chase";
pub const ROUND: &str = "round";
const HIDING: &str = "hiding";

/// The director's ranges, each with its material and the bearing of its handle in degrees.
const RANGES: [(&str, &str, f32); 6] = [
    ("vicar_sight", SIGHT, 0.0),
    ("vicar_sight_dim", SIGHT, 15.0),
    ("vicar_sight_dark", SIGHT, 30.0),
    ("vicar_hear_run", HEARING, 90.0),
    ("vicar_hear_walk", HEARING, 105.0),
    ("vicar_catch_range", CHASE, 180.0),
];

#[derive(Clone, Default, PartialEq)]
pub struct GizmoShapes {
    pub placement: Transform3D,
    pub rings: Vec<Ring>,
    /// Lines in the colour of sight, and of the round, as pairs of ends.
    pub sight_lines: Vec<Vector3>,
    pub doorway: Vec<Vector3>,
    /// The loop as it is walked, and the curve's points that shape it.
    pub round: Vec<Vector3>,
    pub corners: Vec<Vector3>,
    pub path: Option<InstanceId>,
}

/// A level circle round the node, whose radius is a property.
#[derive(Clone, Copy, PartialEq)]
pub struct Ring {
    pub owner: InstanceId,
    pub property: &'static str,
    pub radius: f32,
    /// The radius is the property times this.
    pub scale: f32,
    pub material: &'static str,
    bearing: f32,
}

impl Ring {
    fn new(owner: &Gd<Node3D>, (property, material, degrees): (&'static str, &'static str, f32)) -> Self {
        let id = owner.instance_id();
        Self {
            owner: id,
            property,
            radius: owner.get(property).try_to().unwrap_or(0.0),
            scale: 1.0,
            material,
            bearing: degrees.to_radians(),
        }
    }

    /// The point `turn` radians round from its handle, from its centre.
    pub fn point(&self, turn: f32) -> Vector3 {
        let (sine, cosine) = (self.bearing + turn).sin_cos();
        Vector3::new(cosine, 0.0, sine) * self.radius * self.scale
    }
}

impl GizmoShapes {
    pub fn of(node: &Gd<Node3D>) -> Self {
        if !node.is_inside_tree() {
            return Self::default();
        }
        let mut shapes = Self { placement: node.get_global_transform(), ..Self::default() };
        if let Ok(brain) = node.clone().try_cast::<StalkerBrain>() {
            let (director, path) = (tree::nearest_above::<HuntDirector>(node), brain.bind().get_round_path());
            if let Some(director) = director {
                let (sight, hearing) = (brain.bind().get_sight_scale(), brain.bind().get_hearing_scale());
                shapes.rings.extend(RANGES.map(|range| {
                    let scale =
                        [(SIGHT, sight), (HEARING, hearing)].iter().find(|it| it.0 == range.1).map_or(1.0, |it| it.1);
                    Ring { scale: scale as f32, ..Ring::new(&director.clone().upcast(), range) }
                }));
                shapes.add_cone(brain.bind().get_view_angle(), director.bind().get_vicar_sight() * sight);
                shapes.add_eye(director.bind().get_eye_height() as f32);
                shapes.rings.push(Ring::new(node, ("trail_range", CHASE, 195.0)));
            }
            shapes.add_round(path.as_ref());
        } else if node.clone().try_cast::<HidingPlace>().is_ok() {
            shapes.rings.extend([("radius", HIDING, 0.0), ("reach", SIGHT, 90.0)].map(|range| Ring::new(node, range)));
        } else if let Ok(door) = node.clone().try_cast::<HuntDoor>() {
            shapes.add_doorway(door.bind().get_width() as f32 / 2.0);
        }
        shapes
    }

    /// A post up to the eye, with a cross there.
    fn add_eye(&mut self, height: f32) {
        let (feet, eye) = (self.placement.origin, self.placement.origin + Vector3::UP * height);
        let arms = [Vector3::RIGHT, Vector3::LEFT, Vector3::FORWARD, Vector3::BACK].map(|arm| eye + arm * 0.6);
        self.sight_lines.extend([feet, eye].into_iter().chain(arms));
    }

    fn add_cone(&mut self, degrees: f64, range: f64) {
        let ahead = to_rules(-self.placement.basis.col_c()).with_y(0.0).normalize_or_zero();
        let outline = debug_view::view_cone(to_rules(self.placement.origin), ahead, degrees, range);
        self.sight_lines.extend(outline.windows(2).flatten().map(|&end| to_engine(end)));
    }

    /// A frame, and a line through it. In amber it would pass for the editor's box round a selection.
    fn add_doorway(&mut self, half: f32) {
        let frame =
            [(-half, 0.0), (-half, 2.0), (half, 2.0), (half, 0.0), (-half, 0.0)].map(|(x, y)| Vector3::new(x, y, 0.0));
        let ends = frame.windows(2).flatten().chain(&[Vector3::BACK, Vector3::FORWARD]);
        let Transform3D { basis, origin } = self.placement;
        let [across, _, through] = basis.to_cols().map(|axis| axis.normalized_or_zero());
        self.doorway.extend(ends.map(|end| origin + across * end.x + Vector3::UP * end.y + through * end.z));
    }

    fn add_round(&mut self, path: Option<&Gd<Path3D>>) {
        let (Some(placement), Some(curve)) = (round_path::placement(path), path.and_then(|path| path.get_curve()))
        else {
            return;
        };
        self.path = path.map(Gd::instance_id);
        self.round = round_path::points(path).into_iter().map(to_engine).collect();
        self.corners = (0..curve.get_point_count()).map(|index| placement * curve.get_point_position(index)).collect();
    }
}
