//! Joins the drawings into one SVG sprite, so that none is fetched or pops in during play.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=art");
    let mut files =
        fs::read_dir("art")?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "svg"));
    files.sort();

    let mut sprite = String::from("<svg>");
    for file in files {
        let name = file.file_stem().unwrap_or_default().display();
        let drawing = fs::read_to_string(&file)?;
        let body = (drawing.trim().strip_prefix(r#"<svg xmlns="http://www.w3.org/2000/svg""#))
            .and_then(|rest| rest.strip_suffix("</svg>"))
            .ok_or_else(|| format!("{} must be one <svg> element, xmlns first", file.display()))?;
        write!(sprite, r#"<symbol id="art-{name}"{body}</symbol>"#)?;
    }
    sprite.push_str("</svg>");
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("sprite.svg"), sprite)?)
}
