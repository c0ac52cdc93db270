//! `cargo xtask test`.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use anyhow::{Context, Result, ensure};

use crate::godot::Godot;
use crate::story::{self, Story, Tally};
use crate::{build, workspace};

#[derive(clap::Args)]
pub struct Args {
    /// Run only the engine tests whose `path::name` has this text, and no Rust tests
    filter: Option<String>,
    #[command(flatten)]
    build: build::Choice,
}

pub fn run(args: Args) -> Result<()> {
    let filter = args.filter.as_deref().unwrap_or_default();
    let mut stories = Vec::new();
    for file in workspace::files(&workspace::root().join("tests/engine"), "gd")? {
        if file.file_name().is_some_and(|name| name.to_string_lossy().starts_with("test_")) {
            stories.extend(Story::select(file, "test_", filter)?);
        }
    }
    ensure!(!stories.is_empty(), "no engine test has `{filter}` in its path or name");

    let rust = if args.filter.is_none() { rust_tests()? } else { Tally::default() };
    let godot = args.build.project()?;
    let engine = story::on_every_core(&stories, |story| play(&godot, story))?;
    [rust, engine].into_iter().sum::<Tally>().report()
}

fn play(godot: &Godot, story: &Story) -> Result<Tally> {
    if story.is_in("editor") {
        story.play_in_editor(godot)
    } else {
        story.play(godot.headless(&workspace::project()), &[])
    }
}

fn rust_tests() -> Result<Tally> {
    let mut cargo = workspace::cargo(&["test", "--no-fail-fast"]).stdout(Stdio::piped()).spawn()?;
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
    Some(Tally { passed: words.get(1)?.parse().ok()?, failed: words.get(3)?.parse().ok()? })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rust_tests_count_towards_the_total() {
        let line = "test result: FAILED. 12 passed; 3 failed; 0 ignored; 0 measured";
        assert_eq!(summary(line), Some(Tally { passed: 12, failed: 3 }));
        assert_eq!(summary("test result_is_kept ... ok"), None);
    }
}
