//! Runs the Playwright projects that open real windows, on a display of their own.

use std::process::Command;

use anyhow::{Result, ensure};

use crate::shell::Shell;
use crate::{build, system, tools, web};

pub(crate) fn prepare(shell: &mut Shell) -> Result<()> {
    system::provide_for_tests(shell)?;
    tools::geckodriver(shell)?;
    tools::relay(shell)?;
    web::build(shell)?;
    build::app(shell)
}

/// Projects that open windows need one worker, since the app covers its hand when it loses the focus.
pub(crate) fn test(
    shell: &Shell,
    lane: u16,
    doing: &str,
    projects: &[&str],
    workers: u8,
) -> Result<()> {
    let mut command = playwright(shell, lane, projects)?;
    command.args([
        "--workers",
        &workers.to_string(),
        "--output",
        &format!("target/test-results-{lane}"),
    ]);
    // With no GPU, MiniBrowser's painting threads can crash Mesa's software driver.
    shell.step(doing, command.env("WEBKIT_SKIA_ENABLE_CPU_RENDERING", "1"))
}

/// Runs that overlap need different lanes, for their displays and ports.
pub(crate) fn playwright(shell: &Shell, lane: u16, projects: &[&str]) -> Result<Command> {
    ensure!(cfg!(target_os = "linux"), "this needs Linux, where WebKitGTK has a WebDriver");
    // In a network of its own a test can make adapters, and nothing listens on the real one.
    let own_network = "--map-root-user --net tests/support/own-network";
    let display = format!("--server-num={} --auto-servernum", 100 + 50 * lane);
    let mut command = match shell.read("unshare", &format!("{own_network} true")) {
        Some(_) => shell.command("unshare", &format!("{own_network} xvfb-run {display}")),
        None => shell.command("xvfb-run", &display),
    };
    command.arg("--server-args=-screen 0 1400x1000x24").env("LANE", lane.to_string());
    command.args(["dbus-run-session", "npx", "playwright", "test", "--project"]).args(projects);
    Ok(command)
}
