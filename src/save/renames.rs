//! Brings a game that was saved by another release into this one's world.
//!
//! No name is ever used for a second thing, so an old name in a save can only mean the old thing,
//! and a save need not say which release it is from.

use crate::data::{Bundle, Itinerary, Name};
use crate::world::{Facts, Gear, Pilot};

/// Gives `pilot`'s facts and logbook the names that they have in the game of the `shared` bundle.
/// One that took something which has been renamed to a piece of gear gets that gear. A purse whose room is not there goes back to the pilot.
///
/// Facts about things that this game lacks are kept, in case the save goes back to the game that has
/// them, but only as many as leave room for every fact of this one.
pub fn follow_renames(pilot: &mut Pilot, shared: &Bundle) {
    let game = Itinerary::of(shared);
    let spot = pilot.checkpoint.spot;
    if let Some(moved) = game.moves.iter().find(|moved| moved.was == spot) {
        pilot.checkpoint = moved.now;
    }

    if !game.facts.contains(&Facts::kept(pilot.purse.room)) {
        pilot.recover_purse();
    }

    let before = pilot.facts.clone();
    let (mut facts, mut renames) = (game.facts, game.renames);
    let mut spare = Facts::CAPACITY.saturating_sub(facts.len());
    let mut has_old_names = false;
    pilot.facts.retain(|fact| {
        if reaches(&mut facts, fact, |&known| known) {
            return true;
        }
        let is_old_name = reaches(&mut renames, fact, |rename| rename.was);
        has_old_names |= is_old_name;
        let is_kept = !is_old_name && spare > 0;
        spare -= usize::from(is_kept);
        is_kept
    });
    for rename in game.renames.iter().filter(|_| has_old_names) {
        if before.has(rename.was) {
            pilot.facts.learn(rename.now);
        }
    }
    for legacy in game.legacies.iter().filter(|it| before.has(it.fact)) {
        pilot.gear |= Gear::from_bits_retain(legacy.gear);
    }
}

/// Drops what comes before `fact` from a `table` in rising order, and says whether `fact` is next.
fn reaches<T>(table: &mut &[T], fact: Name, name: impl Fn(&T) -> Name) -> bool {
    while let [first, rest @ ..] = *table {
        if name(first) >= fact {
            return name(first) == fact;
        }
        *table = rest;
    }
    false
}
