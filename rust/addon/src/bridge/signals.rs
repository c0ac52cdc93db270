//! The one queue that every signal goes through.
//!
//! Signals are sent in order, later in the frame that posted them, when no node is borrowed. So a handler may read,
//! write, restart or free any node.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use godot::classes::Engine;
use godot::classes::object::ConnectFlags;
use godot::prelude::*;

use super::threads;

/// One object sends this many in a frame, and the rest wait. So handlers that answer each other cannot hang the game.
const MOST_A_FRAME: u32 = 64;
/// With this many of one object's waiting, its handlers cause more than can ever be sent.
const MOST_WAITING: u32 = 4096;

/// A signal's argument, as plain data.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Argument {
    /// Null.
    Nil,
    /// A `bool`.
    Bool(bool),
    /// An `int`.
    Int(i64),
    /// A `StringName`.
    Name(&'static str),
    /// A `Vector2`.
    Vector2(Vector2),
    /// A `Vector3`.
    Vector3(Vector3),
    /// A node. If that has been freed, the signal is not sent.
    Node(InstanceId),
}

/// A signal on its way.
#[derive(Clone, Debug)]
pub struct Envelope {
    emitter: InstanceId,
    /// The signal's name.
    pub name: &'static str,
    /// What its handlers will be given.
    pub arguments: Vec<Argument>,
}

#[derive(Default)]
struct Queue {
    waiting: VecDeque<Envelope>,
    /// Those whose emitter has sent its share of this frame.
    held: Vec<Envelope>,
    /// Those that were posted with [`post_once`].
    merged: HashSet<(InstanceId, &'static str)>,
    frame: [u64; 2],
    sent: HashMap<InstanceId, u32>,
    is_due: bool,
}

fn queue() -> MutexGuard<'static, Queue> {
    static QUEUE: LazyLock<Mutex<Queue>> = LazyLock::new(Mutex::default);
    QUEUE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Queues a signal. It is not sent if `emitter` is freed first.
pub fn post(emitter: InstanceId, name: &'static str, arguments: &[Argument]) {
    queue().waiting.push_back(Envelope { emitter, name, arguments: arguments.to_vec() });
    send_soon();
}

/// Queues a signal that has no arguments, unless it is already waiting. For "something has changed".
pub fn post_once(emitter: InstanceId, name: &'static str) {
    if queue().merged.insert((emitter, name)) {
        post(emitter, name, &[]);
    }
}

/// Takes back what `emitter` has not yet sent, oldest first.
pub fn discard(emitter: InstanceId) -> Vec<Envelope> {
    let Queue { waiting, held, merged, .. } = &mut *queue();
    let taken: Vec<_> = held.iter().chain(&*waiting).filter(|signal| signal.emitter == emitter).cloned().collect();
    if !taken.is_empty() {
        held.retain(|signal| signal.emitter != emitter);
        waiting.retain(|signal| signal.emitter != emitter);
        taken.iter().for_each(|signal| _ = merged.remove(&(emitter, signal.name)));
    }
    taken
}

fn send_soon() {
    if !std::mem::replace(&mut queue().is_due, true) {
        threads::defer(send);
    }
}

fn send() {
    let engine = Engine::singleton();
    queue().begin([engine.get_process_frames(), engine.get_physics_frames()]);
    // The queue is not locked while a handler runs.
    std::iter::from_fn(|| queue().next()).for_each(Envelope::emit);
    let (runaways, any_held) = queue().finish();
    for emitter in runaways.into_iter().filter_map(|id| Gd::<Object>::try_from_instance_id(id).ok()) {
        godot_error!("{emitter}: handlers keep causing its signals, so those that were waiting have been dropped");
    }
    if let Some(mut tree) = engine.get_main_loop().filter(|tree| any_held && tree.has_signal("process_frame")) {
        let again = Callable::from_sync_fn("send_signals", |_| send_soon());
        tree.connect_flags("process_frame", &again, ConnectFlags::ONE_SHOT);
    }
}

impl Queue {
    fn begin(&mut self, frame: [u64; 2]) {
        if std::mem::replace(&mut self.frame, frame) != frame {
            self.sent.clear();
            self.held.drain(..).rev().for_each(|signal| self.waiting.push_front(signal));
        }
    }

    fn next(&mut self) -> Option<Envelope> {
        while let Some(signal) = self.waiting.pop_front() {
            let sent = self.sent.entry(signal.emitter).or_default();
            *sent += 1;
            if *sent <= MOST_A_FRAME {
                self.merged.remove(&(signal.emitter, signal.name));
                return Some(signal);
            }
            self.held.push(signal);
        }
        self.is_due = false;
        None
    }

    /// Drops the signals of emitters that have too many waiting. Returns those emitters, and whether any others wait.
    fn finish(&mut self) -> (Vec<InstanceId>, bool) {
        let runaways: Vec<_> = self.sent.iter().filter(|&(_, &sent)| sent > MOST_WAITING).map(|(&id, _)| id).collect();
        for &id in &runaways {
            self.sent.insert(id, MOST_A_FRAME);
            self.held.retain(|signal| signal.emitter != id);
            self.merged.retain(|&(emitter, _)| emitter != id);
        }
        (runaways, !self.held.is_empty())
    }
}

impl Envelope {
    fn emit(self) {
        let arguments: Option<Vec<_>> = self.arguments.iter().map(|argument| argument.value()).collect();
        if let (Ok(mut emitter), Some(arguments)) = (Gd::<Object>::try_from_instance_id(self.emitter), arguments) {
            emitter.emit_signal(self.name, &arguments);
        }
    }
}

impl Argument {
    fn value(self) -> Option<Variant> {
        Some(match self {
            Self::Nil => Variant::nil(),
            Self::Bool(value) => value.to_variant(),
            Self::Int(value) => value.to_variant(),
            Self::Name(name) => StringName::from(name).to_variant(),
            Self::Vector2(value) => value.to_variant(),
            Self::Vector3(value) => value.to_variant(),
            Self::Node(id) => Gd::<Object>::try_from_instance_id(id).ok()?.to_variant(),
        })
    }
}
