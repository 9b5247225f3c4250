//! The Rust targets and the tools that the tasks use.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

use crate::shell::{Shell, is_fresh};

pub(crate) const WASM: &str = "wasm32-unknown-unknown";
/// The platforms that are type-checked from any machine.
pub(crate) const OTHER_PLATFORMS: [&str; 3] =
    ["aarch64-linux-android", "aarch64-apple-ios", "x86_64-pc-windows-msvc"];

const RUST: &str = env!("CARGO_PKG_RUST_VERSION");
const TRUNK: &str = "0.21.14";
const TAURI_DRIVER: &str = "2.1.0";
const OLDEST_NODE: u32 = 20;
/// Behind some firewalls rustup hangs, so it is cut short where there is another way.
const RUSTUP_PATIENCE: Duration = Duration::from_secs(45);

/// Makes sure that the Rust on the path has `targets`: from rustup, or failing that by switching
/// to a private toolchain from conda-forge.
pub(crate) fn rust(shell: &mut Shell, targets: &[&str]) -> Result<()> {
    let private = shell.cache.join(format!("rust-{RUST}"));
    let missing = |shell: &Shell| -> Vec<&str> {
        let sysroot = PathBuf::from(shell.read("rustc", "--print sysroot").unwrap_or_default());
        targets
            .iter()
            .copied()
            .filter(|target| !sysroot.join("lib/rustlib").join(target).is_dir())
            .collect()
    };
    if !missing(shell).is_empty() && private.join("bin/rustc").exists() {
        shell.prefer(private.join("bin"));
    }
    let has_fallback = shell.has("micromamba")
        && targets.iter().all(|target| *target == WASM || OTHER_PLATFORMS.contains(target));
    let advice = format!(
        "Rust targets are missing. Install them with: rustup target add {}",
        targets.join(" ")
    );
    for target in missing(shell) {
        let mut rustup = shell.command("rustup", &format!("target add {target}"));
        if !has_fallback {
            shell.install(target, &mut rustup).context(advice.clone())?;
        } else if let Err(error) = shell.install_within(RUSTUP_PATIENCE, target, &mut rustup) {
            println!("    {error:#}; using conda-forge instead");
            break;
        }
    }
    if has_fallback && !missing(shell).is_empty() {
        let libraries =
            [WASM].iter().chain(&OTHER_PLATFORMS).map(|target| format!("rust-std-{target}={RUST}"));
        let packages = format!("rust={RUST} {}", libraries.collect::<Vec<_>>().join(" "));
        from_conda(shell, &private, &packages)?;
    }
    ensure!(missing(shell).is_empty(), advice);
    Ok(())
}

fn from_conda(shell: &mut Shell, folder: &Path, packages: &str) -> Result<()> {
    let mut create =
        shell.command("micromamba", &format!("create -q -y -c conda-forge {packages} -p"));
    if let Err(error) = shell.install(packages, create.arg(folder)) {
        // Half an environment would be taken for a whole one next time.
        let _ = fs::remove_dir_all(folder);
        return Err(error);
    }
    shell.prefer(folder.join("bin"));
    Ok(())
}

/// Says whether the program is there now. Only conda-forge is tried.
fn try_conda(
    shell: &mut Shell,
    program: &str,
    package: &str,
    is_good: impl Fn(&Shell) -> bool,
) -> Result<bool> {
    let folder = shell.cache.join(program);
    if !is_good(shell) && folder.join("bin").is_dir() {
        shell.prefer(folder.join("bin"));
    }
    if !is_good(shell) && shell.has("micromamba") {
        from_conda(shell, &folder, package)?;
    }
    Ok(is_good(shell))
}

fn from_crates(shell: &Shell, name: &str, options: &str) -> Result<()> {
    let arguments = format!("install {name} --debug {options}");
    let mut install = shell.command("cargo", &format!("{arguments} --root"));
    shell
        .install(name, install.arg(&shell.cache).env("CARGO_PROFILE_DEV_DEBUG", "false"))
        .with_context(|| format!("install it with: cargo {arguments}"))
}

/// What turns the UI into WASM.
pub(crate) fn wasm(shell: &mut Shell) -> Result<()> {
    rust(shell, &[WASM])?;
    // Trunk takes minutes to compile, so a built one is preferred.
    try_conda(shell, "trunk", "trunk binaryen", |shell| {
        shell.has("trunk") && shell.has("wasm-opt")
    })?;
    if !shell.has("trunk") {
        from_crates(shell, &format!("trunk@{TRUNK}"), "--locked")?;
    }
    let lock = fs::read_to_string("Cargo.lock")?;
    let mut entry = lock.lines().skip_while(|line| *line != r#"name = "wasm-bindgen""#);
    let version = entry
        .nth(1)
        .and_then(|line| line.split('"').nth(1))
        .context("Cargo.lock lacks wasm-bindgen")?;
    if shell
        .read("wasm-bindgen", "--version")
        .is_none_or(|found| found.split(' ').nth(1) != Some(version))
    {
        from_crates(shell, &format!("wasm-bindgen-cli@{version}"), "--bin wasm-bindgen")?;
    }
    Ok(())
}

pub(crate) fn tauri_driver(shell: &Shell) -> Result<()> {
    if shell.has("tauri-driver") {
        Ok(())
    } else {
        from_crates(shell, &format!("tauri-driver@{TAURI_DRIVER}"), "--locked")
    }
}

pub(crate) fn actionlint(shell: &mut Shell) -> Result<()> {
    ensure!(
        try_conda(shell, "actionlint", "actionlint", |shell| shell.has("actionlint"))?,
        "actionlint is missing. Install micromamba, or run: go install github.com/rhysd/actionlint/cmd/actionlint@latest"
    );
    Ok(())
}

/// Node.js, and the packages in package.json.
pub(crate) fn node(shell: &mut Shell) -> Result<()> {
    let is_recent = |shell: &Shell| {
        let version = shell.read("node", "--version").unwrap_or_default();
        let major =
            version.trim_start_matches('v').split('.').next().and_then(|major| major.parse().ok());
        major >= Some(OLDEST_NODE) && shell.has("npm")
    };
    if !try_conda(shell, "node", "nodejs", is_recent)? {
        let command = match std::env::consts::OS {
            "macos" => "brew install node",
            "windows" => "winget install OpenJS.NodeJS.LTS",
            _ => "your package manager (on Debian 13: sudo apt-get install nodejs npm)",
        };
        bail!("Node.js {OLDEST_NODE} or later is missing. Install it with {command}");
    }
    if !is_fresh("node_modules/.package-lock.json", &["package-lock.json"]) {
        shell.install("the JavaScript packages", &mut shell.command("npm", "ci"))?;
    }
    Ok(())
}
