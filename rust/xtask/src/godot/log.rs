//! Godot exits with 0 after script errors, Rust panics and leaks, so its log has to be read.

const HEADINGS: [&str; 6] =
    ["ERROR:", "WARNING:", "SCRIPT ERROR:", "SHADER ERROR:", "Leaked instance:", "handle_crash:"];

/// Said of a virtual screen, whatever the project does.
const NO_VSYNC: &str = "WARNING: Could not set V-Sync mode";

/// An editor in a window looks for Vulkan, which the project does not use.
const NO_VULKAN: &str = "drivers/vulkan/rendering_context_driver_vulkan.cpp";

/// Jolt says this when ticks come faster than its threads are given a processor.
const JOLT_IS_BEHIND: &str = "WARNING: Jolt Physics job system exceeded";

/// Linux release templates log this of the engine's own connections (godot#89657).
const NAMELESS_CALLABLE: &str = "callable: ''";

/// Splits a log into messages: each is a line and the indented lines below it.
pub fn messages(log: &str) -> Vec<String> {
    let mut messages: Vec<String> = Vec::new();
    for line in log.lines() {
        match messages.last_mut() {
            Some(message) if line.starts_with([' ', '\t']) => *message += &format!("\n{line}"),
            _ if line.is_empty() => {}
            _ => messages.push(line.to_owned()),
        }
    }
    messages
}

/// Whether a message is an error, a warning, a panic or a leak.
pub fn is_problem(message: &str) -> bool {
    let has_heading = HEADINGS.iter().any(|heading| message.starts_with(heading));
    (has_heading && !is_engine_noise(message)) || is_panic(message)
}

/// Whether the engine logs this whatever the project does.
pub fn is_engine_noise(message: &str) -> bool {
    message.starts_with(NO_VSYNC)
        || message.contains(NO_VULKAN)
        || message.starts_with(JOLT_IS_BEHIND)
        || (message.starts_with("ERROR:") && message.contains(NAMELESS_CALLABLE))
}

/// Whether a problem is a plain error or warning, which is the right answer to bad input.
pub fn is_refusal(message: &str) -> bool {
    (message.starts_with("ERROR:") || message.starts_with("WARNING:")) && !is_panic(message)
}

/// Whether a message reports a Rust panic, in gdext's form or in the standard one.
pub fn is_panic(message: &str) -> bool {
    message.contains("[panic") || message.contains(" panicked at ")
}

/// Every error, warning, panic and leak in a log.
pub fn problems(log: &str) -> Vec<String> {
    messages(log).into_iter().filter(|message| is_problem(message)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_problem_keeps_its_location_and_ordinary_lines_are_no_problem() {
        let log = "Godot Engine\r\n\r\nERROR: bad\r\n   at: here\r\nno ERROR: this\r\nthread 'a' panicked at b\r\n";
        assert_eq!(problems(log), ["ERROR: bad\n   at: here", "thread 'a' panicked at b"]);
    }
}
