//! The Rust targets and the tools that the tasks use. package-lock.json pins those from npm.

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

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
const LINTERS: &str = "actionlint=1.7.12 ktlint=1.8.0 shellcheck=0.11.0";
const GECKODRIVER: &str = "geckodriver=0.37.1";
const PYTHON: &str = "python=3.12 pip";
const RELAY: &str = "nostr-relay==1.14";
const NODE: &str = "nodejs=22.22.3";
const OLDEST_NODE: u32 = 20;
/// Behind some firewalls rustup hangs, so it is cut short where there is another way.
const RUSTUP_PATIENCE: Duration = Duration::from_secs(45);

/// Makes sure that the Rust on the path has `targets`: from rustup, or failing that by switching
/// to a private toolchain from conda-forge.
pub(crate) fn rust(shell: &mut Shell, targets: &[&str]) -> Result<()> {
    let sysroot = PathBuf::from(shell.read("rustc", "--print sysroot").unwrap_or_default());
    let mut missing = targets.iter().filter(|it| !sysroot.join("lib/rustlib").join(it).is_dir());
    let rustup = |target: &str| shell.command("rustup", &format!("target add {target}"));
    let on_conda = [&[WASM], &OTHER_PLATFORMS[..]].concat();
    if !shell.has("micromamba") || targets.iter().any(|it| !on_conda.contains(it)) {
        return missing
            .try_for_each(|it| shell.install(it, &mut rustup(it)))
            .with_context(|| format!("run: rustup target add {}", targets.join(" ")));
    }
    let private = format!("rust-{RUST}");
    let has_failed_before = shell.cache.join(&private).exists();
    let add = |it| shell.install_within(RUSTUP_PATIENCE, it, &mut rustup(it));
    if missing.any(|it| has_failed_before || add(it).inspect_err(|it| println!("{it}")).is_err()) {
        let libraries = on_conda.iter().map(|target| format!(" rust-std-{target}={RUST}"));
        let packages = format!("rust={RUST}{}", libraries.collect::<String>());
        shell.prefer(from_conda(shell, &private, &packages)?.join("bin"));
    }
    Ok(())
}

fn from_conda(shell: &Shell, name: &str, packages: &str) -> Result<PathBuf> {
    let folder = shell.cache.join(name.replace([' ', '='], "-"));
    if !folder.exists() {
        ensure!(
            shell.has("micromamba"),
            "micromamba is missing, which fetches {packages}. Run `brew install micromamba`, or see https://mamba.readthedocs.io"
        );
        let create = format!("create -q -y --override-channels -c conda-forge {packages} -p");
        // Half an environment would be taken for a whole one next time.
        shell
            .install(packages, shell.command("micromamba", &create).arg(&folder))
            .inspect_err(|_| drop(fs::remove_dir_all(&folder)))?;
    }
    Ok(folder)
}

/// It runs in its environment, where ktlint finds its Java and actionlint finds shellcheck.
pub(crate) fn linter(shell: &Shell, line: &str) -> Result<Command> {
    let mut run = shell.command("micromamba", "run -p");
    run.arg(from_conda(shell, LINTERS, LINTERS)?).args(line.split(' '));
    Ok(run)
}

pub(crate) fn geckodriver(shell: &mut Shell) -> Result<()> {
    shell.prefer(from_conda(shell, GECKODRIVER, GECKODRIVER)?.join("bin"));
    Ok(())
}

/// A Nostr relay for the tests of phones. conda-forge has none, so it comes from PyPI.
pub(crate) fn relay(shell: &mut Shell) -> Result<()> {
    let python = from_conda(shell, RELAY, PYTHON)?.join("bin/python");
    // Its own folder, so that the rest of that environment stays off the path.
    let programs = shell.cache.join(RELAY.replace('=', "-")).join("programs");
    if !programs.exists() {
        let mut pip =
            shell.command(&python.to_string_lossy(), "-m pip install --quiet --no-compile");
        shell.install(RELAY, pip.arg(RELAY))?;
        fs::create_dir(&programs)?;
        fs::copy(python.with_file_name("nostr-relay"), programs.join("nostr-relay"))?;
    }
    shell.prefer(programs);
    Ok(())
}

/// Node.js, and the packages in package.json.
pub(crate) fn node(shell: &mut Shell) -> Result<()> {
    let version = first_number(&shell.read("node", "--version").unwrap_or_default());
    if version < Some(OLDEST_NODE) || !shell.has("npm") {
        let advice = format!("install Node.js {OLDEST_NODE} or later, with npm, or micromamba");
        shell.prefer(from_conda(shell, NODE, NODE).context(advice)?.join("bin"));
    }
    if !is_fresh("node_modules/.package-lock.json", &["package-lock.json"]) {
        shell.install("the JavaScript packages", &mut shell.command("npm", "ci"))?;
    }
    Ok(())
}

pub(crate) fn first_number(text: &str) -> Option<u32> {
    text.split(|it: char| !it.is_ascii_digit()).find_map(|digits| digits.parse().ok())
}

#[test]
fn a_version_is_read_from_what_each_tool_says() {
    assert_eq!(["v20.20.2", " = 28.0.1", ""].map(first_number), [Some(20), Some(28), None]);
}
