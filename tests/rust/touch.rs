//! Where touch controls go, and what a thumb on a stick means.

use glam::{Vec2, vec2};
use proptest::prelude::*;
use touch::{Area, Feel, Placing, SMALLEST_TARGET_MM, Screen, Thumb, arrange};

const DEAD_ZONE: f32 = 0.12;

fn cornered(anchor: Vec2, min: Vec2, max: Vec2) -> Placing {
    Placing {
        anchors: Area { min: anchor, max: anchor },
        offsets: Area { min, max },
        is_target: true,
        keeps_side: false,
    }
}

/// A stick, two buttons, and a small pause that keeps its side.
fn layout() -> [Placing; 4] {
    [
        cornered(Vec2::Y, vec2(0.0, -420.0), vec2(460.0, 0.0)),
        cornered(Vec2::ONE, vec2(-235.0, -270.0), vec2(-25.0, -60.0)),
        cornered(Vec2::ONE, vec2(-405.0, -185.0), vec2(-240.0, -20.0)),
        Placing { keeps_side: true, ..cornered(Vec2::X, vec2(-70.0, 10.0), vec2(-10.0, 70.0)) },
    ]
}

fn phone() -> Screen {
    Screen {
        safe: Area { min: Vec2::ZERO, max: vec2(1600.0, 720.0) },
        per_mm: 10.0,
        size_factor: 1.0,
        left_handed: false,
    }
}

#[test]
fn a_control_is_as_big_on_the_glass_as_it_was_drawn() {
    let dense = Screen { safe: Area { min: Vec2::ZERO, max: vec2(3200.0, 1440.0) }, per_mm: 20.0, ..phone() };
    assert_eq!(arrange(&phone(), &layout())[1], Area { min: vec2(1365.0, 450.0), max: vec2(1575.0, 660.0) });
    assert_eq!(arrange(&dense, &layout())[1].size() / dense.per_mm, Vec2::splat(21.0));
}

#[test]
fn the_left_handed_layout_is_a_mirror_but_for_what_keeps_its_side() {
    let (right, left) = (arrange(&phone(), &layout()), arrange(&Screen { left_handed: true, ..phone() }, &layout()));
    assert_eq!((left[0].min.x, left[0].max.x), (1600.0 - right[0].max.x, 1600.0 - right[0].min.x));
    assert_eq!(left[3], right[3]);
}

#[test]
fn controls_that_were_drawn_overlapping_are_not_shrunk_for_it() {
    let stacked = [layout()[1], layout()[1]];
    assert_eq!(arrange(&phone(), &stacked)[0].size(), Vec2::splat(210.0));
}

#[test]
fn a_thumb_leans_no_way_where_it_lands() {
    for feel in Feel::ALL {
        assert_eq!(feel.direction(Thumb::landing(vec2(5.0, 300.0)).lean, 0.0), Vec2::ZERO);
    }
}

#[test]
fn the_stick_trails_a_thumb_that_goes_far_so_turning_round_is_short() {
    let far = Thumb::landing(Vec2::ZERO).moved(vec2(500.0, 0.0), 80.0);
    assert_eq!(far.moved(vec2(340.0, 0.0), 80.0).lean, Vec2::NEG_X);
}

#[test]
fn a_platformer_stick_goes_down_only_when_it_is_meant() {
    let at = |degrees: f32, length: f32| {
        Feel::Platformer.direction(Vec2::from_angle(degrees.to_radians()) * length, DEAD_ZONE)
    };
    assert_eq!(at(45.0, 1.0), Vec2::X);
    assert_eq!(at(90.0, 0.5), Vec2::ZERO);
    assert_eq!(at(80.0, 0.7), Vec2::Y);
    assert_eq!(at(-100.0, 0.7), Vec2::NEG_Y);
}

proptest! {
    #![proptest_config(crate::seeded(500))]

    #[test]
    fn on_any_phone_or_tablet_targets_are_safe_apart_and_big_enough(
        height_mm in 50.0f32..200.0, aspect in 1.3f32..2.4, notch in 0.0f32..70.0, size_factor in 0.25f32..2.0, left_handed: bool,
    ) {
        let safe = Area { min: vec2(notch, 0.0), max: vec2(720.0 * aspect - notch, 700.0) };
        let screen = Screen { safe, per_mm: 720.0 / height_mm, size_factor, left_handed };
        let areas = arrange(&screen, &layout());
        for (index, area) in areas.iter().enumerate() {
            prop_assert!(area.size().min_element() / screen.per_mm > SMALLEST_TARGET_MM - 0.001);
            prop_assert!(area.min.cmpge(safe.min - 0.01).all() && area.max.cmple(safe.max + 0.01).all());
            prop_assert!(areas[..index].iter().all(|other| !other.overlaps(*area)), "{areas:?}");
        }
    }

    #[test]
    fn sweeping_from_side_to_side_off_level_never_goes_up_or_down(tilt in -25.0f32..25.0, sag in -0.3f32..0.3, reach in 20.0f32..300.0) {
        let along = Vec2::from_angle(tilt.to_radians());
        let mut thumb = Thumb::landing(Vec2::ZERO);
        for step in 0..200 {
            let swing = (step as f32 / 12.0).sin();
            // A thumb swings on its joint, so it sags most at the ends of a long sweep.
            thumb = thumb.moved(along * reach * swing + Vec2::Y * sag * reach * swing * swing, 84.0);
            prop_assert_eq!(Feel::Platformer.direction(thumb.lean, DEAD_ZONE).y, 0.0);
        }
    }
}
