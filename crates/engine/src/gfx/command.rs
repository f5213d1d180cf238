//! Reading the commands of a draw list back.

use super::DrawList;
use super::list::{ADDRESS, op};
use crate::math::Point;

/// One drawing command of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Command<'a> {
    /// The texture page and blend mode that it is drawn with: bits 0 to 8 of GPU command E1h.
    pub page: u32,
    /// Its words. The top byte of the first says what it is.
    pub words: &'a [u32],
}

/// What a command draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    /// Three corners.
    Triangle([Point; 3]),
    /// Top left, top right, bottom left and bottom right.
    Quad([Point; 4]),
    /// Its two ends.
    Line([Point; 2]),
    /// Its top-left corner and its size.
    Rectangle(Point, Point),
}

// The top three bits of a command give its family.
const POLYGON: u32 = 1;
const LINE: u32 = 2;
const RECTANGLE: u32 = 3;
const SETTING: u32 = 7;
const SHADED: u32 = 0x10 << 24;
const FOUR_CORNERS: u32 = 0x08 << 24;
const TEXTURED: u32 = 0x04 << 24;
const FIXED_SIDE: u32 = 0x18 << 24;

/// How a command's words are arranged, which its first word says.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub is_textured: bool,
    pub is_shaded: bool,
    /// The words from one corner to the next: its colour if it is shaded, its place, its texel.
    pub corner_words: usize,
    pub length: usize,
}

impl Layout {
    #[inline(always)]
    pub fn of(first: u32) -> Self {
        let family = first >> 29;
        let is_textured = matches!(family, POLYGON | RECTANGLE) && first & TEXTURED != 0;
        let is_shaded = matches!(family, POLYGON | LINE) && first & SHADED != 0;
        let corner_words = 1 + usize::from(is_textured) + usize::from(is_shaded);
        // The first corner's colour is in the first word.
        let corners = |count| count * corner_words + usize::from(!is_shaded);
        let length = match family {
            POLYGON => corners(3 + usize::from(first & FOUR_CORNERS != 0)),
            LINE => corners(2),
            RECTANGLE => corners(1) + usize::from(first & FIXED_SIDE == 0),
            _ => 1,
        };
        Self {
            is_textured,
            is_shaded,
            corner_words,
            length,
        }
    }
}

/// Whether the command that begins with `first` is a polygon, a line or a rectangle.
pub(super) fn draws(first: u32) -> bool {
    (POLYGON..=RECTANGLE).contains(&(first >> 29))
}

impl Command<'_> {
    /// Whether it takes its colours from a texture.
    pub fn is_textured(&self) -> bool {
        Layout::of(self.words[0]).is_textured
    }

    /// Whether each corner has a colour of its own.
    pub fn is_shaded(&self) -> bool {
        Layout::of(self.words[0]).is_shaded
    }

    /// The words from one corner to the next.
    pub fn corner_words(&self) -> usize {
        Layout::of(self.words[0]).corner_words
    }

    /// Whether it blends with what is behind it.
    pub fn is_blended(&self) -> bool {
        self.words[0] & op::BLENDED != 0
    }

    /// Its shape on the screen.
    pub fn figure(&self) -> Figure {
        let point = |word: u32| Point::new((word as i16).into(), ((word >> 16) as i16).into());
        let corner = |index: usize| point(self.words[1 + index * self.corner_words()]);
        match self.words[0] >> 29 {
            POLYGON if self.words[0] & FOUR_CORNERS == 0 => Figure::Triangle([0, 1, 2].map(corner)),
            POLYGON => Figure::Quad([0, 1, 2, 3].map(corner)),
            LINE => Figure::Line([0, 1].map(corner)),
            _ => Figure::Rectangle(
                corner(0),
                match [0, 1, 8, 16][(self.words[0] & FIXED_SIDE) as usize >> 27] {
                    0 => point(self.words[1 + self.corner_words()]),
                    side => Point::new(side, side),
                },
            ),
        }
    }
}

impl DrawList<'_> {
    /// The words of each node of a finished list.
    pub fn nodes(list: &[u32]) -> impl Iterator<Item = &[u32]> {
        let mut rest = Some(list);
        core::iter::from_fn(move || {
            let (&header, words) = rest?.split_first()?;
            let (node, after) = words.split_at_checked((header >> 24) as usize)?;
            rest = (header & ADDRESS != ADDRESS).then_some(after);
            Some(node)
        })
    }

    /// The drawing commands of a finished list.
    ///
    /// # Panics
    ///
    /// If one is split between two nodes, which can stall the GPU.
    pub fn commands(list: &[u32]) -> impl Iterator<Item = Command<'_>> {
        let all = Self::nodes(list).flat_map(|mut node| {
            core::iter::from_fn(move || {
                let length = Layout::of(*node.first()?).length;
                let words;
                (words, node) = node.split_at(length);
                Some(words)
            })
        });
        let mut page = 0;
        all.filter_map(move |words| {
            let command = Command { page, words };
            match words[0] >> 29 {
                SETTING if words[0] >> 24 == op::MODE >> 24 => page = words[0] & op::PAGE,
                // A textured polygon names its own page, and leaves it for what follows.
                POLYGON if command.is_textured() => {
                    page = (words[2 + command.corner_words()] >> 16) & op::PAGE;
                }
                _ => {}
            }
            draws(words[0]).then_some(Command { page, words })
        })
    }
}
