//! What a script asks the solver, and the dictionary that it gets back.

use climb::route::{self, Answer, Forecast, Solver};
use climb::{CrowTuning, Round};
use glam::DVec2;
use godot::classes::CharacterBody2D;
use godot::prelude::*;

use super::cliff_runtime::{CliffHandle, CliffRuntime};
use super::forecaster::Forecaster;
use super::job::Job;
use crate::bridge::node_with_id;
use crate::bridge::vectors::{to_engine, to_rules};
use crate::climb::queries::cliff_transform::inverse;

/// One crow's round, and the point that it is to get to, or with none the roost.
pub struct Question<'a> {
    cliff: &'a CliffHandle,
    tuning: &'a CrowTuning,
    start: &'a Round,
    forecast: Forecast,
    point: Option<DVec2>,
}

impl<'a> Question<'a> {
    /// The point is a global one.
    pub fn new(
        node: &Gd<CharacterBody2D>,
        (cliff, tuning, start): (&'a CliffHandle, &'a CrowTuning, &'a Round),
        point: Option<Vector2>,
    ) -> Result<Self, String> {
        route::check_size(tuning, cliff.runtime.borrow_mut().layout()).map_err(|large| large.to_string())?;
        let on_cliff = |point: Vector2| {
            if !node.is_inside_tree() {
                return Err("it must be in the tree to solve for a point".to_owned());
            }
            let space = cliff.space(node).map(|space| space.get_global_transform()).unwrap_or_default();
            let placed = inverse(space).map(|to_cliff| to_cliff * point).filter(|placed| placed.length() <= 1e9);
            placed.map(to_rules).ok_or_else(|| format!("the solver needs a finite point within 1e9 px, not {point}"))
        };
        let point = point.map(on_cliff).transpose()?;
        let forecast = Forecaster::new(node, cliff).map(|it| it.of_level()).unwrap_or_default();
        Ok(Self { cliff, tuning, start, forecast, point })
    }

    pub fn answer(&self) -> VarDictionary {
        let mut cliff = self.cliff.runtime.borrow_mut();
        let solver = Solver { forecast: &self.forecast, ..Solver::new(self.tuning, cliff.layout(), self.start) };
        let answer = ask(solver, self.point);
        report(&answer, self.tuning, &cliff)
    }

    pub fn start(self) -> Job<Answer> {
        let (cliff, point) = (self.cliff.runtime.borrow_mut().layout().clone(), self.point);
        let (tuning, start, forecast) = (self.tuning.clone(), self.start.clone(), self.forecast);
        Job::start(move |wanted| {
            ask(Solver { tuning: &tuning, cliff: &cliff, forecast: &forecast, start: &start, wanted }, point)
        })
    }
}

fn ask(solver: Solver, point: Option<DVec2>) -> Answer {
    point.map_or_else(|| solver.solve(), |point| solver.solve_to(point))
}

/// The search that runs while the game does, and the answer to the last one.
#[derive(Default)]
pub struct Background {
    job: Option<Job<Answer>>,
    solution: Option<VarDictionary>,
}

impl Background {
    pub fn replace(&mut self, job: Job<Answer>) {
        (self.job, self.solution) = (Some(job), None);
    }

    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    pub fn solution(&self) -> VarDictionary {
        self.solution.clone().unwrap_or_default()
    }

    /// Says whether the search has just ended.
    pub fn finish(&mut self, tuning: &CrowTuning, cliff: &CliffHandle) -> bool {
        let Some(job) = self.job.take_if(|job| job.is_done()) else { return false };
        self.solution = job.answer().map(|answer| report(&answer, tuning, &cliff.runtime.borrow()));
        true
    }
}

fn report(answer: &Answer, tuning: &CrowTuning, cliff: &CliffRuntime) -> VarDictionary {
    let mut report = match answer.route() {
        Some(route) => vdict! {
            "replay" => &PackedByteArray::from(route.replay.as_slice()),
            "path" => &route.path.iter().copied().map(to_engine).collect::<PackedVector2Array>(),
            "time" => route.end.time(),
            "hunger" => route.end.hunger(),
            "time_to_spare" => route.time_to_spare(tuning).unwrap_or(f64::INFINITY),
            "lowest_hunger" => route.lowest_hunger,
        },
        None => vdict! {
            "reason" => answer.reason(|id| cliff.name_of(id)).as_str(),
            "stopped_by" => &StringName::from(answer.stopped_by()),
            "highest_shelf" => &answer.highest().and_then(|id| cliff.shelf_node(id)).to_variant(),
        },
    };
    if let Answer::FellShort { nearest, .. } | Answer::Unknown { nearest, .. } = *answer {
        report.set("nearest", to_engine(nearest));
    }
    let unknowns = answer.depends_on().iter().filter_map(|&(id, _)| node_with_id(id));
    report.set("depends_on", &unknowns.collect::<Array<Gd<Node>>>());
    report.set("winnable", answer.route().is_some());
    report.set("verdict", &StringName::from(answer.verdict()));
    report
}
