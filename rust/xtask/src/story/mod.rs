//! Stories: GDScript files whose methods play in the real engine. Tests and screenshots are both stories.

mod verdict;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::thread;

use anyhow::Result;

use crate::godot::{Godot, Run};
use crate::workspace;
pub use verdict::Tally;

/// Seconds for one file. The runner has a shorter limit for each method; this one ends a loop that never yields.
const FILE_LIMIT: u64 = 900;

/// The script that plays a story.
pub const TELLER: &str = "tests/engine/teller.gd";

/// Adds one of the repository's scripts to the autoloads of a `project.godot` or an `override.cfg`.
pub fn autoload(settings: &Path, script: &str) -> Result<()> {
    let script = format!("*{}", workspace::root().join(script).display());
    Ok(writeln!(fs::File::options().create(true).append(true).open(settings)?, "\n[autoload]\n\nTeller={script:?}")?)
}

/// A file, and which of its methods to play.
pub struct Story {
    file: PathBuf,
    prefix: &'static str,
    /// Empty for all of them.
    methods: Vec<String>,
}

impl Story {
    /// The file's methods that start with `prefix` and for which `path::method` has `filter`, if there are any.
    pub fn select(file: PathBuf, prefix: &'static str, filter: &str) -> Result<Option<Story>> {
        let (label, filter) = (workspace::label(&file), filter.replace('\\', "/"));
        if label.contains(&filter) {
            return Ok(Some(Story { file, prefix, methods: Vec::new() }));
        }
        let methods: Vec<_> = fs::read_to_string(&file)?
            .lines()
            .filter_map(|line| Some(line.strip_prefix("func ")?.split_once('(')?.0.to_owned()))
            .filter(|method| method.starts_with(prefix) && format!("{label}::{method}").contains(&filter))
            .collect();
        Ok((!methods.is_empty()).then_some(Story { file, prefix, methods }))
    }

    /// Whether its file lies in a folder of this name.
    pub fn is_in(&self, area: &str) -> bool {
        self.file.parent().is_some_and(|folder| folder.ends_with(area))
    }

    /// Plays in an engine of its own and prints the verdicts. The file can read `settings` as `Story.setting`.
    pub fn play(&self, engine: Run, settings: &[String]) -> Result<Tally> {
        self.tell(engine.args(["--script"]).args([workspace::root().join("tests/engine/runner.gd")]), settings)
    }

    /// Plays in the editor, on a copy of the project, because the editor saves what is done to it.
    pub fn play_in_editor(&self, godot: &Godot) -> Result<Tally> {
        let (project, copy) = (workspace::project(), tempfile::tempdir()?);
        workspace::copy(&project, copy.path())?;
        workspace::copy(&project.join(".godot"), &copy.path().join(".godot"))?;
        // With `--script`, the editor leaks its own main loop.
        autoload(&copy.path().join("project.godot"), TELLER)?;
        self.tell(godot.headless(copy.path()).args(["--editor"]), &[])
    }

    /// Plays in an engine that has `TELLER` as an autoload.
    pub fn tell(&self, engine: Run, settings: &[String]) -> Result<Tally> {
        let ours = [
            format!("file={}", self.file.display()),
            format!("prefix={}", self.prefix),
            format!("only={}", self.methods.join(",")),
        ];
        let run = engine.full_speed().limit(FILE_LIMIT);
        let verdicts = verdict::judge(&run.args(["--"]).args(ours).args(settings).output()?);
        let lines: String = verdicts.iter().map(|verdict| format!("\n{verdict}")).collect();
        println!("\n{}{lines}", workspace::label(&self.file));
        Ok(verdicts.iter().map(|verdict| Tally::of(verdict.faults.is_empty())).sum())
    }
}

/// Does each job, one to a core at a time.
pub fn on_every_core<T: Sync>(jobs: &[T], run: impl Fn(&T) -> Result<Tally> + Sync) -> Result<Tally> {
    let queue = Mutex::new(jobs.iter());
    let next = || queue.lock().expect("taking a job does not panic").next();
    let work = || std::iter::from_fn(next).map(&run).sum::<Result<Tally>>();
    thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        workers.into_iter().map(|worker| worker.join().expect("a worker does not panic")).sum()
    })
}
