#![allow(unsafe_code, reason = "gdext's entry point is an unsafe trait")]

use godot::prelude::*;

struct VicarAndCrow;

#[gdextension]
unsafe impl ExtensionLibrary for VicarAndCrow {
    fn on_stage_deinit(stage: InitStage) {
        if stage == InitStage::Scene {
            crate::sound::release();
        }
    }
}
