//! The vigil, as the playtest's bots play it.

use glam::DVec3;
use hunt::{Door, Hunt, Lantern, Stalker};
use playtest::{Alarm, Goals, Lure, Pockets, Stop};
use stalker::Ground;
use tuning::STEP;

use super::{CATCHES_TO_LOSE, Choices, Event, LAST_NIGHT, Order, Phase, Vicar, Vigil};

/// A vigil, and the nights that its bots may be given.
pub struct BotVigil {
    vigil: Vigil,
    choices: Choices,
    round: Option<usize>,
    player: DVec3,
    events: Vec<Event>,
}

impl BotVigil {
    /// With nothing to choose from, every night is laid out as `vigil` is.
    pub fn new(vigil: Vigil, choices: Choices) -> Self {
        Self { vigil, choices, round: None, player: DVec3::ZERO, events: Vec::new() }
    }
}

impl Goals for BotVigil {
    fn terms(&self) -> String {
        format!(
            "To win, a bot lights each candle and returns to the gate by six. Catch number {CATCHES_TO_LOSE} loses."
        )
    }

    fn restart(&mut self) {
        self.vigil.restart();
    }

    fn step(&mut self, player: DVec3, lantern: Lantern, caught: bool) -> Option<Alarm> {
        self.events.clear();
        self.player = player;
        self.vigil.step(player, lantern, &mut self.events);
        if caught {
            self.vigil.caught(&mut self.events);
        }
        self.events.iter().find_map(|event| match *event {
            Event::Toll(point) => Some(Alarm { point, range: self.vigil.tuning.toll_range }),
            _ => None,
        })
    }

    fn stop(&self) -> Option<Stop> {
        self.vigil.stop()
    }

    fn won(&self) -> Option<bool> {
        self.vigil.over().then_some(self.vigil.phase() == Phase::Won)
    }

    fn vary(&mut self, seed: u64) {
        let layout = self.choices.layout((seed % u64::from(LAST_NIGHT + 1)) as u32);
        for ((candle, sites), &site) in self.vigil.candles.iter_mut().zip(&self.choices.sites).zip(&layout.sites) {
            candle.position = sites.get(site).copied().unwrap_or(candle.position);
        }
        self.round = Some(layout.round);
    }

    fn round(&self) -> Option<&[DVec3]> {
        self.choices.rounds.get(self.round?).map(Vec::as_slice)
    }

    fn pockets(&self) -> Pockets {
        self.vigil.pockets()
    }

    fn use_lure(&mut self, lure: Lure, player: DVec3, ground: &mut dyn Ground) {
        self.vigil.use_lure(lure, player, ground);
    }

    fn direct(&mut self, hunt: &mut Hunt, stalkers: &mut [Stalker], ground: &mut dyn Ground) {
        let Some(stalker) = stalkers.first_mut() else { return };
        let brain = &mut stalker.brain;
        brain.tuning.speed_scale = self.vigil.pace();
        let vicar = Vicar { position: brain.position(), state: brain.state(), sight: hunt.tuning.vicar_sight };
        self.vigil.step_lures(Some(vicar), ground, &mut self.events);
        self.vigil.work_doors(self.player, STEP, hunt.doors.all(), Some(vicar), &mut self.events);
        for event in &self.events {
            match *event {
                Event::Order(Order::Noise { point, range }) => hunt.make_noise(point, range),
                Event::Order(Order::Draw(point)) => stalker.told.heard = Some(point),
                Event::Order(Order::Hold(seconds)) => brain.hold(seconds),
                Event::Order(Order::Door(id, open)) => {
                    let worked = |&door: &Door| if door.id == id { Door { open, ..door } } else { door };
                    hunt.doors.set(hunt.doors.all().iter().map(worked).collect());
                }
                _ => {}
            }
        }
    }
}
