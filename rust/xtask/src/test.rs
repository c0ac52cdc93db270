//! `cargo xtask test`.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use crate::godot::{Godot, Run};
use crate::harness::{self, TEST_RUNNER, Tally, TestFile};
use crate::{build, export, workspace};

/// Without these, a release export loses its last prints in a crash, and a failed check has no line number.
pub const EXPORT_SETTINGS: &str = "[application]\n\nrun/flush_stdout_on_print=true\n\n\
    [debug]\n\nsettings/gdscript/always_track_call_stacks=true\n";

#[derive(clap::Args)]
pub struct Args {
    /// Run only the engine tests whose `path::name` has this text, and no Rust tests
    filter: Option<String>,
    /// Run the engine tests that need no editor in a release export, with the library that ships, and no Rust tests
    #[arg(long)]
    release: bool,
    #[command(flatten)]
    build: build::Options,
}

pub fn run(args: Args) -> Result<()> {
    let filter = args.filter.as_deref().unwrap_or_default();
    let mut files = select(filter)?;
    files.retain(|file| !(args.release && file.is_in("editor")));
    ensure!(!files.is_empty(), "no engine test that can run has `{filter}` in its path or name");
    if args.release {
        return in_release_export(&files, &args.build)?.report();
    }
    let rust = if args.filter.is_none() {
        rust_tests(&mut workspace::cargo(&["test", "--no-fail-fast"]))?
    } else {
        Tally::default()
    };
    let godot = args.build.project()?;
    let engine = harness::on_every_core(&files, |file| with_debug_library(&godot, file))?;
    [rust, engine].into_iter().sum::<Tally>().report()
}

/// The tests are in the folders of `tests/engine`. The files beside those folders are the harness.
fn select(filter: &str) -> Result<Vec<TestFile>> {
    let (root, mut files) = (workspace::root().join("tests/engine"), Vec::new());
    for path in workspace::files(&root, "gd")? {
        let is_test = path.file_name().is_some_and(|name| name.to_string_lossy().starts_with("test_"));
        if is_test && path.parent() != Some(&root) {
            files.extend(TestFile::select(path, "test_", filter)?);
        }
    }
    Ok(files)
}

fn with_debug_library(godot: &Godot, file: &TestFile) -> Result<Tally> {
    if file.is_in("editor") {
        file.run_in_editor(|copy| Ok(godot.headless(copy)), &[])
    } else {
        let copy = file.wants_jolt().then(|| copy_for_jolt(workspace::copy_project)).transpose()?;
        let project = copy.as_ref().map_or_else(workspace::project, |copy| copy.path().to_owned());
        file.run_past_crashes(|| harness::with_main_loop(godot.headless(&project)), &[])
    }
}

/// A copy of a project or an export, set to use Jolt.
fn copy_for_jolt(copy_to: impl FnOnce(&Path) -> Result<()>) -> Result<tempfile::TempDir> {
    let copy = tempfile::tempdir()?;
    copy_to(copy.path())?;
    let settings = copy.path().join("override.cfg");
    let others = fs::read_to_string(&settings).unwrap_or_default();
    fs::write(settings, others + "\n[physics]\n\n3d/physics_engine=\"Jolt Physics\"\n")?;
    Ok(copy)
}

fn in_release_export(files: &[TestFile], build: &build::Options) -> Result<Tally> {
    let game = workspace::target()?.join("test-export/game.x86_64");
    if !build.no_build {
        write_export(&game)?;
    }
    ensure!(game.exists(), "there is no export to test yet: leave out --no-build");
    harness::on_every_core(files, |file| {
        let copy_to = |copy: &Path| {
            workspace::copy(&game.with_file_name(""), copy)?;
            Ok(fs::set_permissions(copy.join("game.x86_64"), game.metadata()?.permissions())?)
        };
        let copy = file.wants_jolt().then(|| copy_for_jolt(copy_to)).transpose()?;
        let game = copy.as_ref().map_or_else(|| game.clone(), |copy| copy.path().join("game.x86_64"));
        let engine = || Run::new(Command::new(&game)).args(["--headless"]);
        file.run_past_crashes(engine, &["main_scene=unload".to_owned()])
    })
}

/// Exports all of the project, because the tests also play the examples, which the games' presets leave out.
fn write_export(game: &Path) -> Result<()> {
    let (godot, copy) = (Godot::find()?, tempfile::tempdir()?);
    workspace::remove(game)?;
    workspace::copy_project(copy.path())?;
    build::with_release_library(&godot, copy.path())?;
    export::with_linux_preset(&godot, copy.path(), game)?;
    let settings = game.with_file_name("override.cfg");
    fs::write(&settings, EXPORT_SETTINGS)?;
    harness::autoload(&settings, TEST_RUNNER)
}

/// Runs a `cargo test`, and counts its tests.
pub fn rust_tests(cargo: &mut Command) -> Result<Tally> {
    let mut cargo = cargo.stdout(Stdio::piped()).spawn()?;
    let mut tallies = Vec::new();
    for line in BufReader::new(cargo.stdout.take().context("cargo has no output")?).lines() {
        let line = line?;
        println!("{line}");
        tallies.extend(summary(&line));
    }
    let tally: Tally = tallies.into_iter().sum();
    ensure!(cargo.wait()?.success() || tally.failed > 0, "the Rust tests did not build, or crashed");
    Ok(tally)
}

/// Reads the line with which a Rust test program ends.
fn summary(line: &str) -> Option<Tally> {
    let words: Vec<_> = line.strip_prefix("test result: ")?.split(' ').collect();
    let count = |index: usize| words.get(index)?.parse().ok();
    Some(Tally { passed: count(1)?, failed: count(3)?, skipped: count(5)? })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rust_tests_count_towards_the_total() {
        let line = "test result: FAILED. 12 passed; 3 failed; 0 ignored; 0 measured";
        assert_eq!(summary(line), Some(Tally { passed: 12, failed: 3, skipped: 0 }));
        assert_eq!(summary("test result_is_kept ... ok"), None);
    }
}
