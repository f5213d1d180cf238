//! What a kind keeps for itself in each of its actors: a phase, and a struct.
//!
//! Every slot of the pool has the same few bytes for these. [`phases!`](crate::phases) and
//! [`state!`](crate::state) give them a type, beside the kind. Reading a field is one load, as for
//! any field of [`Actor`], and a debug build stops a kind that reads another's.

use core::hash::{Hash, Hasher};

use bytemuck::{CheckedBitPattern, NoUninit, checked};

use super::Actor;

/// The size of every struct that [`state!`](crate::state) declares.
pub const STATE_BYTES: usize = 16;

/// Room for any kind's state.
pub(super) type Words = [u32; STATE_BYTES / 4];

/// Declares the steps of a kind's behaviour. An actor is at the first when it is spawned or
/// transformed, and goes to another by [`Actor::begin`] or [`Actor::set_phase`].
///
/// ```
/// use hawser::world::Actor;
///
/// hawser::phases! {
///     enum Phase { Asleep, Charging }
/// }
///
/// fn wake(me: &mut Actor) {
///     if Phase::of(me) == Phase::Asleep {
///         me.begin(Phase::Charging);
///     }
/// }
/// ```
#[macro_export]
macro_rules! phases {
    ($(#[$doc:meta])* $vis:vis enum $name:ident {
        $(#[$first_doc:meta])* $first:ident $(, $(#[$rest_doc:meta])* $rest:ident)* $(,)?
    }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[allow(missing_docs, reason = "a phase's name is often all that there is to say")]
        $vis enum $name { $(#[$first_doc])* $first, $($(#[$rest_doc])* $rest),* }

        impl $name {
            /// The phase that `actor` is in.
            #[inline(always)]
            $vis fn of(actor: &$crate::world::Actor) -> Self {
                match actor.phase_number::<Self>() {
                    $(number if number == Self::$rest as u8 => Self::$rest,)*
                    _ => Self::$first,
                }
            }
        }

        impl $crate::world::KindPhase for $name {
            #[inline(always)]
            fn number(self) -> u8 {
                self as u8
            }
        }
    };
}

/// Declares what a kind remembers from tick to tick, in up to [`STATE_BYTES`]. It is all zeros when
/// an actor is spawned or transformed. A field is a number, a `bool`, a [`Link`](super::Link), a
/// `Vec2`, an `Angle` or a `Name`, and the widest come first.
///
/// ```
/// use hawser::world::{Actor, Link};
///
/// hawser::state! {
///     struct State { prey: Link, slams: u8 }
/// }
///
/// fn slam(me: &mut Actor) -> bool {
///     State::of_mut(me).slams += 1;
///     State::of(me).prey.get().is_some()
/// }
/// ```
#[macro_export]
macro_rules! state {
    ($(#[$doc:meta])* $vis:vis struct $name:ident {
        $($(#[$field_doc:meta])* $field_vis:vis $field:ident: $type:ty),* $(,)?
    }) => {
        /// What an actor of this kind remembers.
        ///
        $(#[$doc])*
        #[derive(Clone, Copy, bytemuck::NoUninit, bytemuck::CheckedBitPattern)]
        #[repr(C)]
        $vis struct $name {
            $($(#[$field_doc])* $field_vis $field: $type,)*
            unused: [u8; $crate::world::STATE_BYTES.saturating_sub(0 $(+ size_of::<$type>())*)],
        }

        const _: () = assert!(
            size_of::<$name>() == $crate::world::STATE_BYTES,
            "a kind's state must fit in 16 bytes, with its widest fields first"
        );

        impl $name {
            /// The state of `actor`.
            #[inline(always)]
            #[allow(dead_code, reason = "a kind may need only one of the two")]
            $vis fn of(actor: &$crate::world::Actor) -> &Self {
                actor.state()
            }

            /// The state of `actor`, to change.
            #[inline(always)]
            $vis fn of_mut(actor: &mut $crate::world::Actor) -> &mut Self {
                actor.state_mut()
            }
        }
    };
}

/// An enum that [`phases!`](crate::phases) declared.
pub trait KindPhase: Copy + 'static {
    /// Its place in the list.
    fn number(self) -> u8;
}

impl Actor {
    /// Goes on to `phase`, and counts its `age` from now.
    #[inline(always)]
    pub fn begin(&mut self, phase: impl KindPhase) {
        self.set_phase(phase);
        self.age = 0;
    }

    /// Goes on to `phase`, and leaves its `age` running.
    #[inline(always)]
    pub fn set_phase<P: KindPhase>(&mut self, phase: P) {
        self.phase_type.claim::<P>();
        self.phase = phase.number();
    }

    /// The number of its phase among those of `P`. Kinds call `Phase::of` instead.
    #[inline(always)]
    pub fn phase_number<P: KindPhase>(&self) -> u8 {
        self.phase_type.check::<P>();
        self.phase
    }

    /// Its state as an `S`. Kinds call `State::of` instead.
    #[inline(always)]
    pub fn state<S: CheckedBitPattern + 'static>(&self) -> &S {
        self.state_type.check::<S>();
        checked::cast_ref(&self.state)
    }

    /// Its state as an `S`, to change. Kinds call `State::of_mut` instead.
    #[inline(always)]
    pub fn state_mut<S: CheckedBitPattern + NoUninit>(&mut self) -> &mut S {
        self.state_type.claim::<S>();
        checked::cast_mut(&mut self.state)
    }

    /// Its phase and its state, for a tool that tells one moment of play from another.
    pub fn inner_state(&self) -> impl Hash + Eq + use<> {
        (self.phase, self.state)
    }
}

/// The type that a phase or a state was written as. Only a debug build keeps it.
#[derive(Clone, Copy, Debug)]
pub(super) struct WrittenAs(#[cfg(debug_assertions)] Option<fn() -> core::any::TypeId>);

impl WrittenAs {
    pub const NOTHING: Self = Self(
        #[cfg(debug_assertions)]
        None,
    );

    #[inline(always)]
    fn claim<T: 'static>(&mut self) {
        self.check::<T>();
        #[cfg(debug_assertions)]
        self.0.replace(core::any::TypeId::of::<T>);
    }

    #[inline(always)]
    #[cfg_attr(not(debug_assertions), allow(clippy::extra_unused_type_parameters))]
    fn check<T: 'static>(self) {
        #[cfg(debug_assertions)]
        assert!(
            self.0.is_none_or(|id| id() == core::any::TypeId::of::<T>()),
            "{} belongs to another kind than this actor's",
            core::any::type_name::<T>()
        );
    }
}

/// The console keeps none, and must get the same hash.
impl Hash for WrittenAs {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}
