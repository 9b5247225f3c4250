//! What 50 kitchens and 1,000 pictures cost the start and a move.

use std::path::Path;

use protocol::GameKind;
use protocol::kitchen::{BuiltIn, KitchenId, KitchenRequest, Label, Picture};
use rig::pictures::png;

use crate::{Bench, Result};

const KITCHENS: u64 = 50;
const PICTURES_EACH: u64 = 20;
/// As in a photograph.
const WORDS_IN_A_PICTURE: usize = 1500;
const TURNS: usize = 31;

pub(crate) fn report(folders: &Path) -> Result<()> {
    let [bare, full] = [tempfile::tempdir_in(folders)?, tempfile::tempdir_in(folders)?];
    let (mut bench, _) = Bench::open(full.path())?;
    for kitchen in 0..KITCHENS {
        let mut plan = BuiltIn::Diner.plan().clone();
        for number in (kitchen * PICTURES_EACH..).take(PICTURES_EACH as usize) {
            let picture = png(224, &number.to_le_bytes().repeat(WORDS_IN_A_PICTURE), "");
            let scene = bench.table.handle(KitchenRequest::AddPicture(picture).into(), 0)?;
            let (id, _) = scene.delivery.ok_or("no picture")?.pictures.remove(0);
            plan.food_for(Label::of(Picture::Own(id))).map_err(|_| "too many foods")?;
        }
        bench.send(&KitchenRequest::Keep(KitchenId(1000 + kitchen), plan.into()).into())?;
    }
    drop(bench);

    let mut cases = [("none", bare), ("50 kitchens and 1,000 pictures", full)]
        .map(|it| (it, Vec::new(), Vec::new()));
    for _ in 0..TURNS {
        for ((_, folder), starts, moves) in &mut cases {
            let (mut bench, took) = Bench::open(folder.path())?;
            starts.push(took);
            bench.start(GameKind::FirstServed)?;
            moves.extend(bench.play(40)?);
        }
    }
    for ((name, _), starts, moves) in cases {
        crate::report(&format!("Opening the table, {name}"), starts);
        crate::report(&format!("A move, {name}"), moves);
    }
    Ok(())
}
