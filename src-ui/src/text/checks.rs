//! Checks a message's id and variables while compiling.

use super::{MESSAGES, Variables};

pub(crate) struct Id(&'static str);

impl Id {
    pub(crate) const fn checked(id: &'static str, given: &[&str]) -> Id {
        let Some(needed) = variables_of(id) else { panic!("no catalogue has this message") };
        let mut index = 0;
        while index < needed.len() {
            assert!(
                contains(given, needed[index]),
                "this message has a variable that is not given"
            );
            index += 1;
        }
        Id(id)
    }

    pub(crate) fn format(self, variables: Variables) -> String {
        super::format(self.0, variables)
    }
}

const fn variables_of(id: &str) -> Option<&'static [&'static str]> {
    let mut rest = MESSAGES;
    while let [(first, variables), others @ ..] = rest {
        if same(first, id) {
            return Some(variables);
        }
        rest = others;
    }
    None
}

const fn contains(names: &[&str], wanted: &str) -> bool {
    matches!(names, [first, rest @ ..] if same(first, wanted) || contains(rest, wanted))
}

/// Strings cannot be compared with `==` in a constant. Ids are all in lower case.
const fn same(one: &str, other: &str) -> bool {
    one.eq_ignore_ascii_case(other)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[should_panic(expected = "no catalogue has this message")]
    fn an_unknown_id_is_refused() {
        Id::checked("ring", &["count"]);
    }

    #[test]
    #[should_panic(expected = "a variable that is not given")]
    fn a_missing_variable_is_refused() {
        Id::checked("rings", &["name"]);
    }
}
