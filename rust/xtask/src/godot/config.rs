//! Godot's own settings files: presets, the extension's manifest and the editor's settings.

/// The one-line entries of a section, with quotes taken off the values.
pub fn entries<'a>(text: &'a str, section: &str) -> Vec<(&'a str, &'a str)> {
    let heading = format!("[{section}]");
    let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim).filter(|line| !line.starts_with(';'));
    let lines = lines.skip_while(|line| *line != heading).skip(1).take_while(|line| !line.starts_with('['));
    let pairs = lines.filter_map(|line| line.split_once('='));
    pairs.map(|(key, value)| (key.trim(), unquoted(value.trim()))).collect()
}

pub fn value<'a>(text: &'a str, section: &str, key: &str) -> Option<&'a str> {
    entries(text, section).into_iter().find_map(|(name, value)| (name == key).then_some(value))
}

fn unquoted(value: &str) -> &str {
    value.strip_prefix('"').and_then(|rest| rest.split('"').next()).unwrap_or(value)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_saved_by_any_editor_reads_the_same() {
        let text = "\u{feff}[a]\r\n; x=0\r\nx = \"1\" ; why\r\n\r\ny=true\r\n[a.options]\r\nx=\"2\"";
        assert_eq!(entries(text, "a"), [("x", "1"), ("y", "true")]);
        assert_eq!(value(text, "a.options", "x"), Some("2"));
        assert_eq!(value(text, "b", "x"), None);
    }
}
