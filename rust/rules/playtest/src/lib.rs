//! Bots that play the hunt, and a report of how they fared.
//!
//! A [`Playtest`] sends a [`Bot`] of each [`Style`] on its [`Goals`] through a [`Level`], night after night. The
//! rules are the `hunt` crate's own, and the level's routes and walls come from a [`Ground`](stalker::Ground).
//! Everything here takes that as `dyn`, so that the rules are compiled with this crate's optimisation and an
//! editor's debug library still plays fast.

mod bots;
mod faults;
mod goals;
mod level;
mod lures;
mod map;
mod night;
mod report;
mod session;
mod storeys;
mod tally;
mod tunables;

pub use bots::{Bot, LevelKnowledge, Moment, Plan, Style};
pub use faults::{Fault, FaultKind};
pub use goals::{Alarm, Goals, Stop, Tour};
pub use level::{Landmark, Level};
pub use lures::{Lure, Pockets, Throw};
pub use night::Recording;
pub use session::Playtest;
pub use tally::{PlaceUse, Tally};
pub use tunables::PlaytestTuning;
