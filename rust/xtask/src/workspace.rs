//! Where things are, and how other programs are run.

use std::env;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

/// The repository.
pub fn root() -> PathBuf {
    // Cargo's value at run time stays right when a checkout is moved along with its target folder.
    let xtask = env::var_os("CARGO_MANIFEST_DIR").map_or(env!("CARGO_MANIFEST_DIR").into(), PathBuf::from);
    xtask.ancestors().nth(2).expect("xtask lies two folders below the root").to_owned()
}

/// The Godot project.
pub fn project() -> PathBuf {
    root().join("godot_project")
}

/// Cargo's target folder, wherever the user's configuration puts it.
pub fn target() -> Result<PathBuf> {
    Ok(env::current_exe()?.ancestors().nth(2).context("run this as `cargo xtask`")?.to_owned())
}

/// Where the programs that we install for the user are kept.
pub fn cache() -> Result<PathBuf> {
    Ok(dirs::cache_dir().context("the user has no cache folder")?.join("vicar-and-crow"))
}

/// A path as it is shown: from the root, with forward slashes.
pub fn label(path: &Path) -> String {
    path.strip_prefix(root()).unwrap_or(path).to_string_lossy().replace('\\', "/")
}

/// Cargo, at the root.
pub fn cargo(args: &[&str]) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command.current_dir(root()).args(args);
    // Build scripts watch these, so passing on xtask's own would rebuild their crates each time.
    for (name, _) in env::vars_os() {
        if name.to_str().is_some_and(|name| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_")) {
            command.env_remove(name);
        }
    }
    command
}

/// Runs a program on our terminal, and fails if it does.
pub fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let status = command.status().with_context(|| format!("cannot start {program}"))?;
    ensure!(status.success(), "{program} failed ({status})");
    Ok(())
}

/// Every file below a folder, sorted, but for those in hidden folders.
pub fn files(folder: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    let walk = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter();
    for entry in walk.filter_entry(|entry| !entry.file_name().to_string_lossy().starts_with('.')) {
        let path = entry?.into_path();
        if path.extension().is_some_and(|it| it == extension) {
            found.push(path);
        }
    }
    Ok(found)
}

/// The repository's files of one kind, but for what is built.
pub fn sources(extension: &str) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(root())? {
        let folder = entry?.path();
        if !["target", "dist"].iter().any(|built| folder.ends_with(built)) {
            found.extend(files(&folder, extension)?);
        }
    }
    Ok(found)
}

pub fn unzip(archive: &Path, folder: &Path) -> Result<()> {
    let unzip = || zip::ZipArchive::new(fs::File::open(archive)?)?.extract(folder);
    unzip().with_context(|| format!("cannot unpack {}", archive.display()))
}

/// Writes a file beside its place and renames it there. Overwriting a library in place would crash
/// an editor that has it loaded.
pub fn replace(path: &Path, mut content: impl Read) -> Result<()> {
    let mut write = || -> io::Result<()> {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        let partial = path.with_extension(format!("{}.partial", std::process::id()));
        io::copy(&mut content, &mut fs::File::create(&partial)?)?;
        fs::rename(partial, path)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
