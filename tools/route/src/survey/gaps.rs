//! What legs need and no leg supplies: the breaks in a chain that fetches a machine, and signals.

use std::collections::BTreeSet;

use hawser::data::Name;
use hawser::world::Kind;

use super::{LegId, Survey};
use crate::chart::{Chart, Portal, Spot};

impl Survey {
    /// Each need of the `chosen` rooms' legs that nothing drawn can meet, in words.
    pub fn gaps(&self, chart: &Chart, chosen: &[bool]) -> Vec<String> {
        let rooms = chart.rooms.iter();
        let raised = rooms.flat_map(|room| {
            let placed = room
                .things
                .iter()
                .filter_map(|it| Some(room.fact(it.raises()?)));
            placed.chain(room.legs.iter().flat_map(|leg| leg.gives(room)))
        });
        let (raised, mut gaps) = (BTreeSet::<Name>::from_iter(raised), Vec::new());
        for &id in self.order.iter().filter(|id| chosen[id.0]) {
            let room = &chart.rooms[id.0];
            let leg = &room.legs[id.1];
            let title = leg.title(room);
            for signal in leg
                .needs
                .signals
                .iter()
                .filter(|it| !raised.contains(&it.fact))
            {
                let word = &signal.word;
                gaps.push(format!(
                    "{title} needs `{word}`, which is no gear, no machine and no signal that anything raises"
                ));
            }
            let Some(kind) = leg.needs.ride else { continue };
            if let Some(reason) = broken_link(chart, id, kind, &mut BTreeSet::new()) {
                gaps.push(format!("{title} needs a {}, but {reason}", kind.name));
            }
        }
        gaps
    }
}

/// Follows the legs that bring `kind` to the leg `id` backwards, leaving out those already
/// `followed`. Says where they break off, unless one begins by boarding it.
fn broken_link(
    chart: &Chart,
    id: LegId,
    kind: &Kind,
    followed: &mut BTreeSet<LegId>,
) -> Option<String> {
    let door = Spot {
        room: id.0,
        end: chart.rooms[id.0].legs[id.1].from,
    };
    let here = chart.describe(door);
    if chart.is_placeholder(door) {
        return Some(format!("the door {here} leads nowhere yet"));
    }
    let is_door = |it: &Spot| matches!(chart.end(*it).portal, Portal::Door(_));
    let mut reason = format!("no door leads to {here}");
    for far in chart.spots().filter(is_door) {
        if chart.beyond(far) != Some(door) {
            continue;
        }
        reason = format!("no leg `keeps` one out by {}", chart.describe(far));
        for (index, leg) in chart.rooms[far.room].legs.iter().enumerate() {
            if leg.to != far.end || leg.keeps != Some(kind) {
                continue;
            }
            let earlier = (far.room, index);
            reason = match leg.needs.ride {
                None => return None,
                Some(ride) if followed.insert(earlier) => {
                    broken_link(chart, earlier, ride, followed)?
                }
                Some(_) => {
                    format!("the legs that bring one to {here} go round, and none boards it")
                }
            };
        }
    }
    Some(reason)
}
