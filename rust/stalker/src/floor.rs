//! A copy of a navigation mesh that answers one question: is the straight walk clear? Most walks
//! are, and this costs a small part of a search for a route.

use std::collections::HashMap;
use std::ops::Range;

use glam::{DVec2, DVec3, UVec2, Vec3Swizzles};

/// A point this far above or below a polygon stands on it. Floors are at least twice this apart.
const SAME_FLOOR: f64 = 0.75;
/// Single-precision corners agree to about this.
const ROUNDING: f64 = 1e-4;

#[derive(Clone, Debug)]
struct Edge {
    start: DVec3,
    /// A level unit vector that points out of its polygon.
    outward: DVec2,
    beyond: Option<usize>,
}

impl Edge {
    fn clearance(&self, point: DVec2) -> f64 {
        self.outward.dot(self.start.xz() - point)
    }
}

/// Convex polygons that meet along whole edges.
#[derive(Clone, Debug, Default)]
pub struct Floor {
    edges: Vec<Edge>,
    polygons: Vec<Range<usize>>,
    grid: Grid,
}

impl Floor {
    /// Takes each polygon's corners, in either order. One that is not convex is left out.
    pub fn new(polygons: impl IntoIterator<Item = Vec<DVec3>>) -> Self {
        let mut floor = Self::default();
        let mut unmatched = HashMap::new();
        for corners in polygons {
            let sides = || corners.iter().copied().zip(corners.iter().copied().cycle().skip(1));
            let winding = sides().map(|(start, end)| end.xz().perp_dot(start.xz())).sum::<f64>().signum();
            let edge = |(start, end): (DVec3, DVec3)| {
                Some(Edge { start, outward: (end - start).xz().perp().try_normalize()? * winding, beyond: None })
            };
            let convex = |edges: &Vec<Edge>| edges.len() > 2 && corners.iter().all(|corner| holds(edges, corner.xz()));
            let Some(edges) = sides().map(edge).collect::<Option<Vec<_>>>().filter(convex) else { continue };

            let (polygon, first) = (floor.polygons.len(), floor.edges.len());
            floor.edges.extend(edges);
            floor.polygons.push(first..floor.edges.len());
            for (index, (start, end)) in (first..).zip(sides()) {
                let mut key = [start, end].map(|corner| corner.to_array().map(f64::to_bits));
                key.sort_unstable();
                if let Some((other, twin)) = unmatched.insert(key, (polygon, index)) {
                    floor.edges[index].beyond = Some(other);
                    floor.edges[twin].beyond = Some(polygon);
                }
            }
        }
        floor.grid = Grid::new((0..floor.polygons.len()).map(|polygon| bounds(floor.edges_of(polygon))).collect());
        floor
    }

    /// Fills `path` with the straight walk from `from` to `to`, with a corner wherever the slope
    /// changes. Returns false if any of the walk is off this floor.
    pub fn straight(&self, from: DVec3, to: DVec3, path: &mut Vec<DVec3>) -> bool {
        let standing = |&polygon: &usize| Some((polygon, self.underfoot(polygon, from)?));
        let Some((mut polygon, start)) = self.grid.at(from.xz()).iter().find_map(standing) else { return false };
        let way = (to - from).xz();
        path.clear();
        path.push(start);
        for _ in 0..self.polygons.len() {
            let edges = self.edges_of(polygon);
            if holds(edges, to.xz()) {
                return self.underfoot(polygon, to).map(|end| extend(path, end)).is_some();
            }
            let ahead = edges.iter().enumerate().filter(|(_, edge)| edge.outward.dot(way) > 0.0);
            let exits = ahead.map(|(index, edge)| (edge.clearance(from.xz()) / edge.outward.dot(way), index));
            let Some((share, index)) = exits.min_by(|a, b| a.0.total_cmp(&b.0)) else { return false };
            let (start, end) = (edges[index].start, edges[(index + 1) % edges.len()].start);
            let along =
                (from.xz() + way * share - start.xz()).dot((end - start).xz()) / (end - start).xz().length_squared();
            // Two edges in one line tie for the exit, and the walk may cross the other one.
            let Some(beyond) = edges[index].beyond.filter(|_| (0.0..=1.0).contains(&along)) else { return false };
            extend(path, start.lerp(end, along));
            polygon = beyond;
        }
        false
    }

    fn edges_of(&self, polygon: usize) -> &[Edge] {
        &self.edges[self.polygons[polygon].clone()]
    }

    /// Where someone at `point` stands on a polygon, if they do.
    fn underfoot(&self, polygon: usize, point: DVec3) -> Option<DVec3> {
        let edges = Some(self.edges_of(polygon)).filter(|edges| holds(edges, point.xz()))?;
        let (hub, offset) = (edges[0].start, (point - edges[0].start).xz());
        let height = edges[1..].windows(2).find_map(|pair| {
            let (left, right) = (pair[0].start - hub, pair[1].start - hub);
            let area = left.xz().perp_dot(right.xz());
            let shares = DVec2::new(offset.perp_dot(right.xz()), left.xz().perp_dot(offset)) / area;
            (shares.is_finite() && shares.min_element() >= -ROUNDING)
                .then(|| hub.y + shares.dot((left.y, right.y).into()))
        })?;
        ((height - point.y).abs() <= SAME_FLOOR).then_some(point.with_y(height))
    }
}

fn holds(edges: &[Edge], point: DVec2) -> bool {
    edges.iter().all(|edge| edge.clearance(point) >= -ROUNDING)
}

fn bounds(edges: &[Edge]) -> [DVec2; 2] {
    let widen = |[least, most]: [DVec2; 2], edge: &Edge| [least.min(edge.start.xz()), most.max(edge.start.xz())];
    edges.iter().fold([DVec2::MAX, DVec2::MIN], widen)
}

/// Adds a corner, in place of the last if that lies on the way to it.
fn extend(path: &mut Vec<DVec3>, corner: DVec3) {
    if let [.., before, last] = path[..]
        && (last - before).cross(corner - before).length_squared() <= ROUNDING * corner.distance_squared(before)
    {
        path.pop();
    }
    path.push(corner);
}

/// Which polygons may lie under a point.
#[derive(Clone, Debug, Default)]
struct Grid {
    origin: DVec2,
    cells_a_metre: DVec2,
    side: u32,
    cells: Vec<Vec<usize>>,
}

impl Grid {
    /// A long, thin polygon is listed in every cell of its bounds, so the cells are kept few.
    const MOST_CELLS_A_SIDE: u32 = 64;

    fn new(bounds: Vec<[DVec2; 2]>) -> Self {
        let origin = bounds.iter().fold(DVec2::MAX, |least, bounds| least.min(bounds[0]));
        let end = bounds.iter().fold(DVec2::MIN, |most, bounds| most.max(bounds[1]));
        let side = (bounds.len() as u32).isqrt().clamp(1, Self::MOST_CELLS_A_SIDE);
        let cells = vec![Vec::new(); (side * side) as usize];
        let mut grid = Self { origin, cells_a_metre: f64::from(side) / (end - origin), side, cells };
        for (polygon, corners) in bounds.into_iter().enumerate() {
            let [least, most] = corners.map(|corner| grid.cell(corner));
            for (x, y) in (least.y..=most.y).flat_map(|y| (least.x..=most.x).map(move |x| (x, y))) {
                grid.cells[(y * side + x) as usize].push(polygon);
            }
        }
        grid
    }

    fn cell(&self, point: DVec2) -> UVec2 {
        ((point - self.origin) * self.cells_a_metre).as_uvec2().min(UVec2::splat(self.side.saturating_sub(1)))
    }

    fn at(&self, point: DVec2) -> &[usize] {
        let cell = self.cell(point);
        self.cells.get((cell.y * self.side + cell.x) as usize).map_or(&[], Vec::as_slice)
    }
}
