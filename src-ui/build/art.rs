//! Joins the drawings, so that none is fetched or pops in during play.

use std::fmt::Write;

use crate::Result;

const OPENING: &str = r#"<svg xmlns="http://www.w3.org/2000/svg""#;

/// Icons take the colour of their text, so they go into one SVG sprite. The rest
/// become style rules, one a line: an image costs a page far less than a tree of paths.
pub(crate) fn join(drawings: &[(String, String)]) -> Result<(String, String)> {
    let (mut symbols, mut rules) = (String::new(), String::new());
    for (name, drawing) in drawings {
        let body = (drawing.trim().strip_prefix(OPENING))
            .and_then(|rest| rest.strip_suffix("</svg>"))
            .ok_or_else(|| format!("art/{name}.svg must be one <svg> element, xmlns first"))?;
        if name.starts_with("icon-") {
            write!(symbols, r#"<symbol id="art-{name}"{body}</symbol>"#)?;
        } else {
            let svg = drawing.replace('%', "%25").replace('#', "%23").replace('\'', "%27");
            let svg = svg.split_whitespace().collect::<Vec<_>>().join(" ");
            writeln!(
                rules,
                "[data-art={name}]{{background-image:url('data:image/svg+xml,{svg}')}}"
            )?;
        }
    }
    Ok((format!("<svg>{symbols}</svg>"), rules))
}
