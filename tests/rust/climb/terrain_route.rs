//! The solver on terrain, and saved rounds.

use climb::route::{self, Answer, Obstacle, Solver, Verdict};
use climb::saved::{Part, SavedRound};
use climb::terrain::Collider;
use climb::{Round, generate, replay};
use fastrand::Rng;

use super::fixture::*;
use super::properties::inputs;
use super::tile_level::TileLevel;

fn solver(ascent: &ClimbFixture) -> Solver<'_> {
    Solver::new(&ascent.tuning, &ascent.cliff, &ascent.round)
}

#[track_caller]
fn replay_covers(ascent: &ClimbFixture, answer: &Answer, point: DVec2) {
    let mut played = ascent.clone();
    let route = answer.route().unwrap_or_else(|| panic!("{point}: {answer:?}"));
    route.replay.iter().for_each(|&byte| _ = played.step(replay::decode(byte).unwrap()));
    let off = (point - played.feet() + DVec2::Y * 20.0).abs();
    assert!(off.cmple(DVec2::new(14.02, 20.02)).all(), "{point} is not covered from {}", played.feet());
}

/// `LEVELS=1000 cargo test whatever_random_play` tries more.
#[test]
fn whatever_random_play_reaches_the_solver_reaches() {
    let mut missed = Vec::new();
    for seed in 0..std::env::var("LEVELS").map_or(40, |count| count.parse().unwrap()) {
        let mut rng = Rng::with_seed(seed);
        let mut ascent = TileLevel::random(&mut rng).ascent;
        (ascent.tuning.switches.short_hop, ascent.tuning.switches.drop_through) = (rng.bool(), rng.bool());
        // The middle of its body, now and then, in five minutes of play.
        let (mut played, mut points) = (ascent.clone(), Vec::new());
        for (step, input) in (0..5).flat_map(|_| inputs(rng.fork())).enumerate() {
            played.step(Input { menu: false, hop_released: step % 37 == 0, ..input });
            // A crow that starts inside a wall may be put out of the box, and fall for ever.
            points.extend((step % 40 == 0 && played.feet().y < 1.0).then(|| played.feet() - DVec2::Y * 20.0));
        }
        let targets: Vec<_> = points.iter().map(|&point| Collider::polygon([point]).into()).collect();
        let verdicts = solver(&ascent).picture(&targets, |_| {}).verdicts;
        let failed = points.iter().zip(verdicts).filter(|(_, verdict)| *verdict != Verdict::Reached);
        missed.extend(failed.map(|(&point, verdict)| (seed, point, verdict)).take(1));
        let highest = points.iter().copied().min_by(|a, b| a.y.total_cmp(&b.y));
        if let Some(highest) = highest.filter(|_| missed.last().is_none_or(|last| last.0 != seed)) {
            replay_covers(&ascent, &solver(&ascent).solve_to(highest), highest);
        }
    }
    assert_eq!(missed, []);
}

#[test]
fn a_point_gets_a_replay_a_proof_or_no_route_found() {
    let mut level = TileLevel::empty(32.0, DVec2::new(1600.0, 640.0));
    // A tall step, a sealed cell, and a ledge that is low enough but too far from the step.
    (4..8).for_each(|x| (0..4).for_each(|y| level.set(x, y, '#')));
    (20..25).for_each(|x| (0..5).for_each(|y| level.set(x, y, if x % 4 == 0 || y == 4 { '#' } else { ' ' })));
    (5..40).for_each(|y| level.paint(40, y, '#'));
    level.set(46, 6, '#');
    let ask = |x: f64, y: f64| solver(&level.ascent).solve_to(DVec2::new(x, y));
    replay_covers(&level.ascent, &ask(400.0, 0.0), DVec2::new(400.0, 0.0));
    assert_eq!([ask(720.0, -30.0).verdict(), ask(100.0, -500.0).verdict()], ["unreachable"; 2]);
    assert_eq!(ask(560.0, -250.0).verdict(), "no_route_found");
    assert_eq!(ask(20.0, -10.0).route().unwrap().replay, []);
}

#[test]
fn on_terrain_it_says_which_clock_is_short_and_eats_on_the_way() {
    let mut ascent = TileLevel::empty(32.0, DVec2::new(1600.0, 200.0)).ascent;
    let point = DVec2::new(1500.0, -10.0);
    ascent.tuning.dawn_time = 5.0;
    assert_eq!(solver(&ascent).solve_to(point).stopped_by(), "dawn");
    (ascent.tuning.dawn_time, ascent.tuning.stand_drain) = (100.0, 12.0);
    assert_eq!(solver(&ascent).solve_to(point).stopped_by(), "hunger");
    ascent.add_food(700.0, 0.0, "fish");
    replay_covers(&ascent, &solver(&ascent).solve_to(point), point);
}

#[test]
fn a_roost_is_won_by_way_of_terrain() {
    let mut level = TileLevel::empty(32.0, DVec2::splat(640.0));
    (4..8).for_each(|x| (0..4).for_each(|y| level.set(x, y, '#')));
    level.ascent.add(300.0, 220.0, ShelfKind::Roost);
    assert_eq!(solver(&level.ascent).solve().route().unwrap().end.phase(), Phase::Won);
}

#[test]
fn a_dawn_that_alone_was_shortened_gets_the_blame() {
    for (seed, shelves) in [(13, 60), (2, 30), (3, 40)] {
        let mut tuning = CrowTuning { dawn_time: 0.0, ..CrowTuning::default() };
        let cliff = generate::generate(&tuning, seed, shelves, 1000.0).unwrap().cliff();
        let round = Round::new(&tuning, &cliff, DVec2::ZERO);
        tuning.dawn_time = route::solve(&tuning, &cliff, &round).route().unwrap().end.time() * 0.7;
        let answer = route::solve(&tuning, &cliff, &round);
        assert!(matches!(answer, Answer::NoRouteFound { obstacle: Obstacle::Dawn, .. }), "seed {seed}: {answer:?}");
    }
}

#[test]
fn a_saved_round_goes_on_as_it_would_have() {
    for seed in 0..40 {
        let mut rng = Rng::with_seed(seed);
        let mut ascent = TileLevel::random(&mut rng).ascent;
        (0..8).for_each(|_| _ = ascent.add(rng.f64() * 400.0, rng.f64() * 200.0, ShelfKind::Crumble));
        (0..8).for_each(|_| _ = ascent.add_food(rng.f64() * 400.0, 0.0, "egg"));
        let (mut copy, parts) = (ascent.clone(), std::cell::RefCell::new(Vec::<Part>::new()));
        for (step, input) in inputs(rng).take(1200).enumerate() {
            if step % 23 == 0 {
                let saved = SavedRound::of(&ascent.round, |part| {
                    parts.borrow_mut().push(part);
                    Some((parts.borrow().len() - 1).to_string())
                });
                copy.round =
                    saved.restore(&copy.cliff, |name| Some(parts.borrow()[name.parse::<usize>().ok()?])).unwrap();
            }
            assert_abs_diff_eq!(ascent.step(input).feet(), copy.step(input).feet(), epsilon = 1e-6);
        }
        assert_eq!(ascent.events, copy.events);
    }
}
