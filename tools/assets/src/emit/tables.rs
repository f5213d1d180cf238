//! A bundle's tables while they grow.

use hawser::data::{Bundle, Gazetteer, Itinerary, Span};

/// Declares `$owned`, which has a `Vec` for each table of `$name`.
macro_rules! owned {
    ($owned:ident, $(#[$about:meta])* $name:ident { $($(#[$doc:meta])* $table:ident: $record:ty,)* }) => {
        #[derive(Default)]
        pub struct $owned {
            $(pub $table: Vec<$record>,)*
        }

        impl $owned {
            pub fn bundle(&self) -> $name<'_> {
                $name { $($table: &self.$table,)* }
            }
        }
    };
}

macro_rules! tables {
    ($($list:tt)*) => { owned!(Tables, $($list)*); };
}

macro_rules! story {
    ($($list:tt)*) => { owned!(Story, $($list)*); };
}

macro_rules! gazette {
    ($($list:tt)*) => { owned!(Gazette, $($list)*); };
}

hawser::engine::with_tables!(tables);
hawser::with_itinerary!(story);
hawser::with_gazetteer!(gazette);

impl Tables {
    /// Stores a string, unless it is there already.
    pub fn string(&mut self, text: &str) -> Span {
        intern(&mut self.text, text)
    }

    /// The resident bytes, as words so that they are aligned.
    pub fn words(&self) -> Vec<u32> {
        let mut bytes = Vec::new();
        self.bundle().write(&mut bytes);
        bytemuck::pod_collect_to_vec(&bytes)
    }
}

/// Stores a string in `table`, unless it is there already.
pub fn intern(table: &mut Vec<u8>, text: &str) -> Span {
    match (table.windows(text.len().max(1))).position(|stored| stored == text.as_bytes()) {
        Some(start) => Span {
            start: start as u32,
            len: text.len() as u32,
        },
        None => append(table, text.bytes()),
    }
}

/// Adds `records` to `table`, and says where they went.
pub fn append<T>(table: &mut Vec<T>, records: impl IntoIterator<Item = T>) -> Span {
    let start = table.len();
    table.extend(records);
    Span {
        start: start as u32,
        len: (table.len() - start) as u32,
    }
}
