use serde::{Deserialize, Serialize};
use tuning::{OutOfRange, Tunable};

use crate::rules::quality::Level;
use crate::rules::vigil::LAST_NIGHT;

const DIFFICULTIES: [&str; 3] = ["gentle", "standard", "cruel"];

/// What a player chooses.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// Of everything, from 0 to 1.
    pub master_volume: f64,
    /// From 0 to 1.
    pub effects_volume: f64,
    /// From 0 to 1.
    pub ambience_volume: f64,
    /// Whether the window fills a desktop's screen.
    pub full_screen: bool,
    /// Multiplies every turn of the village's camera.
    pub look_sensitivity: f64,
    /// Whether looking left and right are swapped.
    pub invert_x: bool,
    /// Whether looking up and down are swapped.
    pub invert_y: bool,
    /// Multiplies the size of the touch controls.
    pub touch_size: f64,
    /// Whether the touch stick is on the right.
    pub left_handed: bool,
    /// Whether sounds are also written on the screen.
    pub captions: bool,
    /// Whether shakes, pulses and drifting scenery are stilled.
    pub reduced_motion: bool,
    /// Of the picture: `auto`, `low`, `medium` or `high`.
    pub quality: String,
    /// The level that `auto` last found for the hunt.
    pub measured_hunt_quality: String,
    /// The level that `auto` last found for the climb.
    pub measured_climb_quality: String,
    /// The title's last choice: `gentle`, `standard` or `cruel`.
    pub difficulty: String,
    /// The title's last choice: a generated cliff's number, -1 for the old cliff, or -2 for the sea cave.
    pub cliff_seed: i64,
    /// The title's last choice: a night's number, or 0 for the first night.
    pub night: i64,
}

/// A value that makes no sense.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum BadSetting {
    /// A number.
    #[error(transparent)]
    Range(#[from] OutOfRange),
    /// A word.
    #[error("difficulty must be \"gentle\", \"standard\" or \"cruel\", not \"{0:.40}\"")]
    Difficulty(String),
    /// A picture quality.
    #[error("quality must be \"auto\", \"low\", \"medium\" or \"high\", not \"{0:.40}\"")]
    Quality(String),
    /// What `auto` found.
    #[error("a measured quality must be \"low\", \"medium\" or \"high\", not \"{0:.40}\"")]
    MeasuredQuality(String),
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            master_volume: 1.0,
            effects_volume: 1.0,
            ambience_volume: 1.0,
            full_screen: false,
            look_sensitivity: 1.0,
            invert_x: false,
            invert_y: false,
            touch_size: 1.0,
            left_handed: false,
            captions: false,
            reduced_motion: false,
            quality: "auto".to_owned(),
            measured_hunt_quality: Level::default().name().to_owned(),
            measured_climb_quality: Level::default().name().to_owned(),
            difficulty: "standard".to_owned(),
            cliff_seed: -1,
            night: 0,
        }
    }
}

impl Settings {
    /// Takes each setting that differs between `before` and `after`.
    pub(super) fn take_changes(&mut self, before: &Self, after: &Self) {
        macro_rules! take {
            ($($field:ident)*) => {
                // This stops compiling when a setting is missing from the list.
                let Self { $($field),* } = after.clone();
                $(if $field != before.$field {
                    self.$field = $field;
                })*
            };
        }
        take! {
            master_volume effects_volume ambience_volume full_screen look_sensitivity invert_x invert_y
            touch_size left_handed captions reduced_motion quality measured_hunt_quality measured_climb_quality
            difficulty cliff_seed night
        }
    }

    /// Finds the first value that makes no sense.
    pub fn check(&self) -> Result<(), BadSetting> {
        for (name, value, min, max) in [
            ("master_volume", self.master_volume, 0.0, 1.0),
            ("effects_volume", self.effects_volume, 0.0, 1.0),
            ("ambience_volume", self.ambience_volume, 0.0, 1.0),
            ("look_sensitivity", self.look_sensitivity, 0.2, 3.0),
            ("touch_size", self.touch_size, 0.7, 1.5),
            ("cliff_seed", self.cliff_seed as f64, -2.0, 99_999.0),
            ("night", self.night as f64, 0.0, LAST_NIGHT.into()),
        ] {
            Tunable { name, min, max }.check(value)?;
        }
        if self.quality != "auto" && Level::named(&self.quality).is_none() {
            return Err(BadSetting::Quality(self.quality.clone()));
        }
        for measured in [&self.measured_hunt_quality, &self.measured_climb_quality] {
            Level::named(measured).ok_or_else(|| BadSetting::MeasuredQuality(measured.clone()))?;
        }
        if DIFFICULTIES.contains(&self.difficulty.as_str()) {
            Ok(())
        } else {
            Err(BadSetting::Difficulty(self.difficulty.clone()))
        }
    }
}
