//! The methods of `CrowController` that ask the solver, and play what it finds.

use godot::global::Error;
use godot::prelude::*;

use super::crow_controller::CrowController;
use crate::bridge::{RuntimeNode, accept, tuning_file};
use crate::climb::state::crow_runtime::CrowRuntime;
use crate::climb::state::searches::Question;

#[godot_api(secondary)]
impl CrowController {
    /// Searches for a way to the roost from where the round stands, playing every move by the real rules.
    ///
    /// `verdict` is `winnable`, `unreachable` (a bound proves it), `no_route_found` or `unknown`, and `winnable` is true
    /// for the first. `depends_on` lists the nodes that scripts may work, and that could change the answer.
    ///
    /// A route comes with its `replay`, its `path` in the cliff's coordinates, the `time` and `hunger` at the roost,
    /// `time_to_spare` and `lowest_hunger`. The others come with `highest_shelf`, a sentence in `reason`, and
    /// `stopped_by`: `gap`, `hunger`, `dawn`, `crumble`, `sea` or `no_roost`.
    #[func]
    fn solve(&self) -> VarDictionary {
        self.put_question(None, |question| question.answer()).unwrap_or_default()
    }

    /// Like [method solve], for a global point, which is reached when the crow's body covers it. With no route,
    /// `nearest` is the nearest to it that the crow stood.
    #[func]
    fn solve_to(&self, point: Vector2) -> VarDictionary {
        self.put_question(Some(point), |question| question.answer()).unwrap_or_default()
    }

    /// Starts [method solve] on a thread, in place of any search that is running. Await [signal solved], and then read
    /// [member solution]. After an error there is no signal.
    #[func]
    fn start_solve(&mut self) -> Error {
        self.start_search(None)
    }

    /// Like [method start_solve], for [method solve_to].
    #[func]
    fn start_solve_to(&mut self, point: Vector2) -> Error {
        self.start_search(Some(point))
    }

    /// Drives the crow from a replay, one byte a step, starting from where the round stands. Until that ends, only
    /// `crow_menu` is heard. [method restart] stops it.
    #[func]
    pub fn play_replay(&mut self, replay: PackedByteArray) {
        self.change(|crow, node| crow.play_replay(node, replay.as_slice()));
    }

    /// Hands the crow back to its player.
    #[func]
    pub fn stop_replay(&mut self) {
        self.change(|crow, _| crow.stop_replay());
    }
}

impl CrowController {
    fn put_question<R>(&self, point: Option<Vector2>, put: impl FnOnce(Question) -> R) -> Option<R> {
        tuning_file::whole_tuning(self)?;
        let asked = self.ask(|crow: &mut CrowRuntime, node| {
            crow.follow_level(node);
            Some(Question::new(node, (crow.cliff(), crow.in_play(), crow.round()), point).map(put))
        });
        accept(&self.base(), asked?)
    }

    fn start_search(&mut self, point: Option<Vector2>) -> Error {
        let Some(job) = self.put_question(point, |question| question.start()) else {
            return Error::ERR_INVALID_PARAMETER;
        };
        self.change(|crow, _| crow.background().replace(job));
        self.base_mut().set_process_internal(true);
        Error::OK
    }
}
