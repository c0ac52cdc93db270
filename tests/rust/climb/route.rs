use climb::route::{self, Answer, Obstacle, Proof, Solver};
use climb::{Gap, Shelf};

use super::fixture::*;

pub fn solve(ascent: &ClimbFixture) -> Answer {
    route::solve(&ascent.tuning, &ascent.cliff, &ascent.round)
}

/// A stair of `count` short gaps that ends on a roost.
fn stair(count: u32, tune: impl FnOnce(&mut CrowTuning)) -> (ClimbFixture, Vec<ShelfId>) {
    let mut ascent = ClimbFixture::tuned(tune);
    let kind = |number| if number == count { ShelfKind::Roost } else { ShelfKind::Rock };
    let shelves = (1..=count).map(|number| ascent.add(0.0, f64::from(number) * 90.0, kind(number))).collect();
    (ascent, shelves)
}

fn sealing(ascent: &ClimbFixture) -> Vec<ShelfId> {
    let solver = Solver::new(&ascent.tuning, &ascent.cliff, &ascent.round);
    solver.sealing_crumbles(solver.solve().route().unwrap())
}

/// Finds a route, and checks that playing it wins.
#[track_caller]
pub fn win(ascent: &mut ClimbFixture) {
    let answer = solve(ascent);
    let route = answer.route().unwrap_or_else(|| panic!("{answer:?}"));
    for &byte in &route.replay {
        ascent.step(climb::replay::decode(byte).unwrap());
    }
    assert_eq!((ascent.round.phase(), &ascent.round), (Phase::Won, &route.end));
}

#[test]
fn a_route_over_short_and_tall_gaps_wins_when_played() {
    let mut ascent = ClimbFixture::new();
    let mut rise = 0.0;
    for number in 1..=12 {
        rise += if number % 3 == 0 { ascent.tall() } else { ascent.tuning.apex * 0.8 };
        ascent.add(f64::from(number % 2) * 120.0, rise, if number == 12 { ShelfKind::Roost } else { ShelfKind::Rock });
    }
    win(&mut ascent);
    assert!(ascent.events.iter().any(|event| matches!(event, Event::PullUp(_))));
}

#[test]
fn a_roost_over_a_hop_and_a_lip_is_unreachable() {
    let mut ascent = ClimbFixture::new();
    let highest = ascent.add(0.0, 50.0, ShelfKind::Rock);
    let to = ascent.add(70.0, 51.0 + ascent.tuning.apex + ascent.tuning.crow_height, ShelfKind::Roost);
    let highest = Some(highest);
    assert_eq!(solve(&ascent), Answer::Unreachable { highest, proof: Proof::Gap { from: highest, to } });
    ascent.shift(to, DVec2::Y);
    win(&mut ascent);
}

#[test]
fn the_gap_that_is_named_is_the_least_from_lip_to_lip() {
    let mut ascent = ClimbFixture::new();
    let to = ascent.cliff.add_shelf(Shelf { top: DVec2::new(400.0, -150.0), width: 700.0, kind: ShelfKind::Rock });
    ascent.add(0.0, 200.0, ShelfKind::Roost);
    let highest = Some(ascent.floor);
    assert_eq!(solve(&ascent), Answer::Unreachable { highest, proof: Proof::Gap { from: highest, to } });
}

#[test]
fn a_route_eats_when_it_must() {
    let mut ascent = ClimbFixture::tuned(|tuning| tuning.start_hunger = tuning.weak_below - 1.0);
    ascent.add(0.0, 50.0, ShelfKind::Roost);
    assert_eq!(solve(&ascent).stopped_by(), "hunger");
    ascent.add_food(80.0, 0.0, "egg");
    win(&mut ascent);
}

#[test]
fn a_route_can_go_down_and_can_start_from_a_hang_or_the_air() {
    let (hanging, _) = ClimbFixture::hanging(ShelfKind::Rock);
    for mut ascent in [hanging, ClimbFixture::new().step(HOP).clone()] {
        ascent.add(190.0, -100.0, ShelfKind::Roost);
        win(&mut ascent);
    }
}

#[test]
fn a_gone_crumble_never_seals_a_climb_whose_next_shelf_is_back_over_the_last() {
    let mut ascent = ClimbFixture::new();
    let crumble = ascent.add(160.0, ascent.tall() / 2.0, ShelfKind::Crumble);
    ascent.add(30.0, ascent.tall(), ShelfKind::Roost);
    ascent.place(160.0, ascent.tall() / 2.0).until(IDLE, |ascent| ascent.round.is_fallen(crumble));
    win(ascent.place(0.0, 0.0));
}

#[test]
fn no_roost_too_little_food_too_short_a_night_and_a_lost_round_are_proved() {
    let proof = |ascent: &ClimbFixture| match solve(ascent) {
        Answer::Unreachable { proof, .. } => proof,
        answer => panic!("{answer:?}"),
    };
    assert_eq!(proof(&ClimbFixture::new()), Proof::NoRoost);
    assert!(matches!(proof(&stair(20, |tuning| tuning.hop_cost = 10.0).0), Proof::Hunger { hops: 14, .. }));
    assert!(matches!(proof(&stair(20, |tuning| tuning.dawn_time = 1.0).0), Proof::Dawn { .. }));
    assert_eq!(proof(stair(2, |_| {}).0.set_hunger(0.0).step(IDLE)), Proof::Lost(Loss::Starved));
}

#[test]
fn with_no_proof_it_names_the_highest_shelf_and_what_stopped_it() {
    let (hungry, shelves) = stair(10, |tuning| (tuning.hop_cost, tuning.stand_drain) = (12.0, 0.0));
    assert_eq!(solve(&hungry), Answer::NoRouteFound { highest: Some(shelves[7]), obstacle: Obstacle::Hunger });
    let (late, shelves) = stair(10, |tuning| (tuning.dawn_time, tuning.gravity) = (3.5, 1500.0));
    assert_eq!(solve(&late), Answer::NoRouteFound { highest: Some(shelves[6]), obstacle: Obstacle::Dawn });

    let mut rotten = ClimbFixture::tuned(|tuning| tuning.crumble_delay = 0.5);
    let span = rotten.cliff.add_shelf(Shelf { top: DVec2::new(400.0, -90.0), width: 600.0, kind: ShelfKind::Crumble });
    rotten.add(700.0, 180.0, ShelfKind::Roost);
    assert_eq!(solve(&rotten), Answer::NoRouteFound { highest: Some(span), obstacle: Obstacle::Crumble });

    // Both lips are too far out to get round.
    let mut roofed = ClimbFixture::new();
    roofed.cliff.add_shelf(Shelf { top: DVec2::new(0.0, -roofed.tall()), width: 900.0, kind: ShelfKind::Roost });
    assert_eq!(solve(&roofed), Answer::NoRouteFound { highest: Some(roofed.floor), obstacle: Obstacle::Gap });
}

#[test]
fn a_route_goes_out_of_its_way_for_food_and_comes_back() {
    let (mut ascent, _) = stair(10, |tuning| (tuning.start_hunger, tuning.hop_cost) = (30.0, 4.0));
    ascent.add(-220.0, 0.0, ShelfKind::Rock);
    ascent.add_food(-220.0, 0.0, "fish");
    win(&mut ascent);
}

#[test]
fn a_route_waits_for_a_crumble_to_drop_it() {
    let mut ascent = ClimbFixture::new();
    ascent.cliff.set_shelf(ascent.floor, Shelf { top: DVec2::ZERO, width: 2000.0, kind: ShelfKind::Crumble });
    ascent.add(0.0, -100.0, ShelfKind::Roost);
    win(&mut ascent);
}

#[test]
fn a_paused_round_is_solved_as_if_resumed_and_a_won_one_needs_no_input() {
    let (mut ascent, _) = stair(2, |_| {});
    assert_eq!(solve(ascent.clone().step(MENU)), solve(&ascent));
    win(&mut ascent);
    assert_eq!(solve(&ascent).route().unwrap().replay, []);
}

#[test]
fn a_crumble_seals_the_climb_only_if_there_is_no_way_without_it() {
    let mut ascent = ClimbFixture::new();
    let first = ascent.add(0.0, 80.0, ShelfKind::Crumble);
    ascent.add(0.0, 160.0, ShelfKind::Rock);
    ascent.add(-60.0, 220.0, ShelfKind::Crumble);
    ascent.add(70.0, 280.0, ShelfKind::Rock);
    let last = ascent.add(70.0, 360.0, ShelfKind::Crumble);
    ascent.add(70.0, 440.0, ShelfKind::Roost);
    assert_eq!(sealing(&ascent), [first, last]);
    ascent.add(-110.0, 80.0, ShelfKind::Rock);
    assert_eq!(sealing(&ascent), [last]);
}

#[test]
fn a_withdrawn_question_is_dropped_at_once() {
    let (ascent, _) = stair(20, |_| {});
    let solver = Solver { wanted: &|| false, ..Solver::new(&ascent.tuning, &ascent.cliff, &ascent.round) };
    assert_eq!((solver.solve().route(), solver.solve().highest()), (None, None));
}

#[test]
fn each_gap_is_short_tall_or_out_of_reach() {
    let mut ascent = ClimbFixture::new();
    for (x, rise) in [(0.0, 90.0), (130.0, 210.0), (130.0, 350.0), (900.0, 400.0)] {
        ascent.add(x, rise, ShelfKind::Rock);
    }
    let gaps = route::gaps(&ascent.tuning, &ascent.cliff, &ascent.round);
    let found: Vec<_> = gaps.iter().rev().map(|link| (-link.from.top.y, link.gap)).collect();
    assert_eq!(found, [(0.0, Gap::Short), (90.0, Gap::Tall), (210.0, Gap::OutOfReach), (350.0, Gap::OutOfReach)]);
}

#[test]
fn the_hops_arc_tops_out_at_apex_and_ends_level() {
    let tuning = CrowTuning { apex: 150.0, weak_below: 1000.0, sea_y: -5.0, ..CrowTuning::default() };
    let arc = route::hop_arc(&tuning);
    assert_eq!(arc.iter().map(|feet| feet.y).fold(0.0, f64::min), -150.0);
    assert_abs_diff_eq!(
        arc[arc.len() - 1],
        DVec2::X * tuning.sidle_speed * STEP * (arc.len() - 1) as f64,
        epsilon = 1e-6
    );
}
