use climb::CrowTuning;
use hunt::HuntTuning;
use stalker::BrainTuning;
use tuning::{Tunable, Tuning};

fn defaults_are_in_range<T: Tuning>() {
    for tunable in T::TUNABLES {
        let default = *T::default().number(tunable.name).unwrap();
        assert_eq!(tunable.check(default), Ok(default));
    }
    assert_eq!(T::default().number("no_such_thing"), None);
}

#[test]
fn every_default_is_in_its_range() {
    defaults_are_in_range::<BrainTuning>();
    defaults_are_in_range::<HuntTuning>();
    defaults_are_in_range::<CrowTuning>();
}

#[test]
fn a_senseless_value_is_refused_by_name() {
    let apex = Tunable { name: "apex", min: 1.0, max: 10.0 };
    assert!(apex.check(1.0).is_ok() && apex.check(10.0).is_ok());
    for value in [0.99, 10.01, f64::NAN, f64::INFINITY, f64::NEG_INFINITY] {
        assert!(apex.check(value).unwrap_err().to_string().starts_with("apex must be a number from 1 to 10"));
    }
}

#[test]
fn zero_drains_and_zero_coyote_time_are_fine() {
    for name in ["stand_drain", "hang_drain", "coyote", "hop_buffer", "dawn_time"] {
        assert!(CrowTuning::TUNABLES.iter().find(|tunable| tunable.name == name).unwrap().check(0.0).is_ok());
    }
}
