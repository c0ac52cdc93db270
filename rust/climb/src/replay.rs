//! A climb's input as one byte a step: 1 left, 2 right, 4 up, 8 down, 16 hop, 32 peck.

use crate::Input;

/// The byte for what a keyboard did in one step.
pub fn encode(input: &Input) -> u8 {
    let held = [input.sideways() < 0.0, input.sideways() > 0.0, input.up(), input.down(), input.hop, input.peck];
    held.iter().rev().fold(0, |byte, &bit| byte << 1 | u8::from(bit))
}
