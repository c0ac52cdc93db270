//! A bot that calls at each stop in the village with its lantern raised, and hides when chased.

use glam::DVec2;
use hunt::Lantern;

/// It has called at a stop once it is this near.
const NEAR_ENOUGH: f64 = 1.5;
/// It leaves a hiding place once the Vicar is this far off.
const ALL_CLEAR: f64 = 14.0;
/// After a chase it keeps its lantern hooded until he is this far off.
const OUT_OF_SIGHT: f64 = 35.0;

/// What the bot knows at one moment. Points are x and z.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Outlook {
    /// Where it stands.
    pub position: DVec2,
    /// Whether it is being chased.
    pub chased: bool,
    /// The distance to the Vicar.
    pub vicar_dist: f64,
}

/// What the bot wants to do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plan {
    /// Where to go.
    pub goal: DVec2,
    /// Whether to run there.
    pub run: bool,
    /// How to carry the lantern.
    pub lantern: Lantern,
}

/// The bot's errand, and how far it has got.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rambler {
    stops: Vec<DVec2>,
    hiding_places: Vec<DVec2>,
    visited: usize,
    refuge: Option<DVec2>,
    wary: bool,
}

impl Rambler {
    /// A bot that calls at `stops` in order.
    pub fn new(stops: Vec<DVec2>, hiding_places: Vec<DVec2>) -> Self {
        Self { stops, hiding_places, ..Self::default() }
    }

    /// How many stops it has called at.
    pub fn visited(&self) -> usize {
        self.visited
    }

    /// What to do now, or nothing once it has called at every stop.
    pub fn decide(&mut self, outlook: Outlook) -> Option<Plan> {
        let distance = |point: &DVec2| point.distance(outlook.position);
        if self.stops.get(self.visited).is_some_and(|stop| distance(stop) <= NEAR_ENOUGH) {
            self.visited += 1;
        }
        let stop = *self.stops.get(self.visited)?;
        if outlook.chased && self.refuge.is_none() {
            self.refuge = self.hiding_places.iter().copied().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        } else if !outlook.chased && outlook.vicar_dist >= ALL_CLEAR {
            self.refuge = None;
        }
        self.wary = outlook.chased || (self.wary && outlook.vicar_dist < OUT_OF_SIGHT);
        let lantern = if self.wary { Lantern::Hooded } else { Lantern::Raised };
        Some(Plan { goal: self.refuge.unwrap_or(stop), run: outlook.chased, lantern })
    }
}

/// The way to walk from `position` along the corners of a path, or zero at its end.
pub fn follow(position: DVec2, corners: &[DVec2]) -> DVec2 {
    const CORNER: f64 = 0.3;
    corners
        .iter()
        .map(|&corner| corner - position)
        .find(|way| way.length() > CORNER)
        .map_or(DVec2::ZERO, DVec2::normalize)
}

#[cfg(test)]
mod tests {
    use super::*;

    const STOPS: [DVec2; 2] = [DVec2::new(10.0, 0.0), DVec2::new(20.0, 0.0)];
    const NEAR_PLACE: DVec2 = DVec2::new(0.0, 5.0);

    fn rambler() -> Rambler {
        Rambler::new(STOPS.to_vec(), vec![DVec2::new(0.0, -30.0), NEAR_PLACE])
    }

    fn calm(position: DVec2, vicar_dist: f64) -> Outlook {
        Outlook { position, chased: false, vicar_dist }
    }

    #[test]
    fn it_calls_at_each_stop_in_turn_and_is_then_done() {
        let mut bot = rambler();
        let goals = [DVec2::ZERO, STOPS[0], STOPS[1]].map(|at| bot.decide(calm(at, 50.0)).map(|plan| plan.goal));
        assert_eq!(goals, [Some(STOPS[0]), Some(STOPS[1]), None]);
    }

    #[test]
    fn chased_it_hoods_runs_to_the_nearest_place_and_waits_for_him_to_leave() {
        let mut bot = rambler();
        let plan = |goal, run, lantern| Some(Plan { goal, run, lantern });
        let chased = Outlook { chased: true, ..calm(DVec2::ZERO, 20.0) };
        assert_eq!(bot.decide(chased), plan(NEAR_PLACE, true, Lantern::Hooded));
        assert_eq!(bot.decide(calm(NEAR_PLACE, 5.0)), plan(NEAR_PLACE, false, Lantern::Hooded));
        assert_eq!(bot.decide(calm(NEAR_PLACE, ALL_CLEAR)), plan(STOPS[0], false, Lantern::Hooded));
        assert_eq!(bot.decide(calm(NEAR_PLACE, OUT_OF_SIGHT)), plan(STOPS[0], false, Lantern::Raised));
    }

    #[test]
    fn it_heads_for_the_first_corner_that_it_has_not_reached() {
        assert_eq!(follow(DVec2::ZERO, &[DVec2::X * 0.1, DVec2::Y * 4.0]), DVec2::Y);
        assert_eq!(follow(DVec2::ZERO, &[DVec2::X * 0.1]), DVec2::ZERO);
    }
}
