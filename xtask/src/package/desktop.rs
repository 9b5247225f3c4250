//! The installers for Linux, macOS and Windows.

use std::env;
use std::path::{self, PathBuf};

use anyhow::Result;

use super::{discard, take_out_spaces, tauri};
use crate::shell::{Shell, copy_folder};
use crate::{build, system, tools};

const BUNDLES: &str = "target/release/bundle";
/// One program for Apple's processors and Intel's.
const UNIVERSAL: &str = "universal-apple-darwin";

pub(crate) fn bundle(shell: &mut Shell) -> Result<()> {
    system::provide(shell, system::TO_BUILD)?;
    let is_mac = cfg!(target_os = "macos");
    let (kind, extension) = match env::consts::OS {
        "macos" => ("dmg", "dmg"),
        "windows" => ("nsis", "exe"),
        _ if shell.has("apt-get") => ("deb", "deb"),
        _ if shell.has("pacman") => ("pacman", "gz"),
        _ => ("rpm", "rpm"),
    };
    if is_mac {
        tools::rust(shell, &[tools::WASM, "aarch64-apple-darwin", "x86_64-apple-darwin"])?;
    }
    build::embedded(shell)?;
    discard(BUNDLES)?;
    let mut build = tauri(shell, &format!("build --bundles {kind}"))?;
    let (made, wanted) =
        (format!("target/{UNIVERSAL}/release/bundle/{kind}"), format!("{BUNDLES}/{kind}"));
    if is_mac {
        discard(&made)?;
        build.args(["--bundles", "app", "--target", UNIVERSAL]);
        // With no signature at all, macOS calls a downloaded app damaged (tauri#8763).
        if ["APPLE_CERTIFICATE", "APPLE_SIGNING_IDENTITY"].map(env::var_os) == [None, None] {
            build.env("APPLE_SIGNING_IDENTITY", "-");
        }
    }
    shell.step("Making the installer", &mut build)?;
    if is_mac {
        copy_folder(&made, &wanted)?;
    }
    take_out_spaces(&wanted, extension)
}

/// The program as the installers hold it.
pub(crate) fn program(shell: &mut Shell) -> Result<PathBuf> {
    build::embedded(shell)?;
    shell.step("Building the app as it is shipped", &mut tauri(shell, "build --no-bundle")?)?;
    Ok(path::absolute("target/release/short-order")?)
}
