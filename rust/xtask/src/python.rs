//! Programs from Python's packages, each in an environment of its own in the user's cache.

use std::env::consts::EXE_SUFFIX;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use crate::workspace;

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// Packages at exact versions. The first names the environment.
pub struct Packages(pub &'static [&'static str]);

pub const GDTOOLKIT: Packages = Packages(&["gdtoolkit==4.5.0"]);
pub const ZIG: Packages = Packages(&["cargo-zigbuild==0.24.1", "ziglang==0.14.1"]);

impl Packages {
    /// One of the environment's programs, installed first if need be.
    pub fn program(&self, name: &str) -> Result<PathBuf> {
        let home = self.home()?;
        let program =
            |name| home.join(if cfg!(windows) { "Scripts" } else { "bin" }).join(format!("{name}{EXE_SUFFIX}"));
        if !self.is_installed() {
            eprintln!("Installing {} in {}", self.0.join(" and "), home.display());
            workspace::run(Command::new(PYTHON).args(["-m", "venv"]).arg(&home))
                .context("Python 3 with venv is needed (on Debian: `sudo apt-get install python3-venv`)")?;
            workspace::run(Command::new(program("pip")).args(["install", "--quiet"]).args(self.0))?;
            workspace::replace(&home.join("ready"), [].as_slice())?;
        }
        Ok(program(name))
    }

    pub fn is_installed(&self) -> bool {
        self.home().is_ok_and(|home| home.join("ready").exists())
    }

    fn home(&self) -> Result<PathBuf> {
        Ok(workspace::cache()?.join(self.0[0].replace("==", "-")))
    }
}

pub fn can_install() -> bool {
    workspace::output(Command::new(PYTHON).args(["-c", "import venv, ensurepip"])).is_ok()
}
