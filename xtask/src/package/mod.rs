//! Installers, by way of Tauri's command line.

pub(crate) mod android;
pub(crate) mod android_check;
pub(crate) mod desktop;
pub(crate) mod ios;
pub(crate) mod signing;

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, bail};

use crate::shell::{Shell, files};

const VERSION: &str = env!("CARGO_PKG_VERSION");

fn tauri(shell: &Shell, arguments: &str) -> Result<Command> {
    // Mobile builds take the version from Tauri's configuration alone, and Cargo.toml is its source.
    const CONFIG: &str = "target/version.json";
    fs::write(CONFIG, serde_json::json!({ "version": VERSION }).to_string())?;
    let mut command = shell.command("npm", &format!("run tauri -- {arguments} --config {CONFIG}"));
    for_size(&mut command);
    Ok(command)
}

/// Tauri's tools build the release profile, which is tuned for the simulator's speed.
pub(crate) fn for_size(command: &mut Command) -> &mut Command {
    command.env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "s").env("CARGO_PROFILE_RELEASE_PANIC", "abort")
}

/// Tauri would keep a project that an older version or configuration made.
fn discard(folder: &str) -> Result<()> {
    if Path::new(folder).exists() {
        fs::remove_dir_all(folder)?;
    }
    Ok(())
}

/// Names everything that is missing, not only the first.
fn require(task: &str, needs: &[(bool, &str)]) -> Result<()> {
    let missing: Vec<_> =
        needs.iter().filter(|(is_there, _)| !is_there).map(|(_, advice)| *advice).collect();
    if !missing.is_empty() {
        bail!("{task} needs what this machine lacks:\n  - {}", missing.join("\n  - "));
    }
    Ok(())
}

/// Tauri names installers after the product, and a space breaks links and pasted commands.
fn take_out_spaces(folder: &str, extension: &str) -> Result<()> {
    let is_installer = |file: &&Path| file.extension().is_some_and(|it| it == extension);
    for file in files(folder)?.iter().map(AsRef::as_ref).filter(is_installer) {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let new_name = name.replace("Short Order", "short-order");
        let renamed = file.with_file_name(&new_name);
        fs::rename(file, &renamed)?;
        // Arch's recipe names its archive.
        for recipe in ["PKGBUILD", ".SRCINFO"].map(|recipe| file.with_file_name(recipe)) {
            if let Ok(text) = fs::read_to_string(&recipe) {
                fs::write(recipe, text.replace(&*name, &new_name))?;
            }
        }
        println!("==> Made {}", renamed.display());
    }
    Ok(())
}

#[test]
fn an_installer_loses_its_spaces_and_its_recipe_follows() -> Result<()> {
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("Short Order_1.tar.gz"), "")?;
    fs::write(folder.path().join("PKGBUILD"), r#"source=("Short Order_1.tar.gz")"#)?;
    take_out_spaces(&folder.path().to_string_lossy(), "gz")?;
    assert!(folder.path().join("short-order_1.tar.gz").exists());
    let recipe = fs::read_to_string(folder.path().join("PKGBUILD"))?;
    assert_eq!(recipe, r#"source=("short-order_1.tar.gz")"#);
    Ok(())
}
