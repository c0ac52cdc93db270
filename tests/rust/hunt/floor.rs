//! Straight walks over a copy of the navigation mesh.

use approx::assert_abs_diff_eq;
use glam::{DVec3, dvec3};
use proptest::prelude::*;
use stalker::Floor;

use crate::seeded;

/// A square of 1 m, from one height at its low x to another at its high x.
fn tile(x: f64, z: f64, [low, high]: [f64; 2]) -> Vec<DVec3> {
    vec![dvec3(x, low, z), dvec3(x + 1.0, high, z), dvec3(x + 1.0, high, z + 1.0), dvec3(x, low, z + 1.0)]
}

fn walk(floor: &Floor, from: DVec3, to: DVec3) -> Option<Vec<DVec3>> {
    let mut path = Vec::new();
    floor.straight(from, to, &mut path).then_some(path)
}

#[test]
fn a_straight_walk_has_a_corner_only_where_the_slope_changes() {
    let heights = [[0.0, 0.0], [0.0, 0.0], [0.0, 0.5], [0.5, 1.0], [1.0, 1.0]];
    let floor = Floor::new((0..5).map(|x| tile(f64::from(x), 0.0, heights[x as usize])));
    let path = walk(&floor, dvec3(0.5, 0.3, 0.5), dvec3(4.5, 0.6, 0.5)).unwrap();
    let corners = [(0.5, 0.0), (2.0, 0.0), (4.0, 1.0), (4.5, 1.0)].map(|(x, y)| dvec3(x, y, 0.5));
    assert_abs_diff_eq!(path[..], corners[..], epsilon = 1e-9);
}

#[test]
fn the_floor_above_is_no_straight_walk_away() {
    let floor = Floor::new([tile(0.0, 0.0, [0.0; 2]), tile(0.0, 0.0, [3.0; 2])]);
    assert_eq!(walk(&floor, dvec3(0.2, 0.0, 0.2), dvec3(0.8, 3.0, 0.8)), None);
    let upstairs = vec![dvec3(0.2, 3.0, 0.2), dvec3(0.8, 3.0, 0.8)];
    assert_eq!(walk(&floor, upstairs[0], upstairs[1]), Some(upstairs));
}

#[test]
fn a_floor_of_broken_polygons_has_no_walks() {
    let dart = vec![dvec3(0.0, 0.0, 0.0), dvec3(4.0, 0.0, 2.0), dvec3(0.0, 0.0, 4.0), dvec3(3.0, 0.0, 2.0)];
    let floor = Floor::new([vec![], vec![DVec3::ZERO; 3], vec![DVec3::NAN; 4], vec![DVec3::ZERO, DVec3::X], dart]);
    assert_eq!(walk(&floor, dvec3(3.5, 0.0, 2.0), dvec3(3.6, 0.0, 2.0)), None);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_walk_is_straight_exactly_when_it_crosses_no_hole(seed: u64) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let (holes, tiles): (Vec<_>, Vec<_>) =
            (0..64).map(|index| (f64::from(index % 8), f64::from(index / 8))).partition(|_| rng.u8(..8) == 0);
        let floor = Floor::new(tiles.into_iter().map(|(x, z)| {
            let mut corners = tile(x, z, [0.0; 2]);
            if rng.bool() {
                corners.reverse();
            }
            corners
        }));
        let [from, to] = [(); 2].map(|()| dvec3(rng.f64() * 8.0, 0.0, rng.f64() * 8.0));
        let crosses = |&(x, z): &(f64, f64)| {
            let span = |side: f64, from: f64, to: f64| {
                let shares = [side, side + 1.0].map(|edge| (edge - from) / (to - from));
                (shares[0].min(shares[1]), shares[0].max(shares[1]))
            };
            let (across, along) = (span(x, from.x, to.x), span(z, from.z, to.z));
            across.0.max(along.0).max(0.0) < across.1.min(along.1).min(1.0)
        };
        prop_assert_eq!(walk(&floor, from, to), (!holes.iter().any(crosses)).then(|| vec![from, to]));
    }
}
