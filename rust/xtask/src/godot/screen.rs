//! A virtual X screen. `xvfb-run` would stand between us and the engine, which its time limit could then not stop.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result, ensure};

pub struct Screen {
    /// The value for `DISPLAY`.
    pub name: String,
    server: Child,
}

impl Screen {
    pub fn open(width: u32, height: u32) -> Result<Screen> {
        let mut command = Command::new("Xvfb");
        command.args(["-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0"]);
        command.arg(format!("{width}x{height}x24")).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = command.spawn().context("cannot start Xvfb (on Debian: `sudo apt-get install xvfb`)")?;
        let mut ready = BufReader::new(server.stdout.take().context("Xvfb has no output")?);
        let mut screen = Screen { name: ":".to_owned(), server };
        // The server picks a free number, and prints it once it is ready.
        ensure!(ready.read_line(&mut screen.name)? > 0, "Xvfb stopped as it started");
        screen.name.truncate(screen.name.trim_end().len());
        Ok(screen)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // A server that has already gone needs no stopping.
        let _ = self.server.kill().and_then(|()| self.server.wait());
    }
}
