//! The search on terrain: for a point, for the roost, or for all the ground in reach.

mod answers;
mod doubts;
mod explorer;
mod ledges;
mod outer_limit;
mod pilot;
mod size;
mod suspects;
mod targets;

pub use answers::Picture;
pub use size::{TooLarge, check_size};
pub use suspects::Verdict;
