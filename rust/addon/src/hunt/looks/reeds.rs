//! Reeds in standing water.

use std::f32::consts::TAU;

use glam::{Affine3A, Vec3, vec3};

use super::materials::PropMaterial;
use super::prop::Prop;
use crate::mesh::shapes_3d::{around, pose};

const LEVEL: f32 = 0.045;
const SHORE: u8 = 36;
const WATER: PropMaterial = PropMaterial { wet: 1.0, ..PropMaterial::dry(0x141c22) };
const MUD: PropMaterial = PropMaterial { wet: 0.4, ..PropMaterial::dry(0x2a2c24) };
const LILY: PropMaterial = PropMaterial { wet: 0.4, ..PropMaterial::dry(0x3e543c) };
const GREENS: [u32; 3] = [0x5c6a48, 0x7e7a58, 0x465a44];

pub fn shape(prop: &mut Prop, radius: f32) {
    pool(prop, radius + 0.3);
    let clumps = (radius * 13.0).clamp(8.0, 80.0) as u8;
    for n in 0..clumps {
        let out = prop.between(0.4, 1.0) * radius.max(0.8);
        let foot = around(f32::from(n) / f32::from(clumps), out);
        for green in GREENS.into_iter().cycle().take(9) {
            let (turn, lean) = (prop.between(0.0, 1.0), prop.between(0.02, 0.26));
            let frame = pose(foot + around(turn, lean * 0.7), vec3(lean, turn * 31.0, 0.0));
            prop.within(frame, |prop| blade(prop, windblown(green)));
        }
        let lean = vec3(prop.between(0.0, 0.14), f32::from(n), 0.0);
        prop.within(pose(foot, lean), bulrush);
    }
}

fn windblown(colour: u32) -> PropMaterial {
    PropMaterial { sway: 0.022, ..PropMaterial::dry(colour) }
}

fn pool(prop: &mut Prop, reach: f32) {
    let bay = |turns: f32| 1.08 + 0.08 * (turns * TAU * 3.0).sin() + 0.05 * (turns * TAU * 5.0 + 1.0).sin();
    let turns = (0..SHORE).map(|n| f32::from(n) / f32::from(SHORE));
    let shore: Vec<_> = turns.map(|turns| around(turns, reach * bay(turns) * prop.between(0.98, 1.02))).collect();
    let ring = |scale: f32, height: f32| shore.iter().map(|&point| point * scale + Vec3::Y * height).collect();
    prop.loft(WATER, &[ring(0.0, LEVEL), ring(1.0, LEVEL)]);
    prop.loft(MUD, &[ring(0.98, LEVEL - 0.01), ring(1.02, LEVEL + 0.008), ring(1.12, -0.02)]);
    // Sedge hides the line where the bank meets a level's own ground.
    for &foot in &shore {
        for green in GREENS.into_iter().cycle().take(4) {
            let (turn, lean, size) = (prop.between(0.0, 1.0), prop.between(0.1, 0.6), prop.between(0.14, 0.36));
            let frame = pose(foot * 1.04 + around(turn, lean * 0.3), vec3(lean, turn * 31.0, 0.0));
            let small = Affine3A::from_scale(vec3(0.55, size, 0.5));
            prop.within(frame * small, |prop| blade(prop, windblown(green)));
        }
    }
    for _ in 0..9 {
        let middle = around(prop.between(0.0, 1.0), reach * prop.between(0.25, 0.9)) + Vec3::Y * (LEVEL + 0.01);
        let (wide, notch) = (prop.between(0.07, 0.14), prop.between(0.0, 1.0));
        let rim = (0..8_u8).map(|n| middle + around(notch + f32::from(n) / 8.0, wide));
        prop.face(LILY, &std::iter::once(middle).chain(rim).collect::<Vec<_>>());
    }
}

/// A leaf that narrows as it rises and bows over at the tip.
fn blade(prop: &mut Prop, green: PropMaterial) {
    let (height, bow) = (prop.between(0.8, 1.75), prop.between(0.05, 0.4));
    let rungs = [(0.0, 0.0, 0.018), (0.5, 0.08, 0.03), (0.85, 0.45, 0.02), (1.0 - bow * 0.3, 1.0, 0.0)]
        .map(|(up, over, wide)| [-wide, wide].map(|x| vec3(x, up * height, over * bow)));
    for pair in rungs.windows(2) {
        prop.face(green, &[pair[0][0], pair[0][1], pair[1][1], pair[1][0]]);
    }
}

fn bulrush(prop: &mut Prop) {
    let head = prop.between(1.35, 1.85);
    let rings = |shape: &[(f32, f32)]| shape.iter().map(|&(y, wide)| (Vec3::Y * y, wide)).collect::<Vec<_>>();
    prop.lathe(windblown(GREENS[1]), 3, &rings(&[(0.0, 0.013), (head, 0.01), (head + 0.38, 0.003)]));
    let velvet = [(head, 0.01), (head + 0.03, 0.034), (head + 0.22, 0.034), (head + 0.25, 0.005)];
    prop.lathe(windblown(0x483426), 5, &rings(&velvet));
}
