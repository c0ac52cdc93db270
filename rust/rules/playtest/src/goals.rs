//! What a bot must do to win a night.

use glam::DVec3;
use hunt::{Hunt, Lantern, Stalker};
use stalker::{Circle, Ground};
use tuning::steps_in;

use crate::{Lure, Pockets};

/// Where the game tells its player to go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stop {
    /// Its position.
    pub point: DVec3,
    /// The player is there, and is asked to raise the lantern.
    pub wants_light: bool,
}

/// A noise that the goals make. The player hears it too.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Alarm {
    /// Where it draws stalkers to.
    pub point: DVec3,
    /// How far off they hear it.
    pub range: f64,
}

/// The rules of a night, beside the hunt's.
pub trait Goals {
    /// What wins a night and what loses it, in a sentence or two.
    fn terms(&self) -> String;

    /// Begins a new night.
    fn restart(&mut self);

    /// Advances one fixed step, in which the player may have been caught.
    fn step(&mut self, player: DVec3, lantern: Lantern, caught: bool) -> Option<Alarm>;

    /// Where to go now.
    fn stop(&self) -> Option<Stop>;

    /// Whether the night was won, once it is over.
    fn won(&self) -> Option<bool>;

    /// For a game whose nights differ: lays out the one for this seed, before it begins.
    fn vary(&mut self, _seed: u64) {}

    /// The round that stalkers walk tonight, in place of their own.
    fn round(&self) -> Option<&[DVec3]> {
        None
    }

    /// What the player has to mislead a stalker with.
    fn pockets(&self) -> Pockets {
        Pockets::default()
    }

    /// The player uses one of those.
    fn use_lure(&mut self, _lure: Lure, _player: DVec3, _ground: &mut dyn Ground) {}

    /// After each step, does to the hunt whatever the game would.
    fn direct(&mut self, _hunt: &mut Hunt, _stalkers: &mut [Stalker], _ground: &mut dyn Ground) {}
}

/// Calling at markers in order, with the lantern raised for a while at each.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tour {
    markers: Vec<DVec3>,
    stop_time: f64,
    catches_to_lose: u32,
    visited: usize,
    there: bool,
    lit_for: u64,
    catches: u32,
}

impl Tour {
    /// A marker is reached within this level distance, on its floor.
    pub const REACH: f64 = 1.5;

    /// A tour that has yet to begin.
    pub fn new(markers: Vec<DVec3>, stop_time: f64, catches_to_lose: u32) -> Self {
        Self { markers, stop_time, catches_to_lose, ..Self::default() }
    }
}

impl Goals for Tour {
    fn terms(&self) -> String {
        let (time, catches) = (self.stop_time, self.catches_to_lose);
        format!("To win, a bot shows its lantern for {time} s at each marker. Catch number {catches} loses.")
    }

    fn restart(&mut self) {
        *self = Self::new(std::mem::take(&mut self.markers), self.stop_time, self.catches_to_lose);
    }

    fn step(&mut self, player: DVec3, lantern: Lantern, caught: bool) -> Option<Alarm> {
        self.catches += u32::from(caught);
        let centre = *self.markers.get(self.visited)?;
        self.there = Circle { centre, radius: Self::REACH }.holds(player);
        self.lit_for = if self.there && lantern == Lantern::Raised && !caught { self.lit_for + 1 } else { 0 };
        if self.there && self.lit_for >= steps_in(self.stop_time) {
            (self.visited, self.there, self.lit_for) = (self.visited + 1, false, 0);
        }
        None
    }

    fn stop(&self) -> Option<Stop> {
        self.markers.get(self.visited).map(|&point| Stop { point, wants_light: self.there })
    }

    fn won(&self) -> Option<bool> {
        let lost = self.catches >= self.catches_to_lose;
        (lost || self.visited == self.markers.len()).then_some(!lost)
    }
}
