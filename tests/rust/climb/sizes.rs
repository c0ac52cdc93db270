//! Levels and crows of extreme sizes. Each is refused or answered, and none hangs.

use climb::route::{self, Solver, TooLarge};
use climb::terrain::{BodyId, Collider};
use climb::{Cliff, CrowTuning, Round, Shelf, ShelfKind};
use glam::{DAffine2, DVec2};

fn add_shelf(cliff: &mut Cliff, y: f64, width: f64) {
    cliff.add_shelf(Shelf { top: DVec2::new(0.0, y), width, kind: ShelfKind::Rock });
}

fn add_body(cliff: &mut Cliff, colliders: impl IntoIterator<Item = Collider>) -> BodyId {
    let body = cliff.terrain_mut().add_body(DAffine2::IDENTITY);
    colliders.into_iter().for_each(|collider| _ = cliff.terrain_mut().add_collider(body, collider));
    body
}

fn tiles(across: u32) -> impl Iterator<Item = Collider> {
    let tile = Collider::rectangle(DVec2::ZERO, DVec2::splat(8.0));
    let offset = move |index: u32| DVec2::new((index % across).into(), (index / across).into()) * 8.0;
    (0..across * across).map(move |index| Collider { offset: offset(index), ..tile.clone() })
}

/// For a crow at the origin, and a point far above it.
fn verdict(tuning: &CrowTuning, cliff: &Cliff) -> &'static str {
    assert_eq!(route::check_size(tuning, cliff), Ok(()));
    Solver::new(tuning, cliff, &Round::new(tuning, cliff, DVec2::ZERO)).solve_to(DVec2::new(0.0, -1e8)).verdict()
}

#[test]
fn a_level_past_the_stated_size_is_refused() {
    let (mut cliff, tile) = (Cliff::default(), Collider::rectangle(DVec2::ZERO, DVec2::splat(8.0)));
    let layer = cliff.terrain_mut().add_body(DAffine2::IDENTITY);
    let paint = |cliff: &mut Cliff, index: usize| {
        let offset = DVec2::new((index % 1000) as f64, (index / 1000) as f64) * 8.0;
        cliff.terrain_mut().add_collider(layer, Collider { offset, ..tile.clone() });
    };
    (0..500_000).for_each(|index| paint(&mut cliff, index));
    assert_eq!(route::check_size(&CrowTuning::default(), &cliff), Ok(()));
    paint(&mut cliff, 500_000);
    let refusal = route::check_size(&CrowTuning::default(), &cliff).unwrap_err().to_string();
    assert_eq!(refusal, "the level has 500001 colliders, and the solver takes up to 500000");
}

#[test]
fn ground_that_is_too_wide_for_the_crow_is_refused() {
    let tuning = CrowTuning::default();
    let with_shelf = |width| {
        let mut cliff = Cliff::default();
        add_shelf(&mut cliff, 0.0, width);
        cliff
    };
    assert_eq!(route::check_size(&tuning, &with_shelf(1.4e8)), Ok(()));
    assert_eq!(
        route::check_size(&tuning, &with_shelf(1.6e11)).unwrap_err().to_string(),
        "the level's shelves and colliders are 160000000000 px wide in all, and for this crow the solver takes up to 140000000"
    );
    assert!(route::check_size(&tuning, &with_shelf(f64::INFINITY)).is_err());
    let tiny = CrowTuning { crow_width: 1.0, sidle_speed: 1.0, ..tuning.clone() };
    assert_eq!(route::check_size(&tiny, &with_shelf(1e7)), Err(TooLarge::Width { total: 1e7, most: 5e6 }));

    let (mut cliff, slab) = (Cliff::default(), Collider::rectangle(DVec2::ZERO, DVec2::new(9e8, 8.0)));
    add_body(&mut cliff, [Collider { layers: 2, ..slab.clone() }]);
    assert_eq!(route::check_size(&tuning, &cliff), Ok(()), "it is not on the crow's mask");
    add_body(&mut cliff, [slab]);
    assert_eq!(route::check_size(&tuning, &cliff), Err(TooLarge::Width { total: 9e8, most: 1.4e8 }));
}

#[test]
fn tiles_that_are_too_small_for_the_crow_are_refused_and_still_move_and_go() {
    let (mut cliff, tuning) = (Cliff::default(), CrowTuning::default());
    let layer = add_body(&mut cliff, tiles(400));
    let giant = CrowTuning { crow_width: 1e5, crow_height: 1e5, ..tuning.clone() };
    assert!(matches!(route::check_size(&giant, &cliff), Err(TooLarge::Crowded(_))));
    for scale in [1e-3, 2e-3] {
        cliff.terrain_mut().move_body(layer, DAffine2::from_scale(DVec2::splat(scale)));
        assert!(matches!(route::check_size(&tuning, &cliff), Err(TooLarge::Crowded(_))));
    }
    let stands = |cliff: &Cliff, x| Round::new(&tuning, cliff, DVec2::new(x, 0.0)).crow().grounded();
    cliff.terrain_mut().move_body(layer, DAffine2::from_translation(DVec2::X * 1000.0));
    assert_eq!([stands(&cliff, 0.0), stands(&cliff, 1100.0)], [false, true]);
    cliff.terrain_mut().move_body(layer, DAffine2::from_scale(DVec2::splat(1e-3)));
    cliff.terrain_mut().remove_body(layer);
    assert!(cliff.terrain().is_empty() && !stands(&cliff, 0.0));
}

#[test]
fn a_flat_crow_over_a_vast_shelf_is_answered() {
    let (mut cliff, tuning) =
        (Cliff::default(), CrowTuning { crow_width: 1e5, crow_height: 1.0, ..Default::default() });
    add_shelf(&mut cliff, 0.0, 100.0);
    add_shelf(&mut cliff, 600.0, 1e10);
    assert_ne!(verdict(&tuning, &cliff), "winnable");
}

#[test]
fn many_colliders_that_each_span_the_level_are_answered() {
    let mut cliff = Cliff::default();
    add_shelf(&mut cliff, 0.0, 100.0);
    let corner = |index: i32| DVec2::new(1000.0 + 60.0 * f64::from(index), 200.0);
    add_body(
        &mut cliff,
        (0..1000).map(|index| Collider::polygon([corner(index), corner(index) + DVec2::new(3e4, 6e4)])),
    );
    assert_ne!(verdict(&CrowTuning::default(), &cliff), "winnable");
}
