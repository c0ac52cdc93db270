//! The engine: finding it, running it and reading its log.

mod find;
pub mod log;
mod run;

use std::path::{Path, PathBuf};
use std::process::Command;

pub use run::{Output, Run};

/// A Godot editor, 4.6 or later.
pub struct Godot {
    pub path: PathBuf,
}

impl Godot {
    /// The engine on a project, as the user would start it: with their display, saves and settings.
    pub fn command(&self, project: &Path) -> Command {
        let mut command = Command::new(&self.path);
        command.arg("--path").arg(project);
        command
    }

    /// A checked run of a project with no window and no sound card.
    pub fn headless(&self, project: &Path) -> Run {
        Run::new(self.command(project)).args(["--headless"])
    }
}
