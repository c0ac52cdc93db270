//! Copies the level's colliders into the rules' terrain, and keeps the copy up to date.

mod bodies;
mod inbox;
mod reader;
mod tiles;

pub use reader::{TerrainReader, level_of, world_of};
