//! The camera, which leads the player and never snaps.

use super::{Actor, Status, Traits};
use crate::gfx::SCREEN;
use crate::math::{Bounds, Fx, Point, Vec2, approach, px, ratio};

/// How far ahead of the player it looks, in pixels.
const LEAD: i32 = 36;
/// How far down the screen it keeps the player's middle. There is more to see above.
const EYE_LEVEL: Fx = px(146);
/// How far it lets a jump rise before following.
const JUMP_SLACK: Fx = px(56);
/// Falling faster than this, it looks down by `LOOK_DOWN` ticks of the excess.
const FAST_FALL: Fx = px(3);
const LOOK_DOWN: i32 = 22;
/// It closes this share of the vertical distance each tick.
const EASE: Fx = ratio(1, 8);
/// It leans to a pointer that is further than this from the middle of the screen, by half the rest.
const LEANS_BEYOND: i32 = 44;

/// What is in view.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Camera {
    /// The top-left corner of the view.
    pub position: Vec2,
    /// Where that was a tick ago.
    pub previous: Vec2,
    /// A whole number of pixels, so that the camera and the player cross from pixel to pixel on
    /// the same ticks and the player does not shimmer.
    lead: i32,
    /// What it was last pointed at besides the player.
    interest: Option<Fx>,
    /// How far down a pointer has leant it, in pixels.
    tilt: i32,
    /// The lead that a pointer asks for on this tick.
    pointed: Option<i32>,
}

impl Camera {
    /// The most that it moves in a tick, along either axis.
    pub const TOP_SPEED: i32 = 8;

    pub(super) const fn new() -> Self {
        Self {
            position: Vec2::ZERO,
            previous: Vec2::ZERO,
            lead: 0,
            interest: None,
            tilt: 0,
            pointed: None,
        }
    }

    /// The part of the room that is on screen.
    #[inline]
    pub fn view(&self) -> Bounds {
        Bounds::sized(self.position, SCREEN.into())
    }

    /// For this tick, leans towards `x` instead of the way the player faces.
    pub fn lean_towards(&mut self, x: Fx) {
        self.interest = Some(x);
    }

    /// For this tick, leans towards a pointer `at` this pixel of the screen, or with
    /// none given, stays as far over as it is.
    pub(super) fn lean_to_pointer(&mut self, at: Option<Point>) {
        let lean = |out: i32| (out - out.clamp(-LEANS_BEYOND, LEANS_BEYOND)) / 2;
        let (lead, tilt) = at.map_or((self.lead, self.tilt), |at| {
            (lean(at.x - SCREEN.x / 2), lean(at.y - SCREEN.y / 2))
        });
        self.pointed = Some(lead);
        self.tilt += (tilt - self.tilt).signum();
    }

    /// Starts on `player`, in a room of `size`.
    pub(super) fn cut_to(&mut self, player: &Actor, size: Vec2) {
        self.lead = LEAD * i32::from(player.facing);
        self.position = confine(self.framing(player), size);
        self.previous = self.position;
    }

    pub(super) fn follow(&mut self, player: &Actor, size: Vec2) {
        let pointed = self.pointed.take();
        if pointed.is_none() {
            self.tilt = 0;
        }
        let lead = match self.interest.take() {
            Some(x) => ((x - player.position.x) / 2)
                .to_num::<i32>()
                .clamp(-2 * LEAD, 2 * LEAD),
            None if pointed.is_none() && player.velocity.x.abs() > ratio(1, 2) => {
                LEAD * player.velocity.x.to_bits().signum()
            }
            None => pointed.unwrap_or(self.lead),
        };
        self.lead += (lead - self.lead).signum();

        let mut goal = self.framing(player);
        goal.y += (player.velocity.y - FAST_FALL).max(Fx::ZERO) * LOOK_DOWN;
        let leaping = player.traits.contains(Traits::BODY)
            && !player.is_grounded()
            && !player.status.contains(Status::INACTIVE);
        if leaping && goal.y < self.position.y {
            goal.y = (goal.y + JUMP_SLACK).min(self.position.y);
        }
        let goal = confine(goal, size);
        let climb = ((goal.y - self.position.y).abs() * EASE)
            .max(ratio(1, 4))
            .min(px(Self::TOP_SPEED));
        self.position.x = approach(self.position.x, goal.x, px(Self::TOP_SPEED));
        self.position.y = approach(self.position.y, goal.y, climb);
    }

    fn framing(&self, player: &Actor) -> Vec2 {
        Vec2::new(
            player.position.x + px(self.lead - SCREEN.x / 2),
            player.position.y + px(self.tilt) - EYE_LEVEL,
        )
    }
}

fn confine(corner: Vec2, room: Vec2) -> Vec2 {
    let most = room - SCREEN.into();
    Vec2::new(
        corner.x.min(most.x).max(Fx::ZERO),
        corner.y.min(most.y).max(Fx::ZERO),
    )
}
