//! The Champion: the least that a boss can be. It is a tank with a plate on its nose, which shows
//! that one update serves an ordinary machine, a boss and the player alike.

use crate::actors::machines::tank;
use crate::actors::parts::boss;
use crate::gfx::Canvas;
use crate::math::{floor, px};
use crate::name;
use crate::phases;
use crate::world::{Actor, Context, Driver, Hit, Kind, Pose, Traits};

phases! {
    /// Whether it has made its entrance.
    enum Phase {
        Waiting,
        Fighting,
    }
}

/// The Champion.
pub static KIND: Kind = {
    let boss = boss::kind("champion", [48, 30], 24, super::AREA);
    Kind {
        traits: boss.traits.union(Traits::BODY).union(Traits::PLATED),
        title: "The Champion\nUndefeated, and unopposed",
        moves: tank::KIND.moves,
        update,
        draw,
        damage,
        ai: tank::KIND.ai,
        ..boss
    }
};

fn update(me: &mut Actor, cx: &mut Context) {
    if Phase::of(me) == Phase::Waiting && me.driver != Driver::Pad {
        if !boss::is_challenged(cx, |player| me.position.x - player.position.x < px(190)) {
            return;
        }
        me.begin(Phase::Fighting);
        boss::enter(me, cx);
    }
    boss::engage(me, cx);
    tank::update(me, cx);
}

fn damage(me: &mut Actor, cx: &mut Context, hit: Hit) -> bool {
    if me.traits.contains(Traits::PLATED) {
        cx.sound(name!("clank"), me.position);
        return false;
    }
    boss::damage(me, cx, hit)
}

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    tank::draw(me, canvas, pose);
    if me.traits.contains(Traits::PLATED) {
        let nose = pose.centre.offset(floor(me.ahead(me.half.x - px(4))), 2);
        canvas.animate(KIND.plate, 0, nose, pose.style);
    }
}
