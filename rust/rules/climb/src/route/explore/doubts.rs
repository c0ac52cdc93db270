//! The places that a search has not got to, and that no proof rules out.

use glam::DVec2;

use super::ledges::Ledge;
use super::outer_limit::OuterLimit;
use super::pilot::{Patch, Pilot};
use crate::route::bounds::Reach;
use crate::terrain::{Bounds, CellMap};

/// Ground in doubt is looked for this many regions to each side of the crow, and this many below it.
const ACROSS: i32 = 2;
const BELOW: i32 = 3;

/// What is at a place in doubt, other than ground that stands still.
#[derive(Clone, Copy)]
enum Goal {
    Target(usize),
    Lift(usize),
    Roost,
}

pub(super) struct Doubts {
    /// A region is about one flight across.
    region_size: f64,
    regions: CellMap<(i32, i32), Vec<(DVec2, Patch)>>,
    /// These are few and may be large. Each has the box that the feet must be in.
    goals: Vec<(Bounds, Goal)>,
    /// How many places it has looked through in all.
    pub looks: u64,
}

impl Doubts {
    pub fn new(pilot: &Pilot, ledges: &[Ledge]) -> Self {
        let (tuning, reach) = (pilot.solver.tuning, Reach::new(pilot.solver.tuning));
        let region_size = reach.height().max(tuning.sidle_speed * reach.air_time(0.0) + tuning.crow_width);
        let targets = pilot.targets.areas.iter().enumerate().map(|(index, &area)| (area, Goal::Target(index)));
        let lifts = pilot.timeline.courses.iter().enumerate().map(|(index, course)| (course.area, Goal::Lift(index)));
        let goals = targets.chain(lifts).chain(pilot.roosts.iter().map(|&area| (area, Goal::Roost))).collect();
        let (mut doubts, mut listed) =
            (Self { region_size, regions: CellMap::default(), goals, looks: 0 }, pilot.trodden.clone());
        for feet in ledges.iter().filter(|ledge| !ledge.is_steep).flat_map(|ledge| ledge.samples(pilot.patch_size.x)) {
            if feet.y <= tuning.sea_y && listed.insert(pilot.patch(feet), ()).is_none() {
                doubts.regions.entry(doubts.region(feet)).or_default().push((feet, pilot.patch(feet)));
            }
        }
        doubts
    }

    /// Leaves out what lies past the limit, and the triggers, which are not worth a long search.
    pub fn narrow(&mut self, pilot: &Pilot, limit: Option<&OuterLimit>) {
        let may_reach = |area| limit.is_none_or(|limit| limit.may_reach(area));
        self.regions.values_mut().for_each(|ground| ground.retain(|&(feet, _)| may_reach(Bounds::around([feet]))));
        self.goals.retain(|&(area, goal)| may_reach(area) && !matches!(goal, Goal::Target(it) if it >= pilot.asked));
    }

    /// Whether one flight from here might end at any of them. With no limit, walls are left out of it.
    pub fn are_near(&mut self, pilot: &Pilot, feet: DVec2, limit: Option<&OuterLimit>) -> bool {
        let (x, y) = self.region(feet);
        let is_near = |area: Bounds| pilot.may_fly(feet, area) && limit.is_none_or(|it| it.has_way(pilot, feet, area));
        self.goals.retain(|&(_, goal)| match goal {
            Goal::Target(index) => !pilot.targets.is_covered(index),
            Goal::Lift(index) => !pilot.boarded[index],
            Goal::Roost => true,
        });
        let rows = y.saturating_sub(1)..=y.saturating_add(BELOW);
        let mut regions = rows.flat_map(|y| (x.saturating_sub(ACROSS)..=x.saturating_add(ACROSS)).map(move |x| (x, y)));
        self.goals.iter().any(|&(area, _)| is_near(area))
            || regions.any(|region| {
                self.regions.get_mut(&region).is_some_and(|ground| {
                    self.looks += ground.len() as u64;
                    ground.retain(|(_, patch)| !pilot.trodden.contains_key(patch));
                    ground.iter().any(|&(place, _)| is_near(Bounds::around([place])))
                })
            })
    }

    fn region(&self, point: DVec2) -> (i32, i32) {
        let at = (point / self.region_size).floor();
        (at.x as i32, at.y as i32)
    }
}
