//! Installers.

use std::fmt::Write;
use std::path::{self, Path, PathBuf};
use std::{env, fs};

use anyhow::{Result, bail};

use crate::shell::{Shell, copy_folder, files};
use crate::{build, system, tools};

pub(crate) fn desktop(shell: &mut Shell) -> Result<()> {
    system::provide(shell, system::TO_BUILD)?;
    let bundles = match env::consts::OS {
        "macos" => "app,dmg",
        "windows" => "nsis",
        _ if shell.has("dpkg") => "deb",
        _ => "rpm",
    };
    prepare(shell)?;
    tauri(
        shell,
        "Making the installers in target/release/bundle",
        &format!("build --bundles {bundles}"),
    )
}

/// The program as the installers hold it.
pub(crate) fn program(shell: &mut Shell) -> Result<PathBuf> {
    prepare(shell)?;
    tauri(shell, "Building the app as it is shipped", "build --no-bundle")?;
    Ok(path::absolute("target/release/short-order")?)
}

pub(crate) fn android(shell: &mut Shell) -> Result<()> {
    let is_folder = |variable| env::var_os(variable).is_some_and(|path| Path::new(&path).is_dir());
    require(
        "An Android build",
        &[
            (
                is_folder("ANDROID_HOME"),
                "the Android SDK: install Android Studio, and set ANDROID_HOME to its SDK folder",
            ),
            (
                is_folder("NDK_HOME"),
                "the Android NDK: install it in the SDK Manager, and set NDK_HOME to $ANDROID_HOME/ndk/<version>",
            ),
            (
                is_folder("JAVA_HOME") || shell.has("javac"),
                "a JDK, 17 or later: set JAVA_HOME to the one in Android Studio",
            ),
        ],
    )?;
    tools::rust(shell, &[tools::WASM, "aarch64-linux-android", "armv7-linux-androideabi"])?;
    prepare(shell)?;
    if !Path::new("src-tauri/gen/android").exists() {
        tauri(shell, "Making the Android project", "android init --ci --skip-targets-install")?;
    }
    copy_folder("icons/android", "src-tauri/gen/android/app/src/main/res")?;
    tauri(shell, "Building the APK", "android build --ci --apk --target aarch64 --target armv7")?;
    crate::signing::sign_apk(shell)
}

pub(crate) fn ios(shell: &mut Shell) -> Result<()> {
    require(
        "An iOS build",
        &[
            (
                cfg!(target_os = "macos"),
                "macOS: Apple's tools run nowhere else. `cargo xtask web` puts the game on an iPad without them",
            ),
            (
                shell.read("xcodebuild", "-version").is_some(),
                "Xcode: install it from the App Store",
            ),
            (shell.has("pod"), "CocoaPods: brew install cocoapods"),
        ],
    )?;
    tools::rust(shell, &[tools::WASM, "aarch64-apple-ios"])?;
    prepare(shell)?;
    fs::write("target/languages.plist", languages_plist("src-ui/locales")?)?;
    if !Path::new("src-tauri/gen/apple").exists() {
        tauri(shell, "Making the Xcode project", "ios init --ci --skip-targets-install")?;
    }
    copy_folder("icons/ios", "src-tauri/gen/apple/Assets.xcassets/AppIcon.appiconset")?;
    if env::var("APPLE_DEVELOPMENT_TEAM").is_ok_and(|team| !team.is_empty()) {
        tauri(
            shell,
            "Building the IPA in src-tauri/gen/apple/build",
            "ios build --ci --export-method debugging",
        )
    } else {
        println!(
            "APPLE_DEVELOPMENT_TEAM is not set, so the IPA must be signed before it will install."
        );
        tauri(
            shell,
            "Building the unsigned IPA in src-tauri/gen/apple/build",
            "ios build --ci --no-sign",
        )
    }
}

/// iOS tells an app the system's language only if the app lists it.
fn languages_plist(locales: &str) -> Result<String> {
    let mut tags = String::new();
    for catalogue in files(locales)? {
        write!(tags, "<string>{}</string>", catalogue.file_stem().unwrap_or_default().display())?;
    }
    Ok(format!(
        r#"<plist version="1.0"><dict><key>CFBundleLocalizations</key><array>{tags}</array></dict></plist>"#
    ))
}

/// Names everything that is missing, not only the first.
fn require(task: &str, needs: &[(bool, &str)]) -> Result<()> {
    let missing: Vec<_> =
        needs.iter().filter(|(is_there, _)| !is_there).map(|(_, advice)| *advice).collect();
    if !missing.is_empty() {
        bail!("{task} needs what this machine lacks:\n  - {}", missing.join("\n  - "));
    }
    Ok(())
}

fn prepare(shell: &mut Shell) -> Result<()> {
    tools::node(shell)?;
    build::embedded(shell)
}

/// Tauri's tools build the release profile, which is tuned for the simulator's speed. Installers
/// are built for size.
fn tauri(shell: &Shell, doing: &str, arguments: &str) -> Result<()> {
    let mut command = shell.command("npm", &format!("run tauri -- {arguments}"));
    shell.step(
        doing,
        command
            .env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "s")
            .env("CARGO_PROFILE_RELEASE_PANIC", "abort"),
    )
}

#[test]
fn ios_is_told_of_each_catalogue() -> Result<()> {
    let plist = languages_plist("../src-ui/locales")?;
    assert!(
        ["de", "en", "es"].iter().all(|tag| plist.contains(&format!("<string>{tag}</string>")))
    );
    Ok(())
}
