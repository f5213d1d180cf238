//! The project's recordings: what each must show, and how it is made again when it does not.
//!
//! Ticks move with each remake, so a test that needs a moment of a recording should look for what
//! happens in it.

use std::path::Path;

use anyhow::{Context, Result, anyhow};
use hawser::input::recording::Recording;
use hawser::name;

use crate::campaign::{self, Observer, Order, Scope};
use crate::chart::Chart;
use crate::draft::Draft;
use crate::journey::Journey;
use crate::session::Session;
use crate::solver::Solver;

const SECOND: u32 = 60;
/// How often a campaign is played, each time with other luck, before its faults are believed.
const ATTEMPTS: u32 = 3;

/// What a recording must show, and the words for its not doing so.
type Rule = (fn(&Journey) -> bool, &'static str);

/// One recording.
pub struct Recipe {
    /// Its file, from the top of the checkout.
    pub path: &'static str,
    method: Method,
    rules: &'static [Rule],
}

/// How a recording is made. A room is `(AREA, ROOM)`.
#[derive(Clone, Copy)]
enum Method {
    /// From power-on, through every door to the credits.
    WholeGame(Order),
    /// From power-on to the first elevator.
    FirstArea,
    /// From this room through every other of its area.
    Tour((&'static str, &'static str)),
    /// From this room, until it keeps its rules. It lasts between these numbers of ticks.
    Excerpt((&'static str, &'static str), [u32; 2]),
    /// Its rules ask nothing of any room or of how Hawser moves, so it is never made again.
    ByHand,
}

/// The whole game.
pub static GAME: Recipe = Recipe {
    path: "tests/recordings/game.rec",
    method: Method::WholeGame(Order::SumpFirst),
    rules: &[
        (|it| it.rides > 0, "it never goes back by the lift"),
        (
            |it| it.has_beaten("sump", "dredge", "smelter"),
            "it does not beat the Dredge before it enters the Smelter",
        ),
    ],
};

/// The whole game in the other order. Only the host plays it.
pub static SMELTER_FIRST: Recipe = Recipe {
    path: "tests/routes/smelter_first.rec",
    method: Method::WholeGame(Order::SmelterFirst),
    rules: &[(
        |it| it.has_beaten("smelter", "crucible_down", "sump"),
        "it does not beat the Crucible before it enters the Sump",
    )],
};

/// The first area.
pub static SLIPWAY: Recipe = Recipe {
    path: "tests/recordings/slipway.rec",
    method: Method::FirstArea,
    rules: &[
        (|it| it.rooms.len() >= 10, "it sees fewer than ten rooms"),
        (|it| it.boss_ticks > 0, "it meets no boss"),
        (
            |it| it.last_area == name!("hulk"),
            "it does not leave for the Hulk",
        ),
        (
            |it| it.winch_at.is_some_and(|tick| tick < 2 * 60 * SECOND),
            "the rope does not come within two minutes",
        ),
    ],
};

/// The Workshop.
pub static WORKSHOP: Recipe = Recipe {
    path: "tests/recordings/workshop.rec",
    method: Method::Tour(("workshop", "bench")),
    rules: &[],
};

/// The start of a fight whose code is an overlay.
pub static SHEAR: Recipe = Recipe {
    path: "tests/recordings/shear.rec",
    method: Method::Excerpt(("slipway", "shear"), [10 * SECOND, 20 * SECOND]),
    rules: &[(|it| it.boss_ticks > 0, "it meets no boss")],
};

/// What an idle title plays.
pub static DEMO: Recipe = Recipe {
    path: "assets/demo.rec",
    method: Method::Excerpt(("slipway", "dock"), [25 * SECOND, 44 * SECOND]),
    rules: &[
        (|it| it.ticks > 20 * SECOND, "it is over within 20 seconds"),
        (|it| it.deaths == 0, "Hawser is destroyed"),
        (|it| !it.has_talked, "it stops for a conversation"),
        (
            |it| it.heard.contains(&name!("hook_fire")),
            "it throws no rope",
        ),
        (|it| it.heard.contains(&name!("shoot")), "it fires no shot"),
        (
            |it| it.last_room == name!("tower") && it.view_top < 400,
            "it does not end halfway up the tower",
        ),
    ],
};

/// Every button and both sticks.
pub static JUMBLE: Recipe = Recipe {
    path: "tests/recordings/jumble.rec",
    method: Method::ByHand,
    rules: &[(|it| it.ticks > 10 * SECOND, "it begins no game")],
};

/// The largest windows.
pub static MENUS: Recipe = Recipe {
    path: "tests/recordings/menus.rec",
    method: Method::ByHand,
    rules: &[(|it| it.menus.len() > 1, "it opens fewer than two menus")],
};

/// Every recording, the slowest to make first.
pub static RECIPES: [&Recipe; 8] = [
    &GAME,
    &SMELTER_FIRST,
    &SLIPWAY,
    &WORKSHOP,
    &DEMO,
    &SHEAR,
    &JUMBLE,
    &MENUS,
];

/// A recording that has just been made.
pub struct Made {
    /// Its text, as far as it got.
    pub text: String,
    /// What is wrong with it.
    pub faults: Vec<String>,
    /// The keys of the legs that it found no way through.
    pub failed: Vec<String>,
}

impl Recipe {
    /// Whether a search can make it.
    pub fn is_searched(&self) -> bool {
        !matches!(self.method, Method::ByHand)
    }

    /// Each way in which the recording `text` falls short.
    pub fn faults(&self, chart: &Chart, text: &str) -> Vec<String> {
        let recording = match parse(chart, text) {
            Ok(recording) => recording,
            Err(error) => return vec![error.to_string()],
        };
        let journey = Journey::new(chart, recording);
        let mut faults: Vec<_> = self.broken_rules(&journey).map(str::to_owned).collect();
        match self.method {
            Method::WholeGame(_) => faults.extend(journey.faults(chart)),
            Method::Tour((area, _)) => {
                let rooms = chart.rooms.iter().filter(|room| room.area == area);
                let missed = rooms.filter(|room| !journey.has_seen(room));
                faults.extend(missed.map(|room| format!("it never comes to {}", room.path())));
            }
            Method::Excerpt(_, [_, most]) if journey.ticks > most => {
                faults.push(format!("it lasts over {most} ticks"));
            }
            _ => {}
        }
        faults
    }

    fn broken_rules(&self, journey: &Journey) -> impl Iterator<Item = &'static str> {
        let broken = self.rules.iter().filter(|(holds, _)| !holds(journey));
        broken.map(|&(_, fault)| fault)
    }

    /// Makes it again, keeping each leg of `old` that still arrives.
    pub fn make(
        &self,
        chart: &Chart,
        solver: &mut Solver,
        old: &str,
        observer: &mut Observer,
    ) -> Result<Made> {
        let old = Draft::read(old);
        let mut made = self.attempt(chart, solver, &old, old.clone(), observer)?;
        let is_excerpt = matches!(self.method, Method::Excerpt(..));
        for _ in 1..ATTEMPTS {
            // Where every leg was played, only an excerpt can come out otherwise.
            if made.faults.is_empty() || (made.failed.is_empty() && !is_excerpt) {
                break;
            }
            solver.change_luck();
            let mut draft = Draft::read(&made.text);
            if is_excerpt {
                solver.forget();
                draft = Draft::default();
            }
            made = self.attempt(chart, solver, &old, draft, observer)?;
        }
        Ok(made)
    }

    fn attempt(
        &self,
        chart: &Chart,
        solver: &mut Solver,
        old: &Draft,
        draft: Draft,
        observer: &mut Observer,
    ) -> Result<Made> {
        let (room, scope) = match self.method {
            Method::WholeGame(order) => (None, Scope::Everything(order)),
            Method::FirstArea => (None, Scope::Area),
            Method::Tour(room) => (Some(room), Scope::Onward),
            Method::Excerpt(room, [_, most]) => (Some(room), Scope::Opening(most)),
            Method::ByHand => return Err(anyhow!("{} is made by hand", self.path)),
        };
        let mut session = Session::begin(chart.compiled, room)?;
        let outcome = campaign::play(&mut session, chart, solver, scope, draft, observer)?;
        let mut text = session.recording().to_owned();
        if let Method::Excerpt(_, [least, most]) = self.method {
            let is_enough = |it: &Journey| {
                it.ticks >= most || (it.ticks >= least && self.broken_rules(it).count() == 0)
            };
            let journey = Journey::until(chart, parse(chart, &text)?, is_enough);
            text = cut(&text, journey.ticks);
        }
        let mut faults = match self.method {
            // It must come to the rooms that it used to, but to a new one only if a leg leads there.
            Method::Tour(_) => {
                let drafts = [old.clone(), Draft::read(&text)];
                self.faults(&chart.clone().as_recorded(&drafts), &text)
            }
            _ => self.faults(chart, &text),
        };
        if !faults.is_empty() && !matches!(scope, Scope::Opening(_)) {
            faults.splice(0..0, outcome.troubles(chart));
        }
        let failed = outcome.failed.into_keys().collect();
        Ok(Made {
            text,
            faults,
            failed,
        })
    }
}

/// `chart`, less the rooms that are new to the recordings in `checkout`.
pub fn as_recorded<'a>(chart: Chart<'a>, checkout: &Path) -> Result<Chart<'a>> {
    let mut drafts = Vec::new();
    for recipe in RECIPES {
        // Between them, these come to every room.
        if matches!(
            recipe.method,
            Method::WholeGame(Order::SumpFirst) | Method::Tour(_)
        ) {
            let text = std::fs::read_to_string(checkout.join(recipe.path));
            drafts.push(Draft::read(&text.context(recipe.path)?));
        }
    }
    Ok(chart.as_recorded(&drafts))
}

fn parse<'a>(chart: &Chart, text: &'a str) -> Result<Recording<'a>> {
    let recording = Recording::parse(text).map_err(|error| anyhow!("{error}"))?;
    if let Some((area, room)) = recording.room() {
        let found = chart.compiled.find_room(&format!("{area}/{room}"));
        found.map_err(|message| anyhow!(message))?;
    }
    Ok(recording)
}

/// The first `ticks` of the recording `text`, with their remarks.
fn cut(text: &str, mut ticks: u32) -> String {
    let mut kept = String::new();
    for line in text.lines() {
        if ticks == 0 {
            break;
        }
        match Recording::parse(line).ok().and_then(|it| it.holds().next()) {
            Some(mut hold) => {
                hold.ticks = hold.ticks.min(ticks);
                ticks -= hold.ticks;
                kept += &format!("{hold}\n");
            }
            None => kept += &format!("{line}\n"),
        }
    }
    kept
}
