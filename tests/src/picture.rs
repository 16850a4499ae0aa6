//! Comparing frames with small stored pictures.

use std::fs;
use std::io::Cursor;
use std::path::Path;

/// A stored picture has one pixel for each square of this side, which hides how GPUs differ.
const REDUCTION: u32 = 8;
/// By how much, out of 255, a channel of any such pixel may differ.
const TOLERANCE: u8 = 12;

/// An opaque picture.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    /// Its width.
    pub width: u32,
    /// Its height.
    pub height: u32,
    pixels: Vec<[u8; 3]>,
}

impl std::fmt::Debug for Picture {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Picture({}x{})", self.width, self.height)
    }
}

impl Picture {
    /// A picture of which `color` gives each pixel.
    pub fn from_fn(width: u32, height: u32, color: impl Fn(u32, u32) -> [u8; 3]) -> Self {
        Self { width, height, pixels: (0..width * height).map(|at| color(at % width, at / width)).collect() }
    }

    /// Reads an 8-bit RGB or RGBA PNG.
    pub fn read(path: &Path) -> Self {
        let bytes = fs::read(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
        let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().unwrap();
        let mut samples = vec![0; reader.output_buffer_size().unwrap()];
        let info = reader.next_frame(&mut samples).unwrap();
        let pixels = samples.chunks(info.color_type.samples()).map(|pixel| [pixel[0], pixel[1], pixel[2]]);
        Self { width: info.width, height: info.height, pixels: pixels.collect() }
    }

    /// It as a PNG file.
    pub fn to_png(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width, self.height);
        encoder.set_color(png::ColorType::Rgb);
        encoder.write_header().unwrap().write_image_data(self.pixels.as_flattened()).unwrap();
        bytes
    }

    /// A pixel's red, green and blue.
    pub fn pixel(&self, x: u32, y: u32) -> [u8; 3] {
        self.pixels[(y * self.width + x) as usize]
    }

    fn reduced(&self) -> Self {
        Self::from_fn(self.width / REDUCTION, self.height / REDUCTION, |x, y| {
            let square = (0..REDUCTION.pow(2))
                .map(|at| self.pixel(x * REDUCTION + at % REDUCTION, y * REDUCTION + at / REDUCTION));
            [0, 1, 2].map(|channel| {
                (square.clone().map(|pixel| u32::from(pixel[channel])).sum::<u32>() / REDUCTION.pow(2)) as u8
            })
        })
    }

    /// Asserts that it looks like the stored picture at `path`. With `FUNKIN_BLESS` set it is
    /// stored there instead, to be looked at and committed.
    #[track_caller]
    pub fn assert_looks_like(&self, path: &Path) {
        let reduced = self.reduced();
        if std::env::var_os("FUNKIN_BLESS").is_some() {
            return fs::write(path, reduced.to_png()).unwrap();
        }
        let expected = Self::read(path);
        assert_eq!((reduced.width, reduced.height), (expected.width, expected.height), "{}", path.display());
        let differs = |(own, other): &(&[u8; 3], &[u8; 3])| {
            own.iter().zip(*other).any(|(a, b)| a.abs_diff(*b) > TOLERANCE)
        };
        let count = reduced.pixels.iter().zip(&expected.pixels).filter(differs).count();
        if count > 0 {
            let (mut file, seen) =
                tempfile::Builder::new().suffix(".png").tempfile().unwrap().keep().unwrap();
            std::io::Write::write_all(&mut file, &self.to_png()).unwrap();
            panic!("{count} pixels differ from {}; the frame is in {}", path.display(), seen.display());
        }
    }
}
