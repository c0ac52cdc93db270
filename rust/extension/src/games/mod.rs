//! The two games' own classes, which the packaged addon leaves out.

mod village_bot;
mod village_controls;
mod village_player;
