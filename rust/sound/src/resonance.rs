//! Something that excites, and the resonances that colour it: a throat, a hem, a hinge, the sea.

use std::f32::consts::PI;

use fastrand::Rng;
use glam::Vec4;

/// The frames between two readings of a shape.
pub const BLOCK: usize = 32;

/// What excites the resonances: steady air, and a train of pulses.
#[derive(Clone, Copy)]
pub struct Drive {
    /// Steady noise.
    pub air: f32,
    /// A puff of noise at each pulse: rustle, rasp, flutter.
    pub puff: f32,
    /// A tick at each pulse: a pitch when they are regular, and a crackle when not.
    pub tick: f32,
    /// Pulses a second.
    pub hz: f32,
    /// How uneven they are in time and strength, from 0 to 1.
    pub rough: f32,
}

/// Plain noise.
pub const AIR: Drive = Drive { air: 1.0, puff: 0.0, tick: 0.0, hz: 1.0, rough: 0.0 };

/// Many small things brushing together.
pub fn rustle(hz: f32) -> Drive {
    Drive { air: 0.15, puff: 1.0, tick: 0.0, hz, rough: 1.0 }
}

/// Many small hard things striking.
pub fn crackle(hz: f32) -> Drive {
    Drive { air: 0.0, puff: 0.0, tick: 1.0, hz, rough: 1.0 }
}

/// A throat, a bowed string or a sticking hinge.
pub fn buzz(hz: f32, rough: f32) -> Drive {
    Drive { air: 0.12, puff: 0.0, tick: 1.0, hz, rough }
}

/// One instant of a sound. The four resonances run side by side, so four cost no more than one.
pub struct Colour {
    drive: Drive,
    hz: Vec4,
    q: Vec4,
    level: Vec4,
}

impl Drive {
    /// At `level`, through up to four resonances: each a frequency, a sharpness (Q) and a share of the level.
    pub fn through<const N: usize>(self, level: f32, bands: [(f32, f32, f32); N]) -> Colour {
        let mut colour = Colour { drive: self, hz: Vec4::splat(1000.0), q: Vec4::ONE, level: Vec4::ZERO };
        for (lane, (hz, q, share)) in bands.into_iter().enumerate() {
            (colour.hz[lane], colour.q[lane], colour.level[lane]) = (hz, q, level * share);
        }
        colour
    }
}

/// State-variable filters, which stay stable while their frequencies move.
#[derive(Default)]
pub struct Resonator {
    band: Vec4,
    low: Vec4,
    gain: Vec4,
    until_pulse: f32,
    puff: f32,
    late_tick: f32,
}

impl Resonator {
    /// Adds one block to `out`, while its loudness slides to that of `colour`.
    pub fn add(&mut self, colour: &Colour, rate: f32, rng: &mut Rng, out: &mut [f32]) {
        let angle = (colour.hz * (PI / rate)).min(Vec4::splat(1.4));
        // Within 1% of the tangent over that range.
        let g = angle * (15.0 - angle * angle) / (15.0 - 6.0 * angle * angle);
        let a1 = (1.0 + g * (g + colour.q.recip())).recip();
        let (a2, a3) = (g * a1, g * g * a1);
        // So that a level is about the RMS of what comes out, however narrow the band.
        let gain = colour.level / (angle * colour.q).map(f32::sqrt);
        let slide = (gain - self.gain) / out.len() as f32;

        let drive = colour.drive;
        let pace = drive.hz / rate;
        let (tick_size, puff_keeps) = (drive.tick / pace.sqrt(), (1.0 - 5.0 * pace).max(0.0));
        let Self { mut band, mut low, gain: mut now, mut until_pulse, mut puff, mut late_tick } = *self;
        for sample in out {
            let mut input = std::mem::take(&mut late_tick);
            until_pulse -= pace;
            if until_pulse < 0.0 {
                let strength = 1.0 + drive.rough * (2.2 * rng.f32().powi(2) - 1.0);
                // A tick falls between two frames, or a high pitch would come out rough.
                let early = (-until_pulse / pace).min(1.0);
                input += strength * tick_size * early;
                late_tick = strength * tick_size * (1.0 - early);
                puff += 3.0 * strength * drive.puff;
                until_pulse += 1.0 + 0.95 * drive.rough * (2.0 * rng.f32() - 1.0);
            }
            puff *= puff_keeps;
            // The trace of noise keeps the filters clear of subnormal numbers, which are slow.
            input += rng.i32(..) as f32 * (1.73 / i32::MAX as f32) * (drive.air + puff + 1e-9);

            let high = input - low;
            let passed = a1 * band + a2 * high;
            low += 2.0 * (a2 * band + a3 * high);
            band = 2.0 * passed - band;
            now += slide;
            *sample += passed.dot(now);
        }
        *self = Self { band, low, gain, until_pulse, puff: if puff < 1e-9 { 0.0 } else { puff }, late_tick };
    }
}
