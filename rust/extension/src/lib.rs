//! The Godot nodes of Vicar & Crow. They translate between the engine and the logic crates, and
//! decide nothing.

use godot::prelude::*;

struct VicarAndCrow;

#[allow(unsafe_code, reason = "gdext's entry point is an unsafe trait")]
#[gdextension]
unsafe impl ExtensionLibrary for VicarAndCrow {}
