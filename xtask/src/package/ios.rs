//! The iOS app. Its project is made afresh each time: what is ours is in src-tauri and icons.

use std::fmt::Write;
use std::{env, fs};

use anyhow::Result;

use super::{discard, require, take_out_spaces, tauri};
use crate::shell::{Shell, copy_folder, files};
use crate::{build, tools};

const PROJECT: &str = "src-tauri/gen/apple";

pub(crate) fn ipa(shell: &mut Shell) -> Result<()> {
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
            (
                shell.has("brew"),
                "Homebrew, with which Tauri installs xcodegen and libimobiledevice: see https://brew.sh",
            ),
            (shell.has("pod"), "CocoaPods: brew install cocoapods"),
        ],
    )?;
    tools::rust(shell, &[tools::WASM, "aarch64-apple-ios"])?;
    build::embedded(shell)?;
    fs::write("target/languages.plist", languages_plist("src-ui/locales")?)?;
    discard(PROJECT)?;
    let mut init = tauri(shell, "ios init --ci --skip-targets-install")?;
    shell.step("Making the Xcode project", &mut init)?;
    copy_folder("icons/ios", &format!("{PROJECT}/Assets.xcassets/AppIcon.appiconset"))?;
    let signing = if env::var("APPLE_DEVELOPMENT_TEAM").is_ok_and(|team| !team.is_empty()) {
        "--export-method debugging"
    } else {
        println!(
            "APPLE_DEVELOPMENT_TEAM is not set, so the IPA must be signed before it will install."
        );
        "--no-sign"
    };
    shell.step("Building the IPA", &mut tauri(shell, &format!("ios build --ci {signing}"))?)?;
    take_out_spaces(&format!("{PROJECT}/build"), "ipa")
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

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    #[test]
    fn ios_is_told_of_each_catalogue() {
        let plist = languages_plist("../src-ui/locales").unwrap();
        let plist: Value = plist::from_bytes(plist.as_bytes()).unwrap();
        let tags = plist["CFBundleLocalizations"].as_array().unwrap();
        assert!(["de", "en", "es"].iter().all(|tag| tags.contains(&json!(tag))));
    }

    #[test]
    fn the_one_scene_names_its_delegate_or_a_build_by_xcode_27_would_crash() {
        let plist: Value = plist::from_file("../src-tauri/Info.ios.plist").unwrap();
        let scenes = &plist["UIApplicationSceneManifest"]["UISceneConfigurations"];
        let scene = &scenes["UIWindowSceneSessionRoleApplication"][0];
        assert_eq!(scene["UISceneDelegateClassName"], "TaoSceneDelegate");
    }
}
