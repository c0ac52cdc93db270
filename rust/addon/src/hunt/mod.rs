//! The hunt. Imports go one way: `nodes` to `state` to `queries`.

mod editor;
mod looks;
mod nodes;
mod queries;
mod state;

pub use nodes::hiding_place::HidingPlace;
pub use nodes::hunt_director::HuntDirector;
pub use nodes::hunt_door::HuntDoor;
pub use nodes::hunted_player::HuntedPlayer;
pub use nodes::playtest_goals::{GoalSource, Mission};
pub use nodes::stalker_brain::StalkerBrain;
pub use queries::round_path::points as round_points;
pub use state::hunt_runtime::LiveLevel;
