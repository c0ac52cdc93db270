//! A stalker's breath and footfalls, and which stalkers are heard.
//!
//! The engine spends more on one playing sound than on all the rest of a stalker, and more on each as they multiply.

use glam::DVec3;
use godot::prelude::*;

use crate::bridge::{Effect, Link};
use crate::sound::speaker::{SoundSettings, Speaker};

const BREATH: Speaker = Speaker { name: "Breath", height: 2.0, carries: [4.0, 32.0] };
const DRAG: Speaker = Speaker { name: "Drag", height: 0.1, carries: [5.0, 36.0] };

/// Beyond this it plays nothing. It leaves room for a listener to come nearer between two looks.
const EARSHOT: f64 = DRAG.carries[1] as f64 + 6.0;
/// One that is heard counts as this share of its distance, so that two side by side do not keep changing places.
const HEAD_START: f64 = 0.8;
const TICKS_BETWEEN_REVIEWS: u32 = 8;

/// The distance from one footfall to the next.
const STRIDE: f64 = 1.1;

/// Chooses the stalkers of one hunt that are heard: those nearest to each listener.
pub struct Earshot {
    /// How many each listener hears.
    pub most: usize,
    until_review: u32,
}

impl Default for Earshot {
    fn default() -> Self {
        Self { most: 6, until_review: 0 }
    }
}

impl Earshot {
    /// Has the next tick choose again.
    pub fn review_soon(&mut self) {
        self.until_review = 0;
    }

    /// Call once a tick. Says whether it is time to choose again.
    #[inline]
    pub fn is_due(&mut self) -> bool {
        let is_due = self.until_review == 0;
        self.until_review = if is_due { TICKS_BETWEEN_REVIEWS } else { self.until_review } - 1;
        is_due
    }

    /// Takes where each stalker stands. With no listener known, the first ones go on sounding.
    pub fn choose(&self, stalkers: &mut [(DVec3, &mut StalkerSounds)], listeners: &[DVec3]) {
        let audible = || stalkers.iter().enumerate().filter(|(_, (_, sounds))| !sounds.settings.is_silent());
        let nearest_to = |listener: &DVec3| {
            let mut near: Vec<_> = audible()
                .map(|(index, (at, sounds))| (index, at.distance(*listener), sounds.is_heard))
                .filter(|&(_, distance, _)| distance <= EARSHOT)
                .map(|(index, distance, is_heard)| (index, if is_heard { distance * HEAD_START } else { distance }))
                .collect();
            near.sort_by(|a, b| a.1.total_cmp(&b.1));
            near.into_iter().take(self.most).map(|(index, _)| index)
        };
        let chosen: Vec<_> = match listeners {
            [] => audible().take(self.most).map(|(index, _)| index).collect(),
            _ => listeners.iter().flat_map(nearest_to).collect(),
        };
        stalkers.iter_mut().for_each(|(_, sounds)| sounds.is_heard = false);
        chosen.into_iter().for_each(|index| stalkers[index].1.is_heard = true);
    }
}

/// What one stalker is playing.
pub struct StalkerSounds {
    pub settings: SoundSettings<2>,
    since_footfall: f64,
    is_heard: bool,
    is_breathing: bool,
}

impl Default for StalkerSounds {
    fn default() -> Self {
        Self { settings: SoundSettings::default(), since_footfall: 0.0, is_heard: true, is_breathing: false }
    }
}

impl StalkerSounds {
    #[inline]
    pub fn walk(&mut self, distance: f64) {
        self.since_footfall += distance;
    }

    /// What the brain is to start or stop playing, if anything.
    #[inline]
    pub fn play(&mut self, brain: &Link<Node3D>) -> Option<Play> {
        let footfall = self.since_footfall >= STRIDE;
        if footfall {
            self.since_footfall %= STRIDE;
        }
        let footfall = footfall && self.is_heard;
        let breathes =
            (std::mem::replace(&mut self.is_breathing, self.is_heard) != self.is_heard).then_some(self.is_heard);
        (footfall || breathes.is_some()).then(|| Play { brain: brain.clone(), footfall, breathes })
    }

    /// The audio players that the brain should have.
    pub fn fit(&mut self, is_active: bool) -> FitSpeakers {
        self.is_breathing = self.is_heard;
        let enabled = self.settings.enabled && is_active;
        FitSpeakers { settings: SoundSettings { enabled, ..self.settings.clone() }, breathes: self.is_heard }
    }
}

pub struct Play {
    brain: Link<Node3D>,
    footfall: bool,
    /// Whether its breath starts or stops, if it does either.
    breathes: Option<bool>,
}

impl Effect for Play {
    fn apply(self, _: &Gd<Node>) {
        let Some(brain) = self.brain.peek() else { return };
        if self.footfall {
            DRAG.play(brain);
        }
        match self.breathes {
            Some(true) => breathe(brain),
            Some(false) => BREATH.stop(brain),
            None => {}
        }
    }
}

/// Makes, changes or takes away the audio players of the brain that returns it.
pub struct FitSpeakers {
    settings: SoundSettings<2>,
    breathes: bool,
}

impl Effect for FitSpeakers {
    fn apply(self, brain: &Gd<Node>) {
        self.settings.fit(&mut brain.clone(), [(&BREATH, Some("hunt_breath")), (&DRAG, Some("hunt_drag"))]);
        if self.breathes {
            breathe(brain);
        }
    }
}

/// Has this brain fit its audio players later in the frame, when it is not busy with its children.
pub struct FitSpeakersLater(pub Link<Node3D>);

impl Effect for FitSpeakersLater {
    fn apply(mut self, _: &Gd<Node>) {
        self.0.peek_mut().into_iter().for_each(|brain| drop(brain.call("_fit_speakers_later", &[])));
    }
}

/// Starts a brain's breath. Stalkers that share a parent do not breathe in time.
fn breathe(brain: &Node) {
    BREATH.sustain(brain, (f64::from(brain.get_index()) * 0.382).fract());
}
