//! Questions to the engine. None of them changes the scene or runs a script.

pub mod animations;
pub mod body_shapes;
pub mod cliff_transform;
pub mod input_actions;
pub mod motion;
pub mod player_input;
pub mod process_mode;
pub mod tile_shapes;
