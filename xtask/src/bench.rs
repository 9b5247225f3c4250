//! The benchmarks.

use std::{env, fs};

use anyhow::Result;

use crate::build::{self, APP_FEATURES};
use crate::package::{desktop, for_size};
use crate::shell::Shell;
use crate::window;

pub(crate) fn bench(shell: &mut Shell) -> Result<()> {
    window::prepare(shell)?;
    shell.run(
        "Measuring saves",
        "cargo",
        &format!("bench --locked -p short-order --bench saves --profile dev {APP_FEATURES}"),
    )?;
    let mut fair_bell = shell
        .command("cargo", "test --locked -p table --test table under_fair_bell -- --nocapture");
    shell.step("Simulating Fair bell", fair_bell.env("FAIR_BELL_RUNS", "1000"))?;
    let balance = "test --locked -p taste -- --ignored --nocapture";
    shell.run("Balancing 100 random menus", "cargo", balance)?;
    let mut screen = window::playwright(shell, 0, &["bench"])?;
    if env::var_os("SHORT_ORDER_APP").is_none() {
        screen.env("SHORT_ORDER_APP", desktop::program(shell)?);
    }
    empty_app(shell)?;
    shell.step("Measuring the launch, the screen and phones", &mut screen)
}

/// What the launch is measured against, built as the app is.
fn empty_app(shell: &Shell) -> Result<()> {
    build::wasm(shell, "an empty page", "empty", "target/empty/empty")?;
    fs::copy("tests/bench/empty/index.html", "target/empty/index.html")?;
    let mut build = shell.command("cargo", "build --locked --release -p empty");
    shell.step("Building an empty app", for_size(&mut build))
}
