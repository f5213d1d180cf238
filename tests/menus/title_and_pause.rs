//! Starting, pausing and leaving a game.

use hawser::data::Place;
use hawser::input::{Buttons as B, Pad, Rumble, Stick};
use hawser::math::Random;
use hawser::name;
use hawser::scenes::Play;
use hawser::world::{Difficulty, Gear};

use crate::fake_card::{FakeCard, pilot};
use crate::session::{Session, story};

const UNPLUGGED: Pad = Pad {
    unplugged: true,
    ..Pad::IDLE
};

#[test]
fn another_pad_may_take_over_in_menus_but_not_in_play() {
    let mut session = Session::at_title([None, None]);
    assert!(session.requests.any_pad);
    assert!(!session.begin().wait(90).requests.any_pad);
    assert!(session.press(&[B::START]).requests.any_pad);
}

#[test]
fn one_press_of_start_begins_the_opening_even_on_the_first_tick() {
    let mut session = Session::switch_on([Some(FakeCard::empty()), None]);
    let held = Pad::holding(B::START);
    assert!(session.hold(held, 60).shows("the hooter"));
    session.wait(1).hold(held, 60);
    assert!(session.pilot().ticks > 0 && !session.shows("Paused"));
    assert_eq!(session.game.area(), Play::NEW_GAME.area);
}

#[test]
fn the_title_has_its_tune_and_its_cursor_wraps_repeats_and_follows_the_stick() {
    let mut session = Session::at_title([None, None]);
    assert_eq!(session.requests.sounds.tune, name!("title"));
    assert!(session.press(&[B::UP]).shows("Sound, buttons and picture"));
    session.hold(
        Pad {
            left: Stick { x: 30, y: 110 },
            ..Pad::IDLE
        },
        25,
    );
    assert!(session.shows("Load a game"));
    assert_eq!(session.heard, [name!("menu_move"); 3]);
}

#[test]
fn left_and_right_choose_the_difficulty_and_stop_at_its_ends() {
    for (presses, word, difficulty) in [
        (&[][..], "Normal", Difficulty::Normal),
        (&[B::LEFT, B::LEFT], "Easy", Difficulty::Easy),
        (&[B::RIGHT, B::RIGHT], "Hard", Difficulty::Hard),
        (&[B::DOWN, B::RIGHT, B::UP], "Normal", Difficulty::Normal),
    ] {
        let mut session = Session::at_title([None, None]);
        assert!(session.press(presses).shows(word));
        let chosen = session.begin().wait(60).pilot().difficulty;
        assert_eq!(chosen, difficulty);
    }
}

#[test]
fn a_save_slot_shows_its_difficulty_and_completion() {
    let mut saved = pilot(1, 9);
    saved.difficulty = Difficulty::Hard;
    for &fact in story().finds {
        saved.facts.learn(fact);
    }
    let card = FakeCard::empty().with_saves(&[(0, saved)]);
    let mut session = Session::at_title([Some(card), None]);
    session.choose(0).see("100%").see("Hard");
}

#[test]
fn restarting_a_room_goes_back_to_its_way_in() {
    let mut session = Session::playing();
    let position = |session: &Session| {
        let world = session.game.play().unwrap().world();
        world.player().unwrap().position
    };
    let start = position(&session);
    session.hold(Pad::holding(B::RIGHT), 20).wait(20);
    assert_ne!(position(&session), start);
    session.press(&[B::START]).choose(5).wait(60);
    assert_eq!(position(&session), start);
    assert!(!session.shows("Paused"));
}

#[test]
fn what_is_on_the_cards_does_not_change_a_recording() {
    let saved = FakeCard::empty().with_saves(&[(0, pilot(1, 9))]);
    let hashes = [None, Some(saved), Some(FakeCard::unformatted())].map(|card| {
        let mut session = Session::switch_on([card, None]);
        let pad = |tick| match tick {
            0..3 | 40..43 => Pad::holding(B::START),
            _ => Pad::holding(B::RIGHT),
        };
        (0..200)
            .map(|tick| session.hold(pad(tick), 1).game.hash())
            .collect::<Vec<_>>()
    });
    assert!(hashes[0] == hashes[1] && hashes[0] == hashes[2]);
    assert_ne!(hashes[0][100], hashes[0][101]);
}

#[test]
fn a_pause_stops_the_world_and_not_the_tune() {
    let mut session = Session::playing();
    let tune = session.requests.sounds.tune;
    let paused = session.press(&[B::START]).see("Paused").game.hash();
    session.hold(Pad::holding(B::RIGHT), 50);
    assert_eq!(
        (session.game.hash(), session.requests.sounds.tune),
        (paused, tune)
    );
    assert!(!session.shows("Show systems"));
    assert!(!session.press(&[B::START]).shows("Paused"));
}

#[test]
fn a_window_over_a_dark_room_dims_it_in_place_of_the_gloom() {
    const BLENDED_QUAD: u32 = 0x2A;
    const TILE_AS_PAINTED: u32 = 0x7D;
    let passes = |session: &Session| {
        let commands = session.commands();
        let has = |code| commands.iter().any(|it| it[1] >> 24 == code);
        (has(BLENDED_QUAD), has(TILE_AS_PAINTED))
    };
    let dark = Place::start_of(name!("sump"), name!("outfall"));
    let mut session = Session::at(dark, Gear::all(), []);
    assert_eq!(passes(&session), (true, true));
    assert_eq!(passes(session.press(&[B::START])), (false, false));
    assert_eq!(passes(session.press(&[B::START])), (true, true));
}

#[test]
fn the_display_does_not_show_through_a_window() {
    let outfall = Place::start_of(name!("sump"), name!("outfall"));
    let mut session = Session::at(outfall, Gear::all(), []);
    let shown = |session: &Session| {
        (
            session.shows("The Outfall"),
            session.count(name!("hud/gauge")),
        )
    };
    assert_eq!(shown(&session), (true, 1));
    assert_eq!(shown(session.press(&[B::START])), (false, 0));
    assert_eq!(shown(session.press(&[B::START])), (true, 1));
}

#[test]
fn the_press_that_resumes_is_not_a_jump() {
    let after = |button| {
        let mut session = Session::playing();
        session
            .press(&[B::START])
            .hold(Pad::holding(button), 20)
            .game
            .hash()
    };
    assert_eq!(after(B::CROSS), after(B::START));
}

#[test]
fn a_direction_held_from_play_does_not_move_the_cursor_until_it_is_pressed_again() {
    let moves = |session: &Session| {
        let heard = session.heard.iter();
        heard.filter(|&&sound| sound == name!("menu_move")).count()
    };
    let (mut session, up) = (Session::playing(), Pad::holding(B::UP));
    session.hold(up, 30).hold(Pad::holding(B::UP | B::START), 2);
    assert_eq!(moves(session.hold(up, 60).see("Paused")), 0);
    assert_eq!(moves(session.wait(1).hold(up, 25)), 2);
}

#[test]
fn unplugging_pauses_until_the_player_resumes() {
    let mut session = Session::playing();
    let ticks = session.pilot().ticks;
    assert!(session.hold(UNPLUGGED, 30).shows("Controller unplugged"));
    assert_eq!(session.requests.rumble, Rumble::default());
    assert!(session.wait(30).shows("Paused"));
    assert_eq!(session.pilot().ticks, ticks);
    assert!(session.press(&[B::CROSS]).pilot().ticks > ticks);
}

#[test]
fn start_chooses_the_lit_row_of_the_pause_menu_as_cross_does() {
    for row in 0..8 {
        let after = [B::CROSS, B::START].map(|button| {
            let mut session = Session::playing();
            session
                .press(&[B::START])
                .press(&vec![B::DOWN; row])
                .press(&[button]);
            (session.game.menu(), session.game.hash())
        });
        assert_eq!(after[0], after[1], "row {row}");
        assert_eq!(after[1].0.is_none(), [0, 5].contains(&row), "row {row}");
    }
}

#[test]
fn the_workshop_can_show_its_systems() {
    let mut session = Session::at_title([None, None]);
    session.choose(2).wait(90);
    assert_eq!(session.game.area(), Play::WORKSHOP.area);
    session
        .press(&[B::START])
        .see("Show systems Off")
        .choose(2)
        .see("Show systems On");
}

#[test]
fn mashing_the_pad_and_juggling_cards_breaks_nothing() {
    let cards = [
        None,
        Some(FakeCard::unformatted()),
        Some(FakeCard::empty().with_file(&[1])),
    ];
    let buttons = [
        B::UP,
        B::DOWN,
        B::DOWN,
        B::LEFT,
        B::RIGHT,
        B::CROSS,
        B::CROSS,
        B::TRIANGLE,
        B::START,
        B::SQUARE,
        B::SELECT,
        B::R1,
    ];
    for seed in 1..9 {
        let (mut random, mut session) = (Random::new(seed), Session::switch_on([None, None]));
        let mut pick = |count: usize| random.below(count as _) as usize;
        for _ in 0..400 {
            session
                .press(&[buttons[pick(buttons.len())]])
                .wait(pick(12));
            if pick(20) == 0 {
                session.cards[pick(2)] = cards[pick(cards.len())].clone();
            }
            for card in session
                .cards
                .iter()
                .flatten()
                .filter(|card| card.bytes[0x2000] == 0x81)
            {
                assert!(
                    card.writes
                        .iter()
                        .all(|&sector| sector > 1 && sector / 64 != 1)
                );
            }
        }
    }
}

#[test]
fn a_window_is_drawn_whole_when_the_game_behind_it_has_filled_the_list() {
    let mut session = Session::playing();
    session.press(&[B::START]).wait(30);
    let usual = session.commands();
    let crowded = session.commands_within(2200);
    assert_ne!(crowded, usual);
    assert!(crowded.ends_with(&usual[usual.len() - 40..]));
}
