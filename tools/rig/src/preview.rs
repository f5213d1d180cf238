//! Draw lists turned into pictures on the host, for looking at the game without building it.
//!
//! It knows only the commands that the game uses, and neither dithers nor keeps time. What the
//! console would show is for an emulator to say; a test holds this close to Beetle's picture.

use std::array::from_fn;

use anyhow::{Context, Result};
use hawser::data::{Assets, Name};
use hawser::gfx::{Canvas, Command, DrawList, Figure, SCREEN};
use hawser::math::{Fx, Point};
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
        DrawList::commands(&words[..length]).for_each(|command| self.command(command));
        Picture::from_fn(SCREEN.x as usize, SCREEN.y as usize, |x, y| {
            self.screen[y * SCREEN.x as usize + x].map(|part| part as u8)
        })
    }

    fn command(&mut self, command: Command) {
        let (words, textured) = (command.words, command.is_textured());
        self.mode = command.page;
        let ink = Ink {
            palette: textured.then(|| words[2] >> 16),
            blended: command.is_blended(),
        };
        let is_untinted = textured && words[0] & (1 << 24) != 0;
        let stride = command.corner_words();
        let corner = |index: usize, at: Point| Corner {
            at: [at.x, at.y],
            colour: match command.is_shaded() {
                _ if is_untinted => [128; 3],
                true => colour_of(words[index * stride]),
                false => colour_of(words[0]),
            },
            texel: match textured {
                true => [0, 8].map(|shift| ((words[2 + index * stride] >> shift) & 0xFF) as i32),
                false => [0; 2],
            },
        };
        match command.figure() {
            Figure::Triangle(at) => self.triangle(from_fn(|index| corner(index, at[index])), ink),
            Figure::Quad(at) => self.quad(from_fn(|index| corner(index, at[index])), ink),
            Figure::Rectangle(at, size) => self.rectangle(corner(0, at), [size.x, size.y], ink),
            Figure::Line([from, to]) => {
                let span = to - from;
                let steps = span.x.abs().max(span.y.abs());
                for step in 0..=steps {
                    let [x, y] = [span.x, span.y].map(|part| part * step / steps.max(1));
                    self.plot(corner(0, from.offset(x, y)), ink);
                }
            }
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
