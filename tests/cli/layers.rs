//! Each module of the library uses only those above it in the table of `docs/design.md`.
//!
//! Above all, the prover cannot call up to the solver and so reach a conditional rule.

use std::fs;
use std::path::{Path, PathBuf};

fn layers() -> Vec<String> {
    let design = fs::read_to_string("docs/design.md").unwrap();
    let table = design.lines().skip_while(|line| !line.starts_with("| module")).skip(2);
    let rows = table.take_while(|line| line.starts_with('|'));
    rows.map(|row| row.split('`').nth(1).unwrap().to_owned()).collect()
}

fn sources(path: &Path) -> Vec<PathBuf> {
    let is_test = ["tests", "campaign"].contains(&path.file_stem().unwrap().to_str().unwrap());
    match fs::read_dir(path) {
        _ if is_test => Vec::new(),
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

/// The first name of each path in `code` that starts at the crate's root, from a module `depth` deep.
fn roots_used(code: &str, depth: usize) -> Vec<String> {
    let code = code.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let code: String = code.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let to_root = ["crate::".to_owned(), "super::".repeat(depth)];
    let paths = to_root.iter().flat_map(|start| code.split(start.as_str()).skip(1));
    paths
        .map(|path| path.chars().take_while(|c| c.is_alphanumeric() || *c == '_').collect())
        .collect()
}

#[test]
fn paths_from_the_root_are_found() {
    let code =
        "use crate::solver::X;\n// crate::game\nfn f() { super::super::solve(); super::g() }";
    assert_eq!(roots_used(code, 2), ["solver", "solve"]);
}

#[test]
fn no_module_uses_a_later_one() {
    let layers = layers();
    for file in sources(Path::new("src")) {
        let path = file.strip_prefix("src").unwrap().with_extension("");
        let mut names: Vec<_> = path.iter().map(|name| name.to_str().unwrap()).collect();
        names.pop_if(|name| *name == "mod");
        if file.extension().is_none_or(|kind| kind != "rs") || ["lib", "bin"].contains(&names[0]) {
            continue;
        }
        let own = layers.iter().position(|layer| layer == names[0]).expect("a row for each module");
        for root in roots_used(&fs::read_to_string(&file).unwrap(), names.len()) {
            assert!(layers[..=own].contains(&root), "{} uses crate::{root}", file.display());
        }
    }
}
