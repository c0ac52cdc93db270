//! The player's own noises, and the vigil's.

use super::materials::{bow, bubbles, chime, creak, grit, iron, pebble, scrape, slosh, tap, thud, wood};
use crate::envelope::{decay, glide, hold, sway, swell};
use crate::resonance::{AIR, crackle, rustle};
use crate::track::Track;

/// The heel, then the sole, on wet flags.
pub fn step_stone(track: &mut Track) {
    let (boot, roll) = (track.about(1.0, 0.12), track.between(0.05, 0.075));
    thud(track, 0.0, 105.0 * boot, 0.08, 0.7);
    pebble(track, 0.0, 820.0 * boot, 0.6);
    tap(track, roll, 1500.0 * boot, 0.3);
    scrape(track, roll, 0.09, (1300.0 * boot, 1700.0), 0.07);
    grit(track, 0.005, 0.16, 0.03);
}

pub fn step_turf(track: &mut Track) {
    let boot = track.about(1.0, 0.15);
    thud(track, 0.0, 80.0 * boot, 0.11, 0.6);
    track.sound(0.0, 0.2, |u| {
        rustle(260.0)
            .through(0.13 * swell(u, 0.2), [(700.0 * boot, 1.5, 0.8), (2600.0 * boot, 1.5, 1.0), (5600.0, 2.0, 0.6)])
    });
    bubbles(track, 0.09, 0.08, 2, 0.12);
}

pub fn step_water(track: &mut Track) {
    thud(track, 0.0, 95.0, 0.08, 0.5);
    tap(track, 0.0, 2500.0, 0.3);
    slosh(track, 0.0, 0.28, 0.3);
    bubbles(track, 0.03, 0.27, 9, 0.6);
}

/// One quick breath, out and in, through an open mouth.
pub fn pant(track: &mut Track) {
    let mouth = track.about(1.0, 0.06);
    for (at, length, peak, level, wide) in [(0.0, 0.34, 0.2, 1.0, 1.0), (0.38, 0.28, 0.6, 0.55, 1.2)] {
        track.sound(at, length, |u| {
            let size = mouth * wide * glide(1.04, 0.94, u);
            AIR.through(
                level * swell(u, peak),
                [(760.0 * size, 5.0, 1.0), (1350.0 * size, 7.0, 0.8), (2700.0, 8.0, 0.4)],
            )
        });
    }
}

/// A sleeve swung through the air.
pub fn stone_throw(track: &mut Track) {
    let sleeve = track.about(1.0, 0.1);
    track.sound(0.0, 0.22, |u| AIR.through(swell(u, 0.45), [(sleeve * glide(500.0, 1400.0, u), 2.0, 1.0)]));
}

/// It strikes, bounces lower and sooner each time, and rolls to rest.
pub fn stone_fall(track: &mut Track) {
    let (mut at, mut flight, mut level) = (0.0, track.about(0.19, 0.15), 1.0);
    thud(track, 0.0, 150.0, 0.06, 0.5);
    for _ in 0..5 {
        let face = track.about(1250.0, 0.25);
        pebble(track, at, face, level);
        (at, flight, level) = (at + flight, flight * 0.58, level * 0.6);
    }
    grit(track, 0.3, 0.25, 0.04);
}

/// The shutter slides back to its stop, and the flame takes the air.
pub fn lantern_raise(track: &mut Track) {
    let tin = track.about(1180.0, 0.05);
    scrape(track, 0.0, 0.12, (1900.0, 3100.0), 0.16);
    iron(track, 0.11, tin, 0.3, 0.7);
    flare(track, 0.1, 0.36, 0.2);
}

/// The shutter slides home, where it cannot ring.
pub fn lantern_hood(track: &mut Track) {
    let tin = track.about(690.0, 0.05);
    creak(track, 0.0, 0.1, (700.0, 520.0), 1500.0, 0.04);
    scrape(track, 0.0, 0.12, (2900.0, 1700.0), 0.16);
    iron(track, 0.11, tin, 0.14, 1.0);
    iron(track, 0.15, tin, 0.1, 0.3);
}

/// A puff, and the wick's last hiss.
pub fn lantern_out(track: &mut Track) {
    track.sound(0.0, 0.2, |u| {
        AIR.through(swell(u, 0.12), [(glide(420.0, 170.0, u), 1.5, 1.0), (glide(1500.0, 900.0, u), 2.0, 0.4)])
    });
    track.sound(0.12, 0.34, |u| rustle(300.0).through(0.16 * swell(u, 0.15), [(6200.0, 3.0, 1.0)]));
}

/// A wick catches, under one clear note.
pub fn candle(track: &mut Track) {
    flare(track, 0.0, 0.6, 0.4);
    track.sound(0.0, 0.7, |u| crackle(26.0).through(0.05 * decay(u), [(3200.0, 2.0, 1.0)]));
    chime(track, 0.12, 880.0, 1.3, 0.45);
    chime(track, 0.26, 1174.7, 1.2, 0.35);
}

/// A damp wick that flutters and spits, and has not caught yet.
pub fn kindling(track: &mut Track) {
    track.fill_loop(|u, level| {
        let flutter = glide(0.5, 1.0, 0.6 * sway(u, 5.0) + 0.4 * sway(u + 0.2, 13.0));
        AIR.through(
            0.3 * level * flutter,
            [(glide(150.0, 330.0, flutter), 3.0, 1.0), (780.0, 5.0, 0.35), (5200.0, 2.0, 0.1)],
        )
    });
    track.fill_loop(|_, level| crackle(19.0).through(0.09 * level, [(1700.0, 6.0, 0.8), (3400.0, 4.0, 1.0)]));
    track.tame(5.0);
}

/// The lych-gate swings shut, and small bells peal down a major scale.
pub fn home(track: &mut Track) {
    creak(track, 0.0, 0.4, (60.0, 190.0), 520.0, 0.1);
    wood(track, 0.4, 120.0, 0.9);
    iron(track, 0.42, 1050.0, 0.2, 0.25);
    for (number, hz) in [1174.7, 1108.7, 987.8, 880.0, 740.0, 587.3].into_iter().enumerate() {
        chime(track, 0.6 + 0.21 * number as f32, hz, 1.9, 0.45);
    }
    for (at, hz) in [(0.6, 146.8), (1.0, 220.0), (1.4, 370.0)] {
        bow(track, at, 3.3 - at, 0.4, 0.14, |_| hz);
    }
    track.echo(1.0, 0.2);
}

fn flare(track: &mut Track, at: f32, length: f32, level: f32) {
    track.sound(at, length, |u| {
        let roar = glide(140.0, 420.0, swell(u, 0.3));
        rustle(45.0).through(level * swell(u, 0.25), [(roar, 2.0, 1.0), (roar * 2.6, 2.0, 0.3)])
    });
}

/// A church bell: hum, prime, minor third, fifth and nominal, with twins that make it warble.
pub fn bell(track: &mut Track) {
    const PARTIALS: [(f32, f32, f32); 12] = [
        (0.5, 0.5, 5.0),
        (0.503, 0.25, 5.0),
        (1.0, 0.6, 4.2),
        (1.19, 0.75, 3.8),
        (1.196, 0.3, 3.8),
        (1.5, 0.2, 2.4),
        (2.0, 1.0, 3.0),
        (2.51, 0.3, 1.6),
        (2.99, 0.55, 1.6),
        (4.13, 0.4, 1.0),
        (5.43, 0.25, 0.7),
        (6.8, 0.15, 0.4),
    ];
    track.strike(0.0, 293.7, 1.0, &PARTIALS);
    iron(track, 0.0, 830.0, 0.2, 0.5);
    track.sound(0.0, 0.08, |u| AIR.through(0.3 * hold(u, 0.02, 0.98), [(500.0, 1.0, 1.0)]));
    track.tame(7.0);
}
