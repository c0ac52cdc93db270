//! The village's night.

use games::rules::vigil::{Event, Goal, Order, Phase, Vicar, Vigil};
use glam::{DVec2, DVec3};
use hunt::{Door, Lantern};
use stalker::State;
use tuning::{STEP, steps_in};

const GATE: DVec3 = DVec3::new(-30.0, 0.0, 0.0);

fn at(x: f64) -> DVec3 {
    DVec3::X * x
}

/// Two candles, whose ids are their distances along x.
fn vigil() -> Vigil {
    let mut vigil = Vigil::default();
    vigil.set_candles([(10, at(10.0)), (50, at(50.0))]);
    vigil.gate = Some(GATE);
    vigil
}

fn stand(vigil: &mut Vigil, position: DVec3, lantern: Lantern, seconds: f64) -> Vec<Event> {
    let mut events = Vec::new();
    (0..steps_in(seconds)).for_each(|_| vigil.step(position, lantern, &mut events));
    events
}

fn kindle(vigil: &mut Vigil, x: f64) -> Vec<Event> {
    stand(vigil, at(x), Lantern::Raised, vigil.tuning.kindle_time)
}

fn catch(vigil: &mut Vigil) -> Vec<Event> {
    let mut events = Vec::new();
    vigil.caught(&mut events);
    events
}

#[test]
fn a_candle_takes_in_exactly_its_time_and_the_bell_tolls() {
    let mut vigil = vigil();
    let nearly = vigil.tuning.kindle_time - STEP;
    stand(&mut vigil, at(10.0), Lantern::Raised, nearly);
    assert!(vigil.kindling() && vigil.candles_lit() == 0);
    let next = Event::GoalChanged(Some(Goal::Candle(50)));
    let events = stand(&mut vigil, at(10.0), Lantern::Raised, STEP);
    assert_eq!(events, [Event::KindlingStopped(10), Event::Lit(10), Event::Toll(at(10.0)), next]);
}

#[test]
fn only_a_raised_lantern_within_reach_kindles() {
    let kindles = |x, lantern| stand(&mut vigil(), at(x), lantern, 20.0).contains(&Event::Lit(10));
    assert!(kindles(12.5, Lantern::Raised));
    assert!(!kindles(12.51, Lantern::Raised) && !kindles(10.0, Lantern::Hooded) && !kindles(10.0, Lantern::Out));
}

#[test]
fn a_wick_that_is_left_goes_cold_by_degrees_and_a_flame_does_not() {
    let mut vigil = vigil();
    vigil.tuning.ebb_time = 6.0;
    kindle(&mut vigil, 50.0);
    stand(&mut vigil, at(10.0), Lantern::Raised, 4.0);
    stand(&mut vigil, at(10.0), Lantern::Hooded, 1.0);
    assert!((0.3..0.5).contains(&vigil.candles()[0].progress));
    stand(&mut vigil, at(10.0), Lantern::Hooded, 60.0);
    assert_eq!(vigil.candles().iter().map(|candle| candle.progress).collect::<Vec<_>>(), [0.0, 1.0]);
}

#[test]
fn the_gate_wins_only_once_all_are_lit_and_then_the_clock_stops() {
    let mut vigil = vigil();
    kindle(&mut vigil, 50.0);
    stand(&mut vigil, GATE, Lantern::Out, 1.0);
    assert_eq!(vigil.phase(), Phase::Vigil);
    assert!(kindle(&mut vigil, 10.0).ends_with(&[Event::AllLit, Event::GoalChanged(Some(Goal::Gate))]));
    assert_eq!(stand(&mut vigil, GATE, Lantern::Out, 9.0), [Event::GoalChanged(None), Event::Ended(true)]);
    assert_eq!(steps_in(vigil.time()), steps_in(2.0 * vigil.tuning.kindle_time + 1.0) + 1);
    assert_eq!(catch(&mut vigil), []);
}

#[test]
fn a_catch_snuffs_the_candle_that_took_last_and_the_third_loses() {
    let mut vigil = vigil();
    kindle(&mut vigil, 50.0);
    kindle(&mut vigil, 10.0);
    assert_eq!(catch(&mut vigil), [Event::Caught(1), Event::Snuffed(10)]);
    stand(&mut vigil, GATE, Lantern::Out, 1.0);
    assert_eq!((vigil.phase(), vigil.goal()), (Phase::Vigil, Some(Goal::Candle(10))));
    assert_eq!(catch(&mut vigil), [Event::Caught(2), Event::Snuffed(50)]);
    assert_eq!(catch(&mut vigil), [Event::Caught(3), Event::GoalChanged(None), Event::Ended(false)]);
}

#[test]
fn with_no_snuffing_a_catch_still_pinches_out_a_wick() {
    let mut vigil = vigil();
    vigil.tuning.snuffed_by_catch = 0.0;
    kindle(&mut vigil, 50.0);
    stand(&mut vigil, at(10.0), Lantern::Raised, 3.0);
    assert_eq!(catch(&mut vigil), [Event::Caught(1)]);
    assert_eq!((vigil.candles()[0].progress, vigil.candles_lit()), (0.0, 1));
}

#[test]
fn the_goal_holds_between_two_candles_and_changes_for_one_that_is_clearly_nearer() {
    let mut vigil = vigil();
    let goals = [29.0, 33.0, 36.0, 28.0].map(|x| {
        stand(&mut vigil, at(x), Lantern::Out, STEP);
        vigil.goal_position()
    });
    assert_eq!(goals, [10.0, 10.0, 50.0, 50.0].map(|x| Some(at(x))));
}

#[test]
fn restart_equals_a_fresh_night() {
    let mut played = vigil();
    kindle(&mut played, 10.0);
    kindle(&mut played, 50.0);
    catch(&mut played);
    played.restart();
    assert_eq!(played, vigil());
}

#[test]
fn a_saved_night_goes_on_as_it_would_have_and_fits_no_other_level() {
    let mut first = vigil();
    kindle(&mut first, 50.0);
    stand(&mut first, at(10.0), Lantern::Raised, 0.5);
    let mut second = vigil();
    assert_eq!(second.load(&first.save()), Ok(()));
    assert_eq!(second, first);
    kindle(&mut first, 10.0);
    assert_eq!(second.load(&first.save()), Ok(()));
    assert_eq!((second.goal(), &second), (Some(Goal::Gate), &first));

    second.set_candles([(10, at(10.0))]);
    let before = second.clone();
    assert!(second.load(&first.save()).is_err_and(|cause| cause.contains("2 candles")));
    assert_eq!(second, before);
}

/// Where a player who runs east from `from`, through a door at the origin, is as that opens and shuts.
fn door_changes(from: DVec3, vicar: DVec3) -> Vec<(f64, bool)> {
    let mut door =
        Door { id: 7, centre: DVec3::ZERO, through: DVec2::X, width: 2.0, open: false, locked: false, open_time: 1.0 };
    let (mut vigil, mut changes) = (Vigil::default(), Vec::new());
    let vicar = Some(Vicar { position: vicar, state: State::Chase, sight: 26.0 });
    for player in (0..120).map(|step| from + at(f64::from(step) * 6.0 * STEP)) {
        let mut events = Vec::new();
        vigil.work_doors(player, STEP, &[door], vicar, &mut events);
        if let [Event::Order(Order::Door(7, open))] = events[..] {
            door.open = open;
            changes.push((player.x.round(), open));
        }
    }
    changes
}

#[test]
fn a_door_opens_ahead_of_the_player_and_shuts_behind_unless_he_is_in_it() {
    assert_eq!(door_changes(at(-6.0), GATE), [(-3.0, true), (3.0, false)]);
    assert_eq!(door_changes(at(-6.0), at(-1.0)), [(-3.0, true)]);
    for past in [DVec3::Z * 1.5, DVec3::Y * 2.5] {
        assert_eq!(door_changes(at(-6.0) + past, GATE), []);
    }
}
