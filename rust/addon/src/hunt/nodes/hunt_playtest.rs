//! `HuntPlaytest`: it gathers a level and its goals, and plays the nights.

#![allow(non_snake_case, reason = "gdext names the getter of a `_button` with two underscores")]

use std::rc::Rc;
use std::time::Instant;

use godot::classes::Marker3D;
use godot::prelude::*;
use playtest::{Landmark, Playtest, PlaytestTuning, Style, Tour};
use stalker::Circle;
use tuning::Tunable;

use super::hunt_director::HuntDirector;
use super::playtest_goals::{GoalSource, Mission};
use crate::bridge::vectors::position_of;
use crate::bridge::{Link, RuntimeNode, Shared, Tuned, choose, in_editor, tree, tuned_class};
use crate::hunt::queries::world_ground::WorldGround;
use crate::hunt::state::hunt_runtime::HuntRuntime;
use crate::hunt::state::{playtest_findings, playtest_level};

const NIGHTS: Tunable = Tunable { name: "nights", min: 1.0, max: 100_000.0 };
const CATCHES: Tunable = Tunable { name: "catches_to_lose", min: 1.0, max: 1000.0 };

#[derive(Clone)]
pub struct PlaytestSettings {
    tuning: PlaytestTuning,
    nights: i64,
    seed: i64,
    catches_to_lose: i64,
}

impl Default for PlaytestSettings {
    fn default() -> Self {
        Self { tuning: PlaytestTuning::default(), nights: 200, seed: 1, catches_to_lose: 3 }
    }
}

impl Tuned for PlaytestSettings {
    type Tuning = PlaytestTuning;

    fn tuning(&self) -> &PlaytestTuning {
        &self.tuning
    }

    fn set_tuning(&mut self, tuning: PlaytestTuning) {
        self.tuning = tuning;
    }
}

playtest::playtest_tunables!(tuned_class {
    /// Has bots play the hunt in your level, and reports how they fared.
    ///
    /// Add [Marker3D] children where the player must go, in order, or give the scene a [PlaytestGoals]. Then press
    /// Playtest above the 3D view. It does nothing in a game unless you call [method run].
    #[class(tool, init, base = Node3D)]
    pub struct HuntPlaytest(Node3D, PlaytestSettings);

    properties {
        /// How many nights each of the three bots plays.
        #[export(range = (1.0, 1000.0, 1.0, or_greater))]
        nights: i64 {
            get_nights(settings) => settings.nights;
            set_nights(settings, nights: i64) => NIGHTS.check(nights as f64).map(|_| settings.nights = nights);
        }
        /// The same seed plays the same nights.
        #[export]
        seed: i64 {
            get_seed(settings) => settings.seed;
            set_seed(settings, seed: i64) => settings.seed = seed;
        }
        /// The catch that loses a night.
        #[export(range = (1.0, 10.0, 1.0, or_greater))]
        catches_to_lose: i64 {
            get_catches_to_lose(settings) => settings.catches_to_lose;
            set_catches_to_lose(settings, catches: i64) =>
                CATCHES.check(catches as f64).map(|_| settings.catches_to_lose = catches);
        }
    }
    impl {
        /// The careful bot, for [method record_night].
        #[constant]
        const STYLE_CAREFUL: i32 = Style::Careful as i32;
        /// The reckless bot, for [method record_night].
        #[constant]
        const STYLE_RECKLESS: i32 = Style::Reckless as i32;
        /// The idle bot, for [method record_night].
        #[constant]
        const STYLE_IDLE: i32 = Style::Idle as i32;

        /// [method run] has played this many of its nights.
        #[signal]
        fn progressed(nights: i64);

        /// Plays every night at once, on a copy of the nearest director's hunt. Call it in a physics tick, once the
        /// navigation map answers. It returns "report" (text), "map" (SVG), "bots", "places", "faults" and "speed", or
        /// only "error" if the level cannot be played.
        #[func(gd_self)]
        fn run(this: Gd<Self>) -> VarDictionary {
            with_level(this, play)
        }

        /// Has one bot play one night, against the stalkers as they were placed: 0 careful, 1 reckless or 2 idle. It
        /// returns the bot's "feet" and "lantern" and the first "stalker" at each step, the "events", each a "step"
        /// and a "signal", and whether it "won". A live player who does the same meets the same.
        #[func(gd_self)]
        fn record_night(this: Gd<Self>, style: i64) -> VarDictionary {
            with_level(this, |mut session| {
                let style = choose("style", &Style::ALL, style)?;
                Ok(playtest_findings::recording(&session.playtest.record_night(style, &mut session.ground)))
            })
        }
    }
});

/// A copy of the level, ready to play. Scripts run while it is played, so it borrows no node.
struct Session {
    node: Link<Node>,
    live: Shared<HuntRuntime>,
    playtest: Playtest,
    ground: WorldGround,
    nights: i64,
    began: Instant,
}

fn with_level(this: Gd<HuntPlaytest>, play: impl FnOnce(Session) -> Result<VarDictionary, String>) -> VarDictionary {
    let settings = this.bind().ask(|settings, _| Some(settings.clone()));
    let session = settings.ok_or("it needs the main thread").and_then(|settings| prepare(this.upcast(), &settings));
    session.map_err(str::to_owned).and_then(play).unwrap_or_else(|cause| vdict! { "error" => cause.as_str() })
}

fn prepare(node: Gd<Node>, settings: &PlaytestSettings) -> Result<Session, &'static str> {
    if in_editor() || !node.is_inside_tree() {
        return Err("run() needs a level that is running");
    }
    let (began, link) = (Instant::now(), Link::from(node.clone()));
    let director = tree::ancestors(&node).find_map(|scope| tree::all_in::<HuntDirector>(&scope).into_iter().next());
    let director = director.ok_or("the scene has no HuntDirector")?;
    let live = Rc::clone(director.bind().runtime());
    live.borrow().ground().has_space().then_some(()).ok_or("run() needs a physics tick")?;
    let Mission { goals, stops, gait } = mission(&node, &director, settings)
        .ok_or("the bots have nowhere to go. Add a Marker3D to the scene at each place that the player must visit")?;
    let PlaytestSettings { tuning, seed, nights, .. } = settings;
    let level = playtest_level::read(&mut live.borrow_mut(), stops, gait.unwrap_or(tuning.gait()), tuning.time_limit)?;
    let mut ground: WorldGround = live.borrow().ground().for_bots();
    let playtest = Playtest::new(level, goals, seed.cast_unsigned(), &mut ground);
    Ok(Session { node: link, live, playtest, ground, nights: *nights, began })
}

fn play(Session { mut node, live, mut playtest, mut ground, nights, began }: Session) -> Result<VarDictionary, String> {
    for played in 1..=if playtest.is_playable() { nights } else { 0 } {
        live.borrow().ground().world().ok_or("the HuntDirector left the level")?;
        playtest.play_night(&mut ground);
        // At once, because no frame passes before the last night.
        node.peek_mut().map(|node| node.emit_signal("progressed", vslice![played]));
    }
    Ok(playtest_findings::dictionary(&playtest, playtest.seconds() / began.elapsed().as_secs_f64()))
}

/// The node's own markers, or else the scene's goals, or else the scene's markers.
fn mission(node: &Gd<Node>, director: &Gd<HuntDirector>, settings: &PlaytestSettings) -> Option<Mission> {
    tour(&tree::all_in(node), settings).or_else(|| {
        let scene = director.get_owner().or_else(|| director.get_parent())?;
        let source = tree::all_in::<Node>(&scene).into_iter().find_map(|it| it.try_dynify::<dyn GoalSource>().ok());
        source.map(|mut source| source.dyn_bind_mut().mission()).or_else(|| tour(&loose_markers(director), settings))
    })
}

fn tour(markers: &[Gd<Marker3D>], settings: &PlaytestSettings) -> Option<Mission> {
    let stop = |marker: &Gd<Marker3D>| {
        let ground = Circle { centre: position_of(marker)?, radius: Tour::REACH };
        Some(Landmark { name: marker.get_name().to_string(), ground })
    };
    let stops: Vec<_> = markers.iter().filter_map(stop).collect();
    let points = stops.iter().map(|stop| stop.ground.centre).collect();
    let tour = Tour::new(points, settings.tuning.stop_time, settings.catches_to_lose as u32);
    (!stops.is_empty()).then(|| Mission { goals: Box::new(tour), stops, gait: None })
}

/// The markers that were placed in the director's scene itself, and are no part of the player or a stalker.
fn loose_markers(director: &Gd<HuntDirector>) -> Vec<Gd<Marker3D>> {
    let figures: Vec<_> =
        director.bind().ask(|hunt, _| hunt.stalker_nodes().into_iter().chain(hunt.player_nodes()).collect());
    let is_figure = |node: &Gd<Node>| figures.iter().any(|figure| figure.instance_id() == node.instance_id());
    let Some(scene) = director.get_owner() else { return Vec::new() };
    let mut markers = tree::all_in_where::<Marker3D>(&scene, |node| !is_figure(node));
    markers.retain(|marker| marker.get_owner().as_ref() == Some(&scene));
    markers
}
