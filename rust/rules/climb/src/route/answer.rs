//! What the solver can say, and how it says it.

use glam::DVec2;

use crate::{CrowTuning, Input, Loss, Round, ShelfId, replay};

/// The unknowns that a sentence names.
const MOST_NAMED: usize = 3;

/// Whether a round can be won.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// It can, like this.
    Winnable(Box<Route>),
    /// No input wins it.
    Unreachable {
        /// The highest shelf that the search stood on.
        highest: Option<ShelfId>,
        /// Why not.
        proof: Proof,
    },
    /// The search failed, and nothing shows that a player must.
    NoRouteFound {
        /// The highest shelf that the search stood on.
        highest: Option<ShelfId>,
        /// What stopped it there.
        obstacle: Obstacle,
    },
    /// A search for a point, or one on terrain, did not get there.
    FellShort {
        /// The nearest to it that the crow stood.
        nearest: DVec2,
        /// What stopped it.
        obstacle: Obstacle,
        /// No input gets there: it is walled off, or higher than any hop from any ground.
        is_proved: bool,
    },
    /// The search did not get there, but something that it cannot foresee might take the crow.
    Unknown {
        /// The nearest to it that the crow stood.
        nearest: DVec2,
        /// The id and the name of each such thing.
        depends_on: Vec<(u64, String)>,
    },
}

/// A way to win.
#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    /// One byte for each step, as in [`replay`](crate::replay).
    pub replay: Vec<u8>,
    /// The feet at the start and after each step.
    pub path: Vec<DVec2>,
    /// The shelves stood on or hung from, in order.
    pub shelves: Vec<ShelfId>,
    /// The least hunger at any step.
    pub lowest_hunger: f64,
    /// The round after the last step.
    pub end: Round,
    /// The id and the name of each unknown that may spoil it: what may move, and the triggers that it goes through.
    pub depends_on: Vec<(u64, String)>,
}

impl Route {
    /// What a replay does, from the round `end` on.
    pub(super) fn played(mut end: Round, bytes: Vec<u8>, mut step: impl FnMut(&mut Round, Input)) -> Box<Self> {
        let (mut path, mut lowest_hunger) = (vec![end.crow().position], end.hunger());
        path.reserve_exact(bytes.len());
        let mut shelves = Vec::from_iter(end.crow().ledge());
        for input in bytes.iter().copied().filter_map(replay::decode) {
            step(&mut end, input);
            path.push(end.crow().position);
            lowest_hunger = lowest_hunger.min(end.hunger());
            shelves.extend(end.crow().ledge().filter(|id| shelves.last() != Some(id)));
        }
        Box::new(Route { replay: bytes, path, shelves, lowest_hunger, end, depends_on: Vec::new() })
    }

    /// The seconds left before dawn at the roost, if there is a dawn.
    pub fn time_to_spare(&self, tuning: &CrowTuning) -> Option<f64> {
        (tuning.dawn_time > 0.0).then(|| (tuning.dawn_time - self.end.time()).max(0.0))
    }
}

/// Why no input wins.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Proof {
    /// The round is over.
    Lost(Loss),
    /// The cliff has no roost.
    NoRoost,
    /// No chain of flights ends on a roost.
    Gap {
        /// The highest shelf that one might end on.
        from: Option<ShelfId>,
        /// The nearest shelf above that, or else a roost.
        to: ShelfId,
    },
    /// The fewest hops that could reach a roost cost more than there is to eat.
    Hunger {
        /// How many hops.
        hops: u64,
        /// What they take.
        needed: f64,
        /// What the crow has, and all the food.
        supply: f64,
    },
    /// The fewest hops that could reach a roost take longer than the night.
    Dawn {
        /// In seconds.
        needed: f64,
        /// In seconds.
        left: f64,
    },
}

/// What stopped a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// It gets farther with no hunger.
    Hunger,
    /// It gets farther with no dawn.
    Dawn,
    /// It gets farther if crumbles hold.
    Crumble,
    /// It gets no farther without any of those.
    Gap,
    /// It never stood above the sea.
    Sea,
}

impl Answer {
    /// The answer's name in scripts.
    pub fn verdict(&self) -> &'static str {
        match self {
            Self::Winnable(_) => "winnable",
            Self::Unreachable { .. } | Self::FellShort { is_proved: true, .. } => "unreachable",
            Self::NoRouteFound { .. } | Self::FellShort { .. } => "no_route_found",
            Self::Unknown { .. } => "unknown",
        }
    }

    /// The route, if there is one.
    pub fn route(&self) -> Option<&Route> {
        if let Self::Winnable(route) = self { Some(route) } else { None }
    }

    /// The id and the name of each unknown that could change it.
    pub fn depends_on(&self) -> &[(u64, String)] {
        match self {
            Self::Winnable(route) => &route.depends_on,
            Self::Unknown { depends_on, .. } => depends_on,
            _ => &[],
        }
    }

    /// The highest shelf that a failed search stood on.
    pub fn highest(&self) -> Option<ShelfId> {
        match *self {
            Self::Winnable(_) | Self::FellShort { .. } | Self::Unknown { .. } => None,
            Self::Unreachable { highest, .. } | Self::NoRouteFound { highest, .. } => highest,
        }
    }

    /// What stopped it, as a word for scripts. It is empty for a route.
    pub fn stopped_by(&self) -> &'static str {
        let obstacle = match *self {
            Self::Winnable(_) => return "",
            Self::Unknown { .. } => Obstacle::Gap,
            Self::NoRouteFound { obstacle, .. } | Self::FellShort { obstacle, .. } => obstacle,
            Self::Unreachable { proof, .. } => match proof {
                Proof::NoRoost => return "no_roost",
                Proof::Gap { .. } => Obstacle::Gap,
                Proof::Hunger { .. } | Proof::Lost(Loss::Starved) => Obstacle::Hunger,
                Proof::Dawn { .. } | Proof::Lost(Loss::Late) => Obstacle::Dawn,
                Proof::Lost(Loss::Sea) => Obstacle::Sea,
            },
        };
        match obstacle {
            Obstacle::Hunger => "hunger",
            Obstacle::Dawn => "dawn",
            Obstacle::Crumble => "crumble",
            Obstacle::Gap => "gap",
            Obstacle::Sea => "sea",
        }
    }

    /// What stopped it and what to change, with each shelf called what `name` calls it. It is empty for a route.
    pub fn reason(&self, name: impl Fn(ShelfId) -> String) -> String {
        let place = |shelf: Option<ShelfId>| shelf.map_or_else(|| "where the crow is".to_owned(), &name);
        match *self {
            Self::Winnable(_) => String::new(),
            Self::Unreachable { proof, .. } => match proof {
                Proof::Lost(_) => "The round is already lost. Restart it.".to_owned(),
                Proof::NoRoost => "The cliff has no roost. Set one shelf's kind to Roost.".to_owned(),
                Proof::Gap { from, to } => {
                    format!("No hop gets from {} to {}. Move them closer, or add a shelf.", place(from), name(to))
                }
                Proof::Hunger { hops, needed, supply } => format!(
                    "The roost is at least {hops} {} up, which takes {needed:.0} hunger, and with all the food there \
                     is {supply:.0}. Add food, or lower hop_cost or weak_below.",
                    if hops == 1 { "hop" } else { "hops" }
                ),
                Proof::Dawn { needed, left } => {
                    format!("The hops alone take {needed:.1} s, and the dawn comes in {left:.1} s. Raise dawn_time.")
                }
            },
            Self::FellShort { nearest, obstacle, is_proved } => {
                let why = match obstacle {
                    Obstacle::Hunger => "Hunger stops the crow. Add food, or turn survival off.",
                    Obstacle::Dawn => "The dawn catches the crow. Raise dawn_time, or turn survival off.",
                    Obstacle::Sea => "It is under the sea. Raise sea_y, or turn survival off.",
                    _ if is_proved => "It is walled off, or higher than a hop from any ground in reach.",
                    _ => "No move was found that gets there.",
                };
                format!("{why} The nearest that the crow stands is ({:.0}, {:.0}).", nearest.x, nearest.y)
            }
            Self::Unknown { nearest, ref depends_on } => format!(
                "No move was found that gets there, but the solver cannot foresee {}. The nearest that the crow \
                 stands is ({:.0}, {:.0}).",
                list_of(depends_on.iter().map(|(_, name)| name.as_str()), MOST_NAMED),
                nearest.x,
                nearest.y
            ),
            Self::NoRouteFound { highest, obstacle } => {
                let at = place(highest);
                match obstacle {
                    Obstacle::Hunger => format!("Hunger stops the crow at {at}. Add food on the way there."),
                    Obstacle::Dawn => format!("The dawn catches the crow at {at}. Raise dawn_time."),
                    Obstacle::Crumble => format!("A crumble falls too soon to get past {at}. Raise crumble_delay."),
                    Obstacle::Gap => format!("No move was found that gets past {at}. Move the next shelf closer."),
                    Obstacle::Sea => "The sea takes the crow at once. Stand it on a shelf above sea_y.".to_owned(),
                }
            }
        }
    }
}

/// The first few of some names, and how many more there are.
pub fn list_of<'a>(mut names: impl Iterator<Item = &'a str>, most: usize) -> String {
    let listed = names.by_ref().take(most).collect::<Vec<_>>().join(", ");
    match names.count() {
        0 => listed,
        more => format!("{listed} and {more} more"),
    }
}
