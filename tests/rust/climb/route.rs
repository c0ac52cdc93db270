use climb::route;

use super::ascent::*;

/// Finds a route, and checks that playing it wins.
#[track_caller]
fn win(ascent: &mut Ascent) {
    let route = route::find(&ascent.tuning, &ascent.cliff, &ascent.round).expect("no route");
    for &input in &route.inputs {
        ascent.step(input);
    }
    assert_eq!((ascent.round.phase(), &ascent.round), (Phase::Won, &route.end));
}

#[test]
fn a_route_over_short_and_tall_gaps_wins_when_played() {
    let mut ascent = Ascent::new();
    let mut rise = 0.0;
    for number in 1..=12 {
        rise += if number % 3 == 0 { ascent.tall() } else { ascent.tuning.apex * 0.8 };
        ascent.add(f64::from(number % 2) * 120.0, rise, if number == 12 { ShelfKind::Roost } else { ShelfKind::Rock });
    }
    win(&mut ascent);
    assert!(ascent.events.iter().any(|event| matches!(event, Event::PullUp(_))));
}

#[test]
fn with_no_way_up_the_search_names_the_highest_shelf_reached() {
    let mut ascent = Ascent::new();
    let highest = ascent.add(0.0, 50.0, ShelfKind::Rock);
    ascent.add(70.0, 51.0 + ascent.tuning.apex + ascent.tuning.crow_height, ShelfKind::Roost);
    assert_eq!(route::find(&ascent.tuning, &ascent.cliff, &ascent.round), Err(Some(highest)));
}

#[test]
fn a_route_eats_when_it_must() {
    let mut ascent = Ascent::tuned(|tuning| tuning.start_hunger = tuning.weak_below - 1.0);
    ascent.add(0.0, 50.0, ShelfKind::Roost);
    assert!(route::find(&ascent.tuning, &ascent.cliff, &ascent.round).is_err());
    ascent.add_food(80.0, 0.0, "egg");
    win(&mut ascent);
}

#[test]
fn a_route_can_go_down_and_can_start_from_a_hang_or_the_air() {
    let (hanging, _) = Ascent::hanging(ShelfKind::Rock);
    for mut ascent in [hanging, Ascent::new().step(HOP).clone()] {
        ascent.add(190.0, -100.0, ShelfKind::Roost);
        win(&mut ascent);
    }
}

#[test]
fn a_gone_crumble_never_seals_a_climb_whose_next_shelf_is_back_over_the_last() {
    let mut ascent = Ascent::new();
    let crumble = ascent.add(160.0, ascent.tall() / 2.0, ShelfKind::Crumble);
    ascent.add(30.0, ascent.tall(), ShelfKind::Roost);
    ascent.place(160.0, ascent.tall() / 2.0).until(IDLE, |ascent| ascent.round.is_fallen(crumble));
    win(ascent.place(0.0, 0.0));
}
