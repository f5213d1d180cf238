//! What must hold of the world, however it is played.

use anyhow::{Result, ensure};
use hawser::actors::hawser::hook;
use hawser::data::{Assets, Class};
use hawser::gfx::{Canvas, DrawList};
use hawser::math::{Bounds, Vec2};
use hawser::world::{Driver, Status, Traits, World};

/// No shot or effect has any business lasting this many ticks.
const LONGEST_LIFE: u16 = 3000;
/// The longest that the world may stand still, and that a conversation may outlast a player who
/// is pressing buttons.
const LONGEST_STANDSTILL: u32 = 90;
const LONGEST_TALK: u32 = 6000;
/// The longest that the player may be without health.
const LONGEST_DEATH: u32 = 120;

/// Keeps count of the states that must not last.
#[derive(Default)]
pub struct Watch {
    clock: u32,
    standstill: u32,
    talk: u32,
    death: u32,
}

impl Watch {
    /// Looks at `world` after a tick.
    pub fn check(&mut self, world: &World) -> Result<()> {
        let count = |ticks: u32, lasting: bool| if lasting { ticks + 1 } else { 0 };
        let is_stuck = world.room.clock == self.clock && !world.room.conversation.is_presenting();
        self.standstill = count(self.standstill, is_stuck);
        self.talk = count(self.talk, world.room.conversation.is_running());
        self.death = count(
            self.death,
            world.player().is_none_or(|player| player.health <= 0),
        );
        self.clock = world.room.clock;
        ensure!(
            self.standstill < LONGEST_STANDSTILL,
            "the world has stopped"
        );
        ensure!(self.talk < LONGEST_TALK, "a conversation does not end");
        ensure!(
            self.death < LONGEST_DEATH,
            "the player does not come back: {:?}",
            world.player().map(|player| (player.kind, player.former))
        );
        if world.is_between_rooms() {
            return Ok(());
        }
        check_slots(world)?;
        check_bodies(world)
    }
}

fn check_slots(world: &World) -> Result<()> {
    for class in Class::ALL {
        let (found, counted) = (world.actors(class).count(), world.room.count(class));
        ensure!(
            found == counted,
            "{counted} slots of {class:?} are taken by {found} actors"
        );

        for actor in world.actors(class).filter(|_| class.is_fleeting()) {
            ensure!(
                actor.age < LONGEST_LIFE,
                "a {:?} keeps its slot for ever",
                actor.kind
            );
        }
    }
    for &(handle, _) in world.room.frobs.rows() {
        ensure!(
            world.get(handle).is_some(),
            "the frob table has a row for nobody"
        );
    }
    let seconds = world.everyone().filter(|it| it.driver == Driver::SecondPad);
    let seconds = seconds.filter(|it| Some(it.handle) != world.seat.second.unit);
    ensure!(seconds.count() == 0, "the second pad drives a stray");
    let hanging = world
        .player()
        .is_some_and(|player| player.status.contains(Status::INACTIVE));
    let hooked = world
        .actors(Class::Player)
        .any(|actor| *actor.kind == hook::KIND);
    ensure!(hooked || !hanging, "the player hangs from nothing");
    Ok(())
}

fn check_bodies(world: &World) -> Result<()> {
    let terrain = &world.room.terrain;
    for body in world
        .everyone()
        .filter(|actor| actor.traits.contains(Traits::BODY))
    {
        let (kind, former, at) = (body.kind, body.former, body.position.floor());
        ensure!(
            terrain.fits(body.bounds()),
            "a {kind:?} (once a {former:?}) is in a wall at {at:?}"
        );
    }
    let room = Bounds::sized(Vec2::ZERO, terrain.size());
    let lost = world
        .player()
        .filter(|player| !room.contains(player.position));
    ensure!(lost.is_none(), "the player has left the room");
    Ok(())
}

/// Fails if `draw` asks for art that is not loaded, or overfills the draw list.
pub fn check_drawing(
    assets: &Assets,
    words: &mut [u32; DrawList::WORDS],
    draw: impl FnOnce(&mut Canvas),
) -> Result<()> {
    let mut canvas = Canvas::new(words, assets);
    draw(&mut canvas);
    ensure!(
        canvas.missing.is_none(),
        "the animation {:?} is missing",
        canvas.missing
    );
    ensure!(canvas.list.dropped() == 0, "the draw list overflows");
    Ok(())
}
