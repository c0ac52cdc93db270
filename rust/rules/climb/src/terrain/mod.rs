//! A copy of a level's colliders: tiles and bodies, as convex shapes.
//!
//! The rules ask nothing of an engine's physics, so a replay is exact and the solver plays the real moves.

mod cycle;
mod grid;
mod probe;
mod solid;
mod store;

pub use cycle::{Cycle, LONGEST_LAP, Lift};
pub use grid::{Bounds, CellMap};
pub(crate) use probe::{Hit, Probe};
pub use solid::{Collider, SKIN};
pub(crate) use solid::{Solid, is_walkable};
pub use store::{BodyId, ColliderId, Terrain};
