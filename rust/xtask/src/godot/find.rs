use anyhow::Result;

use super::Godot;

impl Godot {
    pub fn find() -> Result<Godot> {
        if let Some(path) = std::env::var_os("GODOT") {
            return Ok(Godot { path: path.into() });
        }
        let output = std::process::Command::new(crate::workspace::root().join("tools/godot-from-debian")).output()?;
        Ok(Godot { path: String::from_utf8(output.stdout)?.trim().into() })
    }
}
