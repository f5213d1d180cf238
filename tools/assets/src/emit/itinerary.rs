//! The shared tables that tell the story, worked out from the areas' own.

use hawser::actors::guns;
use hawser::data::{Chapter, Goal, Leaf, Name, Page, Place, Placement, Station, Value};
use hawser::name;
use hawser::scenes::Play;
use hawser::world::Gear;

use super::survey::Survey;
use super::tables::{Gazette, Story, Tables, append, intern};

/// The story is the chain of elevators from where a new game begins.
pub fn emit(surveys: &[Survey], tables: &mut Tables, story: &mut Story, gazette: &mut Gazette) {
    let mut ahead: Vec<_> = surveys.iter().collect();
    let mut next = Play::NEW_GAME.area;
    // The bosses so far, as facts.
    let mut bosses = Vec::new();
    while let Some(index) = ahead.iter().position(|survey| survey.name == next) {
        let survey = ahead.remove(index);
        let leads_on = |&&(_, lift): &&(Place, &Placement)| {
            let to = Name(survey.property(lift, "area"));
            to == Name::NONE || ahead.iter().any(|other| other.name == to)
        };
        let elevator = survey.all(name!("elevator")).filter(leads_on).last();
        // A boss that this area's way out waits for does not bar its way in.
        let also = Name(elevator.map_or(0, |(_, lift)| survey.property(lift, "also")));
        let after = bosses.iter().rfind(|&&boss| boss != also);
        let mut writer = Writer {
            survey,
            tables,
            story,
            after: after.copied().unwrap_or(Name::NONE),
        };
        writer.chapter(gazette);
        writer.upgrades();
        let Some(&(place, elevator)) = elevator else {
            break;
        };
        bosses.extend(writer.boss(elevator));
        writer.after = also.some().unwrap_or(writer.after);
        next = Name(survey.property(elevator, "area"));
        let arrival = (ahead.iter().find(|other| other.name == next))
            .and_then(|other| other.room(Name(survey.property(elevator, "room"))));
        let fact = arrival.map_or(Name::NONE, |room| next.join(room.name));
        writer.goal(Goal::ELEVATOR, "Ride the cage", fact, (place, elevator));
    }
}

/// Writes one area's part of the story.
struct Writer<'a> {
    survey: &'a Survey<'a>,
    tables: &'a mut Tables,
    story: &'a mut Story,
    /// What its goals wait for.
    after: Name,
}

impl Writer<'_> {
    fn chapter(&mut self, gazette: &mut Gazette) {
        let (survey, story, tables) = (self.survey, &mut *self.story, &mut *self.tables);
        let (bundle, area) = (&survey.bundle, survey.name);
        let rooms = bundle.rooms.iter().filter(|room| room.aside == 0);
        let rooms = rooms.map(|room| area.join(room.name));
        let equipment = || survey.all(name!("equipment"));
        let secrets = equipment().filter(|(_, it)| survey.property(it, "secret") != 0);
        let captives = survey.all(name!("captive"));
        let pages = || equipment().filter(|(_, it)| survey.goods(it).art == name!("items/page"));
        let finds = [
            append(&mut story.finds, rooms),
            append(&mut story.finds, secrets.map(|(place, _)| place.spot)),
            append(&mut story.finds, captives.map(|(place, _)| place.spot)),
            append(&mut story.finds, pages().map(|(place, _)| place.spot)),
        ];
        let leaf = |&(place, placed): &(Place, &Placement)| {
            let script = bundle.script(Name(survey.property(placed, "script")));
            let copy = |page: &Page| Page {
                portrait: Name::NONE,
                speaker: intern(&mut gazette.text, bundle.text(page.speaker)),
                text: intern(&mut gazette.text, bundle.text(page.text)),
            };
            let script: Vec<_> = script.iter().map(copy).collect();
            Leaf {
                fact: place.spot,
                title: intern(&mut gazette.text, survey.title(place.room)),
                script: append(&mut gazette.pages, script),
            }
        };
        let leaves = append(&mut gazette.leaves, pages().map(leaf));
        let title = bundle.area.first().map(|area| bundle.text(area.title));
        story.chapters.push(Chapter {
            area,
            title: tables.string(title.unwrap_or_default()),
            finds,
            leaves,
        });
        for &(place, _) in survey.all(name!("station")) {
            let title = tables.string(survey.title(place.room));
            story.stations.push(Station { place, title });
        }
    }

    fn goal(&mut self, task: u32, words: &str, fact: Name, (place, it): (Place, &Placement)) {
        let gear = (task == Goal::UPGRADE).then(|| self.survey.goods(it).gear);
        self.story.goals.push(Goal {
            fact,
            gear: gear.unwrap_or_default().bits(),
            after: self.after,
            place,
            at: self.survey.middle(place, it),
            task,
            words: self.tables.string(words),
            room: self.tables.string(self.survey.title(place.room)),
        });
    }

    /// An upgrade is gear that lies in plain sight, and is no gun, tuning or chart. An area's
    /// second of one is no goal, but meets the first's if both raise one signal.
    fn upgrades(&mut self) {
        let (survey, mut passed_over) = (self.survey, Gear::TUNINGS | Gear::CHART);
        for &(place, placed) in survey.all(name!("equipment")) {
            let goods = survey.goods(placed);
            let is_plain = guns::among(goods.gear).is_none() && !passed_over.contains(goods.gear);
            if is_plain && survey.property(placed, "secret") == 0 {
                passed_over |= goods.gear;
                let signal = Name(survey.property(placed, "signal")).some();
                let fact = signal.map_or(place.spot, |it| it.as_signal_in(survey.name));
                self.goal(Goal::UPGRADE, goods.take, fact, (place, placed));
            }
        }
    }

    /// The boss is what raises the signal that `elevator` waits for. Returns that as a fact.
    fn boss(&mut self, elevator: &Placement) -> Option<Name> {
        let survey = self.survey;
        let signal = Name(survey.property(elevator, "signal")).some()?;
        let raises = |placed: &Placement| {
            (survey.properties(placed))
                .any(|(it, value)| it.value == Value::Raises && value == signal.0)
        };
        let &boss = survey.actors.iter().find(|(_, placed)| raises(placed))?;
        let fact = signal.as_signal_in(survey.name);
        self.goal(Goal::BOSS, "Clear the way", fact, boss);
        Some(fact)
    }
}
