//! The Rust targets and the tools that the tasks use.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

use crate::shell::{Shell, is_fresh};

pub(crate) const WASM: &str = "wasm32-unknown-unknown";
/// The platforms that are type-checked from any machine.
pub(crate) const OTHER_PLATFORMS: [&str; 4] = [
    "aarch64-linux-android",
    "aarch64-apple-ios",
    "aarch64-apple-darwin",
    "x86_64-pc-windows-msvc",
];

const RUST: &str = env!("CARGO_PKG_RUST_VERSION");
const BINARYEN: &str = "123.0.0";
const OLDEST_WASM_OPT: u32 = 110;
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

/// Debian 12 and Ubuntu 22.04 have one that makes a module which never starts (binaryen#4711).
pub(crate) fn has_wasm_opt(shell: &Shell) -> bool {
    first_number(&shell.read("wasm-opt", "--version").unwrap_or_default()) >= Some(OLDEST_WASM_OPT)
}

pub(crate) fn first_number(text: &str) -> Option<u32> {
    text.split(|it: char| !it.is_ascii_digit()).find_map(|digits| digits.parse().ok())
}

/// The one from npm is several times slower. Without any, the WASM is only larger.
fn wasm_opt(shell: &mut Shell) -> Result<()> {
    if try_conda(shell, "binaryen", &format!("binaryen>={OLDEST_WASM_OPT}"), has_wasm_opt)? {
        return Ok(());
    }
    let folder = shell.cache.join("binaryen-npm");
    shell.prefer(folder.join("node_modules/.bin"));
    if !has_wasm_opt(shell) && shell.has("npm") {
        let mut install = shell.command("npm", &format!("install binaryen@{BINARYEN} --prefix"));
        shell.install("binaryen", install.arg(folder))?;
    }
    if !has_wasm_opt(shell) {
        println!("==> The WASM will not be shrunk: that needs binaryen {OLDEST_WASM_OPT} or later");
    }
    Ok(())
}

/// What turns the UI into WASM.
pub(crate) fn wasm(shell: &mut Shell) -> Result<()> {
    rust(shell, &[WASM])?;
    wasm_opt(shell)?;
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
        let arguments = format!("install wasm-bindgen-cli@{version} --debug --bin wasm-bindgen");
        let mut install = shell.command("cargo", &format!("{arguments} --root"));
        // As in our own dev profile.
        install.envs([("CARGO_PROFILE_DEV_DEBUG", "false"), ("CARGO_PROFILE_DEV_STRIP", "none")]);
        shell
            .install("wasm-bindgen", install.arg(&shell.cache))
            .with_context(|| format!("install it with: cargo {arguments}"))?;
    }
    Ok(())
}

/// A program that conda-forge and Homebrew have under its own name.
pub(crate) fn program(shell: &mut Shell, name: &str) -> Result<()> {
    ensure!(
        try_conda(shell, name, name, |shell| shell.has(name))?,
        "{name} is missing. Install micromamba, which will fetch it, or run: brew install {name}"
    );
    Ok(())
}

/// The one from conda-forge must be told where it and its Java are.
pub(crate) fn ktlint(shell: &Shell, arguments: &str) -> Command {
    let (mut ktlint, home) = (shell.command("ktlint", arguments), shell.cache.join("ktlint"));
    if Path::new(ktlint.get_program()).starts_with(&home) {
        ktlint.env("JAVA_HOME", home.join("lib/jvm")).env("CONDA_PREFIX", home);
    }
    ktlint
}

/// Node.js, and the packages in package.json.
pub(crate) fn node(shell: &mut Shell) -> Result<()> {
    let is_recent = |shell: &Shell| {
        let version = shell.read("node", "--version").unwrap_or_default();
        first_number(&version) >= Some(OLDEST_NODE) && shell.has("npm")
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

#[test]
fn a_version_is_read_from_what_each_tool_says() {
    let said = ["wasm-opt version 108", "wasm-opt version 123 (version_123)", "v20.20.2", ""];
    assert_eq!(said.map(first_number), [Some(108), Some(123), Some(20), None]);
}
