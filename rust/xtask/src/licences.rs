//! The terms that go with a library: ours, and those of the crates inside it.

use std::collections::BTreeSet;

use anyhow::Result;

use crate::workspace;

pub fn text() -> Result<String> {
    let mut tree = workspace::cargo(&["tree", "--package", "vicar_and_crow", "--all-features", "--prefix", "none"]);
    let tree = workspace::output(tree.args(["--edges", "normal,no-proc-macro", "--format", "{p}|{l}|{r}|"]))?;
    Ok(format!(
        "{}\nThe library also holds these Rust crates. Each one's source and full terms are at its address.\n\n{}\n\
        An exported game holds the Godot Engine: https://godotengine.org/license\n",
        workspace::read(&workspace::root().join("LICENSE"))?,
        others(&tree)
    ))
}

/// Cargo gives the folder of each crate of ours in brackets.
fn others(tree: &str) -> String {
    let fields = tree.lines().map(|line| line.split('|').take(3).collect::<Vec<_>>());
    let lines = fields.filter(|fields| !fields[0].contains('(')).map(|fields| fields.join("  ") + "\n");
    lines.collect::<BTreeSet<_>>().into_iter().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_crate_of_others_is_named_once() {
        let tree = "hunt v0.1.0 (/home/a/hunt)|MIT||\nglam v1|MIT|web|\nglam v1|MIT|web| (*)\n";
        assert_eq!(others(tree), "glam v1  MIT  web\n");
    }
}
