//! The rules of both games, played through the logic crates. A test's name is the rule it checks.

mod climb;
mod hunt;
mod imports;
mod lures;
mod profile;
mod saving;
mod sound;
mod touch;
mod tunables;
mod tuning_files;
mod vigil;

use fastrand::Rng;
use proptest::test_runner::{Config, RngSeed};
use tuning::Tuning;

/// The same `cases` random cases on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Sets about half of the tunables to an end of their range.
fn push_to_extremes<T: Tuning>(tuning: &mut T, rng: &mut Rng) {
    for tunable in T::TUNABLES {
        let number = tuning.number(tunable.name).unwrap();
        *number = [tunable.min, tunable.max, *number, *number][rng.usize(..4)];
    }
}
