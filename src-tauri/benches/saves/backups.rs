//! How backing up and restoring grow with the number of saved games.

use std::path::Path;
use std::time::Instant;

use protocol::{BackupRequest, GameKind, Request};

use crate::{Bench, Result};

const SIZES: [usize; 2] = [200, 2000];
const RUNS: usize = 5;

/// Each game is sixty moves in. They are copies of two, since playing 2,000 takes minutes.
fn holding(games: usize, folder: &Path) -> Result<Bench> {
    let (mut bench, _) = Bench::open(folder)?;
    for (first, game) in [GameKind::OrdersUp, GameKind::FirstServed].into_iter().enumerate() {
        bench.start(game)?;
        bench.play(60)?;
        let save = folder.join(format!("game-{}.json", bench.table.open_game().ok_or("no game")?));
        for number in (first + 2..games).step_by(2) {
            std::fs::copy(&save, folder.join(format!("game-{}.json", number << 16)))?;
        }
    }
    drop(bench);
    Ok(Bench::open(folder)?.0)
}

/// The seconds to back up and to restore, and the file's bytes.
fn measure(full: &mut Bench, games: usize, folders: &Path) -> Result<([f64; 2], usize)> {
    let folder = tempfile::tempdir_in(folders)?;
    let (mut empty, _) = Bench::open(folder.path())?;
    full.send(&Request::Leave)?;
    let started = Instant::now();
    let file = full.table.back_up(0)?;
    let backed_up = started.elapsed();
    empty.table.offer_backup(file.as_bytes())?;
    let scene = empty.table.handle(BackupRequest::Restore.into(), 0)?;
    let times = [backed_up, started.elapsed() - backed_up].map(|time| time.as_secs_f64());
    match scene.lobby {
        Some(lobby) if lobby.saves.len() == games => Ok((times, file.len())),
        _ => Err("the restore lost games".into()),
    }
}

pub(crate) fn report(folders: &Path) -> Result<()> {
    let places = [tempfile::tempdir_in(folders)?, tempfile::tempdir_in(folders)?];
    let mut tablets = [holding(SIZES[0], places[0].path())?, holding(SIZES[1], places[1].path())?];
    let (mut runs, mut bytes) = ([Vec::new(), Vec::new()], 0);
    for size in [0, 1].repeat(RUNS) {
        let times;
        (times, bytes) = measure(&mut tablets[size], SIZES[size], folders)?;
        runs[size].push(times);
    }
    for (which, doing) in ["Backing up", "Restoring"].into_iter().enumerate() {
        let [few, many] = runs.clone().map(|mut runs| {
            runs.sort_by(|one, other| one[which].total_cmp(&other[which]));
            runs[RUNS / 2][which]
        });
        println!("{doing}: 200 games {few:.2} s, 2,000 games {many:.2} s, {:.1} times", many / few);
    }
    println!("The backup of 2,000 games is {:.1} MB", bytes as f64 / 1e6);
    Ok(())
}
