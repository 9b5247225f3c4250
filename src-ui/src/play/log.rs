//! What happened, in words.

use leptos::prelude::*;
use protocol::Play;

use super::games::story;
use crate::session::Session;
use crate::text::t;

fn lines(play: &Play, count: usize) -> Vec<String> {
    story(play).lines(play, count)
}

/// Latest first. It follows the scene, so that it forgets a hand when that is covered.
pub(crate) fn list(session: Session) -> AnyView {
    let items = move || {
        let scene = session.scene.read();
        let mut lines = scene.play.as_ref().map(|play| lines(play, usize::MAX)).unwrap_or_default();
        if lines.is_empty() {
            lines.push(t!("log-empty"));
        }
        lines.into_iter().rev().map(|line| view! { <li>{line}</li> }).collect_view()
    };
    view! { <ul class="log">{items}</ul> }.into_any()
}

/// What a screen reader is told of a scene.
pub(crate) fn announcement(play: &Play, prompt: String) -> String {
    [lines(play, play.fresh), vec![prompt]].concat().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::samples;
    use crate::text::plain;

    #[test]
    fn a_hidden_card_is_not_named_and_a_seen_one_is() {
        let log = Vec::from_iter(
            samples::all().iter().flat_map(|play| lines(play, usize::MAX)).map(plain),
        );
        assert!(log.iter().all(|line| !line.contains('⟦')));
        let drew = |line: &&String| line.starts_with("P0 drew ");
        assert!(log.contains(&"P0 drew a card.".to_owned()));
        assert!(log.iter().filter(drew).any(|line| !line.contains("a card")));
    }
}
