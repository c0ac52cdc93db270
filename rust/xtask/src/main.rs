//! The project's commands, one module each. They share `workspace` (paths and child processes),
//! `build` (the editor's library), `platform` (the others), `godot` (finding the engine, running it and
//! checking its log) and `harness` (running a file of engine tests).

mod bench;
mod build;
mod doctor;
mod export;
mod films;
mod godot;
mod harness;
mod in_use;
mod licences;
mod lint;
mod manifest;
mod package;
mod platform;
mod play;
mod playtest;
mod python;
mod shots;
mod sounds;
mod test;
mod verify;
mod workspace;

use std::process::ExitCode;

use clap::Parser;

/// Builds, plays and checks Vicar & Crow.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build and start the games. With no display, bots play them
    Play,
    /// Build and open the project in the editor
    Edit,
    /// Build the library, install it in the addon and import the project
    Build(build::Args),
    /// Run the Rust tests, then the engine tests
    Test(test::Args),
    /// Time the nodes beside GDScript, in a release export
    Bench(bench::Args),
    /// Have bots play the hunt in a level, and report how they fared
    Playtest(playtest::Args),
    /// Take screenshots of staged moments
    Shots(shots::Args),
    /// Make the README's moving pictures
    Films(films::Args),
    /// Write every voice as a WAV file, with a sheet of spectrograms
    Sounds(sounds::Args),
    /// Check the format, lints and types of all Rust and GDScript
    Lint(lint::Args),
    /// Write the addon's zip, for other projects
    Package(package::Args),
    /// Build a platform's libraries and export the games for it
    Export(export::Args),
    /// Say what each platform's export has and lacks on this machine
    Doctor(doctor::Args),
    /// Find or install Godot
    Setup(doctor::SetupArgs),
    /// Try the addon's zip, the exported games and each platform's library, as their users get them
    Verify(verify::Args),
}

fn main() -> ExitCode {
    let outcome = match Task::parse() {
        Task::Play => play::play(),
        Task::Edit => play::edit(),
        Task::Lint(args) => lint::run(args),
        Task::Build(args) => build::run(args),
        Task::Test(args) => test::run(args),
        Task::Bench(args) => bench::run(args),
        Task::Playtest(args) => playtest::run(args),
        Task::Shots(args) => shots::run(args),
        Task::Films(args) => films::run(args),
        Task::Package(args) => package::run(args),
        Task::Export(args) => export::run(args),
        Task::Doctor(args) => doctor::run(args),
        Task::Setup(args) => doctor::setup(args),
        Task::Verify(args) => verify::run(args),
        Task::Sounds(args) => sounds::run(args),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
