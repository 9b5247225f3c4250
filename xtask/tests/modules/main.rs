//! No crate has a circle among its modules, and the UI is built in floors.

#![cfg(test)]

mod uses;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use uses::{Path, read, uses};

/// From the ground up. Modules on one floor do not know each other.
const FLOORS: &[&[&str]] = &[
    &["platform"],
    &["text", "picking"],
    &["widgets"],
    &["session"],
    &["play"],
    &["lobby", "orders_up", "first_served", "dialogs"],
    &["app"],
    &["bin"],
];

fn at(path: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

/// The uses that lie on a circle. A module's parts may use it, and count as it to its neighbours.
fn circles(modules: &BTreeMap<Path, String>) -> Vec<String> {
    let between_neighbours = |(user, used): (Path, Path)| {
        let parting = user.iter().zip(&used).position(|(one, other)| one != other)?;
        Some((user[..=parting].join("::"), used[..=parting].join("::")))
    };
    let mut left = BTreeSet::from_iter(uses(modules).into_iter().filter_map(between_neighbours));
    loop {
        let (users, used): (BTreeSet<_>, BTreeSet<_>) = left.iter().cloned().unzip();
        if users == used {
            return left.iter().map(|(user, used)| format!("{user} uses {used}")).collect();
        }
        left.retain(|(from, to)| used.contains(from) && users.contains(to));
    }
}

#[test]
fn no_crate_has_a_circle() {
    let others =
        ["src-tauri", "src-tauri/native", "src-ui", "src-web", "tests/rig", "xtask"].map(at);
    let crates = at("crates").read_dir().unwrap().map(|entry| entry.unwrap().path()).chain(others);
    let found = crates.map(|folder| (circles(&read(&folder.join("src"))), folder));
    assert_eq!(Vec::from_iter(found.filter(|(circles, _)| !circles.is_empty())), []);
}

#[test]
fn no_module_of_the_ui_uses_one_beside_or_above_it() {
    let floor = |module: &str| {
        let floor = FLOORS.iter().position(|modules| modules.contains(&module));
        floor.unwrap_or_else(|| panic!("`{module}` is on no floor"))
    };
    let modules = read(&at("src-ui/src"));
    let mut all = uses(&modules);
    assert!(all.len() > 500, "only {} uses were found", all.len());
    all.retain(|(user, used)| match (user.first(), used.first()) {
        (Some(user), Some(used)) => user != used && floor(used) >= floor(user),
        (user, _) => user.is_some(),
    });
    assert_eq!(all, [].into());
    let mut ground = modules.iter().filter(|(path, _)| path.starts_with(&["platform".into()]));
    assert_eq!(ground.find(|(_, code)| code.contains("protocol::")).map(|it| it.0), None);
}

#[test]
fn a_circle_is_found_however_it_is_written() {
    let with = |code: &str| {
        let modules = [
            ("", "pub use a::{A, inner::Deep}; struct Root;"),
            ("a", "use crate::b::B; use std::fmt; pub struct A;"),
            ("a inner", "use super::A;"),
            ("b", code),
        ];
        let path = |path: &str| path.split_whitespace().map(Into::into).collect();
        circles(&modules.map(|(module, code)| (path(module), code.into())).into())
    };
    for code in [
        "use crate::{Root, a::{self}};",
        "use crate::Deep;",
        "pub(crate) fn f() { view! { {crate::a::inner::g()} } }",
        "fn f(it: super::A) {}",
        "mod tests { use super::super::a; }",
    ] {
        assert_eq!(with(code), ["a uses b", "b uses a"], "{code}");
    }
    assert_eq!(with("use crate::Root; use other::a; mod tests { use super::a; }"), [""; 0]);
}
