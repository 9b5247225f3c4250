//! Libraries and programs that come from the operating system's packages.

use std::io::IsTerminal;

use anyhow::{Context, Result, bail};

use crate::shell::Shell;

/// Something that we need, and the package that has it.
pub(crate) struct Need {
    probe: Probe,
    apt: &'static str,
    dnf: &'static str,
    pacman: &'static str,
}

enum Probe {
    /// Any one of these names will do.
    Program(&'static str),
    Library(&'static str),
}

const fn program(name: &'static str, [apt, dnf, pacman]: [&'static str; 3]) -> Need {
    Need { probe: Probe::Program(name), apt, dnf, pacman }
}

const fn library(name: &'static str, [apt, dnf, pacman]: [&'static str; 3]) -> Need {
    Need { probe: Probe::Library(name), apt, dnf, pacman }
}

pub(crate) const TO_BUILD: &[Need] = &[
    program("pkg-config", ["pkg-config", "pkgconf", "pkgconf"]),
    library("webkit2gtk-4.1", ["libwebkit2gtk-4.1-dev", "webkit2gtk4.1-devel", "webkit2gtk-4.1"]),
    library("librsvg-2.0", ["librsvg2-dev", "librsvg2-devel", "librsvg"]),
    library("dbus-1", ["libdbus-1-dev", "dbus-devel", "dbus"]),
];

const TO_TEST: &[Need] = &[
    program("WebKitWebDriver", ["webkit2gtk-driver", "webkitgtk6.0", "webkitgtk-6.0"]),
    program("firefox-esr firefox", ["firefox-esr", "firefox", "firefox"]),
    program("xvfb-run", ["xvfb", "xorg-x11-server-Xvfb", "xorg-server-xvfb"]),
    program("xauth", ["xauth", "xorg-x11-xauth", "xorg-xauth"]),
    program("xdotool", ["xdotool", "xdotool", "xdotool"]),
    program("dbus-run-session", ["dbus dbus-x11", "dbus-daemon", "dbus"]),
    program("ip", ["iproute2", "iproute", "iproute2"]),
    program("llvm-rc", ["llvm", "llvm", "llvm"]),
    program("shellcheck", ["shellcheck", "ShellCheck", "shellcheck"]),
];

/// Not needed where `CHROMIUM` names a browser.
const BROWSER: &[Need] =
    &[program("chromium", ["chromium chromium-headless-shell", "chromium", "chromium"])];

pub(crate) fn provide_for_tests(shell: &Shell) -> Result<()> {
    provide(shell, TO_BUILD)?;
    provide(shell, TO_TEST)?;
    if std::env::var_os("CHROMIUM").is_some() { Ok(()) } else { provide(shell, BROWSER) }
}

/// Installs whichever of `needs` are missing. macOS and Windows come with their web views.
pub(crate) fn provide(shell: &Shell, needs: &[Need]) -> Result<()> {
    if cfg!(target_os = "macos") && shell.read("xcode-select", "-p").is_none() {
        bail!("Xcode's command line tools are missing. Install them with: xcode-select --install");
    }
    let is_missing = |need: &&Need| match need.probe {
        Probe::Program(names) => !names.split(' ').any(|name| shell.has(name)),
        Probe::Library(name) => shell.read("pkg-config", &format!("--exists {name}")).is_none(),
    };
    let missing: Vec<&Need> =
        needs.iter().filter(|_| cfg!(target_os = "linux")).filter(is_missing).collect();
    if missing.is_empty() {
        return Ok(());
    }

    let packages = |name: fn(&Need) -> &str| {
        missing.iter().map(|need| name(need)).collect::<Vec<_>>().join(" ")
    };
    let commands = if shell.has("apt-get") {
        vec![
            "apt-get update -q".to_owned(),
            format!("apt-get install -q -y {}", packages(|need| need.apt)),
        ]
    } else if shell.has("dnf") {
        vec![format!("dnf install -y {}", packages(|need| need.dnf))]
    } else if shell.has("pacman") {
        vec![format!("pacman -S --needed --noconfirm {}", packages(|need| need.pacman))]
    } else {
        bail!(
            "install your system's equivalents of these Debian packages: {}",
            packages(|need| need.apt)
        );
    };
    let advice = || {
        format!(
            "system packages are missing. Install them with: sudo {}",
            commands.join(" && sudo ")
        )
    };
    for command in &commands {
        let command = format!("DEBIAN_FRONTEND=noninteractive {command}");
        let mut install = match (shell.read("id", "-u").as_deref(), std::io::stdin().is_terminal())
        {
            (Some("0"), _) => shell.command("env", &command),
            (_, true) => shell.command("sudo", &format!("env {command}")),
            // With nobody to type a password, sudo must fail rather than wait.
            (_, false) => shell.command("sudo", &format!("-n env {command}")),
        };
        shell.install("system packages", &mut install).with_context(advice)?;
    }
    Ok(())
}
