//! `cargo xtask films`: runs the files in `tests/films` in a window, and makes the README's moving pictures of them.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::harness::{Tally, TestFile};
use crate::{build, godot, workspace};

/// A little more than the least that the editor's window can be.
const WINDOW: (u32, u32) = (1120, 630);
/// How long each frame shows. `tests/engine/reel.gd` takes one every fifth tick.
const MILLISECONDS: &str = "83";

#[derive(clap::Args)]
pub struct Args {
    /// Make only the films whose `path::name` has this text
    filter: Option<String>,
    #[command(flatten)]
    build: build::Options,
}

pub fn run(args: Args) -> Result<()> {
    let filter = args.filter.as_deref().unwrap_or_default();
    let mut files = Vec::new();
    for file in workspace::files(&workspace::root().join("tests/films"), "gd")? {
        files.extend(TestFile::select(file, "film_", filter)?);
    }
    ensure!(!files.is_empty(), "no film has `{filter}` in its path or name");
    let encoder = which::which("img2webp").context("img2webp is missing (on Debian: `sudo apt-get install webp`)")?;

    let godot = args.build.project()?;
    let folder = workspace::target()?.join("films");
    workspace::remove(&folder)?;
    let settings = [format!("folder={}", folder.display())];
    // Only the main window is filmed, so dialogs must open inside it.
    let window = |project: &Path| Ok(godot::windowed(godot.command(project), WINDOW)?.args(["--single-window"]));
    let play = |file: &TestFile| {
        if file.is_in("editor") {
            file.run_in_editor(window, &settings)
        } else {
            file.run(window(&workspace::project())?, &settings)
        }
    };
    files.iter().map(play).sum::<Result<Tally>>()?.report()?;

    for reel in fs::read_dir(&folder)? {
        let reel = reel?;
        let film = workspace::root().join("docs/images").join(reel.file_name()).with_extension("webp");
        let mut command = Command::new(&encoder);
        // Storing only what changed suits the editor's still screen, and leaves blocks in a game's dark scenes.
        let is_still = reel.file_name().to_string_lossy().starts_with("editor");
        command.args(if is_still { &["-min_size"][..] } else { &["-kmax", "1"] });
        command.args(["-lossy", "-q", "50", "-d", MILLISECONDS]);
        workspace::run(command.args(workspace::files(&reel.path(), "png")?).arg("-o").arg(&film))?;
        println!("{} ({} kB)", workspace::label(&film), fs::metadata(&film)?.len() / 1000);
    }
    Ok(())
}
