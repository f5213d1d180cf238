//! The journal of ledger pages.

use hawser::data::Name;
use hawser::input::Buttons as B;
use hawser::scenes::Play;
use hawser::world::Gear;

use crate::session::{Session, assets, story, yard};

fn journal(facts: impl IntoIterator<Item = Name>) -> Session {
    let mut session = Session::at(Play::NEW_GAME, Gear::empty(), facts);
    session.press(&[B::START]).choose(4).see("✕ Read");
    session
}

#[test]
fn every_page_can_be_read_from_another_area_as_it_was_first_heard() {
    let mut session = journal(yard().leaves.iter().map(|leaf| leaf.fact));
    for chapter in story().chapters {
        let (area, leaves) = (assets(chapter.area).area, chapter.leaves.of(yard().leaves));
        assert_eq!(leaves.len(), chapter.finds[3].len as usize);
        for leaf in leaves {
            let placed = area
                .placements
                .iter()
                .find(|it| it.id == leaf.fact)
                .unwrap();
            let script = hawser::actors::items::equipment::KIND.property(placed, "script");
            let script = area.script(Name(script));
            assert!(!script.is_empty());
            for side in script.chunks(3) {
                assert!(session.press(&[B::CROSS]).shows(yard().text(leaf.title)));
                for page in side {
                    let text = area.text(page.text).replace('\n', "");
                    assert!(session.shows(&text), "{text}");
                }
            }
            session.press(&[B::TRIANGLE, B::DOWN]);
        }
        session.press(&[B::RIGHT]);
    }
    assert!(session.press(&[B::TRIANGLE]).shows("Paused"));
}

#[test]
fn a_page_that_has_not_been_found_is_a_gap() {
    let mut session = journal([]);
    let title = yard().text(yard().leaves[0].title);
    assert!(session.press(&[B::CROSS]).shows("✕ Read"));
    assert!(!session.shows(title) && !session.shows("Hulk"));
    assert!(journal([yard().leaves[0].fact]).shows(title));
}
