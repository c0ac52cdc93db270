//! Runs GDScript files whose methods are tests or screenshots, in the real engine.

mod verdict;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::thread;

use anyhow::Result;

use crate::godot::Run;
use crate::workspace;
pub use verdict::Tally;
use verdict::Verdict;

/// Seconds for one file. The runner has a shorter limit for each method; this one ends a loop that never yields.
const FILE_LIMIT: u64 = 900;

/// The script that runs a file's methods inside the engine.
pub const TEST_RUNNER: &str = "tests/engine/test_runner.gd";

/// Adds one of the repository's scripts to the autoloads of a `project.godot` or an `override.cfg`.
pub fn autoload(settings: &Path, script: &str) -> Result<()> {
    let script = format!("*{}", workspace::root().join(script).display());
    Ok(writeln!(
        fs::File::options().create(true).append(true).open(settings)?,
        "\n[autoload]\n\nTestRunner={script:?}"
    )?)
}

/// A file, and which of its methods to run.
pub struct TestFile {
    file: PathBuf,
    prefix: &'static str,
    /// Empty for all of them.
    methods: Vec<String>,
}

impl TestFile {
    /// The file's methods that start with `prefix` and for which `path::method` has `filter`, if there are any.
    pub fn select(file: PathBuf, prefix: &'static str, filter: &str) -> Result<Option<TestFile>> {
        let (label, filter) = (workspace::label(&file), filter.replace('\\', "/"));
        if label.contains(&filter) {
            return Ok(Some(TestFile { file, prefix, methods: Vec::new() }));
        }
        let methods: Vec<_> = fs::read_to_string(&file)?
            .lines()
            .filter_map(|line| Some(line.strip_prefix("func ")?.split_once('(')?.0.to_owned()))
            .filter(|method| method.starts_with(prefix) && format!("{label}::{method}").contains(&filter))
            .collect();
        Ok((!methods.is_empty()).then_some(TestFile { file, prefix, methods }))
    }

    /// Whether it wants Jolt in place of Godot Physics. Its name says so, because an engine chooses as it starts.
    pub fn wants_jolt(&self) -> bool {
        self.file.to_string_lossy().ends_with("_on_jolt.gd")
    }

    /// Whether its file lies in a folder of this name.
    pub fn is_in(&self, area: &str) -> bool {
        self.file.parent().is_some_and(|folder| folder.ends_with(area))
    }

    /// Runs in an engine of its own and prints the verdicts. The file can read `settings` with `setting()`.
    pub fn run(&self, engine: Run, settings: &[String]) -> Result<Tally> {
        self.run_by_autoload(with_main_loop(engine), settings)
    }

    /// Runs in the editor, on a copy of the project, because the editor saves what is done to it.
    pub fn run_in_editor(&self, engine: impl Fn(&Path) -> Result<Run>, settings: &[String]) -> Result<Tally> {
        let copy = tempfile::tempdir()?;
        workspace::copy_project(copy.path())?;
        // With `--script`, the editor leaks its own main loop.
        autoload(&copy.path().join("project.godot"), TEST_RUNNER)?;
        self.run_by_autoload(engine(copy.path())?.args(["--editor"]), settings)
    }

    /// Runs in an engine that starts `TEST_RUNNER` by itself.
    pub fn run_by_autoload(&self, engine: Run, settings: &[String]) -> Result<Tally> {
        Ok(self.report(&self.verdicts(engine, settings, &[])?))
    }

    /// Like `run_by_autoload`, but after a test crashes, a new engine runs the tests that follow it.
    pub fn run_past_crashes(&self, engine: impl Fn() -> Run, settings: &[String]) -> Result<Tally> {
        let mut verdicts = Vec::new();
        loop {
            let more = self.verdicts(engine(), settings, &verdicts)?;
            let crashed = more.iter().any(|verdict| verdict.is_unfinished);
            verdicts.extend(more);
            if !crashed {
                return Ok(self.report(&verdicts));
            }
        }
    }

    /// Runs the methods that have no verdict yet.
    fn verdicts(&self, engine: Run, settings: &[String], so_far: &[Verdict]) -> Result<Vec<Verdict>> {
        let judged: Vec<_> = so_far.iter().map(|verdict| verdict.name.as_str()).collect();
        let ours = [
            format!("file={}", self.file.display()),
            format!("prefix={}", self.prefix),
            format!("only={}", self.methods.join(",")),
            format!("except={}", judged.join(",")),
        ];
        let run = engine.full_speed().limit(FILE_LIMIT);
        Ok(verdict::judge(&run.args(["--"]).args(ours).args(settings).output()?))
    }

    fn report(&self, verdicts: &[Verdict]) -> Tally {
        let lines: String = verdicts.iter().map(|verdict| format!("\n{verdict}")).collect();
        println!("\n{}{lines}", workspace::label(&self.file));
        verdicts.iter().map(Verdict::tally).sum()
    }
}

/// Has the editor's engine start `TEST_RUNNER` in place of the game. An export takes no `--script`.
pub fn with_main_loop(engine: Run) -> Run {
    engine.args(["--script"]).args([workspace::root().join("tests/engine/main_loop.gd")])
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
