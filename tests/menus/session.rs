//! A console on the host: the game, two card sockets, and eyes on the screen.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use hawser::data::{Assets, Bundle, Frame, Name, Place};
use hawser::gfx::{Canvas, Command, DrawList, Rect, SAFE_MARGIN, SCREEN};
use hawser::input::recording::Recording;
use hawser::input::{Buttons, Pad};
use hawser::math::Fx;
use hawser::save::{Fault, Reply};
use hawser::scenes::{FrameLoad, Game, Inputs, Play, Requests};
use hawser::world::{Gear, Pilot, World};
use hawser_assets::{Compiled, Sketch};

use crate::fake_card::{FakeCard, pilot};

/// Longer than any card job or fade.
const PATIENCE: usize = 600;

pub static COMPILED: LazyLock<Compiled> = LazyLock::new(|| {
    let options = hawser_assets::Options {
        sound: false,
        extra: annexes(),
        ..Default::default()
    };
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets");
    hawser_assets::compile(&root, &options).unwrap_or_else(|problems| panic!("{problems}"))
});

/// Two more rooms: one gives the lift somewhere to go within an area, and one gives the Workshop
/// an elevator.
fn annexes() -> BTreeMap<PathBuf, Vec<u8>> {
    let mut rows = ["...................."; 15];
    rows[14] = "####################";
    let mut files = BTreeMap::new();
    for (area, fixture) in [("slipway", "station"), ("workshop", "elevator")] {
        let room = Sketch::new("annex", &rows)
            .property("title", "The Annex")
            .start([200, 224])
            .actor(fixture, [200, 224], &[]);
        let folder = Path::new("areas").join(area).join("rooms");
        files.extend(room.files().map(|(path, bytes)| (folder.join(path), bytes)));
    }
    files.extend(showroom());
    files
}

/// An area of its own, as a mod might add: some gear, a lock, a machine, and doors into the Workshop.
fn showroom() -> BTreeMap<PathBuf, Vec<u8>> {
    let mut rows = ["........................................"; 15];
    rows[14] = "########################################";
    let room = |name| Sketch::new(name, &rows).property("title", "The Showroom");
    let wares = [("goods", "permit")];
    let rooms = [
        (
            "fair",
            room("stall")
                .start([320, 224])
                .actor("equipment", [340, 224], &wares),
        ),
        (
            "fair",
            room("west")
                .start([600, 224])
                .door("out", [624, 160, 16, 64], "workshop/east/in"),
        ),
        (
            "workshop",
            room("east")
                .start([40, 224])
                .door("in", [0, 160, 16, 64], "fair/west/out"),
        ),
        (
            "fair",
            room("locked")
                .start([320, 224])
                .actor("gate", [392, 224], &[("locked", "true")]),
        ),
        (
            "fair",
            room("garage")
                .start([560, 224])
                .actor("walker", [580, 224], &[("driver", "nobody")])
                .door("back", [0, 160, 16, 64], "forecourt/in")
                .door("out", [624, 160, 16, 64], "workshop/ramp/in"),
        ),
        (
            "fair",
            room("forecourt").door("in", [624, 160, 16, 64], "garage/back"),
        ),
        (
            "workshop",
            room("ramp").door("in", [0, 160, 16, 64], "fair/garage/out"),
        ),
    ];
    let settings = b"title = \"Fair\"\nstart = \"stall\"\n".to_vec();
    let mut files = BTreeMap::from([("areas/fair/area.toml".into(), settings)]);
    for (area, room) in rooms {
        let folder = Path::new("areas").join(area).join("rooms");
        files.extend(room.files().map(|(path, bytes)| (folder.join(path), bytes)));
    }
    files
}

/// The tables of the whole game.
pub fn shared() -> Bundle<'static> {
    COMPILED.shared.bundle()
}

/// What the shared pack says of the story.
pub fn story() -> hawser::data::Itinerary<'static> {
    hawser::data::Itinerary::of(&shared())
}

/// The map and the journal.
pub fn yard() -> hawser::data::Gazetteer<'static> {
    hawser::data::Gazetteer::of(&assets(Play::NEW_GAME.area))
}

pub fn assets(area: Name) -> Assets<'static> {
    COMPILED
        .assets(area)
        .expect("the game asked for an area that does not exist")
}

/// A place where Hawser stands at a logbook.
pub fn logbook() -> Place {
    logbook_in(Play::NEW_GAME.area)
}

/// A place where Hawser stands at the first logbook of `area`.
pub fn logbook_in(area: Name) -> Place {
    let bundle = assets(area).area;
    let found = bundle.rooms.iter().find_map(|room| {
        let mut placed = room.placements.of(bundle.placements).iter();
        let spot = placed.find(|placed| placed.kind == Name::of("logbook"))?.id;
        Some(Place {
            area,
            room: room.name,
            spot,
        })
    });
    found.expect("the area has no logbook")
}

/// A game that was saved at [`logbook`].
pub fn at_logbook() -> Pilot {
    Pilot {
        checkpoint: logbook(),
        gear: Gear::all(),
        ..pilot(1, 20)
    }
}

/// A card with `games` in its first slots, the last of them the newest.
pub fn card_of(games: &[Pilot]) -> FakeCard {
    FakeCard::empty().with_saves(&games.iter().cloned().enumerate().collect::<Vec<_>>())
}

/// An upright picture on the screen.
pub struct Sprite {
    /// Which picture it is.
    pub key: (u32, u32),
    pub rect: Rect,
    pub is_blended: bool,
}

impl Sprite {
    pub fn key_of(frame: &Frame) -> (u32, u32) {
        (u32::from(frame.page) & 0x1F, frame.texel)
    }
}

pub struct Session {
    pub game: Box<Game>,
    pub cards: [Option<FakeCard>; 2],
    /// What the last tick asked for.
    pub requests: Requests,
    /// Every effect cued so far.
    pub heard: Vec<Name>,
    /// If given, the screen is the one that is up while a pack loads.
    pub loading: Option<hawser::loading::Report>,
    reply: Option<Reply>,
}

impl Session {
    pub fn switch_on(cards: [Option<FakeCard>; 2]) -> Self {
        let cards = cards.map(|card| card.map(|card| FakeCard::of(&card.bytes)));
        Self {
            game: Box::new(Game::new()),
            cards,
            requests: Requests::default(),
            heard: Vec::new(),
            loading: None,
            reply: None,
        }
    }

    /// Switched on, and left until it has looked at the cards.
    pub fn at_title(cards: [Option<FakeCard>; 2]) -> Self {
        let mut session = Self::switch_on(cards);
        session.wait(120);
        session
    }

    /// A new game, with no cards.
    pub fn playing() -> Self {
        let mut session = Self::at_title([None, None]);
        session.begin().wait(90);
        session
    }

    /// Chooses New game, which the cursor is on, and skips the opening.
    pub fn begin(&mut self) -> &mut Self {
        self.press(&[Buttons::START])
            .wait(30)
            .press(&[Buttons::START])
    }

    /// At `place` with no cards, knowing `facts`, once the room has faded in.
    pub fn at(place: Place, gear: Gear, facts: impl IntoIterator<Item = Name>) -> Self {
        let mut pilot = Pilot {
            gear,
            ..Pilot::new(place)
        };
        for fact in facts {
            pilot.facts.learn(fact);
        }
        let mut session = Self::switch_on([None, None]);
        session.game.start_as(pilot);
        session.wait(30).listen();
        session
    }

    /// In the showroom's garage, driving its walker.
    pub fn driving() -> Self {
        let place = Place::start_of(Name::of("fair"), Name::of("garage"));
        let mut session = Self::at(place, Gear::SPLICE | Gear::PERMIT, []);
        session.press(&[Buttons::SQUARE]).wait(40);
        assert!(session.world().seat.is_borrowing());
        session
    }

    /// Playing the last of `games`, which are on a card in the first socket.
    pub fn continuing(games: &[Pilot]) -> Self {
        let mut session = Self::at_title([Some(card_of(games)), None]);
        session.load().wait(30).listen();
        session
    }

    /// From the title, loads the newest game. It has not yet been played for a tick.
    pub fn load(&mut self) -> &mut Self {
        self.see("Load a game").choose(0).see("✕ Load").choose(0);
        self.until(|game| game.play().is_some())
    }

    /// Waits until the game is `ready`.
    #[track_caller]
    pub fn until(&mut self, ready: impl Fn(&Game) -> bool) -> &mut Self {
        for _ in 0..20 * PATIENCE {
            if ready(&self.game) {
                return self;
            }
            self.wait(1);
        }
        panic!("it never happened, and the screen says \"{}\"", self.read());
    }

    /// Plays `recording` from power-on, with no cards, until there has been `enough` of it.
    #[track_caller]
    pub fn replay(recording: &str, enough: impl Fn(&Play) -> bool) -> Self {
        let mut session = Self::switch_on([None, None]);
        for pad in Recording::parse(recording).unwrap().pads() {
            if session.hold(pad, 1).game.play().is_some_and(&enough) {
                return session;
            }
        }
        panic!("the recording ends too soon");
    }

    /// Signs the logbook that Hawser stands at.
    pub fn sign(&mut self) -> &mut Self {
        self.press(&[Buttons::SQUARE]).see("Save game")
    }

    /// Pauses, and chooses to save and quit.
    pub fn save_and_quit(&mut self) -> &mut Self {
        self.press(&[Buttons::START, Buttons::UP, Buttons::CROSS])
            .choose(1)
    }

    /// Hears out any conversation.
    pub fn listen(&mut self) -> &mut Self {
        for _ in 0..PATIENCE {
            if !self.world().room.conversation.is_running() {
                return self;
            }
            self.press(&[Buttons::CROSS]);
        }
        panic!("the conversation never ends");
    }

    pub fn world(&self) -> &World {
        self.game.on_show().expect("no game has begun").world()
    }

    pub fn power_cycle(self) -> Self {
        Self::at_title(self.cards)
    }

    pub fn tick(&mut self, devices: impl Into<Inputs>) {
        let inputs = Inputs {
            card: self.reply.take(),
            ..devices.into()
        };
        self.requests = Requests::default();
        self.game
            .tick(&inputs, &assets(self.game.area()), &mut self.requests);
        self.heard
            .extend(self.requests.sounds.cues.iter().map(|cue| cue.effect));
        self.reply = self.requests.card.map(|request| {
            let card = self.cards[request.socket as usize].as_mut();
            card.ok_or(Fault::Absent)?.serve(&request)
        });
    }

    pub fn hold(&mut self, pad: Pad, ticks: usize) -> &mut Self {
        (0..ticks).for_each(|_| self.tick(pad));
        self
    }

    pub fn wait(&mut self, ticks: usize) -> &mut Self {
        self.hold(Pad::IDLE, ticks)
    }

    /// Taps each of `buttons` in turn.
    pub fn press(&mut self, buttons: &[Buttons]) -> &mut Self {
        for &button in buttons {
            self.hold(Pad::holding(button), 2).wait(4).read();
        }
        self
    }

    /// Moves the cursor down `rows` rows and presses Cross.
    pub fn choose(&mut self, rows: usize) -> &mut Self {
        self.press(&vec![Buttons::DOWN; rows])
            .press(&[Buttons::CROSS])
    }

    pub fn pilot(&self) -> &Pilot {
        self.game.play().expect("no game has begun").pilot()
    }

    pub fn card(&mut self, socket: usize) -> &mut FakeCard {
        self.cards[socket].as_mut().unwrap()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.read().contains(&text.replace(' ', ""))
    }

    /// Waits for `text` to be on the screen.
    #[track_caller]
    pub fn see(&mut self, text: &str) -> &mut Self {
        for _ in 0..PATIENCE {
            if self.shows(text) {
                return self;
            }
            self.wait(1);
        }
        panic!(
            "expected \"{text}\", and the screen says \"{}\"",
            self.read()
        );
    }

    /// How many frames of `animation` are on the screen, not counting mirrored ones.
    pub fn count(&self, animation: Name) -> usize {
        let (_, frames) = assets(self.game.area()).animation(animation).unwrap();
        let is_frame = |command: &Command| {
            let key = |frame: &Frame| (u32::from(frame.page) & 0x1F, frame.texel);
            let shows = |frame| key(frame) == (command.page & 0x1F, command.words[2]);
            command.is_textured() && frames.iter().any(shows)
        };
        DrawList::commands(&self.draw()).filter(is_frame).count()
    }

    /// How many mirrored frames of `animation` are on the screen.
    pub fn count_mirrored(&self, animation: Name) -> usize {
        let (_, frames) = assets(self.game.area()).animation(animation).unwrap();
        let is_frame = |command: &Command| {
            let &[_, _, first, _, second, ..] = command.words else {
                return false;
            };
            let shows = |frame: &Frame| {
                let ([left, top, ..], [u, v, ..]) =
                    (frame.texel.to_le_bytes(), first.to_le_bytes());
                let is_within = (1..=frame.size as u8).contains(&u.wrapping_sub(left));
                let page = second >> 16 & 0x1F;
                is_within && v.abs_diff(top) <= 1 && page == u32::from(frame.page) & 0x1F
            };
            command.is_textured() && frames.iter().any(shows)
        };
        DrawList::commands(&self.draw()).filter(is_frame).count()
    }

    /// The upright pictures on the screen.
    pub fn sprites(&self) -> Vec<Sprite> {
        let halves = |word: u32| [word as i16, (word >> 16) as i16].map(i32::from);
        let sprite = |Command { page, words }| {
            let &[command, at, texel, size] = words else {
                return None;
            };
            let ([x, y], [width, height]) = (halves(at), halves(size));
            Some(Sprite {
                key: (page & 0x1F, texel),
                rect: Rect::new(x, y, width, height),
                is_blended: command & (2 << 24) != 0,
            })
        };
        DrawList::commands(&self.draw())
            .filter_map(sprite)
            .collect()
    }

    /// The commands that draw the screen.
    pub fn commands(&self) -> Vec<Vec<u32>> {
        self.commands_within(self.list_words())
    }

    /// The same, in a draw list of so many `words`.
    pub fn commands_within(&self, words: usize) -> Vec<Vec<u32>> {
        DrawList::commands(&self.draw_within(words))
            .map(|it| [&[it.page], it.words].concat())
            .collect()
    }

    fn list_words(&self) -> usize {
        (self.game.menu()).map_or(DrawList::WORDS, |_| DrawList::MENU_WORDS)
    }

    fn draw(&self) -> Vec<u32> {
        self.draw_within(self.list_words())
    }

    fn draw_within(&self, words: usize) -> Vec<u32> {
        let mut assets = assets(self.game.area());
        if self.loading.is_some() {
            assets.area = Bundle::default();
        }
        let mut buffer = vec![0; words];
        let mut canvas = Canvas::new(&mut buffer, &assets);
        match &self.loading {
            Some(report) => hawser::engine::Game::draw_loading(&*self.game, &mut canvas, report),
            None => self.game.draw(&mut canvas, Fx::ONE, FrameLoad::default()),
        }
        assert_eq!((canvas.missing, canvas.list.dropped()), (None, 0));
        canvas.list.finish();
        buffer
    }

    /// The text on the screen, without its spaces. All of it must be where a television shows it.
    pub fn read(&self) -> String {
        let (assets, buffer) = (assets(self.game.area()), self.draw());
        let key = |frame: &Frame| (frame.texel, frame.size, u32::from(frame.page) & 0x1F);
        let font = assets.shared.glyphs.iter().rev();
        let font: HashMap<_, _> = font
            .map(|glyph| {
                (
                    key(&assets.shared.frames[usize::from(glyph.frame)]),
                    glyph.character,
                )
            })
            .collect();
        let letter = |Command { page, words }| {
            let &[_, at, texel, size] = words else {
                return None;
            };
            let letter = char::from_u32(*font.get(&(texel, size, page & 0x1F))?)?;
            for (shift, screen) in [(0, SCREEN.x), (16, SCREEN.y)] {
                let [start, length] = [at, size].map(|pair| i32::from((pair >> shift) as i16));
                let safe = start >= SAFE_MARGIN && start + length <= screen - SAFE_MARGIN;
                assert!(safe, "'{letter}' is at {start}, too near the edge");
            }
            Some(letter)
        };
        DrawList::commands(&buffer).filter_map(letter).collect()
    }
}
