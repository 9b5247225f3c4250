//! The licences of everything that ships in the app, as one text.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::shell::Shell;

const SHIPPED: &str = "-p short-order -p ui -p web";
const RULE: &str = "\n\n------------------------------------------------------------\n\n";

pub(crate) fn gather(shell: &Shell) -> Result<String> {
    let cargo = |arguments: &str| {
        shell.read("cargo", arguments).with_context(|| format!("cargo {arguments} failed"))
    };
    let tree = cargo(&format!(
        "tree --locked {SHIPPED} --target all --edges normal,no-proc-macro --prefix none"
    ))?;
    let shipped: BTreeSet<&str> = tree.lines().map(|line| line.trim_end_matches(" (*)")).collect();
    let metadata: Value = serde_json::from_str(&cargo("metadata --locked --format-version 1")?)?;

    // Texts that differ only in their spacing are given once, under all the crates that use them.
    let mut texts: BTreeMap<String, (String, BTreeSet<String>)> = BTreeMap::new();
    for package in metadata["packages"].as_array().into_iter().flatten() {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let name = format!("{} v{}", field("name"), field("version"));
        if shipped.contains(name.as_str()) {
            for text in texts_of(Path::new(field("manifest_path")), field("license"))? {
                let (_, users) = texts
                    .entry(text.split_whitespace().collect())
                    .or_insert((text, BTreeSet::new()));
                users.insert(format!("{name} ({})", field("license")));
            }
        }
    }
    let mut sections = vec![
        format!("Short Order (MIT OR Apache-2.0)\n\n{}", fs::read_to_string("LICENSE-MIT")?),
        format!("The Fredoka font\n\n{}", fs::read_to_string("src-ui/font-licence.txt")?),
    ];
    sections.extend(
        texts.into_values().map(|(text, users)| {
            format!("{}\n\n{}", Vec::from_iter(users).join("\n"), text.trim())
        }),
    );
    Ok(sections.join(RULE))
}

/// Adds to `file` the licence of a package from npm.
pub(crate) fn add_package(file: &str, package: &str) -> Result<()> {
    let licence = fs::read_to_string(format!("node_modules/{package}/LICENSE"))?;
    Ok(fs::write(file, format!("{}{RULE}{package}\n\n{licence}", fs::read_to_string(file)?))?)
}

/// Where a crate offers MIT as a choice, that alone is taken.
fn texts_of(manifest: &Path, licence: &str) -> Result<Vec<String>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(manifest.with_file_name(""))? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        if path.is_file()
            && ["LICEN", "COPYING", "NOTICE"].iter().any(|start| name.starts_with(start))
        {
            files.push((name, path));
        }
    }
    files.sort();
    if !licence.contains("AND") && files.iter().any(|(name, _)| name.contains("MIT")) {
        files.retain(|(name, _)| name.contains("MIT") || name.starts_with("NOTICE"));
    }
    if files.is_empty() {
        return Ok(vec!["These crates name their licence but carry no copy of it.".to_owned()]);
    }
    files
        .iter()
        .map(|(_, path)| Ok(String::from_utf8_lossy(&fs::read(path)?).into_owned()))
        .collect()
}
