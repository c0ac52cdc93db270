//! A copy of the Godot project with the benchmarks in it, so that the games ship without them.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use crate::godot::{Godot, Run};
use crate::workspace::{self, copy};
use crate::{build, export};

pub struct BenchProject {
    godot: Godot,
    project: PathBuf,
    /// Its release export, if it has one.
    game: Option<PathBuf>,
}

impl BenchProject {
    pub fn debug() -> Result<BenchProject> {
        let godot = Godot::find()?;
        build::editor_library()?;
        let project = copy_project()?;
        build::import(&godot, &project)?;
        Ok(BenchProject { godot, project, game: None })
    }

    pub fn release() -> Result<BenchProject> {
        let godot = Godot::find()?;
        let project = copy_project()?;
        build::with_release_library(&godot, &project)?;

        let empty = folder()?.join("empty");
        copy(&workspace::root().join("bench/empty"), &empty)?;
        export(&godot, &empty, "empty.x86_64")?;
        let game = Some(export(&godot, &project, "bench.x86_64")?);
        Ok(BenchProject { godot, project, game })
    }

    pub fn game(&self) -> Command {
        self.game.as_ref().map_or_else(|| self.godot.command(&self.project), Command::new)
    }

    /// The editor loads the debug library.
    pub fn editor(&self) -> Run {
        self.godot.headless(&self.project).args(["--editor"])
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
