//! Judges one test file by its log, in which `runner.gd` and `story.gd` leave lines that start with `@story`.

use std::fmt;
use std::iter::Sum;

use crate::godot::{Output, log};

const FAULTS_SHOWN: usize = 10;

/// How many tests passed and failed.
#[derive(Default, Debug, PartialEq)]
pub struct Tally {
    pub passed: usize,
    pub failed: usize,
}

impl Tally {
    /// One test.
    pub fn of(passed: bool) -> Tally {
        Tally { passed: passed.into(), failed: (!passed).into() }
    }

    /// Prints the totals, and fails if a test did.
    pub fn report(self) -> anyhow::Result<()> {
        println!("\n{} passed, {} failed", self.passed, self.failed);
        anyhow::ensure!(self.failed == 0, "the failures are listed above");
        Ok(())
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Tally>>(parts: I) -> Tally {
        parts.fold(Tally::default(), |a, b| Tally { passed: a.passed + b.passed, failed: a.failed + b.failed })
    }
}

#[derive(Default)]
pub struct Verdict {
    name: String,
    /// Empty if the test passed.
    pub faults: Vec<String>,
    printed: Vec<String>,
    expected: Vec<String>,
    problems: Vec<String>,
}

impl Verdict {
    fn new(name: &str) -> Verdict {
        Verdict { name: name.to_owned(), ..Verdict::default() }
    }

    /// Each expectation excuses one error or warning. Nothing excuses a panic.
    fn settle(mut self) -> Verdict {
        // The longest goes first, so that a vague one does not take the only error that a precise one fits.
        self.expected.sort_by_key(|text| std::cmp::Reverse(text.len()));
        for text in &self.expected {
            match self.problems.iter().position(|problem| problem.contains(text) && !log::is_panic(problem)) {
                Some(index) => drop(self.problems.remove(index)),
                None => self.faults.push(format!("expected an error with \"{text}\", and none came")),
            }
        }
        self.problems.dedup();
        self.faults.splice(0..0, self.problems.drain(..));
        self
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "  {} {}", if self.faults.is_empty() { "ok  " } else { "FAIL" }, self.name)?;
        for line in self.printed.iter().chain(self.faults.iter().take(FAULTS_SHOWN)).flat_map(|text| text.lines()) {
            write!(out, "\n         {line}")?;
        }
        if self.faults.len() > FAULTS_SHOWN {
            write!(out, "\n         and {} more", self.faults.len() - FAULTS_SHOWN)?;
        }
        Ok(())
    }
}

/// One verdict for each test, and a failed one for whatever went wrong between them.
pub fn judge(output: &Output) -> Vec<Verdict> {
    let mut verdicts = Vec::new();
    let mut file = Verdict::new("(loading the file, or leaving the engine)");
    let mut test: Option<Verdict> = None;
    let mut done = false;
    for message in log::messages(&output.log) {
        let current = test.as_mut().unwrap_or(&mut file);
        match message.strip_prefix("@story ").and_then(|mark| mark.split_once(':')) {
            Some(("begin", name)) => test = Some(Verdict::new(name)),
            Some(("expect", text)) => current.expected.push(text.to_owned()),
            Some(("fail", why)) => current.faults.push(why.to_owned()),
            Some(("end", _)) => verdicts.extend(test.take().map(Verdict::settle)),
            Some(("done", _)) => done = true,
            _ if log::is_problem(&message) => current.problems.push(message),
            _ => current.printed.push(message),
        }
    }
    let last = test.as_mut().unwrap_or(&mut file);
    last.faults.extend(output.failure.clone());
    if !done {
        last.faults.push("the engine stopped before the end of the file".to_owned());
    }
    verdicts.extend(test.map(Verdict::settle));
    verdicts.extend(Some(file.settle()).filter(|file| !file.faults.is_empty()));
    verdicts
}

#[cfg(test)]
mod tests {
    use super::*;

    fn passes(during: &str, after: &str) -> Vec<bool> {
        let log = format!("@story begin:a\n{during}\n@story end:\n@story done:\n{after}");
        judge(&Output { log, failure: None }).iter().map(|verdict| verdict.faults.is_empty()).collect()
    }

    #[test]
    fn a_failed_check_an_error_or_a_warning_fails_its_test() {
        assert_eq!(passes("some print", ""), [true]);
        for line in ["@story fail:why", "ERROR: x", "WARNING: x", "SCRIPT ERROR: x"] {
            assert_eq!(passes(line, ""), [false], "{line}");
        }
    }

    #[test]
    fn an_expected_error_must_come_exactly_once() {
        assert_eq!(passes("@story expect:apex\nERROR: bad apex", ""), [true]);
        assert_eq!(passes("@story expect:apex", ""), [false]);
        assert_eq!(passes("@story expect:apex\nERROR: bad apex\nERROR: bad apex", ""), [false]);
    }

    #[test]
    fn a_panic_cannot_be_expected() {
        assert_eq!(passes("@story expect:apex\nERROR: [panic src/a.rs:1]\n  apex", ""), [false]);
    }

    #[test]
    fn a_leak_at_exit_fails_the_file() {
        assert_eq!(passes("", "WARNING: ObjectDB instances leaked at exit"), [true, false]);
    }

    #[test]
    fn a_test_that_quits_the_engine_fails() {
        let verdicts = judge(&Output { log: "@story begin:a\n".to_owned(), failure: None });
        assert!(verdicts[0].name == "a" && !verdicts[0].faults.is_empty());
    }
}
