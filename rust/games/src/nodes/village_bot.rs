//! `VillageBot`: a playtest's bot, working the village's real controls.

use crate::rules::player::ground_to_stick;
use addon::bridge::vectors::{position_of, to_engine};
use addon::bridge::{Clock, Link, RuntimeNode, accept, choose, node_argument, threads};
use glam::DVec2;
use godot::classes::Input;
use godot::classes::notify::NodeNotification;
use godot::prelude::*;
use hunt::Lantern;
use playtest::{Bot, LevelKnowledge, Lure, Moment, Plan, Style};
use stalker::State;

use super::village_controls::{BACK, FORWARD, LANTERN, LEFT, LOOK_LEFT, LOOK_RIGHT, RIGHT, RUN, RUSHLIGHT, THROW};
use super::village_player::VillagePlayer;
use super::village_vigil::VillageVigil;

/// Walls push a real body off its route, so it finds that again this often.
const TICKS_BETWEEN_ROUTES: u32 = 30;
/// It throws once the view is within this many radians of its aim, and gives up on a view that takes this long to turn.
const ON_TARGET: f64 = 0.15;
const TICKS_TO_AIM: u32 = 120;

/// One of the playtest's bots, keeping the vigil through the `village_*` actions.
#[derive(GodotClass)]
#[class(init, base = Node)]
pub struct VillageBot {
    /// Whether it presses the actions itself. If not, a script may work the controls as it asks.
    #[var]
    #[init(val = true)]
    presses_actions: bool,
    /// How it wants the stick held: x right, y back. Read-only.
    #[var(no_set)]
    stick: Vector2,
    /// Whether it wants the run button down. Read-only.
    #[var(no_set)]
    run: bool,
    /// Whether it wants the lantern's button down. Read-only.
    #[var(no_set)]
    lantern: bool,
    /// How hard it wants the view turned to the right, from -1 to 1. Read-only.
    #[var(no_set)]
    turn: f64,
    /// Whether it wants the stone's button down. Read-only.
    #[var(no_set)]
    throw: bool,
    /// Whether it wants the rushlight's button down. Read-only.
    #[var(no_set)]
    rushlight: bool,
    /// The way that it is turning to throw, and the ticks that it has left to do so.
    aim: Option<(DVec2, u32)>,
    vigil: Link<VillageVigil>,
    bot: Option<Bot>,
    candles_lit: i64,
    plan: Plan,
    clock: Clock,
    ticks: u32,
    base: Base<Node>,
}

#[godot_api]
impl INode for VillageBot {
    fn on_notification(&mut self, what: NodeNotification) {
        let stops = match what {
            _ if !threads::handle_now(self, what, Self::on_notification) => false,
            NodeNotification::ENTER_TREE => {
                self.base_mut().set_physics_process(true);
                false
            }
            NodeNotification::PHYSICS_PROCESS => self.play().is_none(),
            _ => what == NodeNotification::EXIT_TREE,
        };
        if stops && self.bot.is_some() {
            self.let_go();
        }
    }
}

#[godot_api]
impl VillageBot {
    /// Plays until the night is over. The styles are 0 careful, 1 reckless and 2 idle.
    #[func]
    fn begin(&mut self, vigil: Variant, style: i64, seed: i64) {
        let checked =
            choose("style", &Style::ALL, style).and_then(|style| Ok((style, node_argument("vigil", &vigil)?)));
        let Some((style, vigil)) = accept(&self.base(), checked) else { return };
        self.vigil = vigil.into();
        let Some(vigil) = self.vigil.peek().map(Gd::bind) else { return };
        self.bot = vigil.get_director().and_then(|director| {
            let known = director.bind().with_live_level(|level| LevelKnowledge::of(level.hunt, level.navigation))?;
            Some(Bot::new(style, known, seed.cast_unsigned()))
        });
        self.candles_lit = vigil.get_candles_lit();
    }
}

impl VillageBot {
    fn play(&mut self) -> Option<()> {
        let delta = self.base().get_physics_process_delta_time();
        let (vigil, bot) = (self.vigil.get()?, self.bot.as_mut()?);
        let vigil = Some(vigil.bind()).filter(|vigil| !vigil.is_over())?;
        let (director, player) = (vigil.get_director()?, vigil.get_player()?);
        let position = position_of(&player)?;
        let (stop, pockets) = vigil.ask(|vigil, _| (vigil.rules().stop(), vigil.rules().pockets()));
        if std::mem::replace(&mut self.candles_lit, vigil.get_candles_lit()) < vigil.get_candles_lit() {
            bot.alarm();
        }
        self.ticks = self.ticks.wrapping_add(1);
        if self.ticks.is_multiple_of(TICKS_BETWEEN_ROUTES) {
            bot.reroute();
        }
        let lantern = director.bind().with_live_level(|level| {
            let (hidden, chased) = (level.hunt.hidden(), level.hunt.vicar_state() == State::Chase);
            let moment = Moment { position, hidden, chased, stop, pockets, stalkers: level.stalkers };
            for _ in 0..self.clock.tick(delta) {
                self.plan = bot.step(&moment, level.ground);
            }
            level.hunt.lantern
        })?;
        let yaw = player.try_cast::<VillagePlayer>().ok()?.bind().yaw();
        let (stick, lure) = (ground_to_stick(bot.steer(position), yaw), bot.take_lure());
        self.work_lures(lure, yaw);
        // The way from out to hooded is through raised, and that flash would give it away.
        let is_right = lantern == self.plan.lantern || (lantern, self.plan.lantern) == (Lantern::Out, Lantern::Hooded);
        // A tap shows in the director up to two ticks later, and must not be repeated meanwhile.
        self.want(stick, self.plan.run, self.ticks.is_multiple_of(3) && !is_right);
        Some(())
    }

    /// A stone flies where the view looks, so it turns that first.
    fn work_lures(&mut self, lure: Option<Lure>, yaw: f64) {
        if let Some(Lure::Stone(way)) = lure {
            self.aim = Some((way, TICKS_TO_AIM));
        }
        let off = self.aim.map(|(way, _)| DVec2::NEG_Y.angle_to(ground_to_stick(way, yaw)));
        (self.throw, self.rushlight) = (off.is_some_and(|off| off.abs() <= ON_TARGET), lure == Some(Lure::Light));
        self.aim = self.aim.filter(|_| !self.throw).and_then(|(way, ticks)| Some((way, ticks.checked_sub(1)?)));
        self.turn = off.filter(|_| self.aim.is_some()).map_or(0.0, |off| (3.0 * off).clamp(-1.0, 1.0));
    }

    fn let_go(&mut self) {
        (self.bot, self.aim) = (None, None);
        self.work_lures(None, 0.0);
        self.want(DVec2::ZERO, false, false);
    }

    fn want(&mut self, stick: DVec2, run: bool, lantern: bool) {
        (self.stick, self.run, self.lantern) = (to_engine(stick), run, lantern);
        if self.presses_actions {
            let leans = [(LEFT, -stick.x), (RIGHT, stick.x), (FORWARD, -stick.y), (BACK, stick.y)];
            let looks = [(LOOK_LEFT, -self.turn), (LOOK_RIGHT, self.turn)];
            let buttons = [(RUN, run), (LANTERN, lantern), (THROW, self.throw), (RUSHLIGHT, self.rushlight)];
            leans.into_iter().chain(looks).chain(buttons.map(|(action, down)| (action, down.into()))).for_each(hold);
        }
    }
}

fn hold((action, strength): (&str, f64)) {
    if strength > 0.0 {
        Input::singleton().action_press_ex(action).strength(strength as f32).done();
    } else {
        Input::singleton().action_release(action);
    }
}
