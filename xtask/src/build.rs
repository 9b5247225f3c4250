//! Building the UI, the app and the web edition.

use std::fs;
use std::hash::{DefaultHasher, Hasher};
use std::io::Write;

use anyhow::{Context, Result};
use flate2::{Compression, write::GzEncoder};

use crate::shell::{Shell, copy_folder, files, is_fresh};
use crate::{licences, system, tools};

pub(crate) const APP: &str = "./target/debug/short-order";
pub(crate) const WEB: &str = "target/web";
/// The features that every build of the app uses, so that all share their compiled crates.
pub(crate) const APP_FEATURES: &str = "--features short-order/custom-protocol";

/// Each is written last, so that it marks a whole build.
const UI_DONE: &str = "target/ui/licences.txt";
const PHONE: &str = "target/phone";
const PHONE_DONE: &str = "target/phone/phone.html.gz";
const WEB_DONE: &str = "target/web/worker.js";

const UI_SOURCES: &[&str] = &["src-ui", "crates/protocol", "Cargo.toml", "Cargo.lock"];

pub(crate) fn ui(shell: &mut Shell) -> Result<()> {
    tools::wasm(shell)?;
    if is_fresh(UI_DONE, UI_SOURCES) {
        return Ok(());
    }
    // Offline, trunk takes wasm-opt from the path; otherwise it fetches its own.
    let offline = if shell.has("wasm-opt") { "--offline" } else { "" };
    shell.run("Fetching the crates", "cargo", "fetch --locked")?;
    let mut trunk = shell.command("trunk", &format!("build --release {offline}"));
    shell.step("Building the UI", trunk.current_dir("src-ui").env_remove("NO_COLOR"))?;
    Ok(fs::write(UI_DONE, licences::gather(shell)?)?)
}

/// All that the app has built into it.
pub(crate) fn embedded(shell: &mut Shell) -> Result<()> {
    ui(shell)?;
    phone(shell)
}

/// The page that the app serves to phones, gzipped as it is sent.
fn phone(shell: &Shell) -> Result<()> {
    const STYLES: &str =
        "base widgets dialogs play first-served cards cover showdown skits podium pointer phone";
    if is_fresh(PHONE_DONE, UI_SOURCES) {
        return Ok(());
    }
    let unpacked = "target/phone-unpacked";
    wasm(shell, "the phones' page", "-p ui --bin phone", "phone", &format!("{unpacked}/ui"))?;
    let style = |name| fs::read_to_string(format!("src-ui/style/{name}.css"));
    let styles = STYLES.split(' ').map(style).collect::<Result<String, _>>()?;
    fs::write(format!("{unpacked}/phone.css"), styles)?;
    fs::create_dir_all(PHONE)?;
    let sources = ["src-ui/public/boot.js", "src-ui/public/fredoka.woff2", "src-ui/phone.html"];
    for file in files(unpacked)?.into_iter().chain(sources.map(Into::into)) {
        let mut packed = GzEncoder::new(Vec::new(), Compression::best());
        packed.write_all(&fs::read(&file)?)?;
        let name = file.file_name().unwrap_or_default().display();
        fs::write(format!("{PHONE}/{name}.gz"), packed.finish()?)?;
    }
    Ok(())
}

/// Builds `scope`, whose module is named `built`, into `{to}.js` and `{to}_bg.wasm`.
fn wasm(shell: &Shell, what: &str, scope: &str, built: &str, to: &str) -> Result<()> {
    let (target, (folder, name)) = (tools::WASM, to.rsplit_once('/').unwrap_or((".", to)));
    let build = format!("build --locked {scope} --profile small --target {target}");
    shell.run(&format!("Building {what}"), "cargo", &build)?;
    let _ = fs::remove_dir_all(folder);
    let bind = format!(
        "--target web --no-typescript --out-name {name} --out-dir {folder} target/{target}/small/{built}.wasm"
    );
    shell.run("Binding it", "wasm-bindgen", &bind)?;
    if shell.has("wasm-opt") {
        // Functions that are alike gzip better when they are whole, and lie side by side.
        let options = "--enable-bulk-memory --enable-nontrapping-float-to-int -ocimfs 0 --reorder-functions-by-name";
        shell.run(
            "Shrinking it",
            "wasm-opt",
            &format!("-Os {options} {to}_bg.wasm -o {to}_bg.wasm"),
        )?;
    }
    Ok(())
}

/// `targets` says what else to build.
pub(crate) fn app(shell: &mut Shell, targets: &str) -> Result<()> {
    system::provide(shell, system::TO_BUILD)?;
    embedded(shell)?;
    shell.run(
        "Building the app",
        "cargo",
        &format!("build --locked -p short-order --bins {targets} {APP_FEATURES}"),
    )
}

/// The app's own UI, with another host.
pub(crate) fn web(shell: &mut Shell) -> Result<()> {
    ui(shell)?;
    if is_fresh(WEB_DONE, &[UI_DONE, "src-web", "crates", "icons/web"]) {
        return Ok(());
    }
    wasm(shell, "the table for the web", "-p web", "web", &format!("{WEB}/table"))?;
    for folder in ["target/ui", "icons/web", "src-web/public"] {
        copy_folder(folder, WEB)?;
    }
    let head = fs::read_to_string("src-web/head.html")?;
    fill_in(&format!("{WEB}/index.html"), &[("<title>", &format!("{head}<title>"))])?;

    let mut version = DefaultHasher::new();
    let mut names = vec!["./".to_owned()];
    for file in files(WEB)? {
        version.write(&fs::read(&file)?);
        names.push(file.strip_prefix(WEB)?.to_string_lossy().replace('\\', "/"));
    }
    let version = format!(r#"VERSION = "{:x}""#, version.finish());
    let names = format!("FILES = {}", serde_json::to_string(&names)?);
    fill_in(WEB_DONE, &[(r#"VERSION = """#, &version), (r#"FILES = [""]"#, &names)])
}

/// The web edition of the first release, which the benchmarks compare with. It builds itself.
pub(crate) fn released_web(shell: &Shell) -> Result<String> {
    const COMMIT: &str = "622442c1cd597f68ba8e7f1c63e0230907de5ec9";
    // Inside this workspace, cargo would give it this workspace's flags as well as its own.
    let folder = shell.cache.join(format!("release-{COMMIT}"));
    if !folder.join(WEB_DONE).exists() {
        let _ = fs::remove_dir_all(&folder);
        shell.step(
            "Copying the release",
            shell.command("git", "clone -q --no-checkout .").arg(&folder),
        )?;
        let mut checkout = shell.command("git", &format!("checkout -q --detach {COMMIT}"));
        shell.step("Checking it out", checkout.current_dir(&folder))?;
        let mut build = shell.command("cargo", "xtask web --no-serve");
        shell.step("Building the release", build.current_dir(&folder))?;
    }
    Ok(folder.join(WEB).display().to_string())
}

fn fill_in(file: &str, blanks: &[(&str, &str)]) -> Result<()> {
    let mut text = fs::read_to_string(file)?;
    for (blank, filling) in blanks {
        let (before, after) =
            text.split_once(blank).with_context(|| format!("{file} lacks `{blank}`"))?;
        text = format!("{before}{filling}{after}");
    }
    Ok(fs::write(file, text)?)
}
