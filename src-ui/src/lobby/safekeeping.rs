//! What the home screen says, quietly, of backups and of playing offline.

use leptos::prelude::*;
use protocol::Lobby;
use wasm_bindgen_futures::spawn_local;

use crate::platform::device;
use crate::platform::memory::{recall, remember};
use crate::session::Session;
use crate::text::t;
use crate::widgets::{art, button};

/// This many finished games are worth a backup, however safe the storage.
const MUCH_TO_LOSE: u32 = 20;
const TOLD: &str = "told-of-offline";

#[derive(Clone, Copy)]
pub(super) struct Safekeeping {
    may_be_cleared: RwSignal<bool>,
    /// That the app works offline is said once, until the lobby is left.
    is_offline_news: RwSignal<bool>,
}

impl Safekeeping {
    pub(super) fn find_out() -> Safekeeping {
        let (may_be_cleared, is_offline_news) = (RwSignal::new(false), RwSignal::new(false));
        spawn_local(async move {
            may_be_cleared.try_set(!device::keeps_saves().says_yes().await);
            if recall::<bool>(TOLD).is_none() && device::works_offline().says_yes().await {
                is_offline_news.try_set(true);
            }
        });
        Safekeeping { may_be_cleared, is_offline_news }
    }

    pub(super) fn notes(self, session: Session, lobby: &Lobby) -> AnyView {
        let not_backed_up = lobby.not_backed_up;
        let offer = move || {
            let label = match not_backed_up? {
                _ if self.may_be_cleared.get() => t!("back-up-may-clear"),
                count @ MUCH_TO_LOSE.. => t!("back-up-much", count = count),
                _ => return None,
            };
            Some(button("quiet", "icon-back-up", label, move || session.back_up()))
        };
        let news = move || {
            self.is_offline_news.get().then(|| {
                remember(TOLD, &true);
                view! { <span>{art("icon-tick")} {t!("works-offline")}</span> }
            })
        };
        view! { {offer} <p class="offline" role="status">{news}</p> }.into_any()
    }
}
