//! The two games' own classes, which the packaged addon leaves out.

mod cliff_ghost;
mod cliff_particles;
mod quality_meter;
mod round_file;
mod shell_bindings;
mod shell_profile;
mod shell_profile_file;
mod vigil_candle;
mod vigil_level;
mod vigil_runtime;
mod vigil_site;
mod village_bot;
mod village_controls;
mod village_player;
mod village_vigil;
mod words;
