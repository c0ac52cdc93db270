//! A replay that drives a crow in place of its player.
//!
//! The engine moves a lift a frame early or late, and that would be enough to spoil a replay. So while one plays, the
//! rules' copy of each lift goes by the same timetable as in the search, for as long as the node keeps close to that.

use std::collections::VecDeque;

use climb::terrain::Lift;
use climb::{Input, Phase, replay};

use super::cliff_runtime::CliffRuntime;

/// The steps by which a lift may be off its timetable.
pub const LIFT_SLACK: i64 = 10;

#[derive(Default)]
pub struct Playback {
    /// What is still to play, while a replay is on.
    rest: Option<VecDeque<Input>>,
    last: Input,
    lifts: Vec<Lift>,
    played: i64,
}

impl Playback {
    pub fn new(bytes: &[u8], lifts: Vec<Lift>) -> Result<Self, String> {
        let read = |(index, &byte): (usize, &u8)| {
            replay::decode(byte)
                .ok_or_else(|| format!("this is no replay: byte {index} is {byte}, and the most is 127"))
        };
        let rest = Some(bytes.iter().enumerate().map(read).collect::<Result<_, _>>()?);
        Ok(Self { rest, lifts, ..Self::default() })
    }

    /// Takes the lifts that are on time for a tick of so many steps, and gives back the rest.
    #[inline]
    pub fn hold_lifts(&mut self, cliff: &mut CliffRuntime, steps: u32) {
        if !self.lifts.is_empty() {
            let (is_on, played, slack) = (self.is_on(), self.played, LIFT_SLACK * i64::from(steps.max(1)));
            cliff.lend_lifts(&mut self.lifts, |lift, pose| is_on && lift.cycle.passes(pose, played, slack));
        }
    }

    pub fn is_on(&self) -> bool {
        self.rest.is_some()
    }

    /// The input for one step. The player keeps the menu button, and a pause uses up none of the replay.
    #[inline]
    pub fn steer(&mut self, player: Input, phase: Phase, cliff: &mut CliffRuntime) -> Input {
        let Some(rest) = &mut self.rest else { return player };
        if phase != Phase::Climb || player.menu {
            return Input { direction: self.last.direction, menu: player.menu, ..Input::default() };
        }
        self.played += 1;
        if !self.lifts.is_empty() {
            cliff.run_lifts(&self.lifts, self.played);
        }
        self.last = rest.pop_front().unwrap_or_default();
        self.last
    }

    /// Turns itself off if it has run out or the round is over, and says whether it just did.
    #[inline]
    pub fn finish(&mut self, phase: Phase) -> bool {
        self.rest.take_if(|rest| rest.is_empty() || matches!(phase, Phase::Won | Phase::Lost(_))).is_some()
    }
}
