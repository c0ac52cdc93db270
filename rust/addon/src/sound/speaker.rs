//! The temporary audio players through which nodes make their own noises.

use godot::classes::node::ProcessThreadGroup;
use godot::classes::{AudioServer, AudioStream, AudioStreamPlayer3D};
use godot::prelude::*;
use godot::register::info::{PropertyHint, PropertyInfo};
use tuning::{OutOfRange, Tunable};

use super::store;
use crate::bridge::{in_editor, temporary};

/// One of a node's audio players.
pub struct Speaker {
    pub name: &'static str,
    pub height: f32,
    /// It is at full volume within the first distance, and fades to nothing at the second.
    pub carries: [f32; 2],
}

/// What the inspector says of a node's sound, and of each of its speakers.
#[derive(Clone)]
pub struct SoundSettings<const SPEAKERS: usize> {
    pub enabled: bool,
    pub bus: StringName,
    pub speakers: [SpeakerSettings; SPEAKERS],
}

#[derive(Clone)]
pub struct SpeakerSettings {
    /// Plays in place of our own voice.
    pub stream: Option<Gd<AudioStream>>,
    pub volume: f64,
}

impl<const SPEAKERS: usize> Default for SoundSettings<SPEAKERS> {
    fn default() -> Self {
        let speakers = std::array::from_fn(|_| SpeakerSettings { stream: None, volume: 1.0 });
        Self { enabled: true, bus: "Master".into(), speakers }
    }
}

/// A volume that a script gave to the property `name`.
pub fn check_volume(name: &'static str, volume: f64) -> Result<f64, OutOfRange> {
    Tunable { name, min: 0.0, max: 4.0 }.check(volume)
}

impl<const SPEAKERS: usize> SoundSettings<SPEAKERS> {
    /// Whether none of its speakers can sound.
    pub fn is_silent(&self) -> bool {
        !self.enabled || self.speakers.iter().all(|speaker| speaker.volume == 0.0)
    }

    /// Makes, changes or takes away each speaker's player, which is a [`temporary`] child. Beside each speaker is the
    /// name of our own voice for it.
    pub fn fit(&self, parent: &mut Node, speakers: [(&Speaker, Option<&str>); SPEAKERS]) {
        if in_editor() {
            return;
        }
        store::prepare_hunt();
        for ((speaker, voice), settings) in speakers.into_iter().zip(&self.speakers) {
            let stream = settings.stream.clone().or_else(|| store::varied(voice?));
            let stream = stream.filter(|_| self.enabled && settings.volume > 0.0);
            let player = temporary::keep(parent, speaker.name, stream.is_some(), || Some(speaker.new_player()));
            let Some(mut player) = player else { continue };
            if player.get_stream() != stream {
                player.set_stream(stream.as_ref());
            }
            player.set_volume_linear(settings.volume as f32);
            // Nearness may not make it louder than it was set, or it would clip.
            let loudest = player.get_volume_db();
            player.set_max_db(loudest);
            player.set_bus(&self.bus);
        }
    }
}

impl Speaker {
    /// Sounds once.
    pub fn play(&self, parent: &Node) {
        self.player(parent).into_iter().for_each(|mut player| player.play());
    }

    /// Sounds without end, even if the stream is not a loop. It starts a `share` of the way in.
    pub fn sustain(&self, parent: &Node, share: f64) {
        let Some(mut player) = self.player(parent).filter(|player| !player.is_playing()) else { return };
        let again = player.callable("play");
        if !player.is_connected("finished", &again) {
            player.connect("finished", &again);
        }
        let length = player.get_stream().map_or(0.0, |stream| stream.get_length());
        let paused = !player.can_process();
        player.play_ex().from_position((length * share) as f32).done();
        player.set_stream_paused(paused);
    }

    /// Falls silent.
    pub fn stop(&self, parent: &Node) {
        temporary::find::<AudioStreamPlayer3D>(parent, self.name).into_iter().for_each(|mut player| player.stop());
    }

    /// Its player, ready to sound.
    fn player(&self, parent: &Node) -> Option<Gd<AudioStreamPlayer3D>> {
        let player = temporary::find::<AudioStreamPlayer3D>(parent, self.name);
        let mut player = player.filter(|player| player.is_inside_tree())?;
        // Playing in a threaded process group would crash the engine. A silent player gets no group of its own,
        // because Godot never frees a group's 280 bytes.
        player.set_process_thread_group(ProcessThreadGroup::MAIN_THREAD);
        Some(player)
    }

    fn new_player(&self) -> Gd<AudioStreamPlayer3D> {
        let mut player = AudioStreamPlayer3D::new_alloc();
        player.set_position(Vector3::UP * self.height);
        player.set_unit_size(self.carries[0]);
        player.set_max_distance(self.carries[1]);
        // The default would dull the rasp even from close by.
        player.set_attenuation_filter_db(-9.0);
        // Quick steps overlap, and cutting one short would click.
        player.set_max_polyphony(4);
        player
    }
}

/// Has the inspector offer the project's buses for the property `bus`.
pub fn offer_buses(property: &mut PropertyInfo) {
    if property.property_name == "bus" {
        let server = AudioServer::singleton();
        let names: Vec<_> = (0..server.get_bus_count()).map(|index| server.get_bus_name(index).to_string()).collect();
        property.hint_info.hint = PropertyHint::ENUM_SUGGESTION;
        property.hint_info.hint_string = names.join(",").as_str().into();
    }
}
