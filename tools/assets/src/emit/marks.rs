//! The tables of what the map marks: services, secrets and locks.

use hawser::data::{Lock, Mark, Name, Place, Placement, Sign, Value};
use hawser::name;

use super::survey::Survey;
use super::tables::{Gazette, append, intern};
use super::yard::plot;

/// A kind of actor, which is also its icon; its label; and whether it goes once it is remembered.
const SERVICES: [(&str, &str, bool); 5] = [
    ("logbook", "Logbook", false),
    ("station", "Lift station", false),
    ("elevator", "Elevator", false),
    ("trader", "Trader", true),
    ("captive", "Captive", true),
];

pub fn emit(survey: &Survey, gazette: &mut Gazette) {
    for &(place, placed) in &survey.actors {
        let service = SERVICES.iter().find(|row| Name::of(row.0) == placed.kind);
        let (icon, label, gear, until) = if let Some(&(kind, label, goes)) = service {
            let until = Vec::from_iter(goes.then_some(placed.id));
            (Name::of("marks/").then(kind), label, 0, until)
        } else if placed.kind == name!("equipment") && survey.property(placed, "secret") != 0 {
            (Sign::SECRET, "Secret", 0, vec![placed.id])
        } else if let Some((lock, label)) = lock(survey, placed) {
            (
                Sign::LOCK,
                label,
                lock.gear,
                opened_by(survey, place, placed),
            )
        } else {
            continue;
        };
        let label = intern(&mut gazette.text, label);
        let sign = Sign { icon, label, gear };
        if !gazette.signs.contains(&sign) {
            gazette.signs.push(sign);
        }
        gazette.marks.push(Mark {
            plot: plot(gazette, place.area.join(place.room)),
            sign: gazette.signs.iter().take_while(|&&it| it != sign).count() as u16,
            at: survey.middle(place, placed),
            until: append(&mut gazette.errands, until),
        });
    }
}

/// What `placed`'s kind says of it, if it is a lock.
fn lock(survey: &Survey, placed: &Placement) -> Option<(&'static Lock, &'static str)> {
    let lock = survey.kind(placed)?.lock?;
    let holds = |test: &str| {
        survey.properties(placed).any(|(it, value)| match it.value {
            Value::Choice(words) => words.get(value as usize) == Some(&test),
            _ => it.name == test && value != 0,
        })
    };
    let row = (lock.labels.iter()).find(|(test, _)| test.is_empty() || holds(test))?;
    Some((lock, row.1))
}

/// The facts that together say that a lock need not be marked any more. One that leaves no fact of
/// its own is marked while its room has a door to somewhere new, or something to take.
fn opened_by(survey: &Survey, place: Place, placed: &Placement) -> Vec<Name> {
    let is_remembered = |placed: &Placement| {
        (survey.kind(placed)).is_some_and(|kind| kind.remembered.covers(kind.properties, placed))
    };
    let signal = |sort| {
        let mut properties = survey.properties(placed);
        let found = properties.find(|&(it, value)| it.value == sort && value != 0);
        found.map(|(_, signal)| Name(signal).as_signal_in(survey.name))
    };
    let own = is_remembered(placed).then_some(placed.id);
    if let Some(fact) = signal(Value::Awaits).or(own).or(signal(Value::Raises)) {
        return vec![fact];
    }
    let doors =
        (survey.room(place.room).into_iter()).flat_map(|it| it.doors.of(survey.bundle.doors));
    let prizes = [name!("equipment"), name!("key"), name!("captive")];
    let prizes = (survey.actors.iter())
        .filter(|(at, it)| at.room == place.room && prizes.contains(&it.kind) && is_remembered(it));
    (doors.map(|door| door.to.area.join(door.to.room)))
        .chain(prizes.map(|(_, it)| it.id))
        .collect()
}
