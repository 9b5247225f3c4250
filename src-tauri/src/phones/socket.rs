//! Carries one phone's messages. It alone ever waits for that phone.

use std::sync::{Arc, Weak};

use axum::extract::ws::{Message, WebSocket};
use protocol::{Farewell, FromPhone, Refusal, ToPhone};
use room::{Allowance, LineId, Outbox};
use tauri::async_runtime::spawn_blocking;
use tokio::sync::mpsc::{self, Receiver, Sender};
use tokio::time::{Instant, sleep_until, timeout};

use super::hub::{Hub, now};
use super::limits::{FRAMES_WAITING, MESSAGES, Pass, SILENCE};

struct Frames(Sender<String>);

impl Outbox for Frames {
    fn send(&self, message: &ToPhone) -> bool {
        serde_json::to_string(message).is_ok_and(|frame| self.0.try_send(frame).is_ok())
    }
}

pub(super) async fn attend(mut socket: WebSocket, hub: Weak<Hub>, pass: Pass) {
    let ((sender, mut frames), peer) = (mpsc::channel(FRAMES_WAITING), pass.to_string());
    let connect = |hub: &Arc<Hub>| hub.with(|venue| venue.connect(peer, Box::new(Frames(sender))));
    let Some(Some(line)) = at_hub(&hub, connect).await else { return };
    converse(&mut socket, &hub, line, &mut frames).await;
    at_hub(&hub, move |hub| hub.hear(|venue| venue.disconnect(line))).await;
    send(&mut socket, Message::Close(None)).await;
}

/// Returns when the conversation is over, for whatever reason.
async fn converse(
    socket: &mut WebSocket,
    hub: &Weak<Hub>,
    line: LineId,
    frames: &mut Receiver<String>,
) -> Option<()> {
    let (mut allowance, mut has_greeted) = (Allowance::new(MESSAGES, now()), false);
    let mut deadline = Instant::now() + SILENCE;
    loop {
        let message = tokio::select! {
            biased;
            frame = frames.recv() => {
                send(socket, Message::text(frame?)).await?;
                continue;
            }
            message = socket.recv() => message?.ok()?,
            () = sleep_until(deadline) => return None,
        };
        if !allowance.spend(now()) {
            return say(socket, ToPhone::Farewell(Farewell::TooFast)).await;
        }
        match message {
            Message::Close(_) => return None,
            Message::Ping(_) | Message::Pong(_) => continue,
            _ => {}
        }
        match serde_json::from_slice(&message.into_data()) {
            Ok(FromPhone::Ping) => say(socket, ToPhone::Pong).await?,
            Ok(message) => {
                has_greeted |= matches!(message, FromPhone::Hello { .. });
                at_hub(hub, move |hub| hub.hear(|venue| venue.hear(line, &message, now()))).await?;
            }
            Err(error) => {
                say(socket, ToPhone::Refused(Refusal::Malformed(error.to_string()))).await?;
            }
        }
        // A stranger cannot keep its connection by chattering.
        if has_greeted {
            deadline = Instant::now() + SILENCE;
        }
    }
}

/// The hub waits for the disk, which must not hold up the other connections.
async fn at_hub<T: Send + 'static>(
    hub: &Weak<Hub>,
    act: impl FnOnce(&Arc<Hub>) -> T + Send + 'static,
) -> Option<T> {
    let hub = hub.upgrade()?;
    spawn_blocking(move || act(&hub)).await.ok()
}

async fn say(socket: &mut WebSocket, message: ToPhone) -> Option<()> {
    send(socket, Message::text(serde_json::to_string(&message).ok()?)).await
}

async fn send(socket: &mut WebSocket, message: Message) -> Option<()> {
    timeout(SILENCE, socket.send(message)).await.ok()?.ok()
}
