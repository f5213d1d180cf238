//! Every kind of actor: one file each, with its update, AI and draw side by side, and one row
//! each in the table here.
//!
//! [`parts`] holds what several kinds are built from. A module named after an area is that area's
//! overlay: its code is loaded with the area, and is not there at any other time.

pub mod counting_house;
pub mod effects;
pub mod fixtures;
pub mod folk;
pub mod guns;
pub mod hawser;
pub mod hulk;
pub mod items;
pub mod machines;
pub mod parts;
pub mod proving_ground;
pub mod shackle;
pub mod shots;
pub mod slipway;
pub mod smelter;
pub mod sump;
pub mod workshop;

use crate::world::{Cast, Kind};

/// The actor table.
const TABLE: &[&Kind] = &[
    &hawser::KIND,
    &hawser::fallen::KIND,
    &hawser::hook::KIND,
    &hawser::mine::KIND,
    &hawser::rider::KIND,
    &hawser::wheel::KIND,
    &shackle::KIND,
    &shackle::zap::KIND,
    &machines::chaser::KIND,
    &machines::crawler::KIND,
    &machines::egg::KIND,
    &machines::flyer::KIND,
    &machines::hopper::KIND,
    &machines::mite::KIND,
    &machines::plate::KIND,
    &machines::stalled::KIND,
    &machines::tank::KIND,
    &machines::toppled::KIND,
    &machines::turret::KIND,
    &machines::walker::KIND,
    &machines::wreck::KIND,
    &parts::beaten::KIND,
    &parts::boss::DYING,
    &folk::captive::KIND,
    &folk::crew::KIND,
    &folk::repairbot::KIND,
    &folk::trader::KIND,
    &fixtures::ambush::KIND,
    &fixtures::barrier::KIND,
    &fixtures::cargo::KIND,
    &fixtures::cue::KIND,
    &fixtures::current::KIND,
    &fixtures::elevator::KIND,
    &fixtures::eye::KIND,
    &fixtures::finish::KIND,
    &fixtures::gate::KIND,
    &fixtures::heat::KIND,
    &fixtures::jet::KIND,
    &fixtures::lever::KIND,
    &fixtures::lift::HOIST,
    &fixtures::lift::KIND,
    &fixtures::logbook::KIND,
    &fixtures::station::KIND,
    &fixtures::target::KIND,
    &fixtures::terminal::KIND,
    &fixtures::weighbridge::KIND,
    &items::equipment::KIND,
    &items::key::KIND,
    &items::kit::KIND,
    &items::purse::KIND,
    &items::scrap::KIND,
    &shots::BOLT,
    &shots::BOMB,
    &shots::SHELL,
    &effects::BURST,
    &effects::DEBRIS,
    &effects::DUST,
    &effects::EMBER,
    &effects::EXPLOSION,
    &effects::HEAL,
    &effects::SMOKE,
    &effects::SPARK,
    &effects::SPENT_SHOT,
    &effects::SPENT_VERMIN,
    &hulk::dumbwaiter::KIND,
    &hulk::foreman::DYING,
    &hulk::foreman::KIND,
    &hulk::foreman::SHOCK,
    &hulk::foreman::STRIPPED,
    &hulk::head_steward::KIND,
    &hulk::lifter::KIND,
    &hulk::scrubber::KIND,
    &hulk::scrubber::SUDS,
    &hulk::steward::KIND,
    &hulk::steward::PLATE,
    &proving_ground::airdrop::KIND,
    &proving_ground::barrage::KIND,
    &proving_ground::barrage::RANGING_SHOT,
    &proving_ground::bombardier::KIND,
    &proving_ground::bomber::BLOCKBUSTER,
    &proving_ground::bomber::KIND,
    &proving_ground::escort::KIND,
    &proving_ground::gunship::DYING,
    &proving_ground::gunship::KIND,
    &proving_ground::gunship::STRIPPED,
    &proving_ground::kite::KIND,
    &proving_ground::lightning::CONDUCTOR,
    &proving_ground::lightning::STORM,
    &proving_ground::lightning::STRIKE,
    &proving_ground::mortar::KIND,
    &proving_ground::tank_drop::KIND,
    &proving_ground::wind::GUST,
    &proving_ground::wind::UPDRAUGHT,
    &slipway::fallout::GIRDER,
    &slipway::fallout::WAVE,
    &slipway::home::board::KIND,
    &slipway::home::resident::KIND,
    &slipway::home::trimming::KIND,
    &slipway::piledriver::KIND,
    &slipway::shear::DYING,
    &slipway::shear::ENRAGED,
    &slipway::shear::KIND,
    &smelter::bellows::GUST,
    &smelter::bellows::KIND,
    &smelter::belt::KIND,
    &smelter::belt::REVERSER,
    &smelter::chargehand::FIRE,
    &smelter::chargehand::KIND,
    &smelter::chute::KIND,
    &smelter::cinder::KIND,
    &smelter::crucible::CRACKED,
    &smelter::crucible::DYING,
    &smelter::crucible::KIND,
    &smelter::grille::KIND,
    &smelter::ladle::KIND,
    &smelter::latch::KIND,
    &smelter::pour::KIND,
    &smelter::press::KIND,
    &smelter::slag::GOB,
    &smelter::slag::SURGE,
    &smelter::stoker::FLAME,
    &smelter::stoker::KIND,
    &sump::dredge::bucket::KIND,
    &sump::digger::KIND,
    &sump::dowser::KIND,
    &sump::dredge::DYING,
    &sump::dredge::ENRAGED,
    &sump::dredge::KIND,
    &sump::gnat::KIND,
    &sump::leech::KIND,
    &sump::pursuit::KIND,
    &sump::spitter::GOB,
    &sump::spitter::KIND,
    &sump::spitter::SPLASH,
    &workshop::champion::KIND,
    &workshop::ringmaster::KIND,
    &counting_house::arm::KIND,
    &counting_house::auditor::KIND,
    &counting_house::bale::KIND,
    &counting_house::clerk::CARBON_COPY,
    &counting_house::clerk::KIND,
    &counting_house::collapse::KIND,
    &counting_house::collapse::MASONRY,
    &counting_house::engine::KIND,
    &counting_house::grille::KIND,
    &counting_house::ink::KIND,
    &counting_house::receiver::DYING,
    &counting_house::receiver::KIND,
    &counting_house::senior_auditor::KIND,
    &counting_house::silverfish::KIND,
    &counting_house::tripwire::KIND,
    &counting_house::tube::KIND,
    &counting_house::muster::KIND,
];

/// Every kind: the rows of the table, and then each gun's shot that is not one of those.
pub static KINDS: &[&Kind] = {
    const MOST: usize = TABLE.len() + guns::GUNS.len();
    static ALL: ([&Kind; MOST], usize) = {
        let (mut all, mut count, mut row) = ([TABLE[0]; MOST], 0, 0);
        while row < MOST {
            let kind = match row.checked_sub(TABLE.len()) {
                None => TABLE[row],
                Some(gun) => guns::GUNS[gun].shot,
            };
            let mut earlier = if row < TABLE.len() { count } else { 0 };
            while earlier < count && all[earlier].id.0 != kind.id.0 {
                earlier += 1;
            }
            if earlier == count {
                all[count] = kind;
                count += 1;
            }
            row += 1;
        }
        (all, count)
    };
    ALL.0.split_at(ALL.1).0
};

/// What the world is handed.
pub static CAST: Cast = Cast {
    kinds: KINDS,
    hero: &hawser::KIND,
    second: shackle::seat::attend,
    full_health: hawser::full_health,
    park: machines::stalled::park,
};
