//! No release carries an APK that the next could not update.

#![cfg(test)]
#![cfg(unix)]

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use base64::prelude::{BASE64_STANDARD, Engine};

fn xtask(home: &Path, task: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
    command.args(task.split(' ')).env("HOME", home).env("XDG_CACHE_HOME", home.join("cache"));
    // An unset secret reaches a workflow as an empty variable.
    command.env("ANDROID_KEYSTORE", "").output().unwrap()
}

#[test]
fn the_release_workflows_task_refuses_to_build_without_the_key() {
    let workflow = include_str!("../../.github/workflows/release.yml");
    let task = workflow.split("task: ").find(|it| it.starts_with("android")).unwrap();
    let home = tempfile::tempdir().unwrap();
    let refusal = xtask(home.path(), task.split(',').next().unwrap());
    assert!(!refusal.status.success());
    assert!(String::from_utf8_lossy(&refusal.stderr).contains("cargo xtask android-key"));
}

#[test]
fn the_key_is_made_once_and_one_from_the_cache_is_kept() {
    let key = |home: &Path| {
        let said = String::from_utf8(xtask(home, "android-key").stdout).unwrap();
        let secret = said.split_once("ANDROID_KEYSTORE_BASE64 < ").unwrap().1;
        BASE64_STANDARD.decode(fs::read(secret.trim().trim_matches('"')).unwrap()).unwrap()
    };
    let [old, new] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    fs::create_dir_all(old.path().join("cache/short-order")).unwrap();
    fs::write(old.path().join("cache/short-order/side-load.keystore"), "the old key").unwrap();
    assert_eq!(key(old.path()), b"the old key");

    if Command::new("keytool").arg("-help").output().is_ok_and(|it| it.status.success()) {
        let made = key(new.path());
        assert!(made.len() > 1000 && made == key(new.path()));
    } else {
        println!("Skipped: making a key, which needs a JDK");
    }
}
