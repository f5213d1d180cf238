//! Writes PNG files in every form, and reads pictures back out of VRAM as the GPU would.

use std::io::Write;

use hawser::data::{Frame, Tile};
use hawser_assets::Contents;

pub type Pixel = [u8; 4];
pub const CLEAR: Pixel = [0; 4];

#[derive(Clone, Debug)]
pub struct Image {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<Pixel>,
}

/// How a PNG stores its pixels.
#[derive(Clone, Copy, Debug)]
pub enum Form {
    /// With one colour marked transparent.
    Grey,
    /// With one colour marked transparent.
    Rgb,
    Indexed,
    GreyAlpha,
    Rgba,
}

impl Image {
    pub fn new(width: usize, height: usize, pixel: impl Fn(usize, usize) -> Pixel) -> Self {
        Self {
            width,
            height,
            pixels: (0..width * height)
                .map(|at| pixel(at % width, at / width))
                .collect(),
        }
    }

    pub fn png(&self) -> Vec<u8> {
        self.encode(Form::Rgba, 8, false)
    }

    /// Written out here, since the `png` crate does not interlace.
    pub fn encode(&self, form: Form, depth: usize, interlaced: bool) -> Vec<u8> {
        const KEY: u8 = 0x11;
        const ADAM7: [[usize; 4]; 7] = [
            [0, 0, 8, 8],
            [4, 0, 8, 8],
            [0, 4, 4, 8],
            [2, 0, 4, 4],
            [0, 2, 2, 4],
            [1, 0, 2, 2],
            [0, 1, 1, 2],
        ];
        let mut palette = self.pixels.clone();
        palette.sort_unstable_by(|a, b| b.cmp(a));
        palette.dedup();
        let scale = |sample: u8| (usize::from(sample) * 257) >> (16 - depth);
        let samples = |pixel: Pixel| match form {
            Form::Indexed => vec![palette.iter().position(|&entry| entry == pixel).unwrap()],
            Form::Grey if pixel == CLEAR => vec![scale(KEY)],
            Form::Rgb if pixel == CLEAR => vec![scale(KEY); 3],
            Form::Grey => vec![scale(pixel[0])],
            Form::Rgb => pixel.map(scale)[..3].to_vec(),
            Form::GreyAlpha => vec![scale(pixel[0]), scale(pixel[3])],
            Form::Rgba => pixel.map(scale).to_vec(),
        };
        let mut rows = Vec::new();
        for &[left, top, across, down] in if interlaced {
            &ADAM7[..]
        } else {
            &[[0, 0, 1, 1]]
        } {
            for y in (top..self.height)
                .step_by(down)
                .filter(|_| left < self.width)
            {
                let row = (left..self.width)
                    .step_by(across)
                    .flat_map(|x| samples(self.pixels[y * self.width + x]));
                let bits: Vec<u8> = row
                    .flat_map(|sample| (0..depth).rev().map(move |bit| (sample >> bit) as u8 & 1))
                    .collect();
                rows.push(0);
                rows.extend(bits.chunks(8).map(|bits| {
                    bits.iter()
                        .zip((0..8).rev())
                        .map(|(bit, place)| bit << place)
                        .sum::<u8>()
                }));
            }
        }

        let key = (scale(KEY) as u16).to_be_bytes();
        let (colour_type, chunks) = match form {
            Form::Grey => (0, chunk(b"tRNS", &key)),
            Form::Rgb => (2, chunk(b"tRNS", &key.repeat(3))),
            Form::Indexed => {
                let colours: Vec<u8> = palette
                    .iter()
                    .flat_map(|entry| entry[..3].to_vec())
                    .collect();
                let alphas: Vec<u8> = palette.iter().map(|entry| entry[3]).collect();
                (
                    3,
                    [chunk(b"PLTE", &colours), chunk(b"tRNS", &alphas)].concat(),
                )
            }
            Form::GreyAlpha => (4, Vec::new()),
            Form::Rgba => (6, Vec::new()),
        };
        let header = png_header(
            self.width,
            self.height,
            [depth as u8, colour_type, 0, 0, interlaced.into()],
        );
        [
            header,
            chunks,
            chunk(b"IDAT", &zlib(&rows)),
            chunk(b"IEND", &[]),
        ]
        .concat()
    }

    /// The console's pixels for this image.
    pub fn halfwords(&self) -> Vec<u16> {
        let convert = |pixel: &Pixel| {
            let [red, green, blue, alpha] = pixel.map(|sample| u16::from(sample) / 8);
            if alpha == 0 {
                0
            } else {
                0x8000 + blue * 1024 + green * 32 + red
            }
        };
        self.pixels.iter().map(convert).collect()
    }
}

pub fn png_header(width: usize, height: usize, format: [u8; 5]) -> Vec<u8> {
    let fields = [
        &(width as u32).to_be_bytes()[..],
        &(height as u32).to_be_bytes(),
        &format,
    ]
    .concat();
    [b"\x89PNG\r\n\x1a\n".to_vec(), chunk(b"IHDR", &fields)].concat()
}

fn chunk(name: &[u8; 4], data: &[u8]) -> Vec<u8> {
    let mut crc = flate2::Crc::new();
    crc.update(name);
    crc.update(data);
    [
        &(data.len() as u32).to_be_bytes(),
        name,
        data,
        &crc.sum().to_be_bytes(),
    ]
    .concat()
}

pub fn zlib(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// Video memory after some uploads. What none of them wrote is junk on a console, so is `None`.
pub struct Vram(Vec<Option<u16>>);

impl Vram {
    /// Fails if an upload touches another, or a frame buffer.
    pub fn new(packs: &[&Contents]) -> Self {
        let mut vram = vec![None; 1024 * 512];
        for upload in packs.iter().flat_map(|pack| &pack.uploads) {
            let width = usize::from(upload.width);
            for (at, &halfword) in upload.halfwords.iter().enumerate() {
                let (x, y) = (
                    usize::from(upload.x) + at % width,
                    usize::from(upload.y) + at / width,
                );
                assert!(
                    x < 1024 && (x >= 320 || y % 256 >= 240),
                    "{x}, {y} is not for textures"
                );
                assert!(
                    vram[y * 1024 + x].replace(halfword).is_none(),
                    "{x}, {y} is written twice"
                );
            }
        }
        Self(vram)
    }

    /// The pixel `right` and `down` from where a primitive's texel word points.
    pub fn sample(&self, page: u16, texel: u32, right: i32, down: i32) -> u16 {
        assert_eq!(page & 0x180, 0, "textures have four bits a texel");
        let (u, v) = (
            (texel & 255) as i32 + right,
            (texel >> 8 & 255) as i32 + down,
        );
        assert!(
            (0..256).contains(&u) && (0..256).contains(&v),
            "{u}, {v} is off the page"
        );
        let (x, y) = (
            i32::from(page & 15) * 64 + u / 4,
            i32::from(page >> 4 & 1) * 256 + v,
        );
        let index =
            self.0[(y * 1024 + x) as usize].expect("the texel is uploaded") >> (u % 4 * 4) & 15;
        self.0
            [(texel >> 22) as usize * 1024 + (texel >> 16 & 63) as usize * 16 + usize::from(index)]
        .expect("the palette is uploaded")
    }

    /// `frames`, drawn at `origin` on a clear picture of this size.
    pub fn draw(
        &self,
        frames: &[Frame],
        origin: [i32; 2],
        [width, height]: [usize; 2],
    ) -> Vec<u16> {
        let mut picture = vec![0; width * height];
        for frame in frames {
            for (x, y) in
                (0..frame.extent().y).flat_map(|y| (0..frame.extent().x).map(move |x| (x, y)))
            {
                let pixel = self.sample(frame.page, frame.texel, x, y);
                if pixel != 0 {
                    picture[(origin[1] + frame.corner().y + y) as usize * width
                        + (origin[0] + frame.corner().x + x) as usize] = pixel;
                }
            }
        }
        picture
    }

    pub fn tile(&self, tile: &Tile) -> Vec<u16> {
        (0..256)
            .map(|at| self.sample(tile.page, tile.texel, at % 16, at / 16))
            .collect()
    }
}
