//! The UI is built in floors, and a module uses only those below it.

#![cfg(test)]

use std::fs;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};

/// From the ground up. Modules on one floor do not know each other.
const FLOORS: &[&[&str]] = &[
    &["platform"],
    &["text", "picking"],
    &["widgets"],
    &["session"],
    &["play"],
    &["lobby", "orders_up", "first_served", "dialogs"],
    &["app"],
    &["lib", "bin"],
];

fn floor(module: &str) -> usize {
    let floor = FLOORS.iter().position(|modules| modules.contains(&module));
    floor.unwrap_or_else(|| panic!("`{module}` is on no floor"))
}

/// Finds the top-level modules that `code` names, `depth` modules below the root.
fn imports(code: TokenStream, depth: usize, found: &mut Vec<String>) {
    let tokens = Vec::from_iter(code.into_iter().filter(|token| token.to_string() != ":"));
    let is = |index: usize, word| tokens.get(index).is_some_and(|token| token.to_string() == word);
    for (index, token) in tokens.iter().enumerate() {
        let supers = (0..index).rev().take_while(|&before| is(before, "super")).count();
        let is_from_root = index > 0 && (is(index - 1, "crate") || supers == depth);
        match token {
            TokenTree::Group(group) if is_from_root => {
                let mut inner = group.stream().into_iter();
                while let Some(module) = inner.next() {
                    found.push(module.to_string());
                    inner.find(|token| token.to_string() == ",");
                }
            }
            TokenTree::Group(group) => {
                imports(
                    group.stream(),
                    depth + usize::from(index > 1 && is(index - 2, "mod")),
                    found,
                );
            }
            _ if is_from_root => found.push(token.to_string()),
            _ => {}
        }
    }
}

#[test]
fn no_module_uses_one_beside_or_above_it() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut wrong, mut seen) = (Vec::new(), 0);
    for file in walkdir::WalkDir::new(&source).into_iter().map(Result::unwrap) {
        let Ok(code) = fs::read_to_string(file.path()) else { continue };
        let path = file.path().strip_prefix(&source).unwrap().with_extension("");
        let modules = Vec::from_iter(path.iter().filter(|&part| part != "mod"));
        let (module, mut found) = (modules[0].to_str().unwrap(), Vec::new());
        imports(code.parse().unwrap(), modules.len(), &mut found);
        seen += found.len();
        found.retain(|used| used != module && floor(used) >= floor(module));
        found.extend(
            (module == "platform" && code.contains("protocol::")).then(|| "protocol".into()),
        );
        wrong.extend(found.iter().map(|used| format!("{} uses {used}", path.display())));
    }
    assert_eq!(wrong, [""; 0]);
    assert!(seen > 50, "only {seen} imports were found");
}

#[test]
fn an_import_is_found_however_it_is_written() {
    let code = "use crate::{a::{x, y}, b}; pub(crate) fn f() { crate::c::g(super::super::d::X, super::near) }
        mod tests { use super::super::near; use super::super::super::e; }";
    let mut found = Vec::new();
    imports(code.parse().unwrap(), 2, &mut found);
    assert_eq!(found, ["a", "b", "c", "d", "e"]);
}
