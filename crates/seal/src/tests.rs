use super::*;

/// The phone's end, the table's, and the key that the phone was shown.
fn line(keys: &Keys) -> (Seal, Seal, String) {
    let (call, first) = Call::place().unwrap();
    let (table, answer) = keys.answer(&first).unwrap();
    let (phone, key) = call.finish(&answer).unwrap();
    (phone, table, key)
}

#[test]
fn a_message_of_any_length_comes_through_and_shows_only_its_rough_size() {
    let (mut phone, mut table, _) = line(&Keys::new().unwrap());
    for length in [1, 511, 512, 513, 65_024, 65_025, 200_000] {
        let message = "é".repeat(length / 2) + &"x".repeat(length % 2);
        assert_eq!(phone.open(&table.close(&message).unwrap()).unwrap().trim_end(), message);
    }
    let [bun, mushroom] = [r#""bun""#, r#""mushroom""#].map(|it| phone.close(it).unwrap());
    assert_eq!(bun.len(), mushroom.len());
}

#[test]
fn whoever_has_only_the_public_key_cannot_answer_with_it() {
    let (real, other) = (Keys::new().unwrap(), Keys::new().unwrap());
    let impostor = Keys { public: real.public.clone(), ..other };
    assert_eq!([&real, &impostor].map(|keys| line(keys).2 == real.public), [true, false]);

    let recorded = real.answer(&Call::place().unwrap().1).unwrap().1;
    assert!(Call::place().unwrap().0.finish(&recorded).is_none());
}

#[test]
fn a_frame_opens_once_in_its_turn_and_on_its_own_line() {
    let keys = Keys::new().unwrap();
    let ((mut phone, mut table, _), (_, mut elsewhere, _)) = (line(&keys), line(&keys));
    let [first, second] = ["1", "2"].map(|it| phone.close(it).unwrap());
    let altered = format!("{}{}", if first.starts_with('A') { 'B' } else { 'A' }, &first[1..]);
    for frame in [&second, &altered, &first[..40], "", "not a frame"] {
        assert_eq!(table.open(frame), None);
    }
    assert_eq!((elsewhere.open(&first), phone.open(&first)), (None, None));
    assert_eq!([table.open(&first).is_some(), table.open(&first).is_some()], [true, false]);
}

#[test]
fn a_damaged_key_or_first_frame_is_not_answered() {
    let (keys, first) = (Keys::new().unwrap(), Call::place().unwrap().1);
    for private in [String::new(), "A".repeat(200), "?".into()] {
        assert!(Keys { private, ..keys.clone() }.answer(&first).is_none());
    }
    for frame in ["", &first[..20], &"A".repeat(200)] {
        assert!(keys.answer(frame).is_none());
    }
}
