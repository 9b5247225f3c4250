//! Scenes that the real table made, for tests.

use protocol::{Play, Reply};

pub(crate) fn all() -> Vec<Play> {
    let play = |line| match serde_json::from_str(line).ok()? {
        (serde_json::Value::Object(_) | serde_json::Value::String(_), Reply::Scene(scene)) => {
            scene.play
        }
        _ => None,
    };
    include_str!("../../../tests/released/0.1.0.jsonl").lines().filter_map(play).collect()
}

pub(crate) fn find(is_wanted: impl Fn(&Play) -> bool) -> Play {
    all().into_iter().find(is_wanted).unwrap()
}
