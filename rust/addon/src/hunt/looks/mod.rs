//! The hunt's temporary content: the stand-in, each hiding place's props, and the glint.
//!
//! Every look is one generated mesh with one surface, so the nodes need no files and each costs one
//! draw call. None has a collider. Props face -Z and leave the origin clear to stand in. The open leaf of a hatch or a
//! wardrobe is a second mesh, named `Door`, which a game may turn on its hinge.

mod cache;
pub mod debug_view;
mod glint;
mod hatch;
mod materials;
mod pews;
mod prop;
mod reeds;
mod stand_in;
mod wardrobe;

use glam::Affine3A;
use godot::classes::MeshInstance3D;
use godot::classes::geometry_instance_3d::ShadowCastingSetting;
use godot::prelude::*;

use prop::Prop;

const SOLID: &str = include_str!("solid.gdshader");
const GLOW: &str = include_str!("glint.gdshader");

/// A plain shrouded figure, feet at the origin, facing -Z.
pub fn stand_in() -> Gd<Node3D> {
    look("StandIn", SOLID, 1.0, |prop, _| stand_in::shape(prop)).upcast()
}

/// Three pews on flagstone, and a fallen hymn board.
pub fn pews(radius: f32) -> Gd<Node3D> {
    look("Pews", SOLID, radius, pews::shape).upcast()
}

/// A raised cellar head with one leaf thrown open.
pub fn hatch(radius: f32) -> Gd<Node3D> {
    let door = look("HatchDoor", SOLID, 1.0, |prop, _| hatch::open_leaf(prop));
    hang(door, hatch::hinge(), look("Hatch", SOLID, radius, hatch::shape))
}

/// A turned-out wardrobe with one door open on nothing.
pub fn wardrobe(radius: f32) -> Gd<Node3D> {
    let door = look("WardrobeDoor", SOLID, 1.0, |prop, _| wardrobe::open_door(prop));
    hang(door, wardrobe::hinge(), look("Wardrobe", SOLID, radius, wardrobe::shape))
}

/// Reeds in standing water.
pub fn reeds(radius: f32) -> Gd<Node3D> {
    look("Reeds", SOLID, radius, reeds::shape).upcast()
}

/// A low amber ring at the edge of a hiding place, with motes rising inside it.
pub fn glint(radius: f32) -> Gd<Node3D> {
    let mut node = look("Glint", GLOW, radius, glint::shape);
    node.set_cast_shadows_setting(ShadowCastingSetting::OFF);
    node.upcast()
}

fn hang(mut door: Gd<MeshInstance3D>, hinge: Affine3A, mut props: Gd<MeshInstance3D>) -> Gd<Node3D> {
    let [x, y, z, origin] = hinge.to_cols_array_2d().map(Vector3::from_array);
    door.set_transform(Transform3D::from_cols(x, y, z, origin));
    door.set_name("Door");
    props.add_child(&door);
    props.upcast()
}

fn look(name: &'static str, shader: &'static str, radius: f32, shape: fn(&mut Prop, f32)) -> Gd<MeshInstance3D> {
    // No shape may collapse to a point, whatever the place's radius.
    let radius = radius.max(0.1);
    let mesh = cache::mesh(name, radius, || {
        let mut prop = Prop::new();
        shape(&mut prop, radius);
        prop.finish(&cache::material(shader))
    });
    let mut node = MeshInstance3D::new_alloc();
    node.set_name(name);
    node.set_mesh(&mesh);
    node
}
