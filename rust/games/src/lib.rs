//! Rules that only the two shipped games need.

pub mod ghost;
pub mod profile;
pub mod stored;
pub mod vigil;
pub mod walker;
