//! `cargo xtask play` and `cargo xtask edit`.

use anyhow::{Context, Result, ensure};

use crate::{build, godot, workspace};

/// Each game, and the scene in which a bot plays it, prints the events and quits.
pub const BOT_RUNS: [(&str, &str); 2] =
    [("the hunt", "res://village/bot_run.tscn"), ("the climb", "res://cliff/bot_run.tscn")];

pub fn play() -> Result<()> {
    let godot = build::project()?;
    if godot::has_display() {
        return workspace::run(&mut godot.command(&workspace::project()));
    }
    println!("There is no display, so bots will play both games.");
    for (game, scene) in BOT_RUNS {
        println!("\nA bot plays {game}:");
        let run = godot.headless(&workspace::project()).full_speed().args(["--no-header", scene]);
        run.echo().checked().with_context(|| format!("the bot's run of {game} failed"))?;
    }
    Ok(())
}

pub fn edit() -> Result<()> {
    ensure!(godot::has_display(), "there is no display to open the editor on");
    workspace::run(build::project()?.command(&workspace::project()).arg("--editor"))
}
