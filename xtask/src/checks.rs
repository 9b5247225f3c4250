//! Linters, tests and screenshots.

use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::build::{self, APP_FEATURES};
use crate::package::android_check;
use crate::shell::Shell;
use crate::{system, tools, window};

/// The web host is built only for WASM.
const WITHOUT_TAURI: &str =
    "--workspace --exclude web --exclude short-order --exclude tauri-plugin-native --exclude empty";
const IS_LINUX: bool = cfg!(target_os = "linux");

pub(crate) fn test(shell: &mut Shell) -> Result<()> {
    // Nothing is compiled while the system's packages change.
    let download_tools = |shell: &mut Shell| {
        tools::rust(shell, &[&[tools::WASM], &tools::OTHER_PLATFORMS[..]].concat())?;
        tools::node(shell)?;
        let programs = ["actionlint", "ktlint"].into_iter();
        programs
            .chain(IS_LINUX.then_some("geckodriver"))
            .try_for_each(|it| tools::program(shell, it))
    };
    shell.together(download_tools, |shell| system::provide_for_tests(shell))?;
    lint(shell)?;

    // Linking and shrinking the WASM leave a core idle, so they overlap other work.
    let pages = |shell: &mut Shell| build::web(shell).and_then(|()| build::embedded(shell));
    shell.together(pages, |shell| {
        shell.run("Testing the crates", "cargo", &format!("test --locked {WITHOUT_TAURI}"))?;
        let scope = format!("{WITHOUT_TAURI} --all-targets");
        shell.step("Running clippy for the crates", &mut clippy(shell, &scope))
    })?;
    build::app(shell, build::WITH_TEST_FEATURES)?;
    shell.run(
        "Testing the app's host",
        "cargo",
        &format!("test --locked -p short-order --lib {APP_FEATURES}"),
    )?;

    if !IS_LINUX && std::env::var_os("CHROMIUM").is_none() {
        shell.install("Chromium", &mut shell.command("npx", "playwright install chromium"))?;
    }
    // Much of play is waiting for a die or a cover.
    shell.together(play, |shell| check_builds(shell))?;
    shell.run("Testing the bell in the browser", "npx", "playwright test --project bell")
}

fn play(shell: &mut Shell) -> Result<()> {
    shell.run("Testing in the browser", "npx", "playwright test --project browser")?;
    if !IS_LINUX {
        println!("==> Skipped: the app's window, phones, Firefox and WebKit, which need Linux");
        return Ok(());
    }
    shell.together(
        |shell| {
            window::test(shell, 0, "Testing the app's window, and phones", &["window", "phones"])
        },
        |shell| window::test(shell, 1, "Testing in Firefox and WebKit", &["firefox", "webkit"]),
    )
}

fn lint(shell: &Shell) -> Result<()> {
    shell.run("Checking the format", "cargo", "fmt --all --check")?;
    ui_is_blind(shell)?;
    shell.run("Linting the scripts and styles", "npm", "run --silent lint")?;
    shell.run("Linting the workflows", "actionlint", "")?;
    let kotlin = "src-tauri/native/android/src src-tauri/native/android/build.gradle.kts";
    shell.step("Linting the Kotlin", &mut tools::ktlint(shell, kotlin))?;
    if IS_LINUX {
        shell.run(
            "Linting the shell scripts",
            "shellcheck",
            ".ci/run tests/support/own-network",
        )?;
    }
    Ok(())
}

/// Each scope and profile matches a build's, so that its macros are not compiled again.
fn check_builds(shell: &Shell) -> Result<()> {
    let wasm = format!("-p ui -p web -p empty --profile small --target {}", tools::WASM);
    shell.step("Running clippy for WASM", &mut clippy(shell, &wasm))?;
    let app =
        format!("-p short-order -p tauri-plugin-native -p empty --all-targets {APP_FEATURES}");
    shell.step("Running clippy for the app", &mut clippy(shell, &app))?;
    tools::OTHER_PLATFORMS.iter().try_for_each(|target| check_platform(shell, target))
}

fn check_platform(shell: &Shell, target: &str) -> Result<()> {
    let doing = format!("Running clippy for {target}");
    let scope = format!("-p short-order --lib {APP_FEATURES} --target {target}");
    let mut clippy = clippy(shell, &scope);
    match target.rsplit('-').next() {
        Some("android") if cfg!(unix) => android_check::check(shell, &doing, clippy),
        // This skips the build steps that need Xcode.
        Some("ios" | "darwin") => shell.step(&doing, clippy.env("DOCS_RS", "1")),
        Some("msvc") if cfg!(unix) && !shell.has("llvm-rc") => {
            println!("==> Skipped: clippy for {target}, which needs LLVM's llvm-rc");
            Ok(())
        }
        _ => shell.step(&doing, &mut clippy),
    }
}

pub(crate) fn screenshots(shell: &mut Shell) -> Result<()> {
    window::prepare(shell)?;
    shell.step("Taking screenshots", &mut window::playwright(shell, 0, &["screenshots"])?)
}

/// It gives way to the tests and builds that run beside it.
fn clippy(shell: &Shell, scope: &str) -> Command {
    let clippy = format!("clippy --locked {scope} -- -D warnings");
    if cfg!(unix) {
        shell.command("nice", &format!("-n 19 cargo {clippy}"))
    } else {
        shell.command("cargo", &clippy)
    }
}

/// Of our crates the UI may depend on the protocol alone, or it could hold rules and secrets.
fn ui_is_blind(shell: &Shell) -> Result<()> {
    println!("==> Checking that the UI depends on the protocol alone");
    let tree = shell
        .read("cargo", "tree --locked -p ui --all-features --target all --prefix none")
        .context("cargo tree failed")?;
    let root = std::env::current_dir()?;
    let ours = tree.lines().filter(|line| line.contains(&*root.to_string_lossy()));
    let ours: std::collections::BTreeSet<_> =
        ours.filter_map(|line| line.split(' ').next()).collect();
    ensure!(
        ours == ["protocol", "ui"].into(),
        "src-ui must depend on protocol alone, but its tree has {ours:?}"
    );
    Ok(())
}
