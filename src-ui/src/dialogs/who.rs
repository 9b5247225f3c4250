//! Who are you? Every face that is known here, and a place for somebody new.

use leptos::prelude::*;
use protocol::Player;

use crate::play::draft::{draft, with_a_name};
use crate::play::who::{answer, candidates};
use crate::session::{Errand, Session, voice};
use crate::text::t;
use crate::widgets::{art, name_and_face};

pub(super) fn faces(session: Session, errand: Errand) -> AnyView {
    let (draft, say) = (draft(), voice().announcer());
    Effect::new(move || say(&t!("say-who")));
    let known = draft.known.get_untracked();
    let face = |(order, player): (usize, Player)| {
        let face = name_and_face(&with_a_name(player.clone(), &known));
        let choose = move |_| answer(session, draft, errand, Some(player.clone()));
        view! { <button class="face" style=("--order", order.to_string()) on:click=choose>{face}</button> }
    };
    // The hand cannot know whose it is, so it points at the one face that is nobody else's.
    view! {
        <div class="who">
            {candidates(draft, errand).into_iter().enumerate().map(face).collect_view()}
            <button class="face" data-lead="" on:click=move |_| answer(session, draft, errand, None)>
                <span class="badge vacant">{art("icon-plus")}</span> <span class="name fit">{t!("i-am-new")}</span>
            </button>
        </div>
    }
    .into_any()
}
