//! Builds the icons and the index of the catalogues into the UI.

mod catalogues;
mod icons;

use std::path::{Path, PathBuf};
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("icons.svg"), icons::join(&read_all("art", "svg")?)?)?;
    Ok(fs::write(out.join("catalogues.rs"), catalogues::index(read_all("locales", "ftl")?)?)?)
}

/// Each file's stem and text, in order.
fn read_all(folder: &str, extension: &str) -> Result<Vec<(String, String)>> {
    println!("cargo::rerun-if-changed={folder}");
    let mut files = Vec::new();
    for entry in Path::new(folder).read_dir()? {
        let path = entry?.path();
        if path.extension().is_some_and(|found| found == extension) {
            let stem = path.file_stem().unwrap_or_default().display().to_string();
            files.push((stem, fs::read_to_string(&path)?));
        }
    }
    files.sort();
    Ok(files)
}
