//! The numbered nights: which site each candle stands at, and which round he walks.

use fastrand::Rng;
use glam::DVec3;

/// Nights are numbered from 0 to this.
pub const LAST_NIGHT: u32 = 99_999;

/// All that a village's nights are chosen from.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Choices {
    /// Where each candle may stand.
    pub sites: Vec<Vec<DVec3>>,
    /// The points of each round.
    pub rounds: Vec<Vec<DVec3>>,
}

/// One night's choice, by the order of the sites and the rounds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Layout {
    /// The site of each candle.
    pub sites: Vec<usize>,
    /// The round.
    pub round: usize,
}

impl Choices {
    /// The layout of a night. Night 0 takes the first of everything.
    pub fn layout(&self, night: u32) -> Layout {
        let mut rng = Rng::with_seed(night.into());
        let mut pick = |count: usize| if night == 0 { 0 } else { (rng.u64(..) % count.max(1) as u64) as usize };
        Layout { sites: self.sites.iter().map(|sites| pick(sites.len())).collect(), round: pick(self.rounds.len()) }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn village() -> Choices {
        Choices { sites: vec![vec![DVec3::ZERO; 3]; 4], rounds: vec![Vec::new(); 4] }
    }

    #[test]
    fn a_number_keeps_giving_the_same_night() {
        assert_eq!(village().layout(0), Layout { sites: vec![0; 4], round: 0 });
        assert_eq!(village().layout(4711), Layout { sites: vec![1, 2, 1, 0], round: 3 });
    }

    #[test]
    fn the_numbers_reach_every_layout() {
        assert_eq!((0..5000).map(|night| village().layout(night)).collect::<HashSet<_>>().len(), 81 * 4);
    }

    #[test]
    fn a_candle_with_no_sites_and_a_village_with_no_rounds_are_no_fault() {
        let bare = Choices { sites: vec![Vec::new()], rounds: Vec::new() };
        assert_eq!(bare.layout(7), Layout { sites: vec![0], round: 0 });
    }
}
