//! The stones, the rushlights and the hours of the village's night.

use approx::assert_abs_diff_eq;
use games::rules::vigil::{Event, Order, Vicar, Vigil};
use glam::{DVec2, DVec3};
use hunt::Lantern;
use playtest::Lure;
use stalker::{Blockers, Ground, Hit, NavigationSettings, OpenGround, Route, State};
use tuning::{STEP, steps_in};

const EAST: Lure = Lure::Stone(DVec2::X);

/// Level ground at y 0, with a wall of this height across it at this x.
struct Walled(f64, f64);

const OPEN: Walled = Walled(1e9, 0.0);

impl Ground for Walled {
    fn route(&mut self, from: DVec3, to: DVec3, settings: NavigationSettings, route: &mut Route) -> bool {
        OpenGround.route(from, to, settings, route)
    }

    fn ray(&mut self, from: DVec3, to: DVec3, _: Blockers) -> Option<Hit> {
        let crossing = |a: f64, b: f64| (a * b < 0.0).then(|| from.lerp(to, a / (a - b)));
        let wall = crossing(from.x - self.0, to.x - self.0).filter(|point| point.y < self.1);
        wall.or(crossing(from.y, to.y)).map(|point| Hit { point, collider: 1 })
    }
}

fn vicar(x: f64, state: State) -> Option<Vicar> {
    Some(Vicar { position: DVec3::X * x, state, sight: 26.0 })
}

fn wait(vigil: &mut Vigil, vicar: Option<Vicar>, mut ground: Walled, seconds: f64) -> Vec<Event> {
    let mut events = Vec::new();
    (0..steps_in(seconds)).for_each(|_| vigil.step_lures(vicar, &mut ground, &mut events));
    events
}

fn with(lure: Lure) -> Vigil {
    let mut vigil = Vigil::default();
    assert!(vigil.use_lure(lure, DVec3::ZERO, &mut { OPEN }).is_some());
    vigil
}

fn fall(mut ground: Walled) -> DVec3 {
    let mut vigil = Vigil::default();
    vigil.use_lure(EAST, DVec3::ZERO, &mut ground);
    match wait(&mut vigil, None, ground, 2.0)[..] {
        [Event::StoneFell(fell), Event::Order(Order::Noise { point, range })] => {
            assert_eq!((point, range), (fell, vigil.tuning.stone_range));
            fell
        }
        ref events => panic!("{events:?}"),
    }
}

#[test]
fn a_stone_flies_its_range_clears_a_low_wall_and_drops_on_the_near_side_of_a_high_one() {
    let far = DVec3::X * Vigil::default().tuning.throw_range;
    assert_abs_diff_eq!(fall(OPEN), far, epsilon = 1e-9);
    assert_abs_diff_eq!(fall(Walled(6.0, 1.2)), far, epsilon = 1e-9);
    assert_abs_diff_eq!(fall(Walled(6.0, 3.0)), DVec3::X * 5.6, epsilon = 1e-9);
    assert_abs_diff_eq!(fall(Walled(0.1, 3.0)), DVec3::ZERO, epsilon = 1e-9);
}

#[test]
fn one_stone_flies_at_a_time_the_pocket_empties_and_a_candle_fills_it() {
    let mut vigil = with(EAST);
    vigil.set_candles([(1, DVec3::ZERO), (2, DVec3::X * 50.0)]);
    assert_eq!(vigil.use_lure(EAST, DVec3::ZERO, &mut { OPEN }), None);
    let throw = |vigil: &mut Vigil| {
        wait(vigil, None, OPEN, 2.0);
        vigil.use_lure(EAST, DVec3::ZERO, &mut { OPEN })
    };
    assert_eq!([throw(&mut vigil), throw(&mut vigil)], [Some(Event::StoneThrown), None]);
    (0..steps_in(vigil.tuning.kindle_time)).for_each(|_| vigil.step(DVec3::ZERO, Lantern::Raised, &mut Vec::new()));
    assert_eq!(vigil.lures().stones(&vigil.tuning), 2);
}

#[test]
fn a_rushlight_draws_him_once_it_flares_and_only_where_he_would_see_a_raised_lantern() {
    let smoulder = Vigil::default().tuning.smoulder_time;
    let draws = |vicar, ground, seconds| {
        wait(&mut with(Lure::Light), vicar, ground, seconds).contains(&Event::Order(Order::Draw(DVec3::ZERO)))
    };
    assert!(draws(vicar(26.0, State::Patrol), OPEN, smoulder + 0.2));
    assert!(!draws(vicar(26.0, State::Patrol), OPEN, smoulder - STEP));
    assert!(!draws(vicar(26.1, State::Patrol), OPEN, 20.0));
    assert!(!draws(vicar(10.0, State::Patrol), Walled(5.0, 3.0), 20.0));
    assert!(!draws(vicar(10.0, State::Chase), OPEN, 20.0) && !draws(vicar(10.0, State::Withdraw), OPEN, 20.0));
}

#[test]
fn he_puts_a_rushlight_out_and_prays_or_else_it_burns_away() {
    let mut vigil = with(Lure::Light);
    let prayer = Event::Order(Order::Hold(vigil.tuning.prayer_time));
    assert!(!vigil.pockets().light);
    let events = wait(&mut vigil, vicar(1.0, State::Investigate), OPEN, 20.0);
    assert_eq!(events, [Event::RushlightSeen, Event::RushlightSnuffed, prayer]);
    assert!(vigil.use_lure(Lure::Light, DVec3::ZERO, &mut { OPEN }).is_some());
    let life = vigil.tuning.smoulder_time + vigil.tuning.rushlight_time;
    wait(&mut vigil, None, OPEN, life + STEP);
    assert!(vigil.lures().rushlight().is_none() && !vigil.pockets().light);
}

#[test]
fn lures_in_play_are_saved_and_a_restart_gives_them_back() {
    let mut vigil = with(Lure::Light);
    vigil.use_lure(EAST, DVec3::ZERO, &mut { OPEN });
    wait(&mut vigil, None, OPEN, 0.3);
    let mut loaded = Vigil::default();
    loaded.load(&vigil.save()).unwrap();
    assert_eq!(loaded, vigil);
    vigil.restart();
    assert_eq!(vigil, Vigil::default());
}

#[test]
fn each_hour_quickens_him_and_six_loses_the_night() {
    let (mut vigil, mut events) = (Vigil::default(), Vec::new());
    assert_eq!(vigil.pace(), 1.0);
    (0..steps_in(vigil.tuning.hour_time * 8.0)).for_each(|_| vigil.step(DVec3::ZERO, Lantern::Out, &mut events));
    assert_eq!(events, (1..=6).map(Event::Hour).chain([Event::Ended(false)]).collect::<Vec<_>>());
    assert_abs_diff_eq!(vigil.time(), 6.0 * vigil.tuning.hour_time, epsilon = 1e-9);
    assert_abs_diff_eq!(vigil.pace(), 1.0 + 6.0 * vigil.tuning.quickening);
}

#[test]
fn a_cold_wick_spits_as_the_raised_lantern_comes_to_it_and_a_warm_one_does_not() {
    let (mut vigil, mut events) = (Vigil::default(), Vec::new());
    vigil.set_candles([(1, DVec3::X)]);
    for lantern in [Lantern::Raised, Lantern::Out, Lantern::Raised] {
        (0..60).for_each(|_| vigil.step(DVec3::ZERO, lantern, &mut events));
    }
    events.retain(|event| matches!(event, Event::Order(_)));
    assert_eq!(events, [Event::Order(Order::Noise { point: DVec3::X, range: vigil.tuning.spit_range })]);
}
