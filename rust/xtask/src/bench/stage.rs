//! A copy of the Godot project with the benchmarks in it, so that the games ship without them.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::build::{self, Profile};
use crate::godot::Godot;
use crate::workspace;

pub enum Stage {
    Editor(Godot, PathBuf),
    Export(PathBuf),
}

impl Stage {
    pub fn debug() -> Result<Stage> {
        let godot = Godot::find()?;
        build::library(Profile::Debug)?;
        let project = copy_project()?;
        build::import(&godot, &project)?;
        Ok(Stage::Editor(godot, project))
    }

    pub fn release() -> Result<Stage> {
        ensure!(cfg!(all(target_os = "linux", target_arch = "x86_64")), "the benchmarks need Linux on x86-64");
        let godot = Godot::find()?;
        let library = build::library(Profile::Release)?;
        let project = copy_project()?;
        // The editor loads the debug library to export, and this one will do as well.
        let debug = library.strip_prefix(workspace::project())?.to_string_lossy().replace("release", "debug");
        workspace::replace(&project.join(debug), fs::File::open(&library)?)?;
        build::import(&godot, &project)?;

        let empty = folder()?.join("empty");
        copy(&workspace::root().join("bench/empty"), &empty)?;
        export(&godot, &empty, "empty.x86_64")?;
        export(&godot, &project, "bench.x86_64").map(Stage::Export)
    }

    pub fn command(&self) -> Command {
        match self {
            Stage::Editor(godot, project) => godot.command(project),
            Stage::Export(game) => Command::new(game),
        }
    }
}

fn folder() -> Result<PathBuf> {
    Ok(workspace::target()?.join("bench"))
}

fn copy_project() -> Result<PathBuf> {
    if folder()?.exists() {
        fs::remove_dir_all(folder()?)?;
    }
    let project = folder()?.join("project");
    copy(&workspace::project(), &project)?;
    copy(&workspace::root().join("bench"), &project.join("bench"))?;
    fs::remove_dir_all(project.join("bench/empty"))?;
    let settings = project.join("project.godot");
    fs::write(&settings, fs::read_to_string(&settings)? + "\n[autoload]\n\nBench=\"res://bench/runner.gd\"\n")?;
    Ok(project)
}

/// Leaves out the cache of imports.
fn copy(from: &Path, to: &Path) -> Result<()> {
    for entry in walkdir::WalkDir::new(from).into_iter().filter_entry(|entry| entry.file_name() != ".godot") {
        let entry = entry?;
        if entry.file_type().is_file() {
            workspace::replace(&to.join(entry.path().strip_prefix(from)?), fs::File::open(entry.path())?)?;
        }
    }
    Ok(())
}

fn export(godot: &Godot, project: &Path, name: &str) -> Result<PathBuf> {
    let beside_editor = godot.path.with_file_name("godot-template-release");
    let template = if beside_editor.exists() { beside_editor.to_string_lossy() } else { "".into() };
    let preset = include_str!("preset.cfg").replace("\"TEMPLATE\"", &format!("{template:?}"));
    fs::write(project.join("export_presets.cfg"), preset)?;

    let game = folder()?.join("export").join(name);
    fs::create_dir_all(folder()?.join("export"))?;
    // A checked run has a private data folder, which would hide the user's own export templates.
    let output = godot.command(project).args(["--headless", "--export-release", "Bench"]).arg(&game).output();
    let output = output.context("cannot start Godot")?;
    ensure!(
        output.status.success() && game.exists(),
        "the export failed:\n{}",
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(game)
}
