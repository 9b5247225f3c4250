//! Renaming, merging and removing people.

use protocol::{PeopleRequest, PersonId, Refusal, same_name, tidy_name};

use super::Family;
use super::person::Standing;

impl Family {
    pub(crate) fn id_of(&self, name: &str) -> Result<PersonId, Refusal> {
        self.by_name(name).map(|person| person.id).ok_or(Refusal::NoSuchPerson)
    }

    /// Makes the change, or refuses it and changes nothing.
    pub(crate) fn edit(&mut self, request: &PeopleRequest) -> Result<(), Refusal> {
        let is_present = |standing| standing == Standing::Present;
        match *request {
            PeopleRequest::Edit { id, ref name, portrait, colour } => {
                let name = tidy_name(name)?;
                if self.is_taken(&name, id) {
                    return Err(Refusal::NameTaken(name));
                }
                let person = self.one_who(id, is_present)?;
                (person.portrait, person.colour) = (portrait, colour);
                if !name.is_empty() {
                    person.name = name;
                }
            }
            PeopleRequest::Remove(id) => self.one_who(id, is_present)?.standing = Standing::Removed,
            PeopleRequest::Merge { from, into } => {
                self.one_who(into, |standing| is_present(standing) && from != into)?;
                self.one_who(from, is_present)?.standing = Standing::MergedInto(into);
            }
            PeopleRequest::BringBack(id) => {
                self.one_who(id, |standing| !is_present(standing))?;
                self.make_present(id);
            }
            PeopleRequest::Erase(id) => {
                let head = self.one_who(id, |standing| standing == Standing::Removed)?.clone();
                let gone = Vec::from_iter(self.group(&head).map(|one| one.id));
                self.people.retain(|one| !gone.contains(&one.id));
                self.here.erased_people.extend(&gone);
                self.parties.retain(|party| {
                    let mut seated = party.identities.iter().filter_map(|it| it.person());
                    !seated.any(|id| gone.contains(&id))
                });
            }
            _ => return Err(Refusal::Malformed("this table does not know it".into())),
        }
        Ok(())
    }

    pub(super) fn make_present(&mut self, id: PersonId) {
        let name = self.by_id(id).map(|it| self.free_name(&it.name, id));
        if let Some((person, name)) = self.by_id_mut(id).zip(name) {
            (person.standing, person.name) = (Standing::Present, name);
        }
    }

    fn one_who(
        &mut self,
        id: PersonId,
        stands: impl Fn(Standing) -> bool,
    ) -> Result<&mut super::Person, Refusal> {
        self.by_id_mut(id).filter(|person| stands(person.standing)).ok_or(Refusal::NoSuchPerson)
    }

    fn is_taken(&self, name: &str, except_by: PersonId) -> bool {
        let mut others = self.people.iter().filter(|one| one.is_present() && one.id != except_by);
        others.any(|one| same_name(&one.name, name))
    }

    /// The name, or if another has it now the name with a number.
    fn free_name(&self, name: &str, id: PersonId) -> String {
        let numbered = |number: usize| {
            let mut stems = (0..=name.len()).rev().filter_map(|end| name.get(..end));
            stems.find_map(|stem| tidy_name(&format!("{stem} {number}")).ok())
        };
        let mut names = [name.to_owned()].into_iter().chain((2..).filter_map(numbered));
        names.find(|name| !self.is_taken(name, id)).unwrap_or_default()
    }
}
