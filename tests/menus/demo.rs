//! The demo that an idle title gives way to.

use hawser::input::{Buttons as B, Rumble};
use hawser::name;
use hawser::scenes::Scene;

use crate::fake_card::{FakeCard, pilot};
use crate::session::Session;

const SECOND: usize = 60;

fn watch(cards: [Option<FakeCard>; 2]) -> Session {
    let mut session = Session::switch_on(cards);
    assert_eq!(session.wait(24 * SECOND).game.scene(), Scene::Title);
    assert_eq!(session.wait(2 * SECOND).game.scene(), Scene::Demo);
    session
}

/// Where it must get to is in its recipe, in `tools/route`.
#[test]
fn it_swings_and_fights_and_returns_to_the_title() {
    let mut session = watch([None, None]);
    session.see("Press any button");
    let mut ticks = 0;
    while session.game.scene() == Scene::Demo {
        assert!(session.game.play().is_none() && ticks < 45 * SECOND);
        assert!(!session.world().room.conversation.is_running());
        assert_eq!(session.requests.rumble, Rumble::default());
        ticks += 1;
        session.wait(1);
    }
    assert!(session.shows("New game"));
    let heard = |sound| session.heard.contains(&sound);
    assert!(ticks > 20 * SECOND && heard(name!("hook_fire")) && heard(name!("shoot")));
}

#[test]
fn a_touch_of_the_pad_puts_it_off() {
    let mut session = Session::at_title([None, None]);
    session.wait(20 * SECOND).press(&[B::L1]).wait(20 * SECOND);
    assert_eq!(session.game.scene(), Scene::Title);
}

#[test]
fn any_button_leaves_it_and_the_next_game_owes_it_nothing() {
    for button in [B::START, B::SELECT, B::LEFT, B::R2] {
        let mut session = watch([None, None]);
        session.wait(5 * SECOND).press(&[button]).wait(SECOND);
        assert_eq!(session.game.scene(), Scene::Title);
        session.begin().wait(90);
        assert_eq!(session.pilot(), Session::playing().pilot());
    }
}

#[test]
fn it_is_the_same_whatever_is_on_the_cards_and_writes_to_none() {
    let saved = FakeCard::empty().with_saves(&[(0, pilot(1, 9))]);
    let (mut bare, mut stocked) = (watch([None, None]), watch([Some(saved), None]));
    for _ in 0..50 {
        assert_eq!(
            bare.wait(SECOND).game.hash(),
            stocked.wait(SECOND).game.hash()
        );
    }
    assert!(stocked.card(0).writes.is_empty());
}
