//! A turned-out wardrobe with one door open on nothing.

use glam::{Affine3A, Vec3, vec3};

use super::materials::PropMaterial;
use super::prop::Prop;
use crate::mesh::shapes_3d::{around, pose};

const HALF_WIDTH: f32 = 0.68;
const DEPTH: f32 = 0.85;
const SILL: f32 = 0.36;
const TOP: f32 = 2.1;
const WALNUT: PropMaterial = PropMaterial::wood(0x564036);

pub fn shape(prop: &mut Prop, radius: f32) {
    prop.within(stance(), |prop| {
        carcass(prop);
        prop.within(pose(vec3(-HALF_WIDTH, SILL, -0.02), Vec3::ZERO), |prop| door(prop, 1.0));
    });
    let reach = radius.clamp(1.2, 2.5);
    prop.within(pose(around(0.57, reach * 0.72), vec3(0.0, 0.7, 0.06)), drawer);
    let spilled = [
        (PropMaterial::LINEN, 0.64, 0.62),
        (PropMaterial::dry(0x483238), 0.76, 0.72),
        (PropMaterial::dry(0x3a4856), 0.87, 0.68),
    ];
    for (cloth, turns, out) in spilled {
        prop.within(pose(around(turns, reach * out), Vec3::Y * turns * 20.0), |prop| garment(prop, cloth));
    }
}

/// Where the open door hangs. It turns about its own Y axis.
pub fn hinge() -> Affine3A {
    stance() * pose(vec3(HALF_WIDTH, SILL, -0.02), Vec3::Y * -2.15)
}

pub fn open_door(prop: &mut Prop) {
    door(prop, -1.0);
}

/// One foot has sunk into the fen.
fn stance() -> Affine3A {
    pose(vec3(-0.25, -0.03, 0.35), vec3(0.04, 0.0, 0.05))
}

fn carcass(prop: &mut Prop) {
    let (middle, height, width) = ((SILL + TOP) / 2.0, TOP - SILL, HALF_WIDTH * 2.0);
    for side in [-1.0, 1.0] {
        prop.cuboid(WALNUT, [side * HALF_WIDTH, middle, DEPTH / 2.0], [0.05, height, DEPTH]);
        for z in [0.03, DEPTH - 0.03] {
            prop.cuboid(PropMaterial::DARK_OAK, [side * HALF_WIDTH, TOP / 2.0, z], [0.09, TOP, 0.09]);
        }
        let crest = [(0.1, 0.0), (0.76, 0.0), (0.76, 0.06), (0.2, 0.3), (0.1, 0.26)];
        prop.prism(WALNUT, &crest.map(|(x, y)| vec3(side * x, TOP + 0.12, -0.06) + Vec3::Y * y), Vec3::Z * 0.07);
    }
    for x in [-0.51, -0.17, 0.17, 0.51] {
        prop.cuboid(WALNUT, [x, middle, DEPTH], [0.325, height, 0.03]);
    }
    prop.cuboid(PropMaterial::NOTHING, [0.0, middle, DEPTH - 0.03], [width - 0.07, height, 0.01]);
    hanger(prop, vec3(0.45, TOP - 0.06, 0.1));
    prop.cuboid(WALNUT, [0.0, SILL - 0.12, DEPTH / 2.0], [width + 0.12, 0.25, DEPTH + 0.08]);
    prop.cuboid(PropMaterial::NOTHING, [0.25, SILL - 0.12, -0.04], [0.62, 0.15, 0.01]);
    prop.cuboid(PropMaterial::DARK_OAK, [0.0, TOP + 0.03, DEPTH / 2.0], [width + 0.12, 0.07, DEPTH + 0.1]);
    prop.cuboid(WALNUT, [0.0, TOP + 0.09, DEPTH / 2.0], [width + 0.24, 0.06, DEPTH + 0.22]);
    let urn = [(0.12, 0.05), (0.26, 0.025), (0.36, 0.07), (0.52, 0.0)];
    prop.lathe(PropMaterial::OAK, 6, &urn.map(|(y, wide)| (vec3(0.0, TOP + y, -0.02), wide)));
}

/// The rail, and one bare hanger on it.
fn hanger(prop: &mut Prop, hook: Vec3) {
    prop.cuboid(PropMaterial::OAK, [0.0, hook.y, hook.z], [HALF_WIDTH * 2.0, 0.03, 0.03]);
    prop.cuboid(PropMaterial::LINEN, [hook.x, hook.y - 0.04, hook.z - 0.02], [0.012, 0.12, 0.012]);
    for (side, droop) in [(-1.0, 0.25), (1.0, -0.55)] {
        prop.within(pose(hook - Vec3::Y * 0.1, Vec3::Z * droop), |prop| {
            prop.cuboid(PropMaterial::LINEN, [side * 0.1, 0.0, -0.02], [0.22, 0.022, 0.012]);
        });
    }
}

/// Hinged on the Y axis, and reaching toward `inward` on X.
fn door(prop: &mut Prop, inward: f32) {
    let (middle, height) = (inward * HALF_WIDTH / 2.0, TOP - SILL);
    prop.cuboid(WALNUT, [middle, height / 2.0, 0.0], [HALF_WIDTH - 0.015, height, 0.04]);
    for (y, tall) in [(0.33, 0.42), (1.13, 0.96)] {
        prop.cuboid(PropMaterial::DARK_OAK, [middle, y, 0.0], [0.48, tall, 0.05]);
        prop.cuboid(PropMaterial::OAK, [middle, y, 0.0], [0.36, tall - 0.12, 0.07]);
    }
    prop.cuboid(PropMaterial::LINEN, [inward * (HALF_WIDTH - 0.055), 0.8, -0.04], [0.035, 0.07, 0.05]);
}

fn drawer(prop: &mut Prop) {
    prop.cuboid(PropMaterial::DARK_OAK, [0.0, 0.03, 0.0], [0.6, 0.02, 0.44]);
    for side in [-1.0, 1.0] {
        prop.cuboid(PropMaterial::OAK, [side * 0.3, 0.09, 0.0], [0.025, 0.15, 0.44]);
        prop.cuboid(WALNUT, [0.0, 0.09, side * 0.22], [0.63, 0.16, 0.025]);
    }
}

/// A shirt dropped in a heap, its sleeves flung out.
fn garment(prop: &mut Prop, cloth: PropMaterial) {
    let rings = [(0.0, 0.3), (0.05, 0.26), (0.03, 0.19), (0.07, 0.11), (0.05, 0.0)].map(|(height, wide)| {
        let crumple = |n: u8| {
            let out = around(f32::from(n) / 13.0, wide * prop.between(0.8, 1.15));
            vec3(out.x * 0.8, height + wide * prop.between(-0.1, 0.15), out.z * 1.2)
        };
        (0..13).map(crumple).collect()
    });
    prop.loft(cloth, &rings);
    for (side, fling) in [(-1.0, 0.05), (1.0, 0.4)] {
        let sleeve = [(0.1, 0.28), (0.48, fling + 0.05), (0.45, fling - 0.05), (0.1, 0.1)];
        prop.prism(cloth, &sleeve.map(|(x, z)| vec3(x * side, 0.0, z)), Vec3::Y * 0.04);
    }
}
