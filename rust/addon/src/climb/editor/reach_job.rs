//! What the editor knows of the ground, areas and markers that one crow can reach.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, TryRecvError, channel};

use climb::route::{self, Forecast, Picture, Solver, Verdict};
use climb::terrain::Collider;
use climb::{CrowTuning, Round};
use glam::DVec2;
use godot::classes::{Area2D, CharacterBody2D, EditorInterface};
use godot::prelude::*;

use super::outlook::Outlook;
use super::solver_job::refusal;
use crate::bridge::tree;
use crate::climb::queries::body_shapes;
use crate::climb::queries::cliff_transform::{pose_in, to_pose};
use crate::climb::state::crow_runtime::CrowRuntime;
use crate::climb::state::forecaster::Forecaster;
use crate::climb::state::job::Job;

/// An `Area2D` or a `Marker2D`, in the rules' coordinates.
#[derive(Clone, PartialEq)]
pub struct Place {
    node: InstanceId,
    pub name: String,
    pub shapes: Vec<Collider>,
}

/// All that a picture depends on.
#[derive(PartialEq)]
struct Subject {
    crow: InstanceId,
    revision: u64,
    tuning: CrowTuning,
    forecast: Arc<Forecast>,
    start: Round,
    places: Vec<Place>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Progress {
    /// The level has changed since.
    Stale,
    /// Only planned moves have been tried.
    Draft,
    Done,
}

pub struct Reach {
    pub crow: InstanceId,
    pub places: Vec<Place>,
    /// Or why there is none.
    pub picture: Result<Picture, String>,
    pub progress: Progress,
}

thread_local!(static SHOWN: RefCell<Option<Reach>> = RefCell::default());

impl Reach {
    /// Reads the latest picture, if there is one.
    pub fn with<R>(read: impl FnOnce(&Self) -> R) -> Option<R> {
        SHOWN.with_borrow(|shown| shown.as_ref().map(read))
    }

    /// The places that the crow does not get to.
    pub fn missed(&self) -> impl Iterator<Item = (&Place, Verdict)> {
        let verdicts = self.picture.iter().flat_map(|picture| picture.verdicts.iter().copied());
        self.places.iter().zip(verdicts).filter(|&(_, verdict)| verdict != Verdict::Reached)
    }
}

/// Keeps the picture up to date. It never waits for a thread: an overtaken search is told to stop, and the next starts
/// once it has.
#[derive(Default)]
pub struct ReachQueue {
    subject: Option<Rc<Subject>>,
    /// With what it is of, and where its draft will come.
    job: Option<(Rc<Subject>, Job<Picture>, Receiver<Picture>)>,
    is_due: bool,
}

impl ReachQueue {
    /// Says whether the picture has changed.
    pub fn review(&mut self, crow: Option<(&Gd<CharacterBody2D>, &CrowRuntime)>, outlook: &mut Outlook) -> bool {
        let Some((node, crow)) = crow else {
            self.job.take_if(|(_, job, _)| job.is_done());
            self.job.iter().for_each(|(_, job, _)| job.cancel());
            self.subject = None;
            return SHOWN.take().is_some();
        };
        let (revision, places) = (crow.cliff().runtime.borrow().revision(), places(node, crow));
        let (tuning, start) = (crow.in_play().clone(), crow.round().clone());
        let forecast = outlook.of(node, crow.cliff());
        let subject = Subject { crow: node.instance_id(), revision, tuning, forecast, start, places };
        let mut changed = self.subject.as_deref() != Some(&subject);
        if changed {
            (self.subject, self.is_due) = (Some(Rc::new(subject)), true);
            SHOWN.with_borrow_mut(|shown| shown.iter_mut().for_each(|reach| reach.progress = Progress::Stale));
        }
        changed |= self.collect();
        if let Some(subject) = self.subject.clone().filter(|_| self.is_due && self.job.is_none()) {
            self.is_due = false;
            changed |= self.start(subject, node, crow);
        }
        changed
    }

    fn collect(&mut self) -> bool {
        let Some((subject, job, drafts)) = &self.job else { return false };
        let (subject, received) = (Rc::clone(subject), drafts.try_recv());
        let (has_drafted, draft) = (!matches!(received, Err(TryRecvError::Empty)), received.ok());
        // An overtaken search runs as far as its draft, so that the picture keeps up during a long stroke.
        if self.is_due && has_drafted {
            job.cancel();
        }
        let done = self.job.take_if(|(_, job, _)| job.is_done()).and_then(|(_, job, _)| job.answer());
        let latest = done.map(|done| (done, Progress::Done)).or(draft.map(|draft| (draft, Progress::Draft)));
        latest
            .map(|(picture, progress)| {
                show(&subject, Ok(picture), if self.is_due { Progress::Stale } else { progress })
            })
            .is_some()
    }

    /// Says whether it was refused.
    fn start(&mut self, subject: Rc<Subject>, node: &Gd<CharacterBody2D>, crow: &CrowRuntime) -> bool {
        let mut runtime = crow.cliff().runtime.borrow_mut();
        if let Err(large) = route::check_size(&subject.tuning, runtime.layout()) {
            show(&subject, Err(refusal(large)), Progress::Done);
            return true;
        }
        let (cliff, tuning, start) = (runtime.layout().clone(), subject.tuning.clone(), subject.start.clone());
        let (forecast, forecaster) = (Arc::clone(&subject.forecast), Forecaster::new(node, crow.cliff()));
        let target = |place: &Place| {
            let item = Gd::try_from_instance_id(place.node).ok()?;
            forecaster.as_ref()?.target(&item, shapes_of(&item))
        };
        let targets: Vec<_> = subject.places.iter().map(|place| target(place).unwrap_or_default()).collect();
        let (sender, drafts) = channel();
        let job = Job::start(move |wanted| {
            let solver = Solver { tuning: &tuning, cliff: &cliff, forecast: &forecast, start: &start, wanted };
            solver.picture(&targets, move |draft| _ = wanted().then(|| sender.send(draft)))
        });
        self.job = Some((subject, job, drafts));
        false
    }
}

fn show(subject: &Subject, picture: Result<Picture, String>, progress: Progress) {
    SHOWN.set(Some(Reach { crow: subject.crow, places: subject.places.clone(), picture, progress }));
}

/// The scene's areas and markers, but for those that go with a character or a loose body.
fn places(node: &Gd<CharacterBody2D>, crow: &CrowRuntime) -> Vec<Place> {
    let Some(root) = EditorInterface::singleton().get_edited_scene_root() else { return Vec::new() };
    let stays =
        |node: &Gd<Node>| !["CharacterBody2D", "RigidBody2D", "SubViewport"].iter().any(|&it| node.is_class(it));
    let space = crow.cliff().space(node);
    let place = |item: Gd<Node2D>| {
        let shapes = Some(shapes_of(&item)).filter(|shapes| !shapes.is_empty())?;
        let pose = to_pose(Some(pose_in(&item, space.as_ref()).filter(|pose| pose.is_finite())?));
        let shapes = shapes.iter().map(|shape| shape.placed(pose)).collect();
        Some(Place { node: item.instance_id(), name: item.get_name().to_string(), shapes })
    };
    tree::all_in_where(&root, stays).into_iter().filter_map(place).collect()
}

/// An area's shapes, or a marker's one point.
fn shapes_of(item: &Gd<Node2D>) -> Vec<Collider> {
    match item.clone().try_cast::<Area2D>() {
        Ok(area) => body_shapes::read(&area.upcast()),
        Err(item) => Vec::from_iter(item.is_class("Marker2D").then(|| Collider::polygon([DVec2::ZERO]))),
    }
}
