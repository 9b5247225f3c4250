//! Tests, benchmarks and screenshots.

use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::build::{self, APP_FEATURES};
use crate::shell::Shell;
use crate::{package, system, tools};

/// The web host is built only for WASM.
const NATIVE: &str = "--locked --workspace --exclude web";

/// Gives the app the tests' features of Tauri, so that it is compiled once. `--tests` would too,
/// but then two compilers embed the UI at once, and one can read the other's half-written copy.
const WITH_TEST_FEATURES: &str = "--bench saves";

pub(crate) fn test(shell: &mut Shell) -> Result<()> {
    // Nothing is compiled while the system's packages change.
    let download_tools = |shell: &mut Shell| {
        tools::rust(shell, &[&[tools::WASM], &tools::OTHER_PLATFORMS[..]].concat())?;
        tools::node(shell)?;
        tools::actionlint(shell)
    };
    shell.together(download_tools, |shell| provide_packages(shell))?;

    shell.run("Checking the format", "cargo", "fmt --all --check")?;
    ui_is_blind(shell)?;
    shell.run("Linting the scripts and styles", "npm", "run --silent lint")?;
    shell.run("Linting the workflows", "actionlint", "")?;
    if cfg!(target_os = "linux") {
        shell.run(
            "Linting the shell scripts",
            "shellcheck",
            ".ci/run tests/support/own-network",
        )?;
    }

    // Linking and shrinking the WASM leave a core idle, so they overlap other work.
    let pages = |shell: &mut Shell| build::web(shell).and_then(|()| build::embedded(shell));
    shell.together(pages, |shell| {
        tools::tauri_driver(shell)?;
        clippy(shell, "WASM", &format!("--locked -p ui -p web --target {}", tools::WASM))?;
        let test = format!("test {NATIVE} --exclude short-order");
        shell.run("Testing the crates", "cargo", &test)
    })?;
    build::app(shell, WITH_TEST_FEATURES)?;
    clippy(shell, "this machine", &format!("{NATIVE} --all-targets {APP_FEATURES}"))?;
    for target in tools::OTHER_PLATFORMS {
        let scope = format!("--locked -p short-order --lib {APP_FEATURES} --target {target}");
        clippy(shell, target, &scope)?;
    }

    shell.run(
        "Testing the app's host",
        "cargo",
        &format!("test --locked -p short-order --lib {APP_FEATURES}"),
    )?;
    playwright(shell, "Testing in the browser", "browser")?;
    playwright(shell, "Testing the bell in the browser", "bell")?;
    for (doing, project) in
        [("Testing in the app's window", "window"), ("Testing with phones", "phones")]
    {
        // With no GPU, WebKit's painting threads can crash Mesa's software driver.
        shell
            .step(doing, in_window(shell, project)?.env("WEBKIT_SKIA_ENABLE_CPU_RENDERING", "1"))?;
    }
    Ok(())
}

pub(crate) fn bench(shell: &mut Shell) -> Result<()> {
    prepare(shell)?;
    build::web(shell)?;
    build::app(shell, WITH_TEST_FEATURES)?;
    shell.run(
        "Measuring saves",
        "cargo",
        &format!("bench --locked -p short-order --bench saves --profile dev {APP_FEATURES}"),
    )?;
    let mut fair_bell = shell
        .command("cargo", "test --locked -p table --test table under_fair_bell -- --nocapture");
    shell.step("Simulating Fair bell", fair_bell.env("FAIR_BELL_RUNS", "1000"))?;
    let mut screen = in_window(shell, "bench")?;
    if std::env::var_os("SHORT_ORDER_APP").is_none() {
        screen.env("SHORT_ORDER_APP", package::program(shell)?);
    }
    shell.step(
        "Measuring the screen and phones",
        screen.env("RELEASED", build::released_web(shell)?),
    )
}

pub(crate) fn screenshots(shell: &mut Shell) -> Result<()> {
    prepare(shell)?;
    build::web(shell)?;
    build::app(shell, WITH_TEST_FEATURES)?;
    shell.step("Taking screenshots", &mut in_window(shell, "screenshots")?)
}

fn prepare(shell: &mut Shell) -> Result<()> {
    provide_packages(shell)?;
    tools::wasm(shell)?;
    tools::node(shell)?;
    tools::tauri_driver(shell)
}

fn provide_packages(shell: &Shell) -> Result<()> {
    system::provide(shell, system::TO_BUILD)?;
    system::provide(shell, system::TO_TEST)?;
    if std::env::var_os("CHROMIUM").is_none() {
        system::provide(shell, system::BROWSER)?;
    }
    Ok(())
}

fn clippy(shell: &Shell, what: &str, scope: &str) -> Result<()> {
    let mut command = shell.command("cargo", &format!("clippy {scope} -- -D warnings"));
    if scope.contains("ios") {
        // This skips the build steps that need Xcode.
        command.env("DOCS_RS", "1");
    }
    shell.step(&format!("Running clippy for {what}"), &mut command)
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

fn playwright(shell: &Shell, doing: &str, project: &str) -> Result<()> {
    shell.run(doing, "npx", &format!("playwright test --project {project}"))
}

fn in_window(shell: &Shell, project: &str) -> Result<Command> {
    ensure!(
        cfg!(target_os = "linux"),
        "the {project} tests need Linux, where WebKitGTK has a WebDriver"
    );
    // In a network of its own a test can make adapters, and nothing listens on the real one.
    let own_network = "--map-root-user --net tests/support/own-network";
    let mut command = match shell.read("unshare", &format!("{own_network} true")) {
        Some(_) => shell.command("unshare", &format!("{own_network} xvfb-run --auto-servernum")),
        None => shell.command("xvfb-run", "--auto-servernum"),
    };
    command.arg("--server-args=-screen 0 1400x1000x24").args([
        "dbus-run-session",
        "npx",
        "playwright",
        "test",
        "--project",
        project,
    ]);
    Ok(command)
}
