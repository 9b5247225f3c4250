use leptos::prelude::*;

/// In squares, as scanners want it.
const MARGIN: usize = 4;

/// `rows` have `#` for a dark square.
pub(crate) fn qr_code(rows: &[String], link: String, label: String) -> AnyView {
    let size = rows.len() + 2 * MARGIN;
    let squares = (MARGIN..).zip(rows).flat_map(|(y, row)| {
        row.match_indices('#').map(move |(x, _)| format!("M{} {y}h1v1h-1z", x + MARGIN))
    });
    view! {
        <svg class="qr" role="img" aria-label=label viewBox=format!("0 0 {size} {size}") data-link=link>
            <path d=String::from_iter(squares) />
        </svg>
    }
    .into_any()
}
