//! The kitchen that is being made. Each change is stored at once, and can be undone.

use leptos::prelude::*;
use protocol::kitchen::{
    BuiltIn, Fault, Food, KitchenId, KitchenRequest, Label, Mistake, Opened, Picture, Plan,
};
use protocol::orders_up::Course;
use protocol::{GameKind, Refusal};

use super::taster::Taster;
use crate::session::{Corner, Page, Session, new_id};

/// The place that the next food goes to.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Subject {
    Sign,
    /// The picture of the meal that is on the worktop.
    Meal,
    /// Its plate, or one place on it.
    Plate(Option<usize>),
    Course(Course),
    Dish(Food),
}

/// It belongs to the app, so that Back and a game in between lose nothing.
#[derive(Clone, Copy)]
pub(crate) struct Editor {
    pub(super) session: Session,
    pub(super) id: RwSignal<KitchenId>,
    pub(super) plan: RwSignal<Plan>,
    pub(super) faults: Memo<Vec<Fault>>,
    pub(super) game: RwSignal<GameKind>,
    /// The place of the meal that is on the worktop.
    pub(super) meal: RwSignal<usize>,
    pub(super) subject: RwSignal<Subject>,
    pub(super) taster: Taster,
    /// The kitchen that the set-up is to open with.
    pub(super) to_play: StoredValue<Option<KitchenId>>,
    /// One that has come from another device, until it is taken in.
    pub(super) offered: StoredValue<Option<Plan>>,
    pub(super) history: RwSignal<History>,
}

#[derive(Default)]
pub(super) struct History {
    pub(super) past: Vec<Plan>,
    pub(super) future: Vec<Plan>,
    /// The name that is being typed, whose letters are undone together.
    typing: Option<Subject>,
}

pub(super) fn editor() -> Editor {
    expect_context()
}

pub(super) fn new_kitchen_id() -> KitchenId {
    KitchenId(new_id().0)
}

impl Editor {
    pub(crate) fn provide(session: Session) {
        let plan = RwSignal::new(Plan::default());
        let (id, meal, to_play, offered, history) = Default::default();
        provide_context(Editor {
            session,
            id,
            plan,
            faults: Memo::new(move |_| plan.read().faults()),
            game: RwSignal::new(GameKind::FirstServed),
            meal,
            subject: RwSignal::new(Subject::Plate(None)),
            taster: Taster::new(),
            to_play,
            offered,
            history,
        });
    }

    /// A built-in kitchen becomes a copy at its first change.
    pub(super) fn open(self, id: KitchenId) {
        self.session.ask(KitchenRequest::Open(id), move |_| self.enter());
    }

    pub(super) fn open_a_copy(self, id: KitchenId) {
        self.session.ask(KitchenRequest::Open(id), move |_| {
            let Some(Opened { plan, .. }) = self.opened() else { return };
            self.session
                .ask(KitchenRequest::Keep(new_kitchen_id(), plan.into()), move |_| self.enter());
        });
    }

    /// Goes into the kitchen that the table has open.
    pub(super) fn enter(self) {
        let Some(Opened { id, plan }) = self.opened() else { return };
        if id != self.id.get_untracked() || plan != *self.plan.read_untracked() {
            self.history.set(History::default());
            self.meal.set(0);
        }
        self.id.set(id);
        self.plan.set(plan);
        self.go(Corner::Worktop);
    }

    pub(super) fn go(self, corner: Corner) {
        self.session.page.set(Page::Kitchen(corner));
    }

    pub(super) fn go_to_change(self, subject: Subject) {
        self.subject.set(subject);
        self.go(Corner::Food);
    }

    pub(super) fn show_foods(self) {
        let plan = self.plan.read_untracked();
        self.session.show_kitchen(&plan.own, &plan.tiles.dishes);
        self.session.fetch_pictures(plan.sign.own_picture());
    }

    pub(super) fn change(self, edit: impl FnOnce(&mut Plan)) {
        self.attempt(|plan| {
            edit(plan);
            Ok(())
        });
    }

    /// Says whether the edit was within the limits.
    pub(super) fn attempt(self, edit: impl FnOnce(&mut Plan) -> Result<(), Mistake>) -> bool {
        let mut plan = self.plan.get_untracked();
        let edited = edit(&mut plan).map(|()| plan);
        self.take(edited, None)
    }

    pub(super) fn undo(self) {
        self.travel(|history| (&mut history.past, &mut history.future));
    }

    pub(super) fn redo(self) {
        self.travel(|history| (&mut history.future, &mut history.past));
    }

    /// What is in the subject's place now.
    pub(super) fn food(self) -> Option<Food> {
        let meal = self.plan.read().deck.meals[self.meal.get()];
        match self.subject.get() {
            Subject::Meal => Some(meal.meal),
            Subject::Plate(place) => meal.recipe.get(place?).copied(),
            Subject::Dish(food) => self.plan.read().tiles.course(food).map(|_| food),
            Subject::Sign | Subject::Course(_) => None,
        }
    }

    pub(super) fn label(self) -> Option<Label> {
        let (food, plan) = (self.food(), self.plan.read());
        food.map(|food| plan.label(food))
            .or((self.subject.get() == Subject::Sign).then(|| plan.sign.clone()))
    }

    pub(super) fn put(self, subject: Subject, food: Food) {
        self.put_made(subject, |_| Ok(food));
    }

    /// A painting or a photograph becomes a new food, which keeps the name that was typed there.
    pub(super) fn put_picture(self, picture: Picture) {
        let subject = self.subject.get_untracked();
        let name = untrack(|| self.label()).map(|it| it.name).unwrap_or_default();
        if subject == Subject::Sign {
            self.change(|plan| plan.sign.picture = picture);
        } else if let Some(food) =
            self.put_made(subject, |plan| plan.food_for(Label { picture, name }))
        {
            let recipe = self.plan.read_untracked().deck.meals[self.meal.get_untracked()].recipe;
            self.subject.set(match subject {
                Subject::Plate(None) => Subject::Plate(recipe.len().checked_sub(1)),
                Subject::Course(_) => Subject::Dish(food),
                _ => self.subject.get_untracked(),
            });
        }
        self.go(Corner::Food);
    }

    pub(super) fn rename(self, name: String) {
        let (mut plan, mut subject) = (self.plan.get_untracked(), self.subject.get_untracked());
        let renamed = match untrack(|| self.food()) {
            Some(food) => plan.relabel(food, Label { name, ..plan.label(food) }).map(|new| {
                subject = if let Subject::Dish(_) = subject { Subject::Dish(new) } else { subject };
            }),
            None => {
                plan.sign.name = name;
                Ok(())
            }
        };
        if self.take(renamed.map(|()| plan), Some(subject)) {
            self.subject.set(subject);
        }
    }

    fn put_made(
        self,
        subject: Subject,
        make: impl FnOnce(&mut Plan) -> Result<Food, Mistake>,
    ) -> Option<Food> {
        let (meal, mut made) = (self.meal.get_untracked(), None);
        let is_put = self.attempt(|plan| {
            let food = *made.insert(make(plan)?);
            let is_of_the_meal = subject == Subject::Meal
                && plan.sign.picture == plan.label(plan.deck.meals[meal].meal).picture;
            // A copy must not look like what it was copied from.
            if is_of_the_meal || self.is_a_built_in_sign(plan.sign.picture) {
                plan.sign.picture = plan.label(food).picture;
            }
            match subject {
                Subject::Sign => plan.sign.picture = plan.label(food).picture,
                Subject::Meal => plan.swap_meal(meal, food),
                Subject::Plate(place) => plan.put_on(meal, food, place),
                Subject::Course(course) => plan.add_dish(food, course)?,
                Subject::Dish(old) => plan.swap_dish(old, food),
            }
            Ok(())
        });
        let food = made.filter(|_| is_put)?;
        if matches!(subject, Subject::Dish(_)) && subject == self.subject.get_untracked() {
            self.subject.set(Subject::Dish(food));
        }
        Some(food)
    }

    fn is_a_built_in_sign(self, picture: Picture) -> bool {
        let scene = self.session.scene.read_untracked();
        let mut built_in = scene.lobby.iter().flat_map(|it| &it.kitchens).take(BuiltIn::COUNT);
        built_in.any(|it| it.sign.picture == picture)
    }

    fn opened(self) -> Option<Opened> {
        self.session.scene.with_untracked(|scene| Some(scene.lobby.as_ref()?.kitchen.clone()))
    }

    fn take(self, edited: Result<Plan, Mistake>, typing: Option<Subject>) -> bool {
        let (old, new) = match edited.and_then(Plan::tidied) {
            Ok(new) => (self.plan.get_untracked(), new),
            Err(mistake) => {
                self.session.refusal.set(Some(Refusal::Kitchen(mistake)));
                return false;
            }
        };
        if new != old {
            self.history.update(|history| {
                history.past.extend((typing.is_none() || history.typing != typing).then_some(old));
                (history.future, history.typing) = (Vec::new(), typing);
            });
            self.keep(new);
        }
        true
    }

    fn travel(self, way: fn(&mut History) -> (&mut Vec<Plan>, &mut Vec<Plan>)) {
        let there = self.history.try_update(|history| {
            history.typing = None;
            let (from, to) = way(history);
            from.pop().inspect(|_| to.push(self.plan.get_untracked()))
        });
        there.flatten().into_iter().for_each(|plan| self.keep(plan));
    }

    fn keep(self, plan: Plan) {
        if BuiltIn::of(self.id.get_untracked()).is_some() {
            self.id.set(new_kitchen_id());
        }
        self.session.send(KitchenRequest::Keep(self.id.get_untracked(), plan.clone().into()));
        self.plan.set(plan);
        self.show_foods();
    }
}
