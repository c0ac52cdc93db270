//! Finds what lies in a box, in a time that does not grow with the level.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use glam::DVec2;

/// The finest cell, in pixels. Each level's cells are [`GROWTH`] times as wide as the last one's.
const FINEST: f64 = 32.0;
const GROWTH: f64 = 8.0;
const LEVELS: usize = 9;
/// Keeps cell numbers positive, so that a cast rounds them down.
const ORIGIN: f64 = 2_147_483_648.0;

/// A box with level sides.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    /// Its top left corner.
    pub min: DVec2,
    /// Its bottom right corner.
    pub max: DVec2,
}

impl Bounds {
    /// The least box that holds these points. With none it meets nothing.
    pub fn around(points: impl IntoIterator<Item = DVec2>) -> Self {
        let none = Self { min: DVec2::INFINITY, max: DVec2::NEG_INFINITY };
        points.into_iter().fold(none, |all, point| Self { min: all.min.min(point), max: all.max.max(point) })
    }

    /// The same box, wider by `margin` on every side.
    pub fn grown(self, margin: f64) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// Where the feet of an upright box of this size are while it touches this one.
    pub(crate) fn for_feet(self, size: DVec2) -> Self {
        let half = DVec2::X * size.x / 2.0;
        Self { min: self.min - half, max: self.max + half.with_y(size.y) }
    }

    pub(crate) fn corners(self) -> [DVec2; 4] {
        [self.min, self.min.with_x(self.max.x), self.max, self.max.with_x(self.min.x)]
    }

    #[inline]
    pub(crate) fn holds(&self, point: DVec2) -> bool {
        self.meets(&Self { min: point, max: point })
    }

    /// Whether the two overlap or touch.
    #[inline]
    pub fn meets(&self, other: &Self) -> bool {
        self.min.x <= other.max.x && other.min.x <= self.max.x && self.min.y <= other.max.y && other.min.y <= self.max.y
    }
}

/// A map whose keys are the numbers of cells. Its order is the same in every run.
pub type CellMap<K, V> = HashMap<K, V, BuildHasherDefault<CellHasher>>;

/// One multiplication, because a step looks up several cells.
#[derive(Default)]
pub struct CellHasher(u64);

impl Hasher for CellHasher {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u32(byte.into()));
    }

    #[inline]
    fn write_u32(&mut self, number: u32) {
        self.0 = (self.0.rotate_left(26) ^ u64::from(number)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0 ^ self.0 >> 32
    }
}

type Cells<T> = CellMap<(u32, u32), Vec<(Bounds, T)>>;

/// Each thing is listed in the few cells that it covers, at the level that suits its size.
#[derive(Clone, Debug)]
pub(super) struct Grid<T>([Cells<T>; LEVELS]);

impl<T> Default for Grid<T> {
    fn default() -> Self {
        Self(Default::default())
    }
}

impl<T: Copy + PartialEq> Grid<T> {
    pub fn insert(&mut self, bounds: Bounds, thing: T) {
        let (level, cells) = home(bounds);
        cells.for_each(|cell| self.0[level].entry(cell).or_default().push((bounds, thing)));
    }

    pub fn remove(&mut self, bounds: Bounds, thing: T) {
        let (level, cells) = home(bounds);
        cells.for_each(|cell| self.sweep(level, cell, |other| other == thing));
    }

    /// Takes out many things, which were listed by these bounds. It goes through each cell once, however crowded.
    pub fn remove_all(&mut self, bounds: impl Iterator<Item = Bounds>, is_gone: impl Fn(T) -> bool) {
        let mut swept = CellMap::default();
        for (level, cells) in bounds.map(home) {
            for cell in cells.filter(|&cell| swept.insert((level as u32, cell), ()).is_none()) {
                self.sweep(level, cell, &is_gone);
            }
        }
    }

    fn sweep(&mut self, level: usize, cell: (u32, u32), is_gone: impl Fn(T) -> bool) {
        let listed = self.0[level].entry(cell).or_default();
        listed.retain(|entry| !is_gone(entry.1));
        if listed.is_empty() {
            self.0[level].remove(&cell);
        }
    }

    /// Lists a thing by other bounds. With none it is not listed.
    pub fn shift(&mut self, from: Option<Bounds>, to: Option<Bounds>, thing: T) {
        if let Some((from, to)) = from.zip(to) {
            let ((level, cells), (next_level, next_cells)) = (home(from), home(to));
            if level == next_level && cells.clone().eq(next_cells) {
                for cell in cells {
                    let listed = self.0[level].get_mut(&cell).into_iter().flatten();
                    listed.filter(|entry| entry.1 == thing).for_each(|entry| entry.0 = to);
                }
                return;
            }
        }
        from.inspect(|&bounds| self.remove(bounds, thing));
        to.inspect(|&bounds| self.insert(bounds, thing));
    }

    /// Visits all that overlaps `area`, in no order, and some of it more than once.
    #[inline]
    pub fn visit(&self, area: Bounds, mut visit: impl FnMut(T)) {
        let mut look = |listed: &Vec<(Bounds, T)>| {
            listed.iter().filter(|entry| entry.0.meets(&area)).for_each(|entry| visit(entry.1));
        };
        let mut scale = 1.0 / FINEST;
        for cells in &self.0 {
            if !cells.is_empty() {
                let ((left, top), (right, bottom)) = (cell(area.min * scale), cell(area.max * scale));
                let span = |from: u32, to: u32| u64::from(to.saturating_sub(from)) + 1;
                if span(left, right).saturating_mul(span(top, bottom)) > cells.len() as u64 {
                    cells.values().for_each(&mut look);
                } else {
                    for y in top..=bottom {
                        (left..=right).filter_map(|x| cells.get(&(x, y))).for_each(&mut look);
                    }
                }
            }
            scale /= GROWTH;
        }
    }
}

#[inline]
fn cell(point: DVec2) -> (u32, u32) {
    ((point.x + ORIGIN) as u32, (point.y + ORIGIN) as u32)
}

fn home(bounds: Bounds) -> (usize, impl Iterator<Item = (u32, u32)> + Clone) {
    let (mut level, mut size) = (0, FINEST);
    while level + 1 < LEVELS && (bounds.max - bounds.min).max_element() > 4.0 * size {
        (level, size) = (level + 1, size * GROWTH);
    }
    // A tile that ends where a cell does is not listed in the next.
    let ((left, top), (right, bottom)) = (cell(bounds.min / size), cell((bounds.max - 1e-4) / size));
    (level, (top..=bottom.max(top)).flat_map(move |y| (left..=right.max(left)).map(move |x| (x, y))))
}
