//! What a game gives its player to mislead a stalker with.

use glam::DVec2;

/// How a stone carries.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Throw {
    /// How far it flies over open ground.
    pub range: f64,
    /// How far off its fall is heard.
    pub heard: f64,
}

/// What the player has to hand.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pockets {
    /// A stone, if one is ready.
    pub stone: Option<Throw>,
    /// Whether there is a light to leave burning.
    pub light: bool,
}

/// One use of those.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lure {
    /// Throwing a stone this way, in x and z.
    Stone(DVec2),
    /// Leaving a light where the player stands.
    Light,
}
