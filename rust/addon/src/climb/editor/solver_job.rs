//! What the editor knows of one cliff. The solver runs on a thread, with copies of plain data.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use climb::route::{self, Answer, Forecast, Link as Step, Solver, TooLarge};
use climb::{Cliff, CrowTuning, Round, ShelfId};
use glam::DVec2;
use godot::prelude::*;

use crate::climb::state::cliff_runtime::{CliffHandle, CliffRuntime};
use crate::climb::state::crow_runtime::CrowRuntime;
use crate::climb::state::job::Job;

/// A search that an edit has overtaken may run this long, so that the route keeps up during a drag.
const PATIENCE: Duration = Duration::from_millis(150);

/// A cliff as it stood at one moment, for one crow.
pub struct Snapshot {
    revision: u64,
    /// With none, the tuning is the default and there is no search.
    pub crow: Option<InstanceId>,
    pub tuning: CrowTuning,
    pub cliff: Cliff,
    forecast: Arc<Forecast>,
    pub start: Round,
    pub gaps: Vec<Step>,
    pub arc: Vec<DVec2>,
    /// Why there is no search, though there is a crow.
    pub refusal: Option<String>,
}

/// What the editor says of a level that is too large.
pub fn refusal(large: TooLarge) -> String {
    format!("It is not solved: {large}.")
}

/// What the solver made of a snapshot.
pub struct Solution {
    pub snapshot: Arc<Snapshot>,
    pub answer: Answer,
    pub sealing: Vec<ShelfId>,
}

/// The latest of each. The solution may be of an earlier snapshot.
#[derive(Clone, Default)]
pub struct Findings {
    pub snapshot: Option<Arc<Snapshot>>,
    pub solution: Option<Rc<Solution>>,
}

thread_local!(static FINDINGS: RefCell<HashMap<InstanceId, Findings>> = RefCell::default());

impl Findings {
    /// What is known of a cliff that is open.
    pub fn of(cliff: &CliffHandle) -> Self {
        let id = cliff.node.peek().map(Gd::instance_id);
        id.and_then(|id| FINDINGS.with_borrow(|all| all.get(&id).cloned())).unwrap_or_default()
    }

    /// Whether a search is under way or due.
    pub fn is_stale(&self) -> bool {
        let solved =
            |snapshot| self.solution.as_ref().is_some_and(|solution| Arc::ptr_eq(&solution.snapshot, snapshot));
        self.snapshot.as_ref().is_some_and(|snapshot| snapshot.is_searched() && !solved(snapshot))
    }
}

/// Keeps one cliff's findings up to date.
pub struct SolverQueue {
    cliff: InstanceId,
    search: Option<Search>,
}

impl Drop for SolverQueue {
    fn drop(&mut self) {
        FINDINGS.with_borrow_mut(|all| all.remove(&self.cliff));
    }
}

impl SolverQueue {
    pub fn new(cliff: InstanceId) -> Self {
        Self { cliff, search: None }
    }

    /// Says whether the findings have changed.
    pub fn review(
        &mut self,
        cliff: &CliffHandle,
        crow: Option<(InstanceId, &CrowRuntime)>,
        forecast: Arc<Forecast>,
    ) -> bool {
        let mut findings = Findings::of(cliff);
        let fresh =
            Snapshot::unless_current(findings.snapshot.as_deref(), &mut cliff.runtime.borrow_mut(), crow, forecast)
                .map(Arc::new);
        let solution = self.search.take_if(|it| it.job.is_done()).and_then(|it| it.job.answer()).map(Rc::new);
        let changed = fresh.is_some() || solution.is_some();
        findings.snapshot = fresh.or(findings.snapshot.take());
        let is_searched = findings.snapshot.as_ref().is_some_and(|snapshot| snapshot.is_searched());
        findings.solution = solution.or(findings.solution.take()).filter(|_| is_searched);

        if let Some(snapshot) = findings.snapshot.as_ref().filter(|_| findings.is_stale()) {
            match &self.search {
                Some(it) if !Arc::ptr_eq(&it.snapshot, snapshot) && it.began.elapsed() > PATIENCE => it.job.cancel(),
                Some(_) => {}
                None => self.search = Some(Search::start(snapshot)),
            }
        }
        FINDINGS.with_borrow_mut(|all| all.insert(self.cliff, findings));
        changed
    }
}

impl Snapshot {
    fn is_searched(&self) -> bool {
        self.crow.is_some() && self.refusal.is_none()
    }

    fn unless_current(
        last: Option<&Self>,
        runtime: &mut CliffRuntime,
        crow: Option<(InstanceId, &CrowRuntime)>,
        forecast: Arc<Forecast>,
    ) -> Option<Self> {
        runtime.layout();
        let (revision, cliff) = (runtime.revision(), runtime.layout());
        let tuning = crow.map(|(_, crow)| crow.in_play().clone()).unwrap_or_default();
        let foot = || cliff.shelves().next_back().map_or(DVec2::ZERO, |(_, shelf)| shelf.top);
        let start = crow.map_or_else(|| Round::new(&tuning, cliff, foot()), |(_, crow)| crow.round().clone());
        let crow = crow.map(|(id, _)| id);
        if last.is_some_and(|last| {
            (last.revision, last.crow, &last.tuning, &last.start) == (revision, crow, &tuning, &start)
                && last.forecast == forecast
        }) {
            return None;
        }
        let (gaps, arc) = (route::gaps(&tuning, cliff, &start), route::hop_arc(&tuning));
        let refusal = crow.and_then(|_| route::check_size(&tuning, cliff).err()).map(refusal);
        Some(Self { revision, crow, tuning, cliff: cliff.clone(), forecast, start, gaps, arc, refusal })
    }
}

struct Search {
    snapshot: Arc<Snapshot>,
    began: Instant,
    job: Job<Solution>,
}

impl Search {
    fn start(snapshot: &Arc<Snapshot>) -> Self {
        let copy = Arc::clone(snapshot);
        let job = Job::start(move |wanted| {
            let solver =
                Solver { forecast: &copy.forecast, wanted, ..Solver::new(&copy.tuning, &copy.cliff, &copy.start) };
            let answer = solver.solve();
            let sealing = answer.route().map(|route| solver.sealing_crumbles(route)).unwrap_or_default();
            Solution { snapshot: copy, answer, sealing }
        });
        Self { snapshot: Arc::clone(snapshot), began: Instant::now(), job }
    }
}
