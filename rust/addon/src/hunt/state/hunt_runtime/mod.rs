//! The state behind a `HuntDirector`: it steps the rules and turns their events into signals. The brains with no
//! director above them share one.

mod saving;

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use glam::DVec3;
use godot::classes::{Engine, World3D};
use godot::prelude::*;
use hunt::{Event, Hunt, HuntTuning, Lantern, Pack, Player, Stalker};
use stalker::{Ground, NavigationSettings};

use super::hunt_signals::{Answers, Emitters};
use super::level_contents::LevelContents;
use super::place_runtime::Response;
use super::players::Players;
use super::stalker_runtime::{Shown, StalkerRuntime};
use super::stalker_sounds::Earshot;
use crate::bridge::signals;
use crate::bridge::vectors::position_of;
use crate::bridge::{Clock, Effect, Shared, Tuned};
use crate::hunt::queries::listeners;
use crate::hunt::queries::world_ground::WorldGround;

const TICKS_BETWEEN_SIGHT_REVIEWS: u32 = 30;

#[derive(Default)]
pub struct HuntRuntime {
    rules: Hunt,
    ground: WorldGround,
    director: Option<InstanceId>,
    /// A tick's effects share the list, so a script that adds or frees a brain meanwhile changes a copy.
    stalkers: Rc<Vec<Shared<StalkerRuntime>>>,
    level: LevelContents,
    players: Players,
    earshot: Earshot,
    clock: Clock,
    ticks: u32,
    /// The time that frames have taken since the last tick.
    frame_time: f64,
    debug_draw: bool,
    claimed_tick: Option<u64>,
    events: Vec<Event>,
}

/// A running hunt, as a bot needs it.
pub struct LiveLevel<'a> {
    /// The rules' state.
    pub hunt: &'a Hunt,
    /// Where the stalkers are.
    pub stalkers: &'a [DVec3],
    /// The level's routes and walls.
    pub ground: &'a mut dyn Ground,
    /// How a player stands on the navigation map.
    pub navigation: NavigationSettings,
}

/// What the inspector and scripts read and set.
impl HuntRuntime {
    pub fn rules(&self) -> &Hunt {
        &self.rules
    }

    pub fn rules_mut(&mut self) -> &mut Hunt {
        &mut self.rules
    }

    pub fn player(&self) -> Option<Gd<Node3D>> {
        self.players.own()
    }

    pub fn set_player(&mut self, player: Option<Gd<Node3D>>) {
        self.players.set_own(player);
    }

    /// Every player's node.
    pub fn player_nodes(&mut self) -> Vec<Gd<Node3D>> {
        self.read_level();
        self.players.all().iter().filter_map(|hunted| hunted.tracker.node()).collect()
    }

    /// The first player's.
    pub fn lantern(&self) -> Lantern {
        self.players.all().first().and_then(|first| first.lantern()).unwrap_or(self.rules.lantern)
    }

    pub fn set_lantern(&mut self, lantern: Lantern) {
        self.rules.lantern = lantern;
        if self.ground.world().is_some() {
            self.read_level();
        }
        self.players.all().iter().take(1).for_each(|first| first.set_lantern(lantern));
    }

    pub fn sight_mask(&self) -> u32 {
        self.ground.sight_mask
    }

    pub fn set_sight_mask(&mut self, mask: u32) {
        self.ground.sight_mask = mask;
    }

    pub fn earshot(&mut self) -> &mut Earshot {
        &mut self.earshot
    }

    pub fn stalkers(&self) -> &[Shared<StalkerRuntime>] {
        &self.stalkers
    }

    /// Every brain and every body.
    pub fn stalker_nodes(&self) -> Vec<Gd<Node3D>> {
        self.stalkers.iter().flat_map(|stalker| [stalker.borrow().node(), stalker.borrow().body()]).flatten().collect()
    }

    pub fn light_at(&mut self, point: DVec3) -> f64 {
        let player = self.ground.has_space().then(|| self.measure_player()).flatten();
        player.map_or(0.0, |player| self.rules.light_at(&player, point, &mut self.ground))
    }

    /// The first player's body as it is at this moment.
    pub fn measure_player(&mut self) -> Option<Player> {
        self.read_level();
        let first = self.players.all().first()?;
        first.tracker.measure(&mut self.ground).map(|body| first.complete(body))
    }

    pub fn debug_draw(&self) -> bool {
        self.debug_draw
    }

    pub fn set_debug_draw(&mut self, on: bool) {
        self.debug_draw = on;
    }

    pub fn debug(&self) -> VarDictionary {
        let stalkers: VarArray = self.stalkers.iter().map(|stalker| stalker.borrow().debug().to_variant()).collect();
        vdict! {
            "hidden" => self.rules.hidden(),
            "fear" => self.rules.fear(),
            "vicar_state" => &StringName::from(self.rules.vicar_state().name()),
            "vicar_dist" => self.rules.vicar_dist(),
            "lantern" => self.lantern() as i64,
            "sight_range" => self.rules.sight_range(),
            "noise_range" => self.rules.noise_range(),
            "grace_left" => self.rules.grace_left(),
            "stalkers" => &stalkers,
        }
    }

    pub fn with_live_level<R>(&mut self, visit: impl FnOnce(LiveLevel) -> R) -> R {
        self.read_level();
        self.ground.navigation.lift_limit();
        let stalkers: Vec<_> = self.stalkers.iter().filter_map(|it| position_of(&*it.borrow().node()?)).collect();
        // A player may walk on every layer, and finds the map floating as the stalkers do.
        let first = self.stalkers.first().map(|stalker| stalker.borrow().rules().brain.navigation());
        let navigation = NavigationSettings {
            layers: u32::MAX,
            collision_mask: self
                .players
                .all()
                .first()
                .and_then(|it| it.tracker.collision_mask())
                .unwrap_or(self.ground.collision_mask),
            follows_floor: true,
            ..first.unwrap_or_default()
        };
        // A copy, since the ground changes them while the hunt is read.
        let mut doors = self.rules.doors.clone();
        let answer = visit(LiveLevel {
            hunt: &self.rules,
            stalkers: &stalkers,
            ground: &mut doors.on(&mut self.ground),
            navigation,
        });
        self.rules.doors = doors;
        answer
    }

    pub fn ground(&self) -> &WorldGround {
        &self.ground
    }
}

/// Its life in the tree.
impl HuntRuntime {
    /// The hunt that a world's brains with no director share, so that they keep clear of each other.
    pub fn undirected(world: Option<Gd<World3D>>) -> Shared<Self> {
        thread_local!(static HUNTS: RefCell<Vec<Weak<RefCell<HuntRuntime>>>> = RefCell::default());
        HUNTS.with_borrow_mut(|hunts| {
            hunts.retain(|hunt| hunt.strong_count() > 0);
            let id = world.as_ref().map(Gd::instance_id);
            hunts.iter().filter_map(Weak::upgrade).find(|hunt| hunt.borrow().ground.world() == id).unwrap_or_else(
                || {
                    let hunt = Shared::<Self>::default();
                    hunt.borrow_mut().enter(None, world);
                    hunts.push(Rc::downgrade(&hunt));
                    hunt
                },
            )
        })
    }

    /// Says whether this is the first call in the engine's present tick.
    pub fn claim_tick(&mut self) -> bool {
        let tick = Some(Engine::singleton().get_physics_frames());
        std::mem::replace(&mut self.claimed_tick, tick) != tick
    }

    pub fn enter(&mut self, director: Option<InstanceId>, world: Option<Gd<World3D>>) {
        (self.director, self.level) = (director, LevelContents::default());
        self.players.leave();
        self.ground.set_world(world);
    }

    /// Takes the player out of every hiding place, and lets go of the world.
    pub fn exit(&mut self) -> Answers {
        self.rules.vacate(&mut self.events);
        let responses = self.announce();
        self.enter(self.director, None);
        responses
    }

    pub fn add_stalker(&mut self, stalker: &Shared<StalkerRuntime>) {
        Rc::make_mut(&mut self.stalkers).push(Rc::clone(stalker));
        self.earshot.review_soon();
    }

    pub fn remove_stalker(&mut self, stalker: &Shared<StalkerRuntime>) {
        // The tree lets children go last first.
        if let Some(index) = self.stalkers.iter().rposition(|other| Rc::ptr_eq(other, stalker)) {
            Rc::make_mut(&mut self.stalkers).remove(index);
        }
    }

    /// Makes no footsteps of a move that no tick saw.
    pub fn forget_pace(&mut self) {
        self.players.all_mut().iter_mut().for_each(|hunted| hunted.tracker.forget_pace());
    }

    pub fn restart(&mut self) -> (Vec<Response>, Vec<Option<Shown>>) {
        self.rules.restart(&mut All(&[]), &mut self.events);
        self.announce();
        let players = self.players.all().iter().filter_map(|hunted| Some(hunted.entry.as_ref()?.node));
        players.chain(self.director).for_each(|emitter| drop(signals::discard(emitter)));
        self.forget_pace();
        self.clock = Clock::default();
        let responses = self.level.places.values().map(|place| place.borrow_mut().discard_signals()).collect();
        let moves = self.stalkers.iter().map(|stalker| stalker.borrow_mut().restart()).collect();
        self.show_players();
        (responses, moves)
    }

    pub fn note_frame(&mut self, delta: f64) {
        self.frame_time += delta;
    }

    /// Advances by one tick of the engine.
    pub fn tick(&mut self, delta: f64) -> (Answers, ShowStalkers) {
        let steps = self.clock.tick(delta);
        self.read_level();
        let frame_time = std::mem::take(&mut self.frame_time);
        for hunted in self.players.all_mut() {
            hunted.tracker.observe(delta, frame_time, self.director, &mut self.ground);
        }
        self.ticks = self.ticks.wrapping_add(1);
        if self.ticks.is_multiple_of(TICKS_BETWEEN_SIGHT_REVIEWS) {
            self.ground.colliders.review();
        }
        let mut looks = Default::default();
        for (index, mut stalker) in awake(&self.stalkers).enumerate() {
            let tick = self.ticks.wrapping_add(index as u32);
            stalker.begin_tick(tick, delta, &self.ground.navigation, self.players.bodies(), &mut looks);
        }
        if self.earshot.is_due() {
            self.choose_the_heard();
        }
        for step in 1..=steps {
            awake(&self.stalkers).for_each(|mut stalker| stalker.begin_step());
            self.ground.navigation.begin_step(4 + self.stalkers.len() / 8);
            if self.rules.tuning.wall_muffle > 0.0 && self.rules.has_noises() {
                self.ground.allow_searches();
            }
            let share = f64::from(step) / f64::from(steps);
            let players =
                self.players.all().iter().filter_map(|hunted| Some(hunted.complete(hunted.tracker.at(share)?)));
            self.rules.step(players, &mut All(&self.stalkers), &mut self.ground, &mut self.events);
        }
        self.show_players();
        (self.announce(), ShowStalkers(Rc::clone(&self.stalkers), self.clock.blend()))
    }

    /// Takes in who and what is in the level.
    #[inline]
    fn read_level(&mut self) {
        self.level.read(&mut self.rules, &mut self.ground, self.director.is_some());
        let world = self.ground.world().filter(|_| self.director.is_some());
        self.players.read(world, |character| self.level.guests.get(&character).copied());
        self.ground.colliders.set_players(self.players.characters());
        let masks = self.stalkers.iter().map(|stalker| stalker.borrow().navigation().collision_mask);
        self.ground.collision_mask = masks.reduce(|all, mask| all | mask).unwrap_or(1);
    }

    fn choose_the_heard(&self) {
        let mut awake: Vec<_> = awake(&self.stalkers).collect();
        let Some(node) = awake.iter().find_map(|it| it.node().filter(|node| node.is_inside_tree())) else { return };
        let mut sounds: Vec<_> = awake.iter_mut().map(|it| (it.rules().brain.position(), it.sounds())).collect();
        self.earshot.choose(&mut sounds, &listeners::positions(&node));
    }

    /// Gives the players their hiding and fear, and the stalkers their targets.
    fn show_players(&self) {
        self.players.show(&self.rules);
        for mut stalker in self.stalkers.iter().map(|stalker| stalker.borrow_mut()) {
            let target = stalker.rules().target().and_then(|id| self.players.with_id(id)?.tracker.id());
            stalker.set_target(target);
        }
    }

    /// Posts the signals of the rules' events.
    fn announce(&mut self) -> Answers {
        let Self { director, stalkers, players, level, events, .. } = self;
        Emitters { director: *director, stalkers, players, level }.post(events.drain(..))
    }
}

impl Tuned for HuntRuntime {
    type Tuning = HuntTuning;

    fn tuning(&self) -> &HuntTuning {
        &self.rules.tuning
    }

    fn set_tuning(&mut self, tuning: HuntTuning) {
        self.ground.eye_height = tuning.eye_height;
        self.rules.tuning = tuning;
    }

    fn contradictions(&self) -> Vec<String> {
        self.rules.tuning.contradictions()
    }
}

#[inline]
fn awake(stalkers: &[Shared<StalkerRuntime>]) -> impl Iterator<Item = std::cell::RefMut<'_, StalkerRuntime>> {
    stalkers.iter().map(|stalker| stalker.borrow_mut()).filter(|stalker| stalker.is_awake())
}

struct All<'a>(&'a [Shared<StalkerRuntime>]);

impl Pack for All<'_> {
    #[inline]
    fn each(&mut self, mut visit: impl FnMut(&mut Stalker)) {
        self.0.iter().for_each(|stalker| visit(stalker.borrow_mut().rules_mut()));
    }
}

/// Moves each stalker's nodes, a share of the way through its last step.
pub struct ShowStalkers(Rc<Vec<Shared<StalkerRuntime>>>, f64);

impl Effect for ShowStalkers {
    fn apply(self, node: &Gd<Node>) {
        // Each move is asked for only now, because the one before may have run a script that warped this stalker.
        for stalker in self.0.iter() {
            let shown = Some(stalker.borrow_mut()).filter(|it| it.is_awake()).map(|mut it| it.show(self.1));
            shown.apply(node);
        }
    }
}
