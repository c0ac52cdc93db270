//! Which Godot is used: `$GODOT`, one on PATH, or one that we install in the user's cache.

use std::env;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use super::{Godot, official};
use crate::workspace;

const OLDEST: (u32, u32) = (4, 6);

impl Godot {
    pub fn find() -> Result<Godot> {
        if let Some(named) = env::var_os("GODOT").filter(|name| !name.is_empty()) {
            return Godot::named(&named).context("GODOT must name a Godot editor; unset it to have one installed");
        }
        for path in ["godot", "godot4", "Godot"].into_iter().filter_map(|name| which::which(name).ok()) {
            match Godot::at(path) {
                Ok(godot) => return Ok(godot),
                Err(why) => eprintln!("Passing over a Godot on PATH: {why:#}"),
            }
        }
        if is_debian() && !official::has_editor() {
            match from_debian() {
                Ok(godot) => return Ok(godot),
                Err(why) => eprintln!("Debian's Godot could not be installed ({why:#}). Trying the official build."),
            }
        }
        Godot::at(official::editor()?)
    }

    fn named(name: &OsStr) -> Result<Godot> {
        let in_bundle = Path::new(name).join("Contents/MacOS/Godot");
        let name = if in_bundle.is_file() { in_bundle.as_os_str() } else { name };
        Godot::at(which::which(name).ok().with_context(|| format!("{} is not a program", name.display()))?)
    }

    fn at(path: PathBuf) -> Result<Godot> {
        let output = Command::new(&path).args(["--version", "--headless"]).stdin(Stdio::null()).output();
        let output = output.with_context(|| format!("cannot start {}", path.display()))?;
        let version = supported_version(&String::from_utf8_lossy(&output.stdout));
        Ok(Godot { version: version.with_context(|| format!("cannot use {}", path.display()))?, path })
    }
}

/// Picks the version out of what `--version` printed.
fn supported_version(printed: &str) -> Result<String> {
    let numbers = |line: &str| {
        let mut parts = line.split('.').map(str::parse::<u32>);
        Some((parts.next()?.ok()?, parts.next()?.ok()?))
    };
    let found = printed.lines().find_map(|line| Some((numbers(line)?, line.trim())));
    let (number, version) = found.context("it prints no Godot version")?;
    ensure!(number >= OLDEST, "it is Godot {version}, and {}.{} or later is needed", OLDEST.0, OLDEST.1);
    Ok(version.to_owned())
}

fn is_debian() -> bool {
    fs::read_to_string("/etc/os-release").is_ok_and(|text| text.lines().any(|line| line == "ID=debian"))
}

fn from_debian() -> Result<Godot> {
    let script = workspace::root().join("tools/godot-from-debian");
    let output = Command::new("bash").arg(script).stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), "the installer ended with {}", output.status);
    Godot::at(String::from_utf8(output.stdout)?.trim_end().into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn godot_4_6_and_later_will_do() {
        for version in ["4.6.stable.official.89cea1439", "4.6.3.stable.mono", "4.10.dev1"] {
            assert_eq!(supported_version(&format!("a wrapper's line\r\n{version}\r\n")).unwrap(), version);
        }
    }

    #[test]
    fn an_older_godot_or_another_program_is_refused_with_the_reason() {
        for (printed, why) in [("4.5.1.stable", "4.6 or later"), ("3.6.stable", "3.6"), ("ls 9.1", "no Godot")] {
            assert!(supported_version(printed).unwrap_err().to_string().contains(why), "{printed}");
        }
    }
}
