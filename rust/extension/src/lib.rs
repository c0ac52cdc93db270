//! The Godot nodes of Vicar & Crow. They translate between the engine and the logic crates, and
//! decide nothing.

mod climb;
mod entry;
#[cfg(feature = "editor")]
mod export_guard;
#[cfg(feature = "games")]
mod games;
mod hunt;
mod sound;
mod support;
mod touch;
