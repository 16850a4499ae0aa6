//! The countdown, the ratings and the combo's digits, smooth and as pixel art.

use std::io;

use easel::palette::{CORAL, CREAM, GOLD, INK, LIME, ORANGE, PINK, SKY, STEEL, WHITE};
use easel::{Color, Drawing, Edges, Lettering, Pack, Pen, Picture, Shape, Vec2, turned};

use crate::centred;

/// One image. The pairs are for the smooth style, then the pixel one.
struct Word {
    key: &'static str,
    text: &'static str,
    colors: &'static [Color],
    sizes: [(u32, u32); 2],
    letter_heights: [f32; 2],
}

const COUNTDOWN: [Word; 3] = [
    Word {
        key: "ready",
        text: "READY?",
        colors: &[CORAL],
        sizes: [(757, 364), (87, 41)],
        letter_heights: [116.0, 13.5],
    },
    Word {
        key: "set",
        text: "SET",
        colors: &[GOLD],
        sizes: [(702, 322), (80, 37)],
        letter_heights: [150.0, 18.0],
    },
    Word {
        key: "go",
        text: "GO!",
        colors: &[LIME],
        sizes: [(558, 430), (92, 37)],
        letter_heights: [150.0, 21.0],
    },
];

const RATINGS: [Word; 4] = [
    Word {
        key: "sick",
        text: "WILD!",
        colors: &[GOLD, ORANGE, PINK, SKY, LIME],
        sizes: [(403, 152), (51, 20)],
        letter_heights: [80.0, 10.5],
    },
    Word {
        key: "good",
        text: "NICE",
        colors: &[SKY],
        sizes: [(317, 126), (39, 16)],
        letter_heights: [68.0, 8.5],
    },
    Word {
        key: "bad",
        text: "MEH",
        colors: &[STEEL],
        sizes: [(261, 131), (28, 19)],
        letter_heights: [60.0, 7.0],
    },
    Word {
        key: "shit",
        text: "OOF",
        colors: &[CORAL],
        sizes: [(285, 163), (35, 20)],
        letter_heights: [62.0, 9.0],
    },
];

const DIGIT: (u32, u32) = (94, 119);
const PIXEL_DIGIT: (u32, u32) = (9, 12);
/// Too small to reduce from a drawing, so these are strokes on the pixel grid.
const PIXEL_DIGITS: [&str; 10] = [
    "M2 2H7V10H2Z",
    "M3 2H5V10M3 10H7",
    "M2 2H7V6H2V10H7",
    "M2 2H7V10H2M4 6H7",
    "M2 2V7H7M7 2V10",
    "M7 2H2V6H7V10H2",
    "M6 2H2V10H7V6H2",
    "M2 2H7V5L5 7V10",
    "M2 2H7V10H2ZM2 6H7",
    "M7 6H2V2H7V10H3",
];

impl Word {
    fn smooth(&self) -> Picture {
        let (size, height) = (self.sizes[0], self.letter_heights[0]);
        let drawing = centred(size, |d| {
            d.pen.width = 4.0 + height / 20.0;
            if self.key == "go" {
                d.placed(easel::scaled(1.27, 0.98), |d| {
                    d.inked(Shape::star(Vec2::ZERO, 12, 208.0, 160.0), CREAM)
                });
            }
            d.placed(turned(-3.0), |d| Lettering::new(self.text, height, self.colors).draw(d));
        });
        drawing.render_with(Edges::SoftInk, size.0, size.1)
    }

    fn pixel(&self) -> Picture {
        const ZOOM: u32 = 6;
        let size = (self.sizes[1].0 * ZOOM, self.sizes[1].1 * ZOOM);
        let lettering = Lettering::new(self.text, self.letter_heights[1] * ZOOM as f32, self.colors);
        let drawing = centred(size, |d| {
            d.pen = Pen { width: 6.5, ..Pen::PIXEL };
            Lettering { bounce: 0.0, weight: 0.28, ..lettering }.draw(d);
        });
        drawing.render(size.0, size.1).pixelate(ZOOM)
    }
}

pub fn write(pack: &Pack) -> io::Result<()> {
    let pixel = |folder: &str, key: &str, picture: &Picture| {
        // Psych's pixel countdown ends on "date".
        let psych_key = if key == "go" { "date" } else { key };
        pack.image(&format!("shared/images/pixelUI/{psych_key}-pixel"), picture)?;
        pack.image(&format!("{folder}/pixel/{key}"), picture)
    };
    for (folder, words) in [("shared/images/ui/countdown", &COUNTDOWN[..]), ("images/ui/popup", &RATINGS)] {
        for word in words {
            pack.image(&format!("{folder}/funkin/{}", word.key), &word.smooth())?;
            pixel(folder, word.key, &word.pixel())?;
        }
    }
    for (digit, strokes) in PIXEL_DIGITS.into_iter().enumerate() {
        let smooth = centred(DIGIT, |d| Lettering::new(&digit.to_string(), 72.0, &[WHITE]).draw(d));
        pack.image(
            &format!("images/ui/popup/funkin/num{digit}"),
            &smooth.render_with(Edges::SoftInk, DIGIT.0, DIGIT.1),
        )?;

        let mut small = Drawing::new();
        small.stroke(strokes, 4.0, INK);
        small.stroke(strokes, 2.0, WHITE);
        pixel(
            "images/ui/popup",
            &format!("num{digit}"),
            &small.render_with(Edges::Hard, PIXEL_DIGIT.0, PIXEL_DIGIT.1),
        )?;
    }
    Ok(())
}
