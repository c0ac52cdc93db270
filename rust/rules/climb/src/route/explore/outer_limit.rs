//! All the space that a crow might get to. Every rounding here is in the crow's favour.
//!
//! It is a flood from the crow's place, which walls stop, and which rises one hop above the highest ledge that it has
//! met. A lift that it meets is ground all along its course. It takes a hop to cross any distance, so it proves nothing about a gap that is only too wide.

use std::collections::BinaryHeap;

use glam::DVec2;

use super::ledges::Ledge;
use super::pilot::Pilot;
use crate::Cliff;
use crate::crow::{Flight, Ground, Stance};
use crate::route::bounds::Reach;
use crate::route::question::Solver;
use crate::terrain::{Bounds, Probe, SKIN};

/// A level that would have more cells than this gets larger ones.
const MOST_CELLS: f64 = 4e6;
/// So does one whose colliders, shelves and lifts would cover more than this, counting a cell once for each.
const MOST_COVERED: f64 = 4.0 * MOST_CELLS;
/// A flight over more cells than this is taken to have a way.
const LONGEST_WAY: usize = 40_000;

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Solid,
    Open,
    Flooded,
}

/// Cells of places for the feet. Those at the border stand for all that lies beyond.
pub(super) struct OuterLimit {
    origin: DVec2,
    cell_size: f64,
    columns: usize,
    rows: usize,
    cells: Vec<Cell>,
    /// The least y that the feet might have.
    ceiling: f64,
}

impl OuterLimit {
    /// `fixed` is what stands still. With no ledges, something may take the crow to any height.
    ///
    /// There is none for a crow that is being thrown or crushed, which no rule of its own bounds.
    pub fn new(pilot: &Pilot, fixed: &Cliff, ledges: Option<&[Ledge]>) -> Option<Self> {
        let Solver { tuning, cliff, start, .. } = pilot.solver;
        let (probe, feet) = (fixed.probe(tuning), start.crow().position);
        let is_still = match start.crow().ground() {
            Some(Ground::Body { id, pose }) => cliff.terrain().pose(id).is_none_or(|now| now == pose),
            Some(Ground::Shelf { id, top }) => cliff.shelf(id).is_none_or(|shelf| shelf.top == top),
            None => true,
        };
        if start.crow().is_thrown(f64::MAX) || !probe.fits(feet) || !is_still || start.rises_seen != cliff.rises() {
            return None;
        }
        let mut limit = Self::over(pilot, probe, feet);
        let mut has_ledge = vec![false; limit.cells.len()];
        let step = limit.cell_size;
        for point in ledges.into_iter().flatten().flat_map(|ledge| ledge.samples(step)) {
            limit.cells_in(Bounds::around([point]).grown(step / 2.0)).for_each(|cell| has_ledge[cell] = true);
        }

        let hop = tuning.apex + probe.step_height();
        limit.ceiling = match start.crow().stance {
            _ if ledges.is_none() => f64::NEG_INFINITY,
            Stance::Airborne(Flight { peak: Some(peak), .. }) => peak.min(feet.y - hop),
            _ => feet.y - hop,
        };
        // Cells that are too high as yet wait, the lowest first.
        let (mut open, mut waiting) = (Vec::from_iter(limit.cells_in(Bounds::around([feet]))), BinaryHeap::new());
        open.iter().for_each(|&cell| limit.cells[cell] = Cell::Open);
        let mut lifts = Vec::from_iter(&pilot.timeline.courses);
        while !open.is_empty() {
            limit.flood(&mut open, &mut waiting, |cell| has_ledge[cell], probe, hop);
            let is_met = |area| limit.cells_in(area).any(|cell| limit.cells[cell] == Cell::Flooded);
            for course in Vec::from_iter(lifts.extract_if(.., |course| is_met(course.area))) {
                limit.ceiling = limit.ceiling.min(course.area.min.y - hop - tuning.lifted_by(course.rise));
                open.extend(limit.cells_in(course.area));
            }
        }
        Some(limit)
    }

    fn flood(
        &mut self,
        open: &mut Vec<usize>,
        waiting: &mut BinaryHeap<usize>,
        has_ledge: impl Fn(usize) -> bool,
        probe: Probe,
        hop: f64,
    ) {
        while let Some(cell) = open.pop().or_else(|| {
            let is_due = waiting.peek().is_some_and(|&cell| self.is_low_enough(cell, probe));
            is_due.then(|| waiting.pop())?
        }) {
            if self.cells[cell] != Cell::Open {
                continue;
            } else if !self.is_low_enough(cell, probe) {
                waiting.push(cell);
                continue;
            }
            self.cells[cell] = Cell::Flooded;
            if has_ledge(cell) {
                self.ceiling = self.ceiling.min(self.top_of(cell) - hop);
            }
            open.extend(beside(cell, self.columns, self.rows).filter(|&next| self.cells[next] == Cell::Open));
        }
    }

    /// False if walls leave no way from the feet into an area, within what one flight between the two can span.
    pub fn has_way(&self, pilot: &Pilot, feet: DVec2, area: Bounds) -> bool {
        let (tuning, reach) = (pilot.solver.tuning, Reach::new(pilot.solver.tuning));
        let nearest = feet.clamp(area.min, area.max);
        let time = tuning.coyote + reach.air_time(feet.y - nearest.y - tuning.crow_height);
        let half = (tuning.sidle_speed * time + tuning.lip_reach) / 2.0 + 2.0 * pilot.patch_size.x;
        let middle = feet.x.midpoint(nearest.x);
        let corners = [DVec2::new(middle - half, feet.y - reach.height()), DVec2::new(middle + half, feet.y)];
        let window = Bounds::around(corners.into_iter().chain([feet, nearest + DVec2::Y * tuning.crow_height]));
        let [(left, top), (right, bottom)] = [window.min, window.max].map(|corner| self.place_of(corner));
        let (columns, rows) = (right - left + 1, bottom - top + 1);
        if columns * rows > LONGEST_WAY {
            return true;
        }
        let ([(x, y), first, last], mut seen) =
            ([feet, area.min, area.max].map(|at| self.place_of(at)), vec![false; columns * rows]);
        let mut open = vec![(y - top) * columns + x - left];
        while let Some(cell) = open.pop() {
            let (x, y) = (left + cell % columns, top + cell / columns);
            if self.cells[y * self.columns + x] != Cell::Solid {
                if (first.0..=last.0).contains(&x) && (first.1..=last.1).contains(&y) {
                    return true;
                }
                open.extend(beside(cell, columns, rows).filter(|&next| !std::mem::replace(&mut seen[next], true)));
            }
        }
        false
    }

    /// False only if the feet can be nowhere in this area.
    pub fn may_reach(&self, area: Bounds) -> bool {
        area.max.y >= self.ceiling && self.cells_in(area).any(|cell| self.cells[cell] == Cell::Flooded)
    }

    /// Open cells over all the terrain, and solid ones where the crow fits nowhere.
    fn over(pilot: &Pilot, probe: Probe, feet: DVec2) -> Self {
        let solids = || probe.terrain.solids(probe.mask).filter(|solid| solid.one_way.is_none());
        let corners = probe.terrain.solids(probe.mask).flat_map(|solid| [solid.bounds.min, solid.bounds.max]);
        let level = Bounds::around(corners.chain([feet])).grown(probe.size.max_element());
        let span = level.max - level.min;
        let coarsest = (span.element_product() / MOST_CELLS).sqrt().max(span.max_element() / MOST_CELLS * 8.0);
        let boxes = probe.terrain.solids(probe.mask).map(|solid| solid.bounds.for_feet(probe.size));
        let boxes = boxes.chain(pilot.timeline.courses.iter().map(|course| course.area));
        let shelves = pilot.solver.cliff.shelves().map(|(_, shelf)| DVec2::X * (shelf.width + probe.size.x));
        let sizes = boxes.map(|it| (it.max - it.min).min(span)).chain(shelves);
        let (area, length) = sizes.fold((0.0, 0.0), |sum, it| (sum.0 + it.element_product(), sum.1 + it.element_sum()));
        let coarsest = coarsest.max((area / MOST_COVERED).sqrt()).max(length / MOST_COVERED);
        let cell_size = (probe.size.min_element() / 2.0).max(coarsest);
        let (columns, rows) = ((span.x / cell_size) as usize + 3, (span.y / cell_size) as usize + 3);
        let (origin, cells) = (level.min - cell_size, vec![Cell::Open; columns * rows]);
        let mut limit = Self { origin, cell_size, columns, rows, cells, ceiling: 0.0 };
        for solid in solids() {
            for cell in limit.cells_in(solid.bounds.for_feet(probe.size).grown(-cell_size / 2.0)) {
                let middle =
                    DVec2::new(origin.x + (cell % columns) as f64 * cell_size, limit.top_of(cell)) + cell_size / 2.0;
                let is_behind = |(normal, at): (DVec2, f64)| {
                    normal.dot(middle) + normal.abs().element_sum() * cell_size / 2.0 < at - 2.0 * SKIN
                };
                if limit.cells[cell] == Cell::Open && solid.faces(probe.size).all(is_behind) {
                    limit.cells[cell] = Cell::Solid;
                }
            }
        }
        limit
    }

    /// The top row has no top.
    fn top_of(&self, cell: usize) -> f64 {
        let row = cell / self.columns;
        if row == 0 { f64::MIN } else { self.origin.y + row as f64 * self.cell_size }
    }

    /// A pull-up takes the feet a body's height above the top of a hop.
    fn is_low_enough(&self, cell: usize, probe: Probe) -> bool {
        self.origin.y + (cell / self.columns + 1) as f64 * self.cell_size >= self.ceiling - probe.size.y
    }

    /// The column and the row that a point is in.
    fn place_of(&self, point: DVec2) -> (usize, usize) {
        let at = (point - self.origin) / self.cell_size;
        ((at.x as usize).min(self.columns - 1), (at.y as usize).min(self.rows - 1))
    }

    fn cells_in(&self, area: Bounds) -> impl Iterator<Item = usize> + use<> {
        let [(left, top), (right, bottom)] = [area.min, area.max].map(|corner| self.place_of(corner));
        let columns = self.columns;
        (top..=bottom).flat_map(move |row| (left..=right).map(move |column| row * columns + column))
    }
}

/// The cells that share a side with one.
#[inline]
fn beside(cell: usize, columns: usize, rows: usize) -> impl Iterator<Item = usize> {
    let (column, row) = (cell % columns, cell / columns);
    let neighbours = [
        (row + 1 < rows).then(|| cell + columns),
        (row > 0).then(|| cell - columns),
        (column > 0).then(|| cell - 1),
        (column + 1 < columns).then(|| cell + 1),
    ];
    neighbours.into_iter().flatten()
}
