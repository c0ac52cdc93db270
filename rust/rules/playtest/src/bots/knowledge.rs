//! What a bot is given, and what it decides.

use glam::DVec3;
use hunt::{Hunt, HuntTuning, Lantern};
use stalker::{Circle, NavigationSettings};

use crate::{Pockets, Stop};

/// What a player learns by playing a level: its ranges, its ways and its hiding places.
#[derive(Clone, Debug, PartialEq)]
pub struct LevelKnowledge {
    pub(super) ranges: HuntTuning,
    pub(super) places: Vec<Circle>,
    pub(super) navigation: NavigationSettings,
}

impl LevelKnowledge {
    /// What is known of a hunt, for a player who stands on its map in this way.
    pub fn of(hunt: &Hunt, navigation: NavigationSettings) -> Self {
        Self {
            ranges: hunt.tuning.clone(),
            places: hunt.places().iter().map(|place| place.ground).collect(),
            navigation,
        }
    }

    /// How near a stalker senses a hooded walker.
    pub(super) fn sensed_within(&self) -> f64 {
        self.ranges.vicar_hear_walk.max(self.ranges.vicar_sight_dim)
    }
}

/// How things stand at one step.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Moment<'a> {
    /// Where the player is.
    pub position: DVec3,
    /// Whether they are in a hiding place.
    pub hidden: bool,
    /// Whether they have been spotted, and not yet lost or caught.
    pub chased: bool,
    /// Where the game says to go.
    pub stop: Option<Stop>,
    /// What they have to mislead a stalker with.
    pub pockets: Pockets,
    /// Where the stalkers are. A bot learns only of one that it can see or hear.
    pub stalkers: &'a [DVec3],
}

/// What a bot's mind is given.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Observation {
    pub time: f64,
    pub position: DVec3,
    pub hidden: bool,
    pub chased: bool,
    pub standing: bool,
    pub stop: Option<Stop>,
    pub pockets: Pockets,
    pub sighting: Option<DVec3>,
}

/// What a bot has decided.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Plan {
    /// Where to go. With none it stands still.
    pub goal: Option<DVec3>,
    /// Whether to run.
    pub run: bool,
    /// How to carry the lantern.
    pub lantern: Lantern,
}
