//! Rules that only the two shipped games need.

pub mod profile;
pub mod vigil;
pub mod walker;
