//! The state behind the nodes.

pub mod cliff_runtime;
mod crow_body;
pub mod crow_runtime;
mod crow_signals;
pub mod crow_state;
pub mod food_table;
pub mod forecaster;
mod input_latch;
pub mod job;
pub mod piece_runtime;
mod placement;
mod playback;
pub mod reports;
mod saved_crow;
pub mod searches;
mod terrain;
mod ui_bindings;
