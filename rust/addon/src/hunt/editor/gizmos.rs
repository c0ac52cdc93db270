//! Draws shapes in the 3D view, and lets their handles be dragged.

use std::collections::{HashMap, HashSet};
use std::f32::consts::TAU;

use godot::classes::{
    Camera3D, EditorInterface, EditorNode3DGizmo, EditorNode3DGizmoPlugin, IEditorNode3DGizmoPlugin, Path3D,
    StandardMaterial3D,
};
use godot::prelude::*;

use super::gizmo_shapes::{GizmoShapes, HEARING, MATERIALS, ROUND, SIGHT};
use crate::bridge::editing;
use crate::hunt::{HidingPlace, HuntDirector, HuntDoor, StalkerBrain};

const CLASSES: [&str; 4] = ["HuntDirector", "StalkerBrain", "HidingPlace", "HuntDoor"];
const HANDLES: &str = "handles";
const RING_SEGMENTS: u16 = 64;
/// A dragged range stays within what every ranged property accepts, in steps of a decimetre.
const DRAG_RANGE: (f64, f64) = (0.1, 1000.0);
/// Warnings search the scene, so only one node's are checked at each review.
const WARNINGS_A_REVIEW: usize = 1;
/// The selected nodes' shapes are checked at each review, and the others take turns, this many at a time.
const SHAPES_A_REVIEW: usize = 16;

#[derive(GodotClass)]
#[class(tool, init, internal, base = EditorNode3DGizmoPlugin)]
pub struct HuntGizmos {
    base: Base<EditorNode3DGizmoPlugin>,
    drawn: HashMap<InstanceId, (GizmoShapes, PackedStringArray)>,
    /// Each gizmo that has been drawn, and its node.
    nodes: HashMap<InstanceId, InstanceId>,
    reviews: usize,
}

/// What a handle changes. A node's rings come first, then the corners of its round.
enum Handle {
    Range { owner: Gd<Object>, property: &'static str, centre: Vector3, scale: f32 },
    Corner { path: Gd<Path3D>, index: i32, at: Vector3 },
}

impl Handle {
    fn find(gizmo: Option<Gd<EditorNode3DGizmo>>, id: i32) -> Option<Self> {
        let (shapes, id) = (GizmoShapes::of(&gizmo?.get_node_3d()?), usize::try_from(id).ok()?);
        if let Some(ring) = shapes.rings.get(id) {
            let owner = Gd::try_from_instance_id(ring.owner).ok()?;
            return Some(Self::Range {
                owner,
                property: ring.property,
                centre: shapes.placement.origin,
                scale: ring.scale,
            });
        }
        let index = id - shapes.rings.len();
        let path = Gd::try_from_instance_id(shapes.path?).ok()?;
        Some(Self::Corner { path, index: index as i32, at: *shapes.corners.get(index)? })
    }

    fn value(&self) -> Option<Variant> {
        match self {
            Self::Range { owner, property, .. } => Some(owner.get(*property)),
            Self::Corner { path, index, .. } => Some(path.get_curve()?.get_point_position(*index).to_variant()),
        }
    }

    fn set(self, value: &Variant) -> Option<()> {
        match self {
            Self::Range { mut owner, property, .. } => owner.set(property, value),
            Self::Corner { path, index, .. } => path.get_curve()?.set_point_position(index, value.try_to().ok()?),
        }
        Some(())
    }

    /// Moves it to where a ray meets its level.
    fn drag(self, from: Vector3, along: Vector3) -> Option<()> {
        let (Self::Range { centre: level, .. } | Self::Corner { at: level, .. }) = self;
        let point = Plane::new(Vector3::UP, level.y).intersect_ray(from, along)?;
        let value = match &self {
            Self::Range { scale, .. } => {
                let radius =
                    (f64::from(point.distance_to(level) / Some(*scale).filter(|&it| it > 0.0)?) * 10.0).round() / 10.0;
                radius.clamp(DRAG_RANGE.0, DRAG_RANGE.1).to_variant()
            }
            Self::Corner { path, .. } => (inverse(path.get_global_transform())? * point).to_variant(),
        };
        self.set(&value)
    }

    fn commit(self, old: Variant) -> Option<()> {
        let new = self.value()?;
        match self {
            Self::Range { owner, property, .. } => {
                editing::set_undoably(&format!("Set {property}"), &owner, &[(property, old, new)]);
            }
            Self::Corner { path, index, .. } => {
                let curve = path.get_curve()?;
                editing::undoable("Move a point of the round", &curve.clone().upcast(), |history| {
                    history.add_do_method(&curve, "set_point_position", &[index.to_variant(), new]);
                    history.add_undo_method(&curve, "set_point_position", &[index.to_variant(), old]);
                });
            }
        }
        Some(())
    }
}

fn warnings_of(node: &Gd<Node3D>) -> PackedStringArray {
    match_class! { node.clone(),
        director @ HuntDirector => INode3D::get_configuration_warnings(&*director.bind()),
        brain @ StalkerBrain => INode3D::get_configuration_warnings(&*brain.bind()),
        place @ HidingPlace => INode3D::get_configuration_warnings(&*place.bind()),
        door @ HuntDoor => INode3D::get_configuration_warnings(&*door.bind()),
        _ => PackedStringArray::new(),
    }
}

fn inverse(transform: Transform3D) -> Option<Transform3D> {
    (transform.is_finite() && transform.basis.determinant().is_normal()).then(|| transform.affine_inverse())
}

/// A node asks for its gizmos only as it enters the tree, and a reload of the library takes ours away.
pub fn renew_in_open_scene() {
    let Some(scene) = EditorInterface::singleton().get_edited_scene_root() else { return };
    for class in CLASSES {
        let found = scene.find_children_ex("*").type_(class).done();
        for node in found.iter_shared().chain(Some(scene.clone()).filter(|scene| scene.is_class(class))) {
            let mut node = node.cast::<Node3D>();
            node.clear_gizmos();
            node.update_gizmos();
        }
    }
}

impl HuntGizmos {
    pub fn with_materials() -> Gd<Self> {
        let mut gizmos = Self::new_gd();
        for (name, colour) in MATERIALS {
            gizmos.create_material_ex(name, colour).on_top(true).done();
        }
        gizmos.create_handle_material(HANDLES);
        gizmos
    }

    /// Lets go of it. Godot then takes each gizmo from its node, and would crash on the one that was last under the mouse,
    /// which the editor keeps after its node is freed. So that gizmo is lent another node.
    pub fn release(gizmos: Gd<Self>) {
        let spare = Node3D::new_alloc();
        for (&gizmo, _) in gizmos.bind().nodes.iter().filter(|(_, node)| !node.lookup_validity()) {
            if let Ok(mut gizmo) = Gd::<EditorNode3DGizmo>::try_from_instance_id(gizmo) {
                gizmo.set_node_3d(&spare);
            }
        }
        drop(gizmos);
        spare.free();
    }

    /// Asks for a redraw, or for fresh warnings, where they are out of date.
    pub fn review(&mut self) {
        self.reviews += 1;
        self.nodes.retain(|gizmo, _| gizmo.lookup_validity());
        let (mut index, count, reviews) = (0, self.drawn.len(), self.reviews);
        let selected =
            EditorInterface::singleton().get_selection().map(|it| it.get_selected_nodes()).unwrap_or_default();
        let selected: HashSet<_> = selected.iter_shared().map(|node| node.instance_id()).collect();
        self.drawn.retain(|&id, (shapes, warned)| {
            let Ok(mut node) = Gd::<Node3D>::try_from_instance_id(id) else { return false };
            index += 1;
            let has_turn = |at_a_time: usize| (index + reviews * at_a_time) % count < at_a_time;
            if (has_turn(SHAPES_A_REVIEW) || selected.contains(&id)) && GizmoShapes::of(&node) != *shapes {
                node.update_gizmos();
            }
            if has_turn(WARNINGS_A_REVIEW) {
                let now = warnings_of(&node);
                if std::mem::replace(warned, now) != *warned {
                    node.update_configuration_warnings();
                }
            }
            node.is_inside_tree()
        });
    }

    fn material(&self, name: &str, gizmo: &Gd<EditorNode3DGizmo>) -> Option<Gd<StandardMaterial3D>> {
        self.base().get_material_ex(name).gizmo(gizmo).done()
    }

    fn draw(&self, gizmo: &mut Gd<EditorNode3DGizmo>, shapes: &GizmoShapes) -> Option<()> {
        let to_node = inverse(shapes.placement)?;
        let mut draw_loop = |points: &[Vector3], material| {
            let next = points.iter().cycle().skip(1);
            // Hearing is dashed, so that another range of the same length shows through it.
            let segments = points.iter().zip(next).step_by(if material == HEARING { 2 } else { 1 });
            let lines = segments.flat_map(|(&from, &to)| [to_node * from, to_node * to]).collect();
            let material = self.material(material, gizmo);
            gizmo.add_lines(&lines, material.as_ref());
        };
        let centre = shapes.placement.origin;
        for ring in &shapes.rings {
            let turns = (0..RING_SEGMENTS).map(|segment| TAU * f32::from(segment) / f32::from(RING_SEGMENTS));
            draw_loop(&turns.map(|turn| centre + ring.point(turn)).collect::<Vec<_>>(), ring.material);
        }
        if shapes.round.len() > 1 {
            draw_loop(&shapes.round, ROUND);
        }
        for (lines, material) in [(&shapes.sight_lines, SIGHT), (&shapes.doorway, ROUND)] {
            if !lines.is_empty() {
                let material = self.material(material, gizmo);
                gizmo.add_lines(&lines.iter().map(|&end| to_node * end).collect(), material.as_ref());
            }
        }
        let handles = shapes.rings.iter().map(|ring| centre + ring.point(0.0)).chain(shapes.corners.iter().copied());
        let handles: PackedVector3Array = handles.map(|handle| to_node * handle).collect();
        if !handles.is_empty() {
            let material = self.material(HANDLES, gizmo);
            gizmo.add_handles(&handles, material.as_ref(), &PackedInt32Array::new());
        }
        Some(())
    }
}

#[godot_api]
impl IEditorNode3DGizmoPlugin for HuntGizmos {
    fn get_gizmo_name(&self) -> GString {
        "Hunt".into()
    }

    fn has_gizmo(&self, node: Option<Gd<Node3D>>) -> bool {
        node.is_some_and(|node| CLASSES.iter().any(|&class| node.is_class(class)))
    }

    fn redraw(&mut self, gizmo: Option<Gd<EditorNode3DGizmo>>) {
        let Some((node, mut gizmo)) = gizmo.and_then(|gizmo| Some((gizmo.get_node_3d()?, gizmo))) else { return };
        let shapes = GizmoShapes::of(&node);
        self.nodes.insert(gizmo.instance_id(), node.instance_id());
        gizmo.clear();
        self.draw(&mut gizmo, &shapes);
        self.drawn.entry(node.instance_id()).or_default().0 = shapes;
    }

    fn get_handle_name(&self, gizmo: Option<Gd<EditorNode3DGizmo>>, id: i32, _secondary: bool) -> GString {
        match Handle::find(gizmo, id) {
            Some(Handle::Range { property, .. }) => property.into(),
            _ => "Point of the round".into(),
        }
    }

    fn get_handle_value(&self, gizmo: Option<Gd<EditorNode3DGizmo>>, id: i32, _secondary: bool) -> Variant {
        Handle::find(gizmo, id).and_then(|handle| handle.value()).unwrap_or_default()
    }

    fn set_handle(
        &mut self,
        gizmo: Option<Gd<EditorNode3DGizmo>>,
        id: i32,
        _secondary: bool,
        camera: Option<Gd<Camera3D>>,
        pointer: Vector2,
    ) {
        let _open = self.base_mut();
        if let (Some(handle), Some(camera)) = (Handle::find(gizmo.clone(), id), camera) {
            handle.drag(camera.project_ray_origin(pointer), camera.project_ray_normal(pointer));
            gizmo.and_then(|gizmo| gizmo.get_node_3d()).into_iter().for_each(|mut node| node.update_gizmos());
        }
    }

    fn commit_handle(&mut self, gizmo: Option<Gd<EditorNode3DGizmo>>, id: i32, _: bool, old: Variant, cancel: bool) {
        let _open = self.base_mut();
        Handle::find(gizmo, id).and_then(|handle| if cancel { handle.set(&old) } else { handle.commit(old) });
    }
}
