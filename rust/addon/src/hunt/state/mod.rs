//! The state behind the nodes.

pub mod door_runtime;
pub mod hunt_runtime;
mod hunt_signals;
mod level_contents;
pub mod place_runtime;
pub mod player_runtime;
mod player_tracker;
mod players;
pub mod playtest_findings;
pub mod playtest_level;
mod registry;
pub mod stalker_body;
pub mod stalker_pose;
pub mod stalker_runtime;
pub mod stalker_sounds;
