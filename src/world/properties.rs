//! Properties: what a map says about an actor, declared once and read by name.

use super::{Actor, Kind};
use crate::data::{Assets, Placement, Property};

/// A placement's values, in the order that its kind lists its properties.
type Values = [u32; Placement::PROPERTIES];

/// Declares what a map may say about a kind: up to four properties, each `required` or `optional`
/// and of some [`Value`](crate::data::Value). The struct's `LIST` goes in the kind's row, and `of`
/// reads an actor's. One that a map leaves out is 0, false or `Name::NONE`.
///
/// | Value | Is read as |
/// |---|---|
/// | `Flag` | `bool` |
/// | `Number(least, most)` | `i32` |
/// | `Choice(words)` | `usize`, the index of the word |
/// | `Script`, `Raises`, `Awaits`, `Elsewhere`, `Machine`, `Area`, `Room` | `Name` |
///
/// ```
/// use hawser::world::{Actor, Context};
///
/// hawser::properties! {
///     struct Properties {
///         required price: Number(1, 99),
///         optional locked: Flag,
///     }
/// }
///
/// fn is_dear(me: &Actor, cx: &Context) -> bool {
///     Properties::of(me, cx.assets).price > 50
/// }
/// assert_eq!(Properties::LIST[1].name, "locked");
/// ```
#[macro_export]
macro_rules! properties {
    (@type Flag) => { bool };
    (@type Number) => { i32 };
    (@type Choice) => { usize };
    (@type $named:ident) => { $crate::data::Name };
    (@read Flag $word:expr) => { $word != 0 };
    (@read Number $word:expr) => { $word as i32 };
    (@read Choice $word:expr) => { $word as usize };
    (@read $named:ident $word:expr) => { $crate::data::Name($word) };
    ($(#[$doc:meta])* $vis:vis struct $name:ident {
        $($(#[doc = $field_doc:literal])* $need:ident $field:ident: $value:ident $(($($argument:expr),*))?),*
        $(,)?
    }) => {
        /// What a map says about an actor of this kind.
        ///
        $(#[$doc])*
        #[derive(Clone, Copy, Debug)]
        #[allow(dead_code, missing_docs, reason = "the kind says what each is, and tools read some")]
        $vis struct $name {
            $($(#[doc = $field_doc])* $vis $field: $crate::properties!(@type $value),)*
        }

        impl $name {
            /// The properties, for the kind's row.
            $vis const LIST: &[$crate::data::Property] = &[$($crate::data::Property::$need(
                stringify!($field),
                $crate::data::Value::$value $(($($argument),*))?,
            )),*];

            /// What a map said about `actor`.
            #[inline(always)]
            $vis fn of(actor: &$crate::world::Actor, assets: &$crate::data::Assets) -> Self {
                let &[$($field,)* ..] = actor.values_of(Self::LIST, assets);
                Self { $($field: $crate::properties!(@read $value $field),)* }
            }
        }
    };
}

impl Actor {
    /// The values of `list`, which are its kind's properties. Kinds call `Properties::of` instead.
    #[inline(always)]
    pub fn values_of<'a>(&self, list: &[Property], assets: &Assets<'a>) -> &'a Values {
        let own = self.kind.properties;
        debug_assert!(
            own.iter()
                .zip(list)
                .all(|(own, read)| own.name == read.name),
            "a {} has other properties than these",
            self.kind.name
        );
        self.values(assets)
    }

    #[inline(never)]
    fn values<'a>(&self, assets: &Assets<'a>) -> &'a Values {
        self.placed(assets)
            .map_or(&[0; Placement::PROPERTIES], |placed| &placed.properties)
    }
}

impl Kind {
    /// The value of the property `name` in `placed`, as it is stored: 0 if this kind has no such
    /// property. It is for code that serves many kinds, and so cannot use one's `Properties`.
    pub fn property(&self, placed: &Placement, name: &str) -> u32 {
        let mut values = self.properties.iter().zip(&placed.properties);
        let found = values.find(|(property, _)| property.name == name);
        found.map_or(0, |(_, &value)| value)
    }
}
