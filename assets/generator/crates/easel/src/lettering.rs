//! A hand-drawn alphabet of stroked paths.

use crate::{Color, Drawing, Pen, at, scaled, turned};

/// Glyphs are this tall, and centred on y = 0 when drawn.
const HEIGHT: f32 = 100.0;

/// Chunky outlined capitals, digits and common punctuation, centred on the origin. The letters of the
/// wordmark also come in lower case. Anything else is a space.
#[derive(Clone, Copy, Debug)]
pub struct Lettering<'a> {
    /// The words.
    pub text: &'a str,
    /// The height of a capital, between the centres of its strokes.
    pub height: f32,
    /// The width of a stroke, as a share of the height.
    pub weight: f32,
    /// How many degrees the letters rock, to each side in turn.
    pub bounce: f32,
    /// The letters take these colours in turn.
    pub colors: &'a [Color],
}

impl<'a> Lettering<'a> {
    /// Bold, bouncy letters.
    pub fn new(text: &'a str, height: f32, colors: &'a [Color]) -> Self {
        Self { text, height, weight: 0.3, bounce: 4.0, colors }
    }

    /// Draws the letters with the pen's outline, a drop shadow in its ink, and a cel shade.
    pub fn draw(&self, drawing: &mut Drawing) {
        let Pen { ink, width, .. } = drawing.pen;
        let stroke = self.weight * HEIGHT;
        let outline = width * HEIGHT / self.height;
        self.each(drawing, |d, path, _| {
            for drop in [0.0, outline] {
                d.placed(at(drop * 0.4, drop), |d| d.stroke(path, stroke + 2.0 * outline, ink));
            }
        });
        self.each(drawing, |d, path, color| {
            d.stroke(path, stroke, color.shade());
            d.placed(at(-0.07 * stroke, -0.1 * stroke), |d| d.stroke(path, 0.76 * stroke, color));
        });
    }

    /// Draws a flat border that reaches `margin` beyond the strokes, to go behind the letters.
    pub fn draw_halo(&self, drawing: &mut Drawing, margin: f32) {
        let width = (self.weight + 2.0 * margin / self.height) * HEIGHT;
        self.each(drawing, |d, path, color| d.stroke(path, width, color));
    }

    /// Draws the bare strokes.
    pub fn draw_flat(&self, drawing: &mut Drawing) {
        self.draw_halo(drawing, 0.0);
    }

    /// How far the letters reach, with half a gap at each end.
    pub fn width(&self) -> f32 {
        self.text.chars().map(|letter| glyph(letter).0 + self.gap()).sum::<f32>() * self.height / HEIGHT
    }

    fn gap(&self) -> f32 {
        (self.weight + 0.09) * HEIGHT
    }

    fn each(&self, drawing: &mut Drawing, paint: impl Fn(&mut Drawing, &str, Color)) {
        let gap = self.gap();
        let total = self.text.chars().map(|letter| glyph(letter).0 + gap).sum::<f32>() - gap;
        let size = self.height / HEIGHT;
        let (mut left, mut rock) = (-total / 2.0, -self.bounce);
        for (letter, &color) in self.text.chars().zip(self.colors.iter().cycle()) {
            let (width, path) = glyph(letter);
            let place = scaled(size, size) * at(left + width / 2.0, rock * 0.7) * turned(rock);
            drawing.placed(place * at(-width / 2.0, -HEIGHT / 2.0), |d| paint(d, path, color));
            (left, rock) = (left + width + gap, -rock);
        }
    }
}

/// A letter's width and its strokes.
fn glyph(letter: char) -> (f32, &'static str) {
    match letter {
        'A' => (64.0, "M0 100L26 0H38L64 100M10 72H54"),
        'B' => (54.0, "M0 0V100H26C64 100 64 48 22 48H0H20C56 48 56 0 22 0Z"),
        'C' => (56.0, "M56 10C26 -14 0 10 0 50S26 114 56 90"),
        'D' => (58.0, "M0 0V100H16C72 100 72 0 16 0Z"),
        'E' => (46.0, "M46 0H0V100H46M0 50H36"),
        'F' => (46.0, "M46 0H0V100M0 52H36"),
        'G' => (62.0, "M56 8C26 -12 0 10 0 50C0 112 62 112 62 76V58H40"),
        'H' => (54.0, "M0 0V100M54 0V100M0 52H54"),
        'I' => (0.0, "M0 0V100"),
        'J' => (46.0, "M46 0V72C46 108 4 108 0 78"),
        'K' => (54.0, "M0 0V100M52 0L6 52L54 100"),
        'L' => (42.0, "M0 0V100H42"),
        'M' => (80.0, "M0 100L4 0L40 64L76 0L80 100"),
        'N' => (58.0, "M0 100V0L58 100V0"),
        'O' => (66.0, "M33 0C-11 0 -11 100 33 100S77 0 33 0Z"),
        'P' => (54.0, "M0 100V0H20C66 0 66 60 20 60H0"),
        'Q' => (68.0, "M33 0C-11 0 -11 100 33 100S77 0 33 0ZM44 78L68 106"),
        'R' => (56.0, "M0 100V0H20C66 0 66 56 20 56H0M26 58L56 100"),
        'S' => (52.0, "M48 8C0 -18 -16 36 26 49S52 118 0 90"),
        'T' => (60.0, "M0 0H60M30 0V100"),
        'U' => (56.0, "M0 0V66C0 112 56 112 56 66V0"),
        'V' => (62.0, "M0 0L31 100L62 0"),
        'W' => (96.0, "M0 0L20 100L48 32L76 100L96 0"),
        'X' => (58.0, "M0 0L58 100M58 0L0 100"),
        'Y' => (60.0, "M0 0L30 56L60 0M30 56V100"),
        'Z' => (54.0, "M0 0H54L0 100H54"),
        '0' => (58.0, "M29 0C-10 0 -10 100 29 100S68 0 29 0Z"),
        '1' => (30.0, "M0 20L28 0V100"),
        '2' => (54.0, "M0 18C10 -12 64 -4 50 36Q42 56 0 100H54"),
        '3' => (54.0, "M2 8C50 -20 72 44 22 48C76 48 58 122 0 92"),
        '4' => (60.0, "M14 0L0 66H60M48 26V100"),
        '5' => (54.0, "M50 0H8L4 44C72 24 70 122 0 94"),
        '6' => (56.0, "M44 0C-12 6 -12 100 28 100C66 100 66 44 30 46Q10 46 2 64"),
        '7' => (54.0, "M0 0H54L18 100"),
        '8' => (56.0, "M28 0C-4 0 -4 46 28 46S60 0 28 0ZM28 46C-10 46 -10 100 28 100S66 46 28 46Z"),
        '9' => (56.0, "M12 100C68 94 68 0 28 0C-10 0 -10 56 26 54Q46 54 54 36"),
        '!' => (4.0, "M4 -2L2 58M1 101V102"),
        '?' => (48.0, "M0 14C16 -16 74 6 36 44Q24 52 24 60M24 101V102"),
        '.' => (0.0, "M0 100V101"),
        ',' => (6.0, "M6 96L0 114"),
        ':' => (0.0, "M0 36V37M0 92V93"),
        '\'' => (4.0, "M4 -4L0 20"),
        '-' => (30.0, "M0 56H30"),
        '+' => (52.0, "M0 54H52M26 28V80"),
        '/' => (36.0, "M36 -4L0 104"),
        '(' => (20.0, "M20 -6Q-18 50 20 106"),
        ')' => (20.0, "M0 -6Q38 50 0 106"),
        '%' => (72.0, "M60 0L12 100M2 10V18M70 82V90"),
        'f' => (44.0, "M48 0C22 -10 12 4 12 26V100M-4 42H40"),
        'i' => (0.0, "M0 42V100M0 0V1"),
        'k' => (46.0, "M0 -2V100M42 38L4 70L46 100"),
        'n' => (48.0, "M0 40V100M0 66C8 30 48 30 48 62V100"),
        'u' => (48.0, "M48 40V100M48 74C40 110 0 110 0 78V40"),
        _ => (10.0, ""),
    }
}
