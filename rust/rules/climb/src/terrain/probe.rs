//! What the terrain does to a box of the crow's size: where it fits, how far it gets and what it stands on.

use glam::DVec2;

use super::grid::Bounds;
use super::solid::{SKIN, Solid, is_walkable};
use super::store::{BodyId, Terrain};

/// The faces that one move may slide along.
const MOST_SLIDES: usize = 6;
/// The colliders in a row that a buried box is lifted through at one try.
const DEEPEST_BURIAL: usize = 512;

/// Where a box was stopped.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hit {
    pub feet: DVec2,
    pub normal: DVec2,
    pub body: BodyId,
}

/// An upright box whose origin is the middle of its base.
#[derive(Clone, Copy)]
pub(crate) struct Probe<'a> {
    pub terrain: &'a Terrain,
    pub size: DVec2,
    pub mask: u32,
    /// A body that does not stop it.
    pub except: Option<BodyId>,
}

impl<'a> Probe<'a> {
    /// The highest step that it walks up or down.
    pub fn step_height(&self) -> f64 {
        self.size.y / 5.0
    }

    /// How much of a corner it may clip and be nudged round.
    pub fn corner_width(&self) -> f64 {
        self.size.x / 4.0
    }

    /// What goes farther than this in one step has jumped, and has no speed.
    pub fn longest_move(&self) -> f64 {
        2.0 * self.size.max_element()
    }

    pub fn except(self, body: BodyId) -> Self {
        Self { except: Some(body), ..self }
    }

    /// All that the box covers on its way.
    #[inline]
    pub fn swept(&self, from: DVec2, to: DVec2) -> Bounds {
        let half = self.size.x / 2.0;
        Bounds { min: from.min(to) - self.size.with_x(half), max: from.max(to) + DVec2::X * half }
    }

    #[inline]
    pub fn visit(&self, area: Bounds, mut visit: impl FnMut(BodyId, &'a Solid)) {
        self.terrain.visit(area, self.mask, |body, solid| {
            if self.except != Some(body) {
                visit(body, solid);
            }
        });
    }

    /// The first thing in the way. Of two that are met at once, it is the more level.
    #[inline]
    pub fn cast(&self, from: DVec2, to: DVec2) -> Option<Hit> {
        self.cast_among(from, to, |_| true)
    }

    #[inline]
    pub fn cast_among(&self, from: DVec2, to: DVec2, counts: impl Fn(BodyId) -> bool) -> Option<Hit> {
        // The first to be entered, not touched: pressed to a wall, the box also touches the top of each of its tiles.
        let mut first: Option<(f64, Hit)> = None;
        self.visit(self.swept(from, to), |body, solid| {
            if let Some((enters, touches, normal)) = solid.cast(self.size, from, to - from).filter(|_| counts(body))
                && first.is_none_or(|(least, hit)| (enters, normal.y, normal.x) < (least, hit.normal.y, hit.normal.x))
            {
                first = Some((enters, Hit { feet: from + (to - from) * touches, normal, body }));
            }
        });
        first.map(|(_, hit)| hit)
    }

    /// How far it gets in a straight line.
    pub fn reach(&self, from: DVec2, to: DVec2) -> DVec2 {
        self.cast(from, to).map_or(to, |hit| hit.feet)
    }

    /// Whether it gets there by going across, and then up or down.
    pub fn has_way(&self, from: DVec2, to: DVec2) -> bool {
        let turn = from.with_x(to.x);
        self.cast(from, turn).is_none() && self.cast(turn, to).is_none()
    }

    /// Whether it is clear of all but one-way colliders.
    pub fn fits(&self, feet: DVec2) -> bool {
        self.deepest(feet).is_none()
    }

    /// Whether it is in any collider, one-way or not.
    pub fn overlaps(&self, feet: DVec2) -> bool {
        let mut found = false;
        self.visit(self.swept(feet, feet), |_, solid| found |= solid.depth(self.size, feet).0 > 2.0 * SKIN);
        found
    }

    /// The ground within `depth` below. A box that is wedged between steep faces stands too.
    pub fn footing(&self, feet: DVec2, depth: f64) -> Option<Hit> {
        self.cast(feet, feet + DVec2::Y * (depth + 3.0 * SKIN)).filter(|hit| self.holds(hit))
    }

    /// Whether a box that has come down on something stays there.
    fn holds(&self, hit: &Hit) -> bool {
        let downhill = hit.normal.perp() * hit.normal.x.signum();
        is_walkable(hit.normal) || (hit.normal.y < 0.0 && self.cast(hit.feet, hit.feet + downhill * 0.5).is_some())
    }

    /// Walks to `x`, up slopes and steps, until a wall stops it. It may end in the air.
    pub fn stride(&self, mut feet: DVec2, x: f64) -> DVec2 {
        let mut to = feet.with_x(x);
        for _ in 0..MOST_SLIDES {
            let Some(hit) = self.cast(feet, to) else { return to };
            feet = hit.feet;
            if is_walkable(hit.normal) {
                to.y = feet.y - (x - feet.x) * hit.normal.x / hit.normal.y;
            } else if let Some(step) = self.step_up(feet, x) {
                (feet, to.y) = (step.feet, step.feet.y);
            } else {
                break;
            }
        }
        feet
    }

    /// The top of a low step that is in the way to `x`.
    pub fn step_up(&self, feet: DVec2, x: f64) -> Option<Hit> {
        let raised = self.reach(feet, feet - DVec2::Y * self.step_height());
        let across = self.reach(raised, raised.with_x(x));
        let top = self.cast(across, across.with_y(feet.y + 3.0 * SKIN))?;
        ((across.x - feet.x).abs() > 3.0 * SKIN && is_walkable(top.normal)).then_some(top)
    }

    /// The nearest place where a box that is inside something fits, with nothing else in between if there is such a
    /// place. There is none for a box that fits where it is.
    pub fn way_out(&self, feet: DVec2) -> Option<DVec2> {
        let (_, normal) = self.deepest(feet)?;
        let exits = [DVec2::NEG_Y, DVec2::NEG_X, DVec2::X, DVec2::Y, normal].map(|way| {
            let exit = self.emerge(feet, way, f64::INFINITY);
            (!self.fits(exit), self.cast(feet, exit).is_some(), exit.distance(feet), exit)
        });
        let best = exits.into_iter().min_by(|a, b| (a.0, a.1).cmp(&(b.0, b.1)).then(a.2.total_cmp(&b.2)));
        best.map(|(.., exit)| exit)
    }

    /// The nearest x within `most` at which a box that is inside something fits.
    pub fn way_across(&self, feet: DVec2, most: f64) -> Option<f64> {
        let exits = [DVec2::NEG_X, DVec2::X].into_iter().map(|way| self.emerge(feet, way, most).x);
        exits.filter(|&x| x != feet.x).find(|x| (x - feet.x).abs() <= most)
    }

    /// Goes one way until it is clear, or has gone farther than `most`.
    fn emerge(&self, from: DVec2, way: DVec2, most: f64) -> DVec2 {
        let mut feet = from;
        for _ in 0..DEEPEST_BURIAL {
            let mut farthest = 0.0_f64;
            self.visit(self.swept(feet, feet), |_, solid| {
                if solid.one_way.is_none() && solid.depth(self.size, feet).0 > SKIN {
                    let ahead = solid.faces(self.size).filter(|(normal, _)| normal.dot(way) > 1e-9);
                    let exits = ahead.map(|(normal, at)| (at - normal.dot(feet)) / normal.dot(way));
                    farthest = farthest.max(exits.fold(f64::MAX, f64::min));
                }
            });
            if farthest == 0.0 || feet.distance(from) > most {
                break;
            }
            feet += way * farthest;
        }
        feet
    }

    fn deepest(&self, feet: DVec2) -> Option<(f64, DVec2)> {
        let mut deepest: Option<(f64, DVec2)> = None;
        self.visit(self.swept(feet, feet), |_, solid| {
            let (depth, normal) = solid.depth(self.size, feet);
            if solid.one_way.is_none() && depth > deepest.map_or(2.0 * SKIN, |(most, _)| most) {
                deepest = Some((depth, normal));
            }
        });
        deepest
    }
}
