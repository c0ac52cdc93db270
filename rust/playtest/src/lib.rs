//! Bots that play the hunt, and a report of how they fared.
//!
//! A [`Playtest`] sends a [`Pilot`] of each [`Style`] on an [`Errand`] through a [`Level`], night after night. The
//! rules are the `hunt` crate's own, and the level's routes and walls come from a [`Ground`](stalker::Ground).
//! Everything here takes that as `dyn`, so that the rules are compiled with this crate's optimisation and an
//! editor's debug library still plays fast.

mod bots;
mod errand;
mod faults;
mod level;
mod map;
mod night;
mod report;
mod session;
mod tally;
mod tunables;
mod walker;

pub use bots::{Lore, Moment, Pilot, Plan, Style};
pub use errand::{Alarm, Errand, Stop, Tour};
pub use faults::{Fault, FaultKind};
pub use level::{Level, Spot};
pub use session::Playtest;
pub use tally::{PlaceUse, Tally};
pub use tunables::PlaytestTuning;
pub use walker::{Gait, Stride, Walker};
