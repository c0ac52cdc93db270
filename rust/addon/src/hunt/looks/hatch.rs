//! A raised cellar head with one leaf thrown open.

use glam::{Affine3A, Vec3, vec3};

use super::materials::PropMaterial;
use super::prop::Prop;
use crate::mesh::shapes_3d::{around, pose};

const HALF_WIDTH: f32 = 0.85;
const HALF_LENGTH: f32 = 0.9;
const SLOPE: f32 = 0.3;
const MIDDLE_HEIGHT: f32 = 0.5;
/// The first step of the open half lies at the origin.
const MIDDLE: Vec3 = vec3(-HALF_WIDTH / 2.0, 0.0, 0.7);
const PLANK: PropMaterial = PropMaterial::wood(0x565448);

pub fn shape(prop: &mut Prop, radius: f32) {
    prop.within(Affine3A::from_translation(MIDDLE), |prop| {
        kerb(prop);
        steps(prop);
    });
    prop.within(jamb(-1.0), |prop| leaf(prop, 1.0));
    for _ in 0..9 {
        let at = around(prop.between(0.0, 1.0), radius.max(1.5) * prop.between(1.1, 1.3));
        let size = prop.between(0.08, 0.2);
        prop.within(pose(at, vec3(size, size * 40.0, 0.1)), |prop| {
            prop.cuboid(PropMaterial::STONE, [0.0, 0.02, 0.0], [size * 1.5, size * 0.6, size]);
        });
    }
}

/// Where the open leaf hangs. It turns about its own Z axis.
pub fn hinge() -> Affine3A {
    jamb(1.0) * Affine3A::from_rotation_z(-2.3)
}

pub fn open_leaf(prop: &mut Prop) {
    leaf(prop, -1.0);
}

fn jamb(side: f32) -> Affine3A {
    pose(MIDDLE + vec3(side * HALF_WIDTH, MIDDLE_HEIGHT + 0.06, 0.0), Vec3::X * -SLOPE)
}

fn kerb(prop: &mut Prop) {
    let top = |z: f32| MIDDLE_HEIGHT + z * SLOPE.tan();
    for side in [-1.0, 1.0] {
        for z in [-1.0, -0.5, 0.0, 0.5] {
            let x = side * (HALF_WIDTH + 0.06) - 0.12 + prop.between(-0.015, 0.015);
            let end = z + 0.48;
            let stone = [vec3(x, 0.0, z), vec3(x, top(z), z), vec3(x, top(end), end), vec3(x, 0.0, end)];
            prop.prism(PropMaterial::STONE, &stone, Vec3::X * 0.24);
        }
    }
    for (course, y) in [0.15, 0.45, 0.75].into_iter().enumerate() {
        let stones: &[f32] = if course == 1 { &[-0.78, -0.26, 0.26, 0.78] } else { &[-0.69, 0.0, 0.69] };
        for &x in stones {
            let z = HALF_LENGTH + prop.between(0.12, 0.15);
            prop.cuboid(PropMaterial::STONE, [x, y, z], [2.08 / stones.len() as f32 - 0.02, 0.28, 0.28]);
        }
    }
    for x in [-0.72, 0.0, 0.72] {
        let settled = prop.between(-0.015, 0.015);
        prop.cuboid(PropMaterial::STONE, [x, 0.93 + settled, HALF_LENGTH + 0.13], [0.71, 0.1, 0.4]);
        prop.cuboid(PropMaterial::STONE, [x, 0.09 - settled, -HALF_LENGTH - 0.08 + settled], [0.7, 0.2, 0.26]);
    }
}

/// The ground has no hole in it, so the steps go down by growing darker.
fn steps(prop: &mut Prop) {
    prop.cuboid(PropMaterial::NOTHING, [0.0, 0.03, 0.0], [HALF_WIDTH * 2.0, 0.04, HALF_LENGTH * 2.0]);
    prop.cuboid(PropMaterial::NOTHING, [0.0, 0.38, HALF_LENGTH - 0.04], [HALF_WIDTH * 2.0, 0.74, 0.02]);
    for (colour, y, z) in [(0x565c60, 0.13, -0.7), (0x363a3e, 0.1, -0.4), (0x1c1e22, 0.07, -0.12)] {
        prop.cuboid(PropMaterial { colour, ..PropMaterial::STONE }, [0.0, y, z], [HALF_WIDTH * 1.9, 0.03, 0.22]);
    }
}

/// Hinged along the Z axis, and reaching toward `inward` on X.
fn leaf(prop: &mut Prop, inward: f32) {
    for x in [0.105, 0.315, 0.525, 0.735] {
        let length = HALF_LENGTH * prop.between(2.04, 2.14);
        prop.cuboid(PLANK, [x * inward, 0.0, 0.0], [0.195, 0.05, length]);
    }
    for z in [-0.58, 0.58] {
        let strap = [(-0.03, -0.05), (0.62, -0.035), (0.76, 0.0), (0.62, 0.035), (-0.03, 0.05)];
        prop.prism(PropMaterial::IRON, &strap.map(|(x, off)| vec3(x * inward, 0.025, z + off)), Vec3::Y * 0.015);
        prop.cuboid(PropMaterial::DARK_OAK, [0.44 * inward, -0.045, z], [0.72, 0.04, 0.13]);
    }
    let brace = [(0.1, -0.52), (0.24, -0.52), (0.78, 0.52), (0.64, 0.52)];
    prop.prism(PropMaterial::DARK_OAK, &brace.map(|(x, z)| vec3(x * inward, -0.06, z)), Vec3::Y * 0.035);
    let ring = [(0.025, 0.1), (0.055, 0.085), (0.025, 0.065)];
    prop.lathe(PropMaterial::IRON, 8, &ring.map(|(y, wide)| (vec3(0.68 * inward, y, -0.1), wide)));
}
