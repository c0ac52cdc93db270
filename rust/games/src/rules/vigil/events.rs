//! What the vigil reports, and what it asks of the hunt.

use glam::DVec3;

/// Where the player should go next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The candle with this id.
    Candle(u64),
    /// The lych-gate.
    Gate,
}

/// Something that happened in the vigil. Candles are named by their `id`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// The raised lantern came to a wick.
    KindlingStarted(u64),
    /// It left the wick, or the candle took.
    KindlingStopped(u64),
    /// The wick here was cold, and spat.
    Spat(DVec3),
    /// A candle took.
    Lit(u64),
    /// A catch put a burning candle out.
    Snuffed(u64),
    /// The bell draws the Vicar to this point.
    Toll(DVec3),
    /// The hunt is to do this.
    Order(Order),
    /// The clock struck this hour.
    Hour(u32),
    /// A stone left the player's hand.
    StoneThrown,
    /// It came to rest here.
    StoneFell(DVec3),
    /// The player set a rushlight down.
    RushlightLeft,
    /// He saw it, and is on his way.
    RushlightSeen,
    /// He put it out.
    RushlightSnuffed,
    /// The last candle took.
    AllLit,
    /// The player has now been caught this many times.
    Caught(u32),
    /// There is a new goal, or none.
    GoalChanged(Option<Goal>),
    /// The night was won (true) or lost.
    Ended(bool),
}

/// What the vigil does to the hunt.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    /// Makes a noise, which he goes to if he hears it.
    Noise {
        /// Where.
        point: DVec3,
        /// How far it carries.
        range: f64,
    },
    /// Draws him to a point, whatever else he hears.
    Draw(DVec3),
    /// Holds him still for this many seconds.
    Hold(f64),
    /// Opens the door with this id, or shuts it.
    Door(u64, bool),
}
