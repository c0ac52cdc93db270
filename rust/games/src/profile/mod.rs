//! All that the games remember of a player: settings, rebound controls and best times, as one RON file.

mod bindings;
mod records;
mod settings;

pub use bindings::{Bindings, Control};
pub use records::Records;
use ron::ser::PrettyConfig;
use serde::{Deserialize, Serialize};
pub use settings::{BadSetting, Settings};

/// The version that this build reads and writes.
pub const VERSION: u32 = 1;

/// The file's contents. A part that is left out takes its default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Profile {
    version: u32,
    /// What the settings screen and the title change.
    pub settings: Settings,
    /// Only the actions that the player has changed.
    pub bindings: Bindings,
    /// The quickest wins of each course.
    pub best_times: Records,
}

/// Why a text is not a profile. Each reads on from the file's name.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum BadProfile {
    /// A later build wrote it, and would lose what we dropped.
    #[error("it is from a newer version of the game (format {0}; this one reads {VERSION})")]
    Newer(u32),
    /// It cannot be read, for the cause given.
    #[error("it is damaged ({0:.200})")]
    Damaged(String),
}

/// What every version of the file has in common.
#[derive(Deserialize)]
#[serde(rename = "Profile")]
struct Header {
    version: u32,
}

impl Default for Profile {
    fn default() -> Self {
        Self {
            version: VERSION,
            settings: Settings::default(),
            bindings: Bindings::default(),
            best_times: Records::default(),
        }
    }
}

impl Profile {
    /// Reads a whole profile, or none of it.
    pub fn from_ron(text: &str) -> Result<Self, BadProfile> {
        let text = text.trim_start_matches('\u{feff}');
        let damaged = |error: ron::error::SpannedError| {
            BadProfile::Damaged(format!("line {}: {}", error.span.start.line, error.code))
        };
        match ron::from_str::<Header>(text).map_err(damaged)?.version {
            VERSION => {}
            0 => return Err(BadProfile::Damaged("there is no version 0".to_owned())),
            newer => return Err(BadProfile::Newer(newer)),
        }
        let mut profile: Self = ron::from_str(text).map_err(damaged)?;
        profile.settings.check().map_err(|cause| BadProfile::Damaged(cause.to_string()))?;
        profile.best_times.put_in_order().map_err(BadProfile::Damaged)?;
        Ok(profile)
    }

    /// Writes every field.
    pub fn to_ron(&self) -> String {
        let text = ron::ser::to_string_pretty(self, PrettyConfig::new().new_line("\n").compact_arrays(true));
        text.expect("numbers and strings can always be written") + "\n"
    }
}
