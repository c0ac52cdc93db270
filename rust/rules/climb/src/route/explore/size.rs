//! The levels that are too large to search.

use glam::DVec2;
use tuning::STEP;

use super::pilot::patch_size;
use crate::terrain::CellMap;
use crate::{Cliff, CrowTuning};

/// The most colliders that a level may have. A tile is usually one.
const MOST_COLLIDERS: usize = 500_000;
/// The most patches that its shelves and colliders may span, side by side. A search lists them all.
const MOST_PATCHES: f64 = 5e6;
/// The most colliders in a box the size of the crow's reach. Each step there looks at them all.
const MOST_CROWDED: usize = 5_000;

/// Why a level is not searched.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TooLarge {
    /// It has this many colliders.
    Colliders(usize),
    /// Its shelves and colliders are too wide for the crow.
    Width {
        /// Side by side, in pixels.
        total: f64,
        /// The most that they may be.
        most: f64,
    },
    /// Its colliders are too small for the crow, about this point.
    Crowded(DVec2),
}

impl std::fmt::Display for TooLarge {
    fn fmt(&self, to: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Colliders(count) => {
                write!(to, "the level has {count} colliders, and the solver takes up to {MOST_COLLIDERS}")
            }
            Self::Width { total, most } => write!(
                to,
                "the level's shelves and colliders are {total:.0} px wide in all, and for this crow the solver takes up \
                 to {most:.0}"
            ),
            Self::Crowded(DVec2 { x, y }) => write!(
                to,
                "the level has more colliders within the crow's reach at ({x:.0}, {y:.0}) than the {MOST_CROWDED} that \
                 the solver takes"
            ),
        }
    }
}

/// Whether a level is small enough to search for this crow.
pub fn check_size(tuning: &CrowTuning, cliff: &Cliff) -> Result<(), TooLarge> {
    if cliff.terrain().len() > MOST_COLLIDERS {
        return Err(TooLarge::Colliders(cliff.terrain().len()));
    }
    let boxes = || cliff.terrain().solids(tuning.switches.collision_mask).map(|solid| solid.bounds);
    let widths = cliff.shelves().map(|(_, shelf)| shelf.width).chain(boxes().map(|it| it.max.x - it.min.x));
    let (total, most) = (widths.sum(), MOST_PATCHES * patch_size(tuning).x);
    if total > most {
        return Err(TooLarge::Width { total, most });
    }
    let across = tuning.crow_width + tuning.lip_reach + tuning.sidle_speed * STEP;
    let (reach, mut counts) =
        (DVec2::new(across, tuning.crow_height + tuning.lip_grace), CellMap::<_, usize>::default());
    for middle in boxes().map(|it| it.min.midpoint(it.max)) {
        let cell = (middle / reach).floor();
        let count = counts.entry((cell.x as i32, cell.y as i32)).or_default();
        *count += 1;
        if *count > MOST_CROWDED {
            return Err(TooLarge::Crowded(middle));
        }
    }
    Ok(())
}
