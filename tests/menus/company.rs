//! The mouse and the second pad, in the menus and at the controls.

use hawser::actors::hawser::wheel;
use hawser::data::{Name, Place};
use hawser::input::recording::Recording;
use hawser::input::{Buttons as B, Devices, Mouse, Pad};
use hawser::math::Point;
use hawser::save::Options;
use hawser::world::Gear;

use crate::session::{Session, logbook};

impl Session {
    /// Plays lines of a recording, with semicolons between.
    pub fn play(&mut self, lines: &str) -> &mut Self {
        let text = lines.replace(';', "\n");
        let recording = Recording::parse(&text).unwrap();
        recording.devices().for_each(|devices| self.tick(devices));
        self
    }

    /// Moves the pointer to a pixel, by way of the corner that stops it, and clicks.
    fn click(&mut self, at: Point) -> &mut Self {
        self.play("8 mouse=-127,-127");
        let speed = i32::from(self.game.options().pointer_speed);
        let mut left = [at.x, at.y].map(|to| (to - 10) * 4 / speed);
        while left != [0; 2] {
            let steps = left.map(|left| left.min(100) as i8);
            left = left.map(|left| left - left.min(100));
            let mouse = Some(Mouse {
                steps,
                ..Mouse::default()
            });
            self.tick(Devices {
                mouse,
                ..Pad::IDLE.into()
            });
        }
        self.play("2 lmb; 8 mouse")
    }
}

fn in_workshop() -> Session {
    let place = Place::start_of(Name::of("workshop"), Name::of("bench"));
    Session::at(place, Gear::ON_TRIAL, [])
}

#[test]
fn rows_and_hints_are_clicked_and_the_right_button_goes_back() {
    let mut session = in_workshop();
    session.play("1 mouse=1,1; 2 down select mouse; 8 mouse");
    assert_eq!(session.game.menu(), Some("pause"));
    assert_eq!(session.click(Point::new(20, 60)).game.menu(), Some("pause"));
    let opens_options = (60..130).step_by(15).find(|&y| {
        session.click(Point::new(140, y)).game.menu() == Some("options") || {
            if session.game.menu().is_none() {
                session.play("2 start mouse; 8 mouse");
            }
            false
        }
    });
    assert!(opens_options.is_some());
    assert_eq!(session.play("2 rmb; 8 mouse").game.menu(), Some("pause"));
    // The last hint is the button that resumes.
    assert_eq!(session.click(Point::new(200, 214)).game.menu(), None);
    assert!(!session.heard.contains(&Name::of("shoot")));
}

#[test]
fn the_ends_of_a_gauge_turn_it_down_and_up() {
    let mut session = in_workshop();
    session.press(&[B::START]).choose(1).see("Music");
    let music = Options::STANDARD.music;
    let first_row = (30..120).step_by(5).map(|y| Point::new(200, y));
    let mut first_row = first_row.filter(|&at| session.click(at).game.options().music != music);
    let at = first_row.next().expect("a click that changes the music");
    assert_eq!(session.game.options().music, music - 1);
    assert_eq!(session.click(at.offset(45, 0)).game.options().music, music);
}

#[test]
fn a_click_moves_the_maps_cursor_and_its_hints_work_it() {
    let mut session = Session::at(logbook(), Gear::all(), []);
    session
        .play("1 mouse=1,1; 2 select mouse; 8 mouse")
        .see("✕ Yard");
    let before = session.read();
    assert!(session.click(Point::new(30, 50)).shows("✕ Yard"));
    assert_ne!(session.read(), before, "the logbook is no longer described");
    assert!(session.click(Point::new(70, 214)).shows("✕ Area"));
}

#[test]
fn beside_a_mouse_the_left_half_of_the_pad_does_the_rest() {
    let mut session = in_workshop();
    let hawser = |session: &Session| *session.world().player().unwrap();
    assert!(
        hawser(session.play("6 l1 mouse")).is_grounded(),
        "it is asleep"
    );
    assert!(!hawser(session.play("1 mouse=9,0; 6 l1 mouse")).is_grounded());
    session.play("60 mouse; 2 down l2 mouse; 4 l2 mouse; 2 mouse");
    assert!(hawser(&session).weapon != 0 && *hawser(&session).kind != wheel::KIND);
    session.play("2 rmb; 30 mouse; 2 rmb; 30 mouse");
    assert!(session.heard.contains(&Name::of("hook_fire")));
    assert!(*hawser(session.play("2 l2 mouse")).kind == wheel::KIND);
    session.play("2");
    assert_eq!(session.world().seat.cursor.at, None);
}

#[test]
fn start_joins_and_then_pauses_and_select_or_a_pulled_plug_leaves() {
    let mut session = in_workshop();
    let is_in = |session: &mut Session| {
        assert_eq!(session.game.menu(), None);
        let is_in = session.world().seat.second.unit.is_some();
        assert_eq!(session.requests.second.is_some(), is_in);
        is_in
    };
    assert!(!is_in(session.play("5 | cross")));
    assert!(is_in(session.play("1 | start")));
    assert!(is_in(session.play("9 | start; 2 |")));
    assert!(session.play("20 |").shows("Stun or board"));
    assert_eq!(session.play("2 | start; 8 |").game.menu(), Some("pause"));
    assert!(is_in(session.play("9 | cross")));
    assert!(
        !session.heard.contains(&Name::of("thrust")),
        "that was no dash"
    );
    assert!(!is_in(session.play("2 | select")));
    assert!(is_in(session.play("2 |; 2 | start")));
    assert!(!is_in(session.play("2")));
}

#[test]
fn the_second_pilot_signs_a_logbook_and_is_there_afterwards() {
    let mut session = Session::continuing(&[crate::session::at_logbook()]);
    session.play("2 | start; 8 | down right; 20 |; 3 | square; 2 |");
    assert_eq!(session.game.menu(), Some("cards"));
    for _ in 0..600 {
        session.play("1 |");
    }
    assert!(session.game.menu().is_none() && session.world().seat.second.unit.is_some());
}
