//! Building the UI, the app and the web edition.

use std::collections::BTreeMap;
use std::fs;
use std::num::NonZeroU64;
use std::path::Path;

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};
use wasm_bindgen_cli_support::Bindgen;
use zopfli::{Format, Options};

use crate::shell::{Shell, copy_folder, files, is_fresh, timed};
use crate::{licences, system, tools};

pub(crate) const APP: &str = "./target/debug/short-order";
pub(crate) const WEB: &str = "target/web";
/// The features that every build of the app uses, so that all share their compiled crates.
pub(crate) const APP_FEATURES: &str = "--features short-order/custom-protocol";

/// One scope for all the WASM, so that what its crates share is compiled once.
pub(crate) const WASM_CRATES: &str = "-p ui -p web";

const ART: &str = "src-ui/art";
const UI: &str = "target/ui";
const PHONE: &str = "target/phone";

/// Each is written last, so that it marks a whole build.
const UI_DONE: &str = "target/ui/licences.txt";
const PHONE_DONE: &str = "target/phone/phone.html.gz";
const WEB_DONE: &str = "target/web/worker.js";

const UI_SOURCES: &[&str] =
    &["src-ui", "crates/protocol", "Cargo.toml", "Cargo.lock", "package-lock.json"];

fn ui(shell: &mut Shell) -> Result<()> {
    tools::rust(shell, &[tools::WASM])?;
    tools::node(shell)?;
    if is_fresh(UI_DONE, UI_SOURCES) {
        return Ok(());
    }
    wasm(shell, "the UI", "ui", &format!("{UI}/ui"))?;
    join_styles(shell, "screen.css", "--loader:.svg=copy --asset-names=art/[name]", UI)?;
    copy_folder("src-ui/locales", &format!("{UI}/locales"))?;
    copy_folder("src-ui/public", UI)?;
    copy_folder("src-ui/art/stickers", &format!("{UI}/stickers"))?;
    fs::copy("src-ui/index.html", format!("{UI}/index.html"))?;
    timed("Gathering the licences", || Ok(fs::write(UI_DONE, licences::gather()?)?))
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
    wasm(shell, "the phones' page", "phone", &format!("{unpacked}/ui"))?;
    // A phone may have only a few connections, so its pictures come in its style sheet.
    join_styles(shell, "phone.css", "--loader:.svg=dataurl", unpacked)?;
    copy_folder("src-ui/locales", &format!("{unpacked}/locales"))?;
    let _ = fs::remove_dir_all(PHONE);
    fs::create_dir_all(format!("{PHONE}/locales"))?;
    let sources = ["public/support.js", "public/boot.js", "public/fredoka.woff2", "phone.html"];
    let sources = sources.map(|source| Path::new("src-ui").join(source));
    for file in files(unpacked)?.into_iter().chain(sources) {
        let mut packed = Vec::new();
        // More passes take seconds each, and save next to nothing.
        let options = Options { iteration_count: NonZeroU64::MIN, ..Options::default() };
        zopfli::compress(options, Format::Gzip, &*fs::read(&file)?, &mut packed)?;
        let name = file.strip_prefix(unpacked).ok().or(file.file_name().map(Path::new));
        fs::write(format!("{PHONE}/{}.gz", name.unwrap_or(&file).display()), packed)?;
    }
    Ok(())
}

/// Puts what `list` imports into one file of that name: each request delays the first paint.
fn join_styles(shell: &Shell, list: &str, pictures: &str, folder: &str) -> Result<()> {
    list_pictures()?;
    let options =
        format!("--bundle --minify-whitespace --external:*.woff2 --log-level=warning {pictures}");
    shell.run(
        "Joining the styles",
        "esbuild",
        &format!("src-ui/{list} {options} --outdir={folder}"),
    )
}

/// Writes the style rule of each drawing that is no icon and no sticker.
fn list_pictures() -> Result<()> {
    let drawings = files(ART)?.into_iter().filter(|file| file.parent() == Some(Path::new(ART)));
    let names = drawings.filter_map(|file| Some(file.file_stem()?.display().to_string()));
    let rule = |name| format!("[data-art={name}]{{background-image:url(../{ART}/{name}.svg)}}\n");
    let rules = String::from_iter(names.filter(|name| !name.starts_with("icon-")).map(rule));
    Ok(fs::write("target/pictures.css", rules)?)
}

/// Builds the module named `built` into `{to}.js` and `{to}_bg.wasm`, in a folder
/// that it empties first.
pub(crate) fn wasm(shell: &Shell, what: &str, built: &str, to: &str) -> Result<()> {
    let (target, (folder, name)) = (tools::WASM, to.rsplit_once('/').unwrap_or((".", to)));
    let scope = match built {
        "empty" => "-p empty".to_owned(),
        "web" => format!("{WASM_CRATES} --lib"),
        program => format!("{WASM_CRATES} --bin {program}"),
    };
    let build = format!("build --locked {scope} --profile small --target {target}");
    shell.run(&format!("Building {what}"), "cargo", &build)?;
    let _ = fs::remove_dir_all(folder);
    timed(&format!("Binding {what}"), || {
        let mut bindgen = Bindgen::new();
        bindgen.input_path(format!("target/{target}/small/{built}.wasm")).out_name(name);
        bindgen.web(true)?.omit_default_module_path(false).generate(folder)
    })?;
    // Functions that are alike gzip better when they are whole, and lie side by side.
    let options = "--enable-bulk-memory --enable-nontrapping-float-to-int -ocimfs 0 --reorder-functions-by-name";
    let shrink = format!("-Os {options} {to}_bg.wasm -o {to}_bg.wasm");
    shell.run(&format!("Shrinking {what}"), "wasm-opt", &shrink)?;
    let minify = format!("{to}.js --minify --allow-overwrite --log-level=error --outfile={to}.js");
    shell.run(&format!("Shrinking the script of {what}"), "esbuild", &minify)
}

pub(crate) fn app(shell: &mut Shell) -> Result<()> {
    system::provide(shell, system::TO_BUILD)?;
    embedded(shell)?;
    shell.run("Building the app", "cargo", &format!("build --locked -p short-order {APP_FEATURES}"))
}

/// The app's own UI, with another host.
pub(crate) fn web(shell: &mut Shell) -> Result<()> {
    ui(shell)?;
    if is_fresh(WEB_DONE, &[UI_DONE, "src-web", "crates", "icons/web"]) {
        return Ok(());
    }
    wasm(shell, "the table for the web", "web", &format!("{WEB}/table"))?;
    for folder in [UI, "icons/web", "src-web/public"] {
        copy_folder(folder, WEB)?;
    }
    fs::copy("node_modules/idb/build/index.js", format!("{WEB}/idb.js"))?;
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
