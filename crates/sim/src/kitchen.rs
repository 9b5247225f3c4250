//! Reads `--kitchen`, and says in English what is wrong with it.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use protocol::kitchen::file::word_for;
use protocol::kitchen::limits::{CARDS, CHECKS, MAX_FILE_BYTES, TILES};
use protocol::kitchen::{BuiltIn, Fault, Kitchen, Mistake, Plan};

pub(crate) fn read(path: Option<&Path>) -> Result<(Plan, Kitchen), String> {
    let Some(path) = path else {
        return Ok((BuiltIn::Diner.plan().clone(), BuiltIn::Diner.kitchen().clone()));
    };
    let about = |cause: String| format!("{}: {cause}", path.display());
    let mut bytes = Vec::new();
    let read =
        File::open(path).and_then(|it| it.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| about(error.to_string()))?;
    let plan = store::parcel::from_file(&bytes).map_err(|it| about(mistake(it)))?.plan;
    let explain =
        |faults: Vec<Fault>| Vec::from_iter(faults.into_iter().map(|it| about(fault(&plan, it))));
    let kitchen = Kitchen::new(&plan).map_err(|faults| explain(faults).join("\n"))?;
    Ok((plan, kitchen))
}

fn mistake(Mistake { slip, line, word }: Mistake) -> String {
    let mut text = line.map(|line| format!("line {line}: ")).unwrap_or_default();
    text += &<&str>::from(slip).replace('-', " ");
    text.extend((!word.is_empty()).then(|| format!(" `{word}`")));
    text.extend((slip.limit() > 0).then(|| format!(" (the limit is {})", slip.limit())));
    text
}

fn fault(plan: &Plan, fault: Fault) -> String {
    let meal = |place: usize| word_for(plan, plan.deck.meals[place].meal);
    let count = |what, is, (least, most)| {
        format!("there are {is} {what}, and there must be {least} to {most}")
    };
    match fault {
        Fault::ShortRecipe(place) => format!("{} needs five ingredients", meal(place)),
        Fault::SameMeal(place) => format!("{} is on the menu twice", meal(place)),
        Fault::SameRecipe(place) => format!("{} has another meal's recipe", meal(place)),
        Fault::ScarceCard { card, needed } => {
            let word = card.food().map_or(<&str>::from(card).into(), |food| word_for(plan, food));
            format!("{word} needs at least {needed} cards")
        }
        Fault::CardCount => count("cards", plan.deck.size(), CARDS.into_inner()),
        Fault::EmptyCourse(course) => format!("there is no {}", <&str>::from(course)),
        Fault::CheckCount => count("checks", plan.tiles.checks.len(), CHECKS.into_inner()),
        Fault::UnevenCheck(check) => format!("check {} has the wrong number of spaces", check + 1),
        Fault::UnfillableCheck { check, food, needed } => {
            format!(
                "check {} needs {needed} of {}, which has fewer tiles",
                check + 1,
                word_for(plan, food)
            )
        }
        Fault::TileCount => count("tiles", plan.tiles.size(), TILES.into_inner()),
    }
}
