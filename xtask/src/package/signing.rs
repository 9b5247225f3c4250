//! Signs the APK. Android installs none that is unsigned, and updates one only from the same key.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};

use crate::shell::Shell;

const UNSIGNED: &str = "src-tauri/gen/android/app/build/outputs/apk/universal/release/app-universal-release-unsigned.apk";
const SIGNED: &str = "target/short-order.apk";
/// Guards nothing: the file is the secret.
const OUR_PASSWORD: &str = "short-order";

pub(super) struct Key {
    keystore: PathBuf,
    password: String,
}

impl Key {
    /// A release's machine is new each time, and so would a key of its own be.
    pub(super) fn for_release() -> Result<Key> {
        Key::given().context(
            "a release needs its lasting key, or Android refuses the next update and the family loses its saves. Run `cargo xtask android-key` once, and do as it says",
        )
    }

    pub(super) fn for_this_machine(shell: &Shell) -> Result<Key> {
        let own = || Ok(Key { keystore: own_keystore(shell)?, password: OUR_PASSWORD.into() });
        Key::given().map_or_else(own, Ok)
    }

    fn given() -> Option<Key> {
        let variable = |name| env::var(name).ok().filter(|value| !value.is_empty());
        let password = variable("ANDROID_KEYSTORE_PASSWORD").unwrap_or(OUR_PASSWORD.into());
        Some(Key { keystore: variable("ANDROID_KEYSTORE")?.into(), password })
    }

    pub(super) fn sign_apk(&self, shell: &Shell, sdk: &Path) -> Result<()> {
        let versions = fs::read_dir(sdk.join("build-tools"))?;
        let newest = versions
            .filter_map(|entry| Some(entry.ok()?.path()))
            .max()
            .context("the SDK has no build tools")?;
        let arguments = format!("sign --ks-pass env:KEYSTORE_PASSWORD --out {SIGNED} --ks");
        let mut sign = shell.command(&newest.join("apksigner").to_string_lossy(), &arguments);
        sign.arg(&self.keystore).arg(UNSIGNED).env("KEYSTORE_PASSWORD", &self.password);
        shell.step(&format!("Signing {SIGNED}"), &mut sign)
    }
}

/// Makes the key unless it is there, and says where to put it.
pub(crate) fn show_key(shell: &mut Shell) -> Result<()> {
    prefer_java_home(shell);
    let keystore = own_keystore(shell)?;
    let secret = keystore.with_extension("base64");
    fs::write(&secret, BASE64_STANDARD.encode(fs::read(&keystore)?))?;
    let (keystore, secret) = (keystore.display(), secret.display());
    println!(
        "The key is {keystore}
Keep a copy somewhere safe, and never commit it. Without it, no installed app can be updated.

For releases, put the text of {secret}
into the repository's secret ANDROID_KEYSTORE_BASE64, under Settings, Secrets and variables, Actions. Or run:

    gh secret set ANDROID_KEYSTORE_BASE64 < \"{secret}\""
    );
    Ok(())
}

/// apksigner and keytool look on the path, where Android Studio does not put its JDK.
pub(super) fn prefer_java_home(shell: &mut Shell) {
    if let Some(home) = env::var_os("JAVA_HOME").map(PathBuf::from).filter(|it| it.is_dir()) {
        shell.prefer(home.join("bin"));
    }
}

/// It lies outside the cache, which anything may clear.
fn own_keystore(shell: &Shell) -> Result<PathBuf> {
    let folder = env::home_dir().context("there is no home folder")?.join(".short-order");
    let keystore = folder.join("android.keystore");
    if keystore.exists() {
        return Ok(keystore);
    }
    let mut private = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut private, 0o700);
    private.recursive(true).create(folder)?;
    // An app that was signed with the key in the cache must stay updatable.
    let cached = shell.cache.join("side-load.keystore");
    if cached.exists() {
        fs::copy(cached, &keystore)?;
    } else {
        let arguments = format!(
            "-genkeypair -keyalg RSA -validity 36500 -dname CN=ShortOrder -storepass {OUR_PASSWORD} -keystore"
        );
        shell
            .step("Making a signing key", shell.command("keytool", &arguments).arg(&keystore))
            .context("this needs the keytool of a JDK, on the path or under JAVA_HOME")?;
    }
    Ok(keystore)
}
