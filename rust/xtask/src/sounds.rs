//! `cargo xtask sounds`: writes every voice as a WAV file, with a sheet of spectrograms.

use std::fs;

use anyhow::Result;

use crate::workspace;

#[derive(clap::Args)]
pub struct Args {
    /// Write only the voices whose name has this text, and draw them larger if they are few
    filter: Option<String>,
}

pub fn run(args: Args) -> Result<()> {
    let folder = workspace::target()?.join("sounds");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    // A program of its own, so that changing a voice does not rebuild xtask.
    let mut sheet = workspace::cargo(&["run", "--quiet", "--package", "sound", "--example", "sheet", "--"]);
    workspace::run(sheet.arg(folder).args(args.filter))
}
