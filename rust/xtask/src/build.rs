//! `cargo xtask build`, and the building that other commands start with.

use std::env::consts::{ARCH, DLL_PREFIX, DLL_SUFFIX, OS};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::godot::Godot;
use crate::workspace;

/// The extension's manifest, from the root of a Godot project.
pub const MANIFEST: &str = "addons/vicar_and_crow/vicar_and_crow.gdextension";

#[derive(clap::Args)]
pub struct Args {
    /// Also build the optimised library, which release exports use
    #[arg(long)]
    release: bool,
}

/// The option of commands that build first.
#[derive(clap::Args)]
pub struct Choice {
    /// Use the library and the imports as they are
    #[arg(long)]
    no_build: bool,
}

impl Choice {
    pub fn project(&self) -> Result<Godot> {
        if self.no_build { Godot::find() } else { project() }
    }
}

#[derive(Clone, Copy)]
pub enum Profile {
    Debug,
    Release,
}

impl Profile {
    pub fn name(self) -> &'static str {
        match self {
            Profile::Debug => "debug",
            Profile::Release => "release",
        }
    }
}

pub fn run(args: Args) -> Result<()> {
    if args.release {
        library(Profile::Release)?;
    }
    let Godot { path, version } = project()?;
    let file = workspace::project().join("project.godot");
    eprintln!("{} is ready to open. It was imported by Godot {version}, at {}.", file.display(), path.display());
    Ok(())
}

/// Makes the Godot project ready to run, and returns the engine that runs it.
pub fn project() -> Result<Godot> {
    let godot = Godot::find()?;
    library(Profile::Debug)?;
    import(&godot, &workspace::project())?;
    Ok(godot)
}

/// Builds the library for this machine and installs it in the addon. Returns where.
pub fn library(profile: Profile) -> Result<PathBuf> {
    let flags: &[&str] = match profile {
        Profile::Debug => &["--features", "games,editor"],
        Profile::Release => &["--features", "games", "--release"],
    };
    workspace::run(workspace::cargo(&["build", "--package", "vicar_and_crow"]).args(flags))?;

    let built = workspace::target()?.join(profile.name()).join(format!("{DLL_PREFIX}vicar_and_crow{DLL_SUFFIX}"));
    let library = fs::read(&built).with_context(|| format!("cannot read {}", built.display()))?;
    let manifest = workspace::project().join(MANIFEST);
    let listed = fs::read_to_string(&manifest).with_context(|| format!("cannot read {}", manifest.display()))?;
    let installed = manifest.with_file_name(library_path(&listed, OS, ARCH, profile)?);
    // An open editor reloads the library whenever the file is touched.
    if fs::read(&installed).ok().as_ref() != Some(&library) {
        workspace::replace(&installed, library.as_slice())?;
    }
    Ok(installed)
}

/// Imports a project that holds the addon, and fails on any error or warning.
pub fn import(godot: &Godot, project: &Path) -> Result<()> {
    // Without this list a first run does not load the extension, and a first import aborts (godot#111048).
    let list = project.join(".godot/extension_list.cfg");
    if !list.exists() {
        workspace::replace(&list, format!("res://{MANIFEST}\n").as_bytes())?;
    }
    let import = || godot.headless(project).args(["--import"]).checked();
    // Godot loads a project's theme and autoloads before it imports the files that they use.
    import().or_else(|_| import()).context("the project does not import cleanly")?;
    Ok(())
}

/// Where a manifest expects a platform's library, relative to itself.
fn library_path<'a>(manifest: &'a str, os: &str, arch: &str, profile: Profile) -> Result<&'a str> {
    let features = [os, if arch == "aarch64" { "arm64" } else { arch }, profile.name()];
    manifest
        .lines()
        .filter_map(|line| line.split_once('='))
        .find(|(key, _)| key.trim().split('.').all(|feature| features.contains(&feature)))
        .map(|(_, path)| path.trim().trim_matches('"'))
        .with_context(|| format!("{MANIFEST} lists no library for {}", features.join(".")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_library_goes_where_the_manifest_looks_for_it() {
        let manifest = "[libraries]\r\nlinux.debug.x86_64 = \"a\"\r\nlinux.debug.arm64 = \"b\"\r\nmacos.release=\"c\"";
        assert_eq!(library_path(manifest, "linux", "aarch64", Profile::Debug).unwrap(), "b");
        assert_eq!(library_path(manifest, "macos", "aarch64", Profile::Release).unwrap(), "c");
        assert!(library_path(manifest, "linux", "x86_64", Profile::Release).is_err());
    }
}
