//! What the climb's nodes show in the editor.

pub mod open_nodes;
mod outlook;
mod overlay;
mod pen;
mod plugin;
mod reach_job;
mod reach_overlay;
mod shelf_handles;
mod solver_job;
mod view;
pub mod warnings;
