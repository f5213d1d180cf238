//! Draw lists turned into pictures on the host, for looking at the game without building it.
//!
//! It knows only the commands that the game uses, and neither dithers nor keeps time. What the
//! console would show is for an emulator to say; a test holds this close to Beetle's picture.

use anyhow::{Context, Result};
use hawser::data::{Assets, Name};
use hawser::gfx::{Canvas, DrawList, SCREEN};
use hawser::math::Fx;
use hawser::scenes::{FrameLoad, Game};
use hawser_assets::{Compiled, Contents};

use crate::Picture;
use crate::emulator::{VRAM_HEIGHT, VRAM_WIDTH};

/// Red, green and blue, from 0 to 255.
type Colour = [i32; 3];

/// A corner of a shape: its place, its colour and its texel.
#[derive(Clone, Copy)]
struct Corner {
    at: [i32; 2],
    colour: Colour,
    texel: [i32; 2],
}

/// How a shape's pixels are made.
#[derive(Clone, Copy)]
struct Ink {
    /// Where its palette is, if it has a texture.
    palette: Option<u32>,
    blended: bool,
}

/// A GPU, with the pictures of some packs in its memory.
pub struct Preview {
    vram: Vec<u16>,
    screen: Vec<Colour>,
    /// The texture page and the blend mode.
    mode: u32,
}

impl Preview {
    /// A GPU into which `packs` have been loaded.
    pub fn new(packs: &[&Contents]) -> Self {
        let mut vram = vec![0; VRAM_WIDTH * VRAM_HEIGHT];
        for upload in packs.iter().flat_map(|pack| &pack.uploads) {
            for (row, halfwords) in upload.halfwords.chunks(upload.width.into()).enumerate() {
                let start = (usize::from(upload.y) + row) * VRAM_WIDTH + usize::from(upload.x);
                vram[start..][..halfwords.len()].copy_from_slice(halfwords);
            }
        }
        let screen = vec![[0; 3]; (SCREEN.x * SCREEN.y) as usize];
        Self {
            vram,
            screen,
            mode: 0,
        }
    }

    /// What `game` shows now.
    pub fn of_game(game: &Game, compiled: &Compiled) -> Result<Picture> {
        let area = compiled
            .areas
            .iter()
            .find(|area| Name::of(&area.name) == game.area());
        let area = area.context("the area does not exist")?;
        let assets = Assets {
            shared: compiled.shared.bundle(),
            area: area.bundle(),
        };
        let draw = |canvas: &mut Canvas| game.draw(canvas, Fx::ONE, FrameLoad::default());
        Ok(Self::new(&[&compiled.shared, area]).picture(&assets, draw))
    }

    /// The screen after whatever `draw` puts on a canvas.
    pub fn picture(&mut self, assets: &Assets, draw: impl FnOnce(&mut Canvas)) -> Picture {
        let mut words = vec![0; DrawList::WORDS];
        let mut canvas = Canvas::new(&mut words, assets);
        draw(&mut canvas);
        let length = canvas.list.finish();
        for mut node in DrawList::nodes(&words[..length]) {
            while !node.is_empty() {
                node = &node[self.command(node)..];
            }
        }
        Picture::from_fn(SCREEN.x as usize, SCREEN.y as usize, |x, y| {
            self.screen[y * SCREEN.x as usize + x].map(|part| part as u8)
        })
    }

    /// Carries out the command that `words` start with, and returns its length.
    fn command(&mut self, words: &[u32]) -> usize {
        let code = words[0] >> 24;
        let (textured, blended) = (code & 4 != 0, code & 2 != 0);
        let untinted = textured && code & 1 != 0;
        let colour = if untinted {
            [128; 3]
        } else {
            colour_of(words[0])
        };
        let palette = textured.then(|| words[2] >> 16);
        let ink = Ink { palette, blended };
        let corner = |at: u32, colour, texel: u32| Corner {
            at: pair(at),
            colour,
            texel: [texel & 0xFF, (texel >> 8) & 0xFF].map(|part| part as i32),
        };
        match code & !3 {
            0xE0 => {
                self.mode = words[0];
                1
            }
            0x2C => {
                self.mode = words[4] >> 16;
                self.quad(
                    [1, 3, 5, 7].map(|at| corner(words[at], colour, words[at + 1])),
                    ink,
                );
                9
            }
            0x38 => {
                self.quad(
                    [1, 3, 5, 7].map(|at| corner(words[at], colour_of(words[at - 1]), 0)),
                    ink,
                );
                8
            }
            0x40 => {
                let (from, to) = (pair(words[1]), pair(words[2]));
                let steps = (to[0] - from[0]).abs().max((to[1] - from[1]).abs());
                for step in 0..=steps {
                    let at = [0, 1]
                        .map(|axis| from[axis] + (to[axis] - from[axis]) * step / steps.max(1));
                    self.plot(
                        Corner {
                            at,
                            colour,
                            texel: [0; 2],
                        },
                        ink,
                    );
                }
                3
            }
            0x60 => {
                self.rectangle(corner(words[1], colour, 0), pair(words[2]), ink);
                3
            }
            0x64 => {
                self.rectangle(corner(words[1], colour, words[2]), pair(words[3]), ink);
                4
            }
            0x7C => {
                self.rectangle(corner(words[1], colour, words[2]), [16; 2], ink);
                3
            }
            _ => panic!("the preview does not know the GPU command {code:#04x}"),
        }
    }

    fn rectangle(&mut self, first: Corner, [width, height]: [i32; 2], ink: Ink) {
        for y in 0..height {
            for x in 0..width {
                let moved = |[left, top]: [i32; 2]| [left + x, top + y];
                self.plot(
                    Corner {
                        at: moved(first.at),
                        texel: moved(first.texel),
                        ..first
                    },
                    ink,
                );
            }
        }
    }

    fn quad(&mut self, [a, b, c, d]: [Corner; 4], ink: Ink) {
        self.triangle([a, b, c], ink);
        self.triangle([b, c, d], ink);
    }

    /// Leaves out its right and bottom edges, so that neighbours never overlap.
    fn triangle(&mut self, mut corners: [Corner; 3], ink: Ink) {
        let cross = |a: [i32; 2], b: [i32; 2], c: [i32; 2]| {
            (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
        };
        let area = cross(corners[0].at, corners[1].at, corners[2].at);
        if area < 0 {
            corners.swap(1, 2);
        }
        let edges = [(1, 2), (2, 0), (0, 1)].map(|(from, to)| (corners[from].at, corners[to].at));
        let least = edges.map(|(a, b)| i32::from(b[1] > a[1] || (b[1] == a[1] && b[0] <= a[0])));
        let span = |axis: usize, screen: i32| {
            let [a, b, c] = corners.map(|corner| corner.at[axis]);
            a.min(b).min(c).max(0)..a.max(b).max(c).min(screen)
        };
        for y in span(1, SCREEN.y).filter(|_| area != 0) {
            for x in span(0, SCREEN.x) {
                let weights = edges.map(|(a, b)| cross(a, b, [x, y]));
                if (0..3).all(|edge| weights[edge] >= least[edge]) {
                    let mix = |part: &dyn Fn(&Corner) -> i32| {
                        let sum: i32 = (0..3).map(|at| weights[at] * part(&corners[at])).sum();
                        (sum + area.abs() / 2) / area.abs()
                    };
                    let colour = [0, 1, 2].map(|part| mix(&|corner| corner.colour[part]));
                    let texel = [0, 1].map(|part| mix(&|corner| corner.texel[part]));
                    self.plot(
                        Corner {
                            at: [x, y],
                            colour,
                            texel,
                        },
                        ink,
                    );
                }
            }
        }
    }

    fn plot(
        &mut self,
        Corner {
            at: [x, y],
            mut colour,
            texel,
        }: Corner,
        ink: Ink,
    ) {
        if !(0..SCREEN.x).contains(&x) || !(0..SCREEN.y).contains(&y) {
            return;
        }
        let mut blended = ink.blended;
        if let Some(palette) = ink.palette {
            let found = self.texel(texel, palette as usize);
            if found == 0 {
                return;
            }
            blended &= found >> 15 != 0;
            colour = [0, 1, 2]
                .map(|part| (i32::from((found >> (5 * part)) & 31) * colour[part] / 16).min(255));
        }
        let pixel = &mut self.screen[(y * SCREEN.x + x) as usize];
        for (behind, front) in pixel.iter_mut().zip(colour.map(|part| part & !7)) {
            let mixed = match (self.mode >> 5) & 3 {
                _ if !blended => front,
                0 => (*behind + front) / 2,
                1 => *behind + front,
                2 => *behind - front,
                _ => *behind + front / 4,
            };
            *behind = mixed.clamp(0, 255) & !7;
        }
    }

    /// All the game's textures have four bits a texel.
    fn texel(&self, texel: [i32; 2], palette: usize) -> u16 {
        let ([u, v], page) = (texel.map(|part| (part & 0xFF) as usize), self.mode as usize);
        let four = self.vram[((page & 16) * 16 + v) * VRAM_WIDTH + (page & 15) * 64 + u / 4];
        let index = usize::from(four >> (u % 4 * 4)) & 15;
        self.vram[(palette >> 6) * VRAM_WIDTH + (palette & 63) * 16 + index]
    }
}

fn colour_of(word: u32) -> Colour {
    [0, 8, 16].map(|shift| ((word >> shift) & 0xFF) as i32)
}

fn pair(word: u32) -> [i32; 2] {
    [word as i16, (word >> 16) as i16].map(i32::from)
}
