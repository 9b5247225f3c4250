//! Building the UI, the app and the web edition.

use std::collections::BTreeMap;
use std::fs;
use std::num::NonZeroU64;
use std::path::Path;

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};
use zopfli::{Format, Options};

use crate::shell::{Shell, copy_folder, files, is_fresh};
use crate::{licences, system, tools};

pub(crate) const APP: &str = "./target/debug/short-order";
pub(crate) const WEB: &str = "target/web";
/// The features that every build of the app uses, so that all share their compiled crates.
pub(crate) const APP_FEATURES: &str = "--features short-order/custom-protocol";

/// Gives the app the tests' features of Tauri, so that it is compiled once. `--tests` would too,
/// but then two compilers embed the UI at once, and one can read the other's half-written copy.
pub(crate) const WITH_TEST_FEATURES: &str = "--bench saves";

const UI: &str = "target/ui";
const PHONE: &str = "target/phone";

/// Each is written last, so that it marks a whole build.
const UI_DONE: &str = "target/ui/licences.txt";
const PHONE_DONE: &str = "target/phone/phone.html.gz";
const WEB_DONE: &str = "target/web/worker.js";

const UI_SOURCES: &[&str] = &["src-ui", "crates/protocol", "Cargo.toml", "Cargo.lock"];

pub(crate) fn ui(shell: &mut Shell) -> Result<()> {
    tools::wasm(shell)?;
    if is_fresh(UI_DONE, UI_SOURCES) {
        return Ok(());
    }
    shell.run("Fetching the crates", "cargo", "fetch --locked")?;
    wasm(shell, "the UI", "-p ui --bin ui", "ui", &format!("{UI}/ui"))?;
    join_styles("screen.css", UI)?;
    copy_folder("src-ui/public", UI)?;
    copy_folder("src-ui/art/stickers", &format!("{UI}/stickers"))?;
    fs::copy("src-ui/index.html", format!("{UI}/index.html"))?;
    Ok(fs::write(UI_DONE, licences::gather(shell)?)?)
}

/// All that the app has built into it.
pub(crate) fn embedded(shell: &mut Shell) -> Result<()> {
    ui(shell)?;
    phone(shell)
}

/// The page that the app serves to phones, gzipped as it is sent.
fn phone(shell: &Shell) -> Result<()> {
    if is_fresh(PHONE_DONE, UI_SOURCES) {
        return Ok(());
    }
    let unpacked = "target/phone-unpacked";
    wasm(shell, "the phones' page", "-p ui --bin phone", "phone", &format!("{unpacked}/ui"))?;
    join_styles("phone.css", unpacked)?;
    fs::create_dir_all(PHONE)?;
    let sources = ["public/support.js", "public/boot.js", "public/fredoka.woff2", "phone.html"];
    let sources = sources.map(|source| Path::new("src-ui").join(source));
    for file in files(unpacked)?.into_iter().chain(sources) {
        let mut packed = Vec::new();
        // More passes take seconds each, and save next to nothing.
        let options = Options { iteration_count: NonZeroU64::MIN, ..Options::default() };
        zopfli::compress(options, Format::Gzip, &*fs::read(&file)?, &mut packed)?;
        let name = file.file_name().unwrap_or_default().display();
        fs::write(format!("{PHONE}/{name}.gz"), packed)?;
    }
    Ok(())
}

/// Puts what `list` imports into one file of that name: each request delays the first paint.
fn join_styles(list: &str, folder: &str) -> Result<()> {
    let imports = fs::read_to_string(format!("src-ui/{list}"))?;
    let names = imports.lines().filter_map(|line| line.split('"').nth(1));
    let styles = names.map(|name| fs::read_to_string(format!("src-ui/{name}")));
    Ok(fs::write(format!("{folder}/{list}"), styles.collect::<Result<String, _>>()?)?)
}

/// Builds `scope`, whose module is named `built`, into `{to}.js` and `{to}_bg.wasm`, in a folder
/// that it empties first.
pub(crate) fn wasm(shell: &Shell, what: &str, scope: &str, built: &str, to: &str) -> Result<()> {
    let (target, (folder, name)) = (tools::WASM, to.rsplit_once('/').unwrap_or((".", to)));
    let build = format!("build --locked {scope} --profile small --target {target}");
    shell.run(&format!("Building {what}"), "cargo", &build)?;
    let _ = fs::remove_dir_all(folder);
    let bind = format!(
        "--target web --no-typescript --out-name {name} --out-dir {folder} target/{target}/small/{built}.wasm"
    );
    shell.run("Binding it", "wasm-bindgen", &bind)?;
    if tools::has_wasm_opt(shell) {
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
    if is_fresh(WEB_DONE, &[UI_DONE, "src-web", "crates", "icons/web", "package-lock.json"]) {
        return Ok(());
    }
    tools::node(shell)?;
    wasm(shell, "the table for the web", "-p web", "web", &format!("{WEB}/table"))?;
    for folder in [UI, "icons/web", "src-web/public"] {
        copy_folder(folder, WEB)?;
    }
    fs::copy("node_modules/idb/build/index.js", format!("{WEB}/idb.js"))?;
    licences::add_package(&format!("{WEB}/licences.txt"), "idb")?;
    let page = format!("{WEB}/index.html");
    let head = fs::read_to_string("src-web/head.html")?;
    fill_in(&page, &[("<title>", &format!("{head}<title>"))])?;

    let mut digests = BTreeMap::new();
    for file in files(WEB)? {
        let name = file.strip_prefix(WEB)?.to_string_lossy().replace('\\', "/");
        digests.insert(name, digest(fs::read(file)?));
    }
    let version = digest(serde_json::to_vec(&digests)?);
    digests.retain(|name, _| !["index.html", "worker.js"].contains(&&**name));
    fill_in(
        &page,
        &[(r#"name="build" content="""#, &format!(r#"name="build" content="{version}""#))],
    )?;
    fill_in(
        WEB_DONE,
        &[
            (r#"VERSION = """#, &format!(r#"VERSION = "{version}""#)),
            (r#"PAGE_MARK = """#, &format!(r#"PAGE_MARK = "{version}""#)),
            ("DIGESTS = {}", &format!("DIGESTS = {}", serde_json::to_string(&digests)?)),
        ],
    )
}

/// As a request's `integrity` wants it.
fn digest(bytes: Vec<u8>) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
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
