//! A copy of the Godot project with the benchmarks in it, so that the games ship without them.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use crate::godot::Godot;
use crate::manifest::Manifest;
use crate::platform::{Flavour, Platform, needs};
use crate::workspace::{self, copy};
use crate::{build, export};

pub enum Stage {
    Editor(Godot, PathBuf),
    Export(PathBuf),
}

impl Stage {
    pub fn debug() -> Result<Stage> {
        let godot = Godot::find()?;
        build::editor_library()?;
        let project = copy_project()?;
        build::import(&godot, &project)?;
        Ok(Stage::Editor(godot, project))
    }

    pub fn release() -> Result<Stage> {
        ensure!(cfg!(all(target_os = "linux", target_arch = "x86_64")), "the benchmarks need Linux on x86-64");
        let godot = Godot::find()?;
        let project = copy_project()?;
        for recipe in needs::ready_to_build(&[Platform::Linux])? {
            recipe.install(Flavour::Games, &project)?;
        }
        // The editor loads a library to export, and this one will do as well as its own.
        let manifest = Manifest::read()?;
        let library = |in_editor| manifest.library("linux", "x86_64", in_editor).map(|path| project.join(path));
        workspace::replace(&library(true)?, fs::File::open(library(false)?)?)?;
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
    workspace::remove(&folder()?)?;
    let project = folder()?.join("project");
    copy(&workspace::project(), &project)?;
    copy(&workspace::root().join("bench"), &project.join("bench"))?;
    fs::remove_dir_all(project.join("bench/empty"))?;
    let settings = project.join("project.godot");
    fs::write(&settings, fs::read_to_string(&settings)? + "\n[autoload]\n\nBench=\"res://bench/runner.gd\"\n")?;
    Ok(project)
}

fn export(godot: &Godot, project: &Path, name: &str) -> Result<PathBuf> {
    let game = folder()?.join("export").join(name);
    export::with_linux_preset(godot, project, &game).map(|()| game)
}
