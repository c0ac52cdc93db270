//! Three pews on flagstone, and a fallen hymn board.

use glam::{Vec3, vec3};

use super::materials::PropMaterial;
use super::prop::Prop;
use crate::mesh::shapes_3d::pose;

const FLOOR: f32 = 0.04;
const HASSOCK: PropMaterial = PropMaterial::dry(0x542c30);

pub fn shape(prop: &mut Prop, radius: f32) {
    flagstones(prop, radius.max(1.5) + 0.7);
    let length = (radius * 1.15).clamp(1.6, 3.6);
    // The middle one has been shoved forward, which leaves room for a navigation mesh to pass the origin.
    for (x, z, yaw) in [(0.0, -1.72, -0.05), (-0.05, -1.04, 0.03), (0.05, 0.93, -0.04)] {
        prop.within(pose(vec3(x, FLOOR, z), Vec3::Y * yaw), |prop| pew(prop, length));
    }
    prop.within(pose(vec3(-1.2, FLOOR, 0.4), Vec3::Y * 0.5), |prop| {
        prop.cuboid(HASSOCK, [0.0, 0.06, 0.0], [0.36, 0.12, 0.24]);
    });
    // It has come down before the front pew, where it is seen first.
    prop.within(pose(vec3(-0.75, FLOOR + 0.02, -2.5), vec3(-0.12, 1.05, 0.06)), hymn_board);
    prop.within(pose(vec3(0.5, FLOOR + 0.48, -1.78), Vec3::Y * 0.4), hymnal);
    prop.within(pose(vec3(length / 2.0 + 0.4, FLOOR + 0.02, -0.9), Vec3::Y * -0.9), hymnal);
}

fn flagstones(prop: &mut Prop, reach: f32) {
    const ROWS: i8 = 3;
    let size = reach / (f32::from(ROWS) + 0.3);
    for row in -ROWS..=ROWS {
        for column in -ROWS..=ROWS {
            let middle = vec3(f32::from(column) + f32::from(row & 1) * 0.5 - 0.25, 0.0, f32::from(row)) * size;
            if middle.length() < reach {
                let outline = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
                    .map(|(x, z)| middle + vec3(x, 0.0, z) * size * prop.between(0.465, 0.495));
                let thickness = prop.between(0.7, 1.2) * FLOOR;
                prop.prism(PropMaterial::STONE, &outline, Vec3::Y * thickness);
            }
        }
    }
}

fn pew(prop: &mut Prop, length: f32) {
    prop.cuboid(PropMaterial::OAK, [0.0, 0.44, -0.02], [length, 0.05, 0.42]);
    prop.within(pose(vec3(0.0, 0.44, 0.18), Vec3::X * 0.14), |prop| {
        for height in [0.1, 0.33] {
            prop.cuboid(PropMaterial::OAK, [0.0, height, 0.0], [length, 0.19, 0.03]);
        }
        prop.cuboid(PropMaterial::DARK_OAK, [0.0, 0.48, 0.0], [length, 0.06, 0.08]);
    });
    for x in [-length / 2.0, length / 2.0] {
        let end = [(0.0, -0.26), (0.62, -0.26), (0.92, 0.06), (1.04, 0.2), (0.94, 0.3), (0.0, 0.3)];
        prop.prism(PropMaterial::DARK_OAK, &end.map(|(y, z)| vec3(x - 0.035, y, z)), Vec3::X * 0.07);
        let finial = [(1.0, 0.02), (1.1, 0.065), (1.22, 0.0)];
        prop.lathe(PropMaterial::OAK, 4, &finial.map(|(y, wide)| (vec3(x, y, 0.2), wide)));
    }
}

/// Dropped open.
fn hymnal(prop: &mut Prop) {
    for side in [-1.0, 1.0] {
        prop.within(pose(Vec3::ZERO, Vec3::Z * side * 0.14), |prop| {
            prop.cuboid(HASSOCK, [side * 0.075, 0.0, 0.0], [0.15, 0.012, 0.21]);
            prop.cuboid(PropMaterial::LINEN, [side * 0.068, 0.016, 0.0], [0.13, 0.02, 0.19]);
        });
    }
}

/// Lies face up, with three rows of number cards; one card has dropped out.
fn hymn_board(prop: &mut Prop) {
    let outline = [(-0.24, 0.0), (0.24, 0.0), (0.24, 0.7), (0.0, 0.92), (-0.24, 0.7)];
    prop.prism(PropMaterial::DARK_OAK, &outline.map(|(x, z)| vec3(x, 0.0, z)), Vec3::Y * 0.04);
    prop.cuboid(PropMaterial::LINEN, [0.0, 0.045, 0.74], [0.025, 0.01, 0.16]);
    prop.cuboid(PropMaterial::LINEN, [0.0, 0.046, 0.76], [0.11, 0.01, 0.025]);
    // The strokes of each digit, as on a seven-segment display: top, middle, foot, then the four sides.
    let hymns: [[u8; 3]; 3] =
        [[0b0110111, 0b1011010, 0], [0b1011111, 0b1010000, 0b1010001], [0b1010111, 0b1101111, 0b1111101]];
    let strokes = [(0.0, 1.0), (0.0, 0.0), (0.0, -1.0), (1.0, 0.5), (-1.0, 0.5), (1.0, -0.5), (-1.0, -0.5)];
    for (digits, z) in hymns.into_iter().zip([0.12, 0.32, 0.52]) {
        prop.cuboid(PropMaterial::OAK, [0.0, 0.05, z - 0.09], [0.46, 0.025, 0.02]);
        for (digit, x) in digits.into_iter().zip([0.14, 0.0, -0.14]).filter(|&(digit, _)| digit != 0) {
            prop.cuboid(PropMaterial::LINEN, [x, 0.045, z], [0.12, 0.01, 0.15]);
            for (_, (across, up)) in strokes.into_iter().enumerate().filter(|(bit, _)| digit >> bit & 1 == 1) {
                let size = if across == 0.0 { [0.06, 0.004, 0.014] } else { [0.014, 0.004, 0.055] };
                prop.cuboid(PropMaterial::NOTHING, [x + across * 0.026, 0.052, z + up * 0.05], size);
            }
        }
    }
}
