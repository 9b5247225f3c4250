//! Reads the generated Android project, which can be made without Google's tools.

use std::collections::BTreeSet;
use std::fs;
use std::path::{self, Path};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::VERSION;
use super::android::{ICONS, Kit, PROJECT, RESOURCES};
use crate::shell::{Shell, files};

const PERMISSIONS: [&str; 3] = ["ACCESS_LOCAL_NETWORK", "INTERNET", "VIBRATE"];

/// `compile` is any run of cargo over the app for Android. Its build scripts add the plugins.
pub(crate) fn check(shell: &Shell, doing: &str, mut compile: Command) -> Result<()> {
    let kit = empty_kit()?;
    kit.make_project(shell)?;
    // The build writes the version, and then stops for want of the NDK's archiver.
    let stopped = String::from_utf8_lossy(&kit.build(shell)?.output()?.stderr).into_owned();
    let package = [("TAURI_ANDROID_PACKAGE_UNESCAPED", "org.shortorder.diner")];
    compile.env("TAURI_ANDROID_PROJECT_PATH", path::absolute(PROJECT)?).envs(package);
    shell.step(doing, &mut compile)?;

    println!("==> Reading the Android project");
    has_our_version().with_context(|| format!("the Android build said: {stopped}"))?;
    asks_for_no_more_than_it_needs()?;
    has_our_icons()
}

fn empty_kit() -> Result<Kit> {
    let sdk = path::absolute("target/empty-android-kit")?;
    let ndk = sdk.join("ndk");
    for host in ["linux", "darwin"] {
        let tools = ndk.join(format!("toolchains/llvm/prebuilt/{host}-x86_64/bin"));
        fs::create_dir_all(&tools)?;
        for target in ["aarch64", "i686", "x86_64"] {
            fs::write(tools.join(format!("{target}-linux-android26-clang")), "")?;
        }
        fs::write(tools.join("armv7a-linux-androideabi26-clang"), "")?;
    }
    fs::write(ndk.join("source.properties"), "Pkg.Revision = 28.0.0")?;
    Ok(Kit { sdk, ndk })
}

fn read(file: impl AsRef<Path>) -> Result<String> {
    let file = Path::new(PROJECT).join(file);
    fs::read_to_string(&file).with_context(|| format!("cannot read {}", file.display()))
}

fn has_our_version() -> Result<()> {
    let numbers = VERSION.split('.').map(str::parse).collect::<Result<Vec<u32>, _>>()?;
    let code = numbers.iter().fold(0, |code, number| code * 1000 + number);
    let properties = read("app/tauri.properties")?;
    for wanted in [format!("versionName={VERSION}"), format!("versionCode={code}")] {
        ensure!(properties.lines().any(|line| line.ends_with(&wanted)), "the APK lacks {wanted}");
    }
    Ok(())
}

/// Gradle merges the app's manifest with that of each plugin.
fn asks_for_no_more_than_it_needs() -> Result<()> {
    let settings = read("tauri.settings.gradle")?;
    let plugins = settings.lines().filter_map(|line| line.split('"').nth(1));
    let mut asked = BTreeSet::new();
    for module in plugins.chain(["app"]) {
        let manifest = read(Path::new(module).join("src/main/AndroidManifest.xml"))?;
        let uses = manifest.split("<uses-permission").skip(1);
        let names = uses.filter_map(|tag| tag.split('"').nth(1)?.rsplit('.').next());
        asked.extend(names.map(str::to_owned));
    }
    ensure!(asked.iter().eq(PERMISSIONS), "the APK asks for {asked:?}, not {PERMISSIONS:?}");
    Ok(())
}

/// None of the template's may be left.
fn has_our_icons() -> Result<()> {
    let manifest = read("app/src/main/AndroidManifest.xml")?;
    ensure!(manifest.contains(r#"android:icon="@mipmap/ic_launcher""#), "the APK has another icon");
    let icons = |folder| -> Result<Vec<_>> {
        let all = files(folder)?.into_iter().filter(|it| it.to_string_lossy().contains("mipmap-"));
        all.map(|icon| Ok((icon.strip_prefix(folder)?.to_owned(), fs::read(&icon)?))).collect()
    };
    let (ours, its) = (icons(ICONS)?, icons(RESOURCES)?);
    ensure!(!ours.is_empty() && ours == its, "the icons in {RESOURCES} are not those in {ICONS}");
    Ok(())
}
