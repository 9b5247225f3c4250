//! Joins the icons into one SVG sprite, so that they can take the colour of their text.

use std::fmt::Write;

use crate::Result;

const OPENING: &str = r#"<svg xmlns="http://www.w3.org/2000/svg""#;

pub(crate) fn join(drawings: &[(String, String)]) -> Result<String> {
    let mut symbols = String::new();
    for (name, drawing) in drawings.iter().filter(|(name, _)| name.starts_with("icon-")) {
        let body = (drawing.trim().strip_prefix(OPENING))
            .and_then(|rest| rest.strip_suffix("</svg>"))
            .ok_or_else(|| format!("art/{name}.svg must be one <svg> element, xmlns first"))?;
        write!(symbols, r#"<symbol id="art-{name}"{body}</symbol>"#)?;
    }
    Ok(format!("<svg>{symbols}</svg>"))
}
