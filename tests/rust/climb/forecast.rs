//! The solver with lifts, and with what it cannot foresee.

use std::f64::consts::TAU;

use climb::replay;
use climb::route::{Answer, Forecast, Solver, Target, Unknown, UnknownKind, Verdict};
use climb::terrain::{Collider, Cycle, Lift};
use fastrand::Rng;
use glam::DAffine2;

use super::fixture::*;
use super::properties::inputs;
use super::tile_level::TileLevel;

/// To and fro between two places, starting `ahead` seconds after it left the first.
fn swing([from, to]: [DVec2; 2], seconds: f64, ahead: f64) -> Cycle {
    let share = |time: f64| 0.5 - 0.5 * (TAU * (time + ahead) / seconds).cos();
    Cycle::sample(seconds, |time| DAffine2::from_translation(from.lerp(to, share(time)))).unwrap()
}

fn add_lift(level: &mut TileLevel, size: DVec2, ends: [(f64, f64); 2], seconds: f64) -> Lift {
    let ends = ends.map(DVec2::from);
    Lift { body: level.add_block(ends[0], size), cycle: swing(ends, seconds, 0.0) }
}

fn solver<'a>(ascent: &'a ClimbFixture, forecast: &'a Forecast) -> Solver<'a> {
    Solver { forecast, ..Solver::new(&ascent.tuning, &ascent.cliff, &ascent.round) }
}

fn with_lifts(lifts: impl Into<Vec<Lift>>) -> Forecast {
    Forecast { lifts: lifts.into(), unknowns: Vec::new() }
}

fn with_unknown(kind: UnknownKind) -> Forecast {
    Forecast { lifts: Vec::new(), unknowns: vec![Unknown { id: 7, name: "Thing".to_owned(), kind }] }
}

/// Plays the route with every lift moving, where the search moved only those near the crow.
#[track_caller]
fn gets_to(ascent: &ClimbFixture, forecast: &Forecast, point: DVec2) {
    let (answer, mut played) = (solver(ascent, forecast).solve_to(point), ascent.clone());
    let route = answer.route().unwrap_or_else(|| panic!("{point}: {answer:?}"));
    for (step, &byte) in (1..).zip(&route.replay) {
        played.cliff.terrain_mut().run_lifts(&forecast.lifts, step);
        assert_eq!(played.step(replay::decode(byte).unwrap()).feet(), route.path[step as usize], "step {step}");
    }
    let off = (point - played.feet() + DVec2::Y * 20.0).abs();
    assert!(off.cmple(DVec2::new(14.02, 20.02)).all(), "{point} is not covered from {}", played.feet());
}

/// A room with a ledge at its right that is far too high for a hop, and a point on that.
fn high_ledge() -> (TileLevel, DVec2) {
    let mut level = TileLevel::empty(32.0, DVec2::new(960.0, 1280.0));
    (26..30).for_each(|x| level.set(x, 15, '#'));
    (level, DVec2::new(900.0, -530.0))
}

#[test]
fn it_waits_for_a_lift_and_rides_it_but_no_higher_than_that_goes() {
    let (mut level, point) = high_ledge();
    assert_eq!(solver(&level.ascent, Forecast::STILL).solve_to(point).verdict(), "unreachable");
    let forecast = with_lifts([add_lift(&mut level, DVec2::new(64.0, 16.0), [(760.0, -500.0), (760.0, -60.0)], 14.0)]);
    gets_to(&level.ascent, &forecast, point);
    assert_eq!(solver(&level.ascent, &forecast).solve_to(point.with_y(-1200.0)).verdict(), "unreachable");

    let picture = solver(&level.ascent, &forecast).picture(&[], |_| {});
    let mut heights: Vec<_> = picture.ground.iter().flatten().map(|end| end.y.round() as i32).collect();
    heights.sort_unstable();
    heights.dedup();
    assert_eq!((heights, picture.rides.len()), (vec![-512, -508, 0], 1));
}

#[test]
fn it_changes_between_lifts_whose_laps_differ() {
    let (mut level, point) = high_ledge();
    let size = DVec2::new(64.0, 16.0);
    let up = add_lift(&mut level, size, [(200.0, -20.0), (200.0, -420.0)], 9.0);
    let across = add_lift(&mut level, size, [(330.0, -480.0), (760.0, -480.0)], 10.3);
    gets_to(&level.ascent, &with_lifts([up, across]), point);
}

#[test]
fn it_times_its_way_under_a_press() {
    let mut level = TileLevel::empty(32.0, DVec2::new(960.0, 64.0));
    let press = add_lift(&mut level, DVec2::new(120.0, 64.0), [(400.0, -32.0), (400.0, -96.0)], 4.0);
    gets_to(&level.ascent, &with_lifts([press]), DVec2::new(900.0, -10.0));
}

#[test]
fn a_lift_that_flips_is_never_squashed_flat_and_a_senseless_lap_is_no_cycle() {
    // Its twelfth step falls halfway between its third sample and its fourth.
    let flips = |time: f64| DAffine2::from_scale(DVec2::new(if time < 2.0 * STEP { 1.0 } else { -1.0 }, 1.0));
    let cycle = Cycle::sample(4.8 * STEP, flips).unwrap();
    assert!((0..480).all(|step| cycle.pose(step).matrix2.determinant().is_normal()));
    assert!([0.0, f64::NAN, f64::INFINITY, 121.0].iter().all(|&lap| Cycle::sample(lap, flips).is_none()));
}

#[test]
fn a_target_that_moves_is_met_where_it_then_is() {
    let ascent = TileLevel::empty(32.0, DVec2::new(320.0, 960.0)).ascent;
    let target = |lowest: f64| Target {
        shapes: vec![Collider::rectangle(DVec2::splat(-8.0), DVec2::splat(8.0))],
        cycle: Some(swing([DVec2::new(200.0, -800.0), DVec2::new(200.0, lowest)], 20.0, 0.0)),
    };
    let picture = solver(&ascent, Forecast::STILL).picture(&[target(-100.0), target(-300.0)], |_| {});
    assert_eq!(picture.verdicts, [Verdict::Reached, Verdict::Unreachable]);
}

#[test]
fn an_area_that_the_crow_might_enter_leaves_nothing_proved() {
    let (level, point) = high_ledge();
    let area_at = |x: f64, y: f64| {
        with_unknown(UnknownKind::Trigger(Collider::rectangle(DVec2::new(x, y - 8.0), DVec2::new(x + 32.0, y)).into()))
    };
    let answer = solver(&level.ascent, &area_at(700.0, 0.0)).solve_to(point);
    assert!(matches!(&answer, Answer::Unknown { depends_on, .. } if *depends_on == [(7, "Thing".to_owned())]));
    assert!(answer.reason(|_| String::new()).contains("cannot foresee Thing."));
    assert_eq!(solver(&level.ascent, &area_at(100.0, -900.0)).solve_to(point).verdict(), "unreachable");
}

#[test]
fn a_route_keeps_out_of_an_area_if_it_can_and_otherwise_names_it() {
    let ascent = TileLevel::empty(32.0, DVec2::new(960.0, 320.0)).ascent;
    for (height, named) in [(8.0, 0), (320.0, 1)] {
        let area = Collider::rectangle(DVec2::new(400.0, -height), DVec2::new(432.0, 0.0));
        let answer =
            solver(&ascent, &with_unknown(UnknownKind::Trigger(area.into()))).solve_to(DVec2::new(900.0, -9.0));
        let enters = |feet: &DVec2| (386.0..446.0).contains(&feet.x) && feet.y > -height;
        assert_eq!((answer.route().unwrap().path.iter().any(enters), answer.depends_on().len()), (named > 0, named));
    }
}

#[test]
fn a_body_that_may_move_undoes_a_proof_of_height_but_not_one_of_walls() {
    let (mut level, point) = high_ledge();
    let forecast = with_unknown(UnknownKind::MayMove(level.add_block(DVec2::new(300.0, -900.0), DVec2::splat(32.0))));
    let targets = [point, DVec2::new(-300.0, -10.0)].map(|point| Collider::polygon([point]).into());
    let picture = solver(&level.ascent, &forecast).picture(&targets, |_| {});
    assert_eq!(
        (picture.verdicts, picture.depends_on),
        (vec![Verdict::Unknown, Verdict::Unreachable], vec!["Thing".into()])
    );
}

#[test]
fn a_door_that_may_open_walls_nothing_off_and_no_route_stands_on_what_moves() {
    let mut level = TileLevel::empty(32.0, DVec2::new(640.0, 640.0));
    let (block, above) = (level.add_block(DVec2::new(200.0, -40.0), DVec2::splat(80.0)), DVec2::new(200.0, -200.0));
    gets_to(&level.ascent, &with_unknown(UnknownKind::MayMove(block)), above);
    assert_eq!(solver(&level.ascent, &with_unknown(UnknownKind::Moves(block))).solve_to(above).verdict(), "unknown");

    let door = level.add_block(DVec2::new(400.0, -320.0), DVec2::new(32.0, 640.0));
    let behind = |forecast: &Forecast| solver(&level.ascent, forecast).solve_to(DVec2::new(600.0, -10.0)).verdict();
    assert_eq!(
        [behind(Forecast::STILL), behind(&with_unknown(UnknownKind::MayMove(door)))],
        ["unreachable", "unknown"]
    );
}

#[test]
fn on_shelves_a_spring_or_a_travelling_shelf_leaves_a_gap_unknown() {
    let mut ascent = ClimbFixture::new();
    ascent.add(0.0, 400.0, ShelfKind::Roost);
    let spring = UnknownKind::Trigger(Collider::rectangle(DVec2::new(60.0, -8.0), DVec2::new(90.0, 0.0)).into());
    let verdicts = [Forecast::default(), with_unknown(spring), with_unknown(UnknownKind::Shelf)];
    assert_eq!(verdicts.map(|it| solver(&ascent, &it).solve().verdict()), ["unreachable", "unknown", "unknown"]);
}

/// `LEVELS=1000 cargo test with_lifts_and_edits` tries more.
#[test]
fn with_lifts_and_edits_the_solver_reaches_whatever_random_play_stands_on() {
    let mut missed = Vec::new();
    for seed in 0..std::env::var("LEVELS").map_or(12, |count| count.parse().unwrap()) {
        let mut rng = Rng::with_seed(seed);
        let mut level = TileLevel::random(&mut rng);
        let courses = [(); 2].map(|()| {
            let mut vector = |x: f64, y: f64| DVec2::new(rng.f64() * x, rng.f64() * y);
            let (from, size) = (vector(600.0, -300.0) + DVec2::X * 100.0, vector(80.0, 24.0) + DVec2::new(32.0, 8.0));
            let ends = [from, from + vector(400.0, 400.0) - 200.0];
            (level.add_block(from, size), ends, [3.0, 4.0, 5.37, 8.0][rng.usize(..4)])
        });
        let lifts = |ahead| courses.map(|(body, ends, lap)| Lift { body, cycle: swing(ends, lap, ahead) });

        // The question is put in the middle of a round, straight after the last of many edits.
        let (first_lifts, steps) = (lifts(0.0), rng.usize(60..600));
        for (step, input) in (1..).zip(inputs(rng.fork()).take(steps)) {
            level.ascent.cliff.terrain_mut().run_lifts(&first_lifts, step);
            level.ascent.step(Input { menu: false, ..input });
            if rng.u8(..20) == 0 || step == steps as i64 {
                let cell = (level.ascent.feet() + DVec2::new(rng.f64(), rng.f64()) * 400.0 - 200.0) / level.tile;
                level.paint(cell.x as i32, -cell.y as i32, ['#', ' ', ' ', '/', '-'][rng.usize(..5)]);
            }
        }
        let (ascent, forecast) = (level.ascent, with_lifts(lifts(steps as f64 * STEP)));

        // The middle of its body now and then, and whether it stood on tiles. Each minute's play ends if it is crushed.
        let mut points = Vec::new();
        for _ in 0..5 {
            let (mut played, mut last) = (ascent.clone(), DVec2::NAN);
            for (step, input) in (1..).zip(inputs(rng.fork())) {
                played.cliff.terrain_mut().run_lifts(&forecast.lifts, step);
                played.events.clear();
                played.step(Input { menu: false, ..input });
                if (step > 1 && played.events.contains(&Event::Crushed)) || played.feet().y > 1.0 {
                    break;
                }
                let stands = played.round.crow().grounded() && played.feet().y == last.y;
                last = played.feet();
                points.extend((step % 40 == 0).then_some((last - DVec2::Y * 20.0, stands)));
            }
        }
        let targets: Vec<_> = points.iter().map(|&(point, _)| Collider::polygon([point]).into()).collect();
        let verdicts = solver(&ascent, &forecast).picture(&targets, |_| {}).verdicts;
        // A flight off a lift depends on the very step that it leaves in, so for those it must only prove nothing.
        let is_wrong = |&(&(_, stands), verdict): &(&(DVec2, bool), Verdict)| {
            verdict == Verdict::Unreachable || (stands && verdict != Verdict::Reached)
        };
        let wrong = points.iter().zip(verdicts).find(is_wrong);
        missed.extend(wrong.map(|(&(point, _), verdict)| (seed, point, verdict)));
        let stood = points.iter().filter(|point| point.1 && wrong.is_none()).map(|point| point.0);
        stood.min_by(|a, b| a.y.total_cmp(&b.y)).into_iter().for_each(|top| gets_to(&ascent, &forecast, top));
    }
    assert_eq!(missed, []);
}
