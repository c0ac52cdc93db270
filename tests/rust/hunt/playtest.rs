//! The bots, and what a playtest finds.

use playtest::{
    Bot, FaultKind, Landmark, Level, Lure, Moment, Plan, Playtest, PlaytestTuning, Pockets, Stop, Style, Throw, Tour,
};
use proptest::prelude::*;
use stalker::Circle;

use super::fixture::*;
use crate::{push_to_extremes, seeded};

const STOP: DVec3 = DVec3::new(0.0, 0.0, -40.0);

/// A walk from the south, past a stalker's round and a hiding place, to a stop in the north.
fn ground() -> HuntFixture {
    let mut night = HuntFixture::new(Lantern::Raised, at(0.0, 60.0));
    night.brain().set_round(&[DVec3::ZERO, at(-30.0, -20.0), at(0.0, -30.0)]);
    night.add_place(at(6.0, 5.0));
    night
}

fn level(night: &HuntFixture, tuning: &PlaytestTuning) -> Level {
    Level {
        hunt: night.hunt.clone(),
        place_names: night.hunt.places().iter().map(|place| format!("<Den> & {}", place.id)).collect(),
        stalkers: night.pack.clone(),
        start: night.player.position,
        body: hunt::Player::default(),
        stops: vec![Landmark { name: "Altar".to_owned(), ground: Circle { centre: STOP, radius: Tour::REACH } }],
        gait: tuning.gait(),
        navigation: Default::default(),
        time_limit: tuning.time_limit.min(600.0),
        floor: Vec::new(),
    }
}

fn play_with(mut night: HuntFixture, tuning: &PlaytestTuning, nights: u32, seed: u64) -> Playtest {
    let goals = Box::new(Tour::new(vec![STOP], tuning.stop_time, 1));
    let mut playtest = Playtest::new(level(&night, tuning), goals, seed, &mut night.ground);
    (0..nights).for_each(|_| playtest.play_night(&mut night.ground));
    playtest
}

fn play(night: HuntFixture, nights: u32) -> Playtest {
    play_with(night, &PlaytestTuning::default(), nights, 1)
}

fn kinds(playtest: &Playtest) -> Vec<FaultKind> {
    playtest.faults.iter().map(|fault| fault.kind.clone()).collect()
}

/// The plans of a careful bot that stands at the origin for two seconds, as a stalker walks at it from `from`.
fn plans(from: DVec3, chased: bool, walls: &[f64]) -> Vec<Plan> {
    let mut night = ground();
    night.ground.walls = walls.to_vec();
    let mut bot = Bot::new(Style::Careful, level(&night, &PlaytestTuning::default()).knowledge(), 1);
    let stop = Some(Stop { point: DVec3::ZERO, wants_light: true });
    let plan = |step| {
        let stalkers = &[from.move_towards(DVec3::ZERO, f64::from(step) * STEP)];
        bot.step(&Moment { chased, stop, stalkers, ..Moment::default() }, &mut night.ground)
    };
    (0..120).map(plan).collect()
}

#[test]
fn a_bot_learns_nothing_of_a_stalker_that_it_can_neither_see_nor_hear() {
    let alone = plans(FAR_AWAY, false, &[]);
    assert_eq!(alone[119].lantern, Lantern::Raised);
    assert_eq!(plans(at(-14.0, 0.0), false, &[-5.0]), alone);
    assert_eq!(plans(at(-14.0, 0.0), false, &[])[119].lantern, Lantern::Out, "seen");
    assert_eq!(plans(at(-9.0, 0.0), false, &[-5.0])[119].lantern, Lantern::Out, "heard");
}

#[test]
fn chased_the_careful_bot_hoods_and_runs_to_hide_but_not_past_the_chaser() {
    let place = at(6.0, 5.0);
    assert_eq!(plans(at(-9.0, 0.0), true, &[])[0], Plan { goal: Some(place), run: true, lantern: Lantern::Hooded });
    assert!(plans(place * 0.8, true, &[])[0].goal.is_some_and(|goal| goal.dot(place) < 0.0));
}

#[test]
fn the_careful_bot_throws_a_stone_past_a_stalker_that_holds_it_up_and_leaves_a_light_at_an_alarm() {
    let lure = |pockets, stalker, alarm: bool| {
        let mut night = ground();
        let mut bot = Bot::new(Style::Careful, level(&night, &PlaytestTuning::default()).knowledge(), 1);
        alarm.then(|| bot.alarm());
        let stop = Some(Stop { point: DVec3::ZERO, wants_light: true });
        bot.step(&Moment { stop, pockets, stalkers: &[stalker], ..Moment::default() }, &mut night.ground);
        bot.take_lure()
    };
    let full = Pockets { stone: Some(Throw { range: 15.0, heard: 26.0 }), light: true };
    assert!(matches!(lure(full, at(-9.0, 0.0), false), Some(Lure::Stone(way)) if way.x < 0.5));
    assert_eq!(lure(full, FAR_AWAY, true), Some(Lure::Light));
    assert_eq!([lure(full, FAR_AWAY, false), lure(Pockets::default(), at(-9.0, 0.0), true)], [None, None]);
}

#[test]
fn care_pays_and_every_chase_is_accounted_for() {
    let playtest = play(ground(), 20);
    let [careful, reckless, idle] = &playtest.tallies;
    assert!(careful.wins.len() >= 16 && reckless.wins.len() <= 8, "{}", playtest.report());
    assert_eq!((idle.unfinished, idle.spotted.len()), (20, 0));
    for tally in [careful, reckless] {
        let ended = tally.caught.len() + (tally.hid + tally.outran) as usize;
        assert!((ended..=ended + tally.wins.len()).contains(&tally.spotted.len()));
        assert_eq!((tally.nights(), tally.lost as usize), (20, tally.caught.len()));
        assert_eq!(tally.places[0].escapes, tally.hid);
    }
    assert!(careful.places[0].visits > 0 && reckless.places[0].escapes == 0);
    assert_eq!(kinds(&playtest), []);
}

#[test]
fn a_seed_always_plays_the_same_nights_and_another_seed_plays_others() {
    let tallies = |seed| play_with(ground(), &PlaytestTuning::default(), 4, seed).tallies;
    assert_eq!(tallies(7), tallies(7));
    assert_ne!(tallies(7), tallies(8));
}

#[test]
fn it_names_a_hiding_place_and_a_round_that_cannot_be_reached() {
    let mut night = ground();
    night.ground.ditch = Some(10.0);
    night.add_place(at(11.4, 0.0));
    night.add_place(at(11.6, 30.0));
    night.brain().set_round(&[DVec3::ZERO, at(20.0, -5.0)]);
    let playtest = play(night, 0);
    assert_eq!(kinds(&playtest), [FaultKind::UnreachablePlace("<Den> & 2".to_owned()), FaultKind::UnreachableRound]);
    assert!(playtest.is_playable() && playtest.report().contains("hiding place <Den> & 2, at (11.6, 0, 30)"));
    assert!(playtest.map().contains(">&lt;Den&gt; &amp; 2 (0)</text>"));
}

#[test]
fn a_stop_that_cannot_be_reached_makes_a_level_unplayable() {
    let mut night = ground();
    night.ground.ditch = Some(-5.0);
    assert!(!play(night, 0).is_playable());
}

#[test]
fn it_finds_a_stalker_that_sticks_and_one_that_walks_into_a_collider() {
    let (mut rooted, mut walled) = (ground(), ground());
    rooted.brain().tuning.patrol_speed = 0.0;
    walled.ground.gate = Some(-15.0);
    assert!(kinds(&play(rooted, 1)).contains(&FaultKind::Stuck(State::Patrol)));
    assert!(kinds(&play(walled, 1)).contains(&FaultKind::Blocked));
}

#[test]
fn in_the_end_the_careful_bot_risks_a_stop_that_is_always_watched_and_the_report_says_where_time_ran_out() {
    let mut night = ground();
    night.brain().set_round(&[STOP + at(22.0, -4.0), STOP + at(22.0, 4.0)]);
    let [hurried, patient] = [100.0, 600.0]
        .map(|time_limit| play_with(night.clone(), &PlaytestTuning { time_limit, ..Default::default() }, 10, 1));
    assert!(hurried.report().contains("At 1:40, careful still had Altar to do in"), "{}", hurried.report());
    assert_eq!(patient.tallies[0].unfinished, 0);
}

#[test]
fn a_stalker_at_its_post_is_not_stuck() {
    let mut night = ground();
    night.brain().set_round(&[]);
    assert_eq!(kinds(&play(night, 3)), []);
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn any_tuning_gives_a_report_and_a_map(seed: u64) {
        let (rng, mut night, mut tuning) = (&mut fastrand::Rng::with_seed(seed), ground(), PlaytestTuning::default());
        push_to_extremes(&mut night.hunt.tuning, rng);
        push_to_extremes(&mut night.brain().tuning, rng);
        push_to_extremes(&mut tuning, rng);
        let playtest = play_with(night, &tuning, 1, seed);
        let shown = playtest.report() + &playtest.map();
        prop_assert!(!shown.contains("NaN") && !shown.contains("inf"), "{}", shown);
    }
}
