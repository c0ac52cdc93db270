//! `cargo xtask bench`: plays each file of `bench/rows` in a release export, and prints one table.

mod project;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::godot::{self, Run};
use crate::workspace;
use project::BenchProject;

#[derive(clap::Args)]
pub struct Args {
    /// Run only the rows whose file name has one of these texts
    filters: Vec<String>,
    /// Run in the editor's engine with the debug library: it reports script errors, and its times mean nothing
    #[arg(long)]
    debug: bool,
}

pub fn run(args: Args) -> Result<()> {
    let mut rows = workspace::files(&workspace::root().join("bench/rows"), "gd")?;
    for filter in &args.filters {
        ensure!(rows.iter().any(|row| name(row).contains(filter)), "no file in bench/rows has `{filter}` in its name");
    }
    rows.retain(|row| args.filters.is_empty() || args.filters.iter().any(|filter| name(row).contains(filter)));

    let project = if args.debug { BenchProject::debug()? } else { BenchProject::release()? };
    let mut missed = 0;
    for row in &rows {
        let log = play(&project, row).with_context(|| format!("{} failed", workspace::label(row)))?;
        let lines = lines(&log);
        ensure!(!lines.is_empty(), "{} reported nothing; --debug shows script errors", workspace::label(row));
        for [what, figure, target, verdict] in lines {
            println!("{}", format!("{what:<46} {figure:>10}  {target:<10} {verdict}").trim_end());
            missed += usize::from(verdict == "MISSED");
        }
    }
    if missed > 0 {
        println!("Targets missed: {missed}");
    }
    Ok(())
}

fn name(row: &Path) -> String {
    row.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn play(project: &BenchProject, row: &Path) -> Result<String> {
    let script = fs::read_to_string(row)?;
    let says = |name| script.lines().any(|line| line == format!("const {name} := true"));
    let run = if says("DRAWS") {
        godot::windowed(project.game(), (1280, 720))?
    } else if says("IN_EDITOR") {
        project.editor()
    } else {
        Run::new(project.game()).args(["--headless"])
    };
    run.full_speed().limit(900).args(["--", &name(row)]).checked()
}

/// The cells of each line that a row reported.
fn lines(log: &str) -> Vec<[&str; 4]> {
    let reported = log.lines().filter_map(|line| line.strip_prefix("@bench "));
    reported.filter_map(|line| line.split('\t').collect::<Vec<_>>().try_into().ok()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_rows_own_lines_reach_the_table() {
        let log = "Godot Engine\n@bench a\t1 ms\t\t\r\nb\tc\td\te\n@bench f\t3×\t≥ 2×\tholds\n";
        assert_eq!(lines(log), [["a", "1 ms", "", ""], ["f", "3×", "≥ 2×", "holds"]]);
    }
}
