//! Signs the APK, since Android installs none that is unsigned.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};

use crate::shell::Shell;

const UNSIGNED: &str = "src-tauri/gen/android/app/build/outputs/apk/universal/release/app-universal-release-unsigned.apk";
const SIGNED: &str = "target/short-order.apk";
/// Guards nothing: the key that it opens is made on the spot and serves only for side-loading.
const LOCAL_PASSWORD: &str = "short-order";

/// Uses `ANDROID_KEYSTORE` and `ANDROID_KEYSTORE_PASSWORD`, or else a key of this machine's own.
pub(super) fn sign_apk(shell: &Shell, sdk: &Path) -> Result<()> {
    let (keystore, password) =
        match env::var("ANDROID_KEYSTORE").ok().filter(|path| !path.is_empty()) {
            Some(path) => (
                path.into(),
                env::var("ANDROID_KEYSTORE_PASSWORD")
                    .context("ANDROID_KEYSTORE_PASSWORD is not set")?,
            ),
            None => (local_keystore(shell)?, LOCAL_PASSWORD.to_owned()),
        };
    let versions = fs::read_dir(sdk.join("build-tools"))?;
    let newest = versions
        .filter_map(|entry| Some(entry.ok()?.path()))
        .max()
        .context("the SDK has no build tools")?;
    let arguments = format!("sign --ks-pass env:KEYSTORE_PASSWORD --out {SIGNED} --ks");
    let mut sign = shell.command(&newest.join("apksigner").to_string_lossy(), &arguments);
    shell.step(
        &format!("Signing {SIGNED}"),
        sign.arg(keystore).arg(UNSIGNED).env("KEYSTORE_PASSWORD", password),
    )
}

fn local_keystore(shell: &Shell) -> Result<PathBuf> {
    let keystore = shell.cache.join("side-load.keystore");
    if !keystore.exists() {
        fs::create_dir_all(&shell.cache)?;
        let arguments = format!(
            "-genkeypair -keyalg RSA -validity 10000 -dname CN=ShortOrder -storepass {LOCAL_PASSWORD} -keystore"
        );
        shell.step("Making a signing key", shell.command("keytool", &arguments).arg(&keystore))?;
    }
    Ok(keystore)
}
