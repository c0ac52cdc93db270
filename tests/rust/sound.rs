//! The encoder and the voices. How they come out of the engine's mixer is tested in `tests/engine/sound`.

use std::collections::HashSet;

use proptest::prelude::*;
use sound::{VOICES, Voice, encode, quantize};

fn rms(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

/// The stretch of a voice between two times.
fn stretch(name: &str, from: f32, to: f32) -> Vec<f32> {
    let voice = Voice::named(name).unwrap();
    let frame = |seconds| (seconds * voice.mix_rate as f32) as usize;
    voice.samples(0)[frame(from)..frame(to)].to_vec()
}

proptest! {
    #![proptest_config(crate::seeded(256))]

    #[test]
    fn a_sample_comes_back_within_half_a_step(sample in -1.0_f32..=1.0) {
        prop_assert!((f64::from(quantize(sample)) - f64::from(sample) * 32767.0).abs() <= 0.51);
    }

    #[test]
    fn any_samples_encode_and_a_loop_ends_with_its_first_frame(
        samples in prop::collection::vec(prop::num::f32::ANY, 1..40),
    ) {
        let (once, lap) = (encode(&samples, 44_100, false).unwrap(), encode(&samples, 44_100, true).unwrap());
        prop_assert_eq!((once.frames, lap.frames, once.bytes.len()), (samples.len(), samples.len(), 2 * samples.len()));
        prop_assert_eq!(lap.bytes, [&once.bytes[..], &once.bytes[..2]].concat());
    }
}

#[test]
fn every_voice_has_its_own_name() {
    assert_eq!(VOICES.iter().map(|voice| voice.name).collect::<HashSet<_>>().len(), VOICES.len());
}

#[test]
fn a_take_is_the_same_on_every_run_and_unlike_the_next() {
    for voice in VOICES {
        assert!(voice.samples(0) == voice.samples(0), "{}", voice.name);
        assert!(voice.samples(0) != voice.samples(1), "{}", voice.name);
    }
}

#[test]
fn any_take_is_audible_and_within_full_scale() {
    for voice in VOICES {
        for take in [7, 1000, u32::MAX] {
            let samples = voice.samples(take);
            assert!(samples.iter().all(|sample| sample.abs() < 0.7) && rms(&samples) > 0.004, "{} {take}", voice.name);
        }
    }
}

#[test]
fn iron_rings_on_after_a_blow_and_wood_does_not() {
    let level = |name, from: f32| rms(&stretch(name, from, from + 0.05));
    // Each is heard as its last hard blow lands, and a quarter of a second later.
    let left_after = |name, blow: f32| level(name, blow + 0.25) / level(name, blow);
    assert!(left_after("hunt_hide_iron", 0.3) > 0.2);
    assert!(left_after("hunt_hide_wood", 0.63) < 0.02);
}

#[test]
fn the_breath_can_be_placed_in_every_second_of_it() {
    let breath = Voice::named("hunt_breath").unwrap();
    let samples = breath.samples(0);
    assert!(samples.windows(breath.mix_rate as usize).step_by(2000).all(|second| rms(second) > 0.2 * rms(&samples)));
}
