//! How one style of bot fared, over all of its nights.

use glam::DVec3;

/// How a hiding place served.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PlaceUse {
    /// How often a bot stepped in.
    pub visits: u32,
    /// How many of those ended a chase.
    pub escapes: u32,
    /// In how many of them a stalker came within [`CLOSE`](Self::CLOSE) of its edge.
    pub close_calls: u32,
    /// The time spent in it.
    pub seconds: f64,
}

impl PlaceUse {
    /// In metres.
    pub const CLOSE: f64 = 3.0;
}

/// The sum of one style's nights.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    /// The length of each night that was won, in seconds.
    pub wins: Vec<f64>,
    /// How many were lost.
    pub lost: u32,
    /// How many reached the time limit.
    pub unfinished: u32,
    /// The stop that each of those had yet to get done.
    pub held_up_at: Vec<DVec3>,
    /// Where the bot was as each chase began.
    pub spotted: Vec<DVec3>,
    /// Where it was at each catch.
    pub caught: Vec<DVec3>,
    /// How many chases ended in a hiding place.
    pub hid: u32,
    /// How many ended as the trail went cold.
    pub outran: u32,
    /// The use of each hiding place, in the level's order.
    pub places: Vec<PlaceUse>,
    /// The length of all of its nights.
    pub seconds: f64,
}

impl Tally {
    /// How many nights it played.
    pub fn nights(&self) -> u32 {
        self.wins.len() as u32 + self.lost + self.unfinished
    }

    /// The time that it spent in hiding places.
    pub fn seconds_hidden(&self) -> f64 {
        self.places.iter().fold(0.0, |sum, place| sum + place.seconds)
    }

    /// The length that this share of the won nights stayed within.
    pub fn win_time(&self, share: f64) -> Option<f64> {
        let mut times = self.wins.clone();
        times.sort_by(f64::total_cmp);
        times.get((times.len().saturating_sub(1) as f64 * share).round() as usize).copied()
    }
}
