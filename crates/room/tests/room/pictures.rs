//! A family's own pictures, on their way to phones.

use protocol::kitchen::{BuiltIn, KitchenRequest, Label, Picture};
use rig::OUR_KITCHEN;
use rig::pictures::png;

use super::*;

#[test]
fn a_seated_phone_is_sent_each_picture_of_its_game_once_and_no_other() {
    let mut rig = Rig::open(2, 0);
    let [(shown, address), (private, _)] = [b"ours", b"mine"].map(|pixels| {
        rig.send(KitchenRequest::AddPicture(png(8, pixels, "")));
        rig.scene.delivery.clone().unwrap().pictures.remove(0)
    });
    let mut plan = BuiltIn::Diner.plan().clone();
    plan.relabel(diner::PIZZA, Label::of(Picture::Own(shown))).unwrap();
    plan.sign = Label::of(Picture::Own(private));
    rig.send(KitchenRequest::Keep(OUR_KITCHEN, plan.into()));
    let options = Options { kitchen: OUR_KITCHEN, ..Options::default() };
    rig.start_again(Setup { options, ..setup(GameKind::FirstServed, 2, 0) });

    let (mut seated, mut stranger) = (rig.join(0), rig.guest());
    assert_eq!(Vec::from_iter(seated.play().labels.pictures()), [shown]);
    for phone in [&mut seated, &mut stranger] {
        (0..2).for_each(|_| phone.say(FromPhone::Pictures(vec![shown, private])));
    }
    let pictures = |phone: &Phone| {
        Vec::from_iter(phone.frames.iter().filter(|it| it.contains("base64")).cloned())
    };
    assert!(matches!(&pictures(&seated)[..], [only] if only.contains(&address)));
    assert!(pictures(&stranger).is_empty());
}
