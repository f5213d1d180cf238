//! What each of the rescued crew will do for Hawser.

use super::roll::{self, ROLL};
use crate::actors::effects;
use crate::actors::guns::{GUNS, Gun};
use crate::actors::machines::{stalled, tank, walker};
use crate::actors::parts::goods::Goods;
use crate::data::{Itinerary, Name};
use crate::math::{Vec2, px};
use crate::world::{Actor, Context, Gear, Handle, Offer, Pilot};

/// What stoking adds to full health.
const STOKED: i16 = 4;
/// Overtime is a piece of scrap for each half minute played, up to a limit.
const TICKS_A_SCRAP: u32 = 30 * 60;
const MOST_OVERTIME: u32 = 300;
/// Where a machine is brought out, from whoever brings it.
const FORECOURT: Vec2 = Vec2::new(px(-64), px(-16));
/// Places in a chapter's `finds`.
const ROOMS: usize = 0;
const SECRETS: usize = 1;

#[derive(Clone, Copy)]
pub(super) enum Favour {
    /// Sells one plate.
    Plating,
    /// Sells the governor, sooner and cheaper than the trader.
    Governor,
    /// Sells each gun that was passed up, at one price.
    Guns,
    /// Sells health beyond full.
    Stoke,
    FetchPurse,
    /// Lets out a walker to practise on.
    Spar,
    LendTank,
    /// Pays, once, for the time played.
    Overtime,
    /// Wins a plate, once all twelve are there to sign.
    Sue,
    /// Each of these names another place at each asking.
    FindCrew,
    FindSecrets,
    FindRooms,
}

fn missing_gun(pilot: &Pilot) -> Option<&'static Gun> {
    let is_missing = |gun: &&Gun| !pilot.gear.contains(gun.gear);
    GUNS.iter().copied().rfind(is_missing)
}

impl Favour {
    /// What `me` offers, if anything, having been `asked` that often on this visit.
    #[inline(never)]
    pub fn offer(self, me: &Actor, asker: &Actor, asked: u16, cx: &Context) -> Option<Offer> {
        let (pilot, is_new) = (&*cx.pilot, !cx.is_remembered(me));
        let (is_on, verb, price) = match self {
            Self::Plating => (is_new, "Buy plating", 750),
            Self::Governor => (!pilot.gear.contains(Gear::GOVERNOR), "Buy governor", 400),
            Self::Guns => (true, missing_gun(pilot)?.buy, 250),
            Self::Stoke => (asker.health <= cx.full_health(asker), "Stoke me up", 15),
            Self::FetchPurse => (pilot.purse.scrap > 0, "Fetch my purse", 0),
            Self::Spar => (asked == 0, "Spar", 0),
            Self::LendTank => (asked == 0, "Borrow the tank", 0),
            Self::Overtime => (is_new, "Claim overtime", 0),
            Self::Sue => (is_new && roll::at_home(pilot) == ROLL.len(), "Sue", 0),
            Self::FindCrew | Self::FindSecrets | Self::FindRooms => (true, "Ask", 0),
        };
        is_on.then_some(Offer {
            price,
            ..Offer::when(pilot.scrap >= price, verb, "Not enough scrap")
        })
    }

    /// Does it, once it has been paid for. One who finds things gives the script that says where.
    #[inline(never)]
    pub fn grant(self, me: &Actor, asker: Handle, asked: u16, cx: &mut Context) -> Option<Name> {
        let mut goods = Goods {
            plating: 0,
            ..*Goods::chosen(0)
        };
        match self {
            Self::Plating | Self::Sue => goods.plating = 1,
            Self::Governor => goods.gear = Gear::GOVERNOR,
            Self::Guns => goods.gear = missing_gun(cx.pilot)?.gear,
            Self::Overtime => {
                goods.scrap = (cx.pilot.ticks / TICKS_A_SCRAP).min(MOST_OVERTIME) as u16;
            }
            Self::FetchPurse => cx.pilot.recover_purse(),
            Self::Stoke => {
                let health = cx.full_health(cx.get(asker)?) + STOKED;
                cx.get_mut(asker)?.health = health;
            }
            Self::Spar | Self::LendTank => {
                let at = me.position + FORECOURT;
                effects::scatter(cx, &effects::SMOKE, at, 8, px(1));
                match self {
                    Self::Spar => _ = cx.spawn(&walker::KIND, at),
                    _ => _ = stalled::spawn_parked(&tank::KIND, at, cx),
                }
            }
            Self::FindCrew | Self::FindSecrets | Self::FindRooms => return self.find(asked, cx),
        }
        goods.grant(asker, cx);
        cx.remember(me);
        None
    }

    /// The script for the next captive or area, in turn, that has something left to find.
    fn find(self, asked: u16, cx: &Context) -> Option<Name> {
        let mut left = heapless::Vec::<Name, 16>::new();
        let story = Itinerary::of(&cx.assets.shared);
        let (list, suffix) = match self {
            Self::FindSecrets => (SECRETS, "_secrets"),
            _ => (ROOMS, "_rooms"),
        };
        if let Self::FindCrew = self {
            for hand in ROLL.iter().filter(|hand| !hand.is_home(cx.pilot)) {
                _ = left.push(hand.name.then("_lost"));
            }
        } else {
            for chapter in story.chapters {
                let mut finds = chapter.finds[list].of(story.finds).iter();
                if !finds.all(|&fact| cx.pilot.facts.has(fact)) {
                    _ = left.push(chapter.area.then(suffix));
                }
            }
        }
        left.get(usize::from(asked).checked_rem(left.len())?)
            .copied()
    }
}
