//! The solver against players with no plan, on small random cliffs.

use climb::Shelf;
use climb::route::Answer;
use fastrand::Rng;

use super::fixture::*;
use super::properties::inputs;
use super::route::{solve, win};
use crate::push_to_extremes;

/// `$CLIFFS` runs more of them.
fn seeds(usual: u64) -> std::ops::Range<u64> {
    0..std::env::var("CLIFFS").map_or(usual, |count| count.parse().unwrap())
}

fn small_cliff(rng: &mut Rng) -> ClimbFixture {
    let mut vary = |least: f64, most: f64| least + (most - least) * rng.f64();
    let mut ascent = ClimbFixture::tuned(|tuning| {
        (tuning.apex, tuning.sidle_speed, tuning.gravity) = (vary(70.0, 130.0), vary(90.0, 260.0), vary(800.0, 2500.0));
        (tuning.air_control, tuning.air_drag) = (vary(-300.0, 2500.0).max(0.0), vary(-300.0, 2000.0).max(0.0));
        (tuning.coyote, tuning.lip_reach, tuning.crumble_delay) = (vary(0.0, 0.25), vary(0.0, 30.0), vary(0.1, 1.5));
        (tuning.start_hunger, tuning.dawn_time, tuning.sea_y) = (vary(6.0, 80.0), vary(2.0, 40.0), 400.0);
        tuning.max_fall_speed = vary(150.0, 1200.0);
    });
    let count = rng.u8(3..=9);
    for number in 1..=count {
        let top = DVec2::new(rng.f64() * 800.0 - 400.0, 250.0 - rng.f64() * 600.0);
        let kind = if rng.u8(..3) == 0 { ShelfKind::Crumble } else { ShelfKind::Rock };
        let kind = if number == count { ShelfKind::Roost } else { kind };
        ascent.cliff.add_shelf(Shelf { top, width: 20.0 + 280.0 * rng.f64() * rng.f64(), kind });
        if rng.u8(..3) == 0 {
            ascent.add_food(top.x + rng.f64() * 100.0 - 50.0, -top.y, "limpet");
        }
    }
    ascent.restart();
    ascent
}

/// The steps of random play that win, if any of 200 tries does.
fn luck(start: &ClimbFixture, rng: &mut Rng) -> Option<Vec<Input>> {
    (0..200).find_map(|_| {
        let (mut round, mut played, mut events) = (start.round.clone(), Vec::new(), Vec::new());
        for input in inputs(rng.fork()).map(|input| Input { menu: false, ..input }) {
            round.step(&start.tuning, &start.cliff, input, &mut events);
            played.push(input);
            if round.phase() != Phase::Climb {
                break;
            }
        }
        (round.phase() == Phase::Won).then_some(played)
    })
}

#[test]
fn it_solves_every_small_cliff_that_random_play_wins_from_the_start_and_from_midway() {
    let mut won = 0;
    for seed in seeds(400) {
        let rng = &mut Rng::with_seed(seed);
        let mut ascent = small_cliff(rng);
        let Some(played) = luck(&ascent, rng) else { continue };
        println!("seed {seed}");
        win(&mut ascent.clone());
        played[..rng.usize(..played.len())].iter().fold(&mut ascent, |ascent, &input| ascent.step(input));
        win(&mut ascent);
        won += 1;
    }
    println!("{won} won");
    assert!(won > 100, "random play won only {won}");
}

#[test]
fn under_any_tuning_a_route_wins_and_what_is_called_unreachable_is_never_won() {
    for seed in seeds(30) {
        let rng = &mut Rng::with_seed(seed);
        let mut ascent = small_cliff(rng);
        push_to_extremes(&mut ascent.tuning, rng);
        ascent.restart();
        match solve(&ascent) {
            Answer::Winnable(_) => win(&mut ascent),
            Answer::Unreachable { proof, .. } => assert_eq!(luck(&ascent, rng), None, "seed {seed}: {proof:?}"),
            Answer::NoRouteFound { .. } | Answer::FellShort { .. } | Answer::Unknown { .. } => {}
        }
    }
}
