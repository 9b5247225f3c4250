//! Libraries and programs that come from the operating system's packages.

use std::io::IsTerminal;

use anyhow::{Context, Result, bail, ensure};

use self::Need::{Library, Program};
use crate::shell::Shell;

/// How to tell that something is there, and the Debian packages that have it.
pub(crate) enum Need {
    /// Any one of the names will do.
    Program(&'static str, &'static str),
    Library(&'static str, &'static str),
}

pub(crate) const TO_BUILD: &[Need] = &[
    Program("pkg-config", "pkg-config"),
    Library("webkit2gtk-4.1", "libwebkit2gtk-4.1-dev"),
    Library("librsvg-2.0", "librsvg2-dev"),
    Library("dbus-1", "libdbus-1-dev"),
];

const TO_TEST: &[Need] = &[
    Program("WebKitWebDriver", "webkit2gtk-driver"),
    Program("firefox-esr firefox", "firefox-esr"),
    Program("xvfb-run", "xvfb"),
    Program("xauth", "xauth"),
    Program("xdotool", "xdotool"),
    Program("dbus-run-session", "dbus dbus-x11"),
    Program("ip", "iproute2"),
    Program("llvm-rc", "llvm"),
];

const BROWSER: Need = Program("chromium", "chromium chromium-headless-shell");

pub(crate) fn provide_for_tests(shell: &Shell) -> Result<()> {
    let browser = std::env::var_os("CHROMIUM").is_none().then_some(&BROWSER);
    provide(shell, TO_BUILD.iter().chain(TO_TEST).chain(browser))
}

/// Installs whichever of `needs` are missing. macOS and Windows come with their web views.
pub(crate) fn provide<'a>(shell: &Shell, needs: impl IntoIterator<Item = &'a Need>) -> Result<()> {
    if cfg!(target_os = "macos") && shell.read("xcode-select", "-p").is_none() {
        bail!("Xcode's command line tools are missing. Install them with: xcode-select --install");
    }
    let missing = needs.into_iter().filter_map(|need| match *need {
        Program(names, packages) => names.split(' ').all(|it| !shell.has(it)).then_some(packages),
        Library(name, packages) => {
            shell.read("pkg-config", &format!("--exists {name}")).is_none().then_some(packages)
        }
    });
    let missing = missing.collect::<Vec<_>>().join(" ");
    if missing.is_empty() || !cfg!(target_os = "linux") {
        return Ok(());
    }
    ensure!(shell.has("apt-get"), "install your system's equivalents of Debian's {missing}");

    let as_root = match (shell.read("id", "-u").as_deref(), std::io::stdin().is_terminal()) {
        (Some("0"), _) => "",
        (_, true) => "sudo",
        // With nobody to type a password, sudo must fail rather than wait.
        (_, false) => "sudo -n",
    };
    let apt = |what, task: &str| {
        let line = format!("{as_root} env DEBIAN_FRONTEND=noninteractive apt-get -q -y {task}");
        shell.install(what, &mut shell.command("env", &line))
    };
    // What they recommend doubles the time, and includes services that listen on the network.
    apt("the list of system packages", "update")
        .and_then(|()| {
            apt("system packages", &format!("install --no-install-recommends {missing}"))
        })
        .with_context(|| format!("run: sudo apt-get update && sudo apt-get install {missing}"))
}
