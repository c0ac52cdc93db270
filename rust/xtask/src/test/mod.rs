//! `cargo xtask test`.

mod verdict;

use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::thread;

use anyhow::{Result, ensure};

use crate::godot::Godot;
use crate::{build, workspace};
use verdict::Verdict;

/// Seconds for one file. The runner has a shorter limit for each test; this one ends a loop that never yields.
const FILE_LIMIT: u64 = 900;

#[derive(clap::Args)]
pub struct Args {
    /// Run only the engine test files whose path has this text, and no Rust tests
    filter: Option<String>,
}

pub fn run(args: Args) -> Result<()> {
    let filter = args.filter.as_deref().unwrap_or_default().replace('\\', "/");
    let mut files = workspace::files(&workspace::root().join("tests/engine"), "gd")?;
    files.retain(|file| file.file_name().is_some_and(|name| name.to_string_lossy().starts_with("test_")));
    files.retain(|file| label(file).contains(&filter));
    ensure!(!files.is_empty(), "no engine test file has `{filter}` in its path");

    if args.filter.is_none() {
        workspace::run(&mut workspace::cargo(&["test"]))?;
    }
    let verdicts = run_files(&build::project()?, &files)?;
    let failed = verdicts.iter().filter(|verdict| !verdict.faults.is_empty()).count();
    println!("\n{} passed, {failed} failed", verdicts.len() - failed);
    if failed > 0 {
        std::process::exit(1);
    }
    Ok(())
}

/// Each file gets an engine of its own, and each core one engine at a time.
fn run_files(godot: &Godot, files: &[PathBuf]) -> Result<Vec<Verdict>> {
    let queue = Mutex::new(files.iter());
    let next = || queue.lock().expect("taking a file does not panic").next();
    let work = || -> Result<Vec<Verdict>> {
        let mut all = Vec::new();
        while let Some(file) = next() {
            let verdicts = run_file(godot, file)?;
            println!("\n{}{}", label(file), verdicts.iter().map(|verdict| format!("\n{verdict}")).collect::<String>());
            all.extend(verdicts);
        }
        Ok(all)
    };
    thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        let mut all = Vec::new();
        for worker in workers {
            all.extend(worker.join().expect("a worker does not panic")?);
        }
        Ok(all)
    })
}

fn run_file(godot: &Godot, file: &Path) -> Result<Vec<Verdict>> {
    let runner = workspace::root().join("tests/engine/runner.gd");
    let run = godot.headless(&workspace::project()).full_speed().limit(FILE_LIMIT);
    let output = run.args(["--script"]).args([runner]).args(["--"]).args([file]).output()?;
    Ok(verdict::judge(&output))
}

fn label(file: &Path) -> String {
    file.strip_prefix(workspace::root()).unwrap_or(file).to_string_lossy().replace('\\', "/")
}
