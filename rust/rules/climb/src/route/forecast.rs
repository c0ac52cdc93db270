//! What a level will do while a crow plays it, and what it might.

use crate::terrain::{BodyId, Collider, Cycle, Lift};

/// A place for the crow to get to: the shapes of an area, or one that is a single point.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Target {
    /// With a cycle they are in its coordinates.
    pub shapes: Vec<Collider>,
    /// How it moves, if it does.
    pub cycle: Option<Cycle>,
}

impl From<Collider> for Target {
    fn from(shape: Collider) -> Self {
        Self { shapes: vec![shape], cycle: None }
    }
}

/// Something that a game's own scripts may work.
#[derive(Clone, Debug, PartialEq)]
pub struct Unknown {
    /// What the caller knows it by.
    pub id: u64,
    /// What a message calls it.
    pub name: String,
    /// What it might do.
    pub kind: UnknownKind,
}

impl Unknown {
    pub(super) fn label(&self) -> (u64, String) {
        (self.id, self.name.clone())
    }
}

/// The ways in which a level may do what the solver cannot foresee.
#[derive(Clone, Debug, PartialEq)]
pub enum UnknownKind {
    /// A body that may move or go, but has not been seen to. A route may use it where it is.
    MayMove(BodyId),
    /// A body that will not stay where it is. No route touches it.
    Moves(BodyId),
    /// A shelf that may move. A route may use it where it is.
    Shelf,
    /// An area that may do anything once the crow is in it, as a spring or a portal does.
    Trigger(Target),
}

/// All that the solver is told of a level besides its layout.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Forecast {
    /// The bodies whose motion is known.
    pub lifts: Vec<Lift>,
    /// What may undo a proof.
    pub unknowns: Vec<Unknown>,
}

impl Forecast {
    /// For a level in which nothing moves or acts.
    pub const STILL: &'static Self = &Self { lifts: Vec::new(), unknowns: Vec::new() };

    /// The areas among the unknowns.
    pub(super) fn triggers(&self) -> impl Iterator<Item = (&Unknown, &Target)> {
        self.unknowns.iter().filter_map(|unknown| match &unknown.kind {
            UnknownKind::Trigger(area) => Some((unknown, area)),
            _ => None,
        })
    }

    /// The rest of them, each with its body unless it is a shelf.
    pub(super) fn movers(&self) -> impl Iterator<Item = (&Unknown, Option<BodyId>)> {
        self.unknowns.iter().filter_map(|unknown| match unknown.kind {
            UnknownKind::MayMove(body) | UnknownKind::Moves(body) => Some((unknown, Some(body))),
            UnknownKind::Shelf => Some((unknown, None)),
            UnknownKind::Trigger(_) => None,
        })
    }
}
