//! Notes, receptors and holds.

use std::io;

use easel::palette::{INK, NIGHT, SLATE, STEEL, WHITE};
use easel::{Color, Drawing, Edges, Pack, Picture, Shape, Sheet, at, scaled, turned};

use crate::centred;
use crate::lane::{LANES, Lane};

/// Points up. Its strokes round it off and bring it to the size of [`NOTE`].
pub const ARROW: &str = "M0 -60L61 4H24V59H-24V4H-61Z";

const NOTE: (u32, u32) = (157, 154);
const PRESSED: (u32, u32) = (149, 146);
pub const LIT: (u32, u32) = (235, 230);
const HOLD_COLUMN: (u32, u32) = (52, 87);
const HOLD_WIDTH: f32 = 46.0;
/// Where the tip of a hold's end is.
const HOLD_TIP: f32 = 62.0;

#[derive(Clone, Copy, Debug)]
pub enum Look {
    Note,
    Waiting,
    /// At this scale.
    Pressed(f32),
    /// At this scale.
    Lit(f32),
}

pub const PRESS: [Look; 4] =
    [Look::Pressed(0.86), Look::Pressed(0.86), Look::Pressed(0.92), Look::Pressed(0.92)];
pub const CONFIRM: [Look; 4] = [Look::Lit(1.12), Look::Lit(1.12), Look::Lit(1.03), Look::Lit(1.03)];

fn arrow(lane: Lane, look: Look, size: (u32, u32)) -> Picture {
    shaped(ARROW, (lane.color, lane.angle), look, size)
}

/// A note or a receptor of any shape.
pub fn shaped(shape: &str, (color, angle): (Color, f32), look: Look, size: (u32, u32)) -> Picture {
    let (scale, rim, face) = match look {
        Look::Note => (1.0, WHITE, color),
        Look::Waiting => (1.0, STEEL.light(), SLATE.mix(STEEL, 0.35)),
        Look::Pressed(scale) => (scale, color, color.mix(NIGHT, 0.6)),
        Look::Lit(scale) => (scale, color, color.mix(WHITE, 0.8)),
    };
    let drawing = centred(size, |d| {
        d.placed(turned(angle) * scaled(scale, scale), |d| {
            if matches!(look, Look::Lit(_)) {
                d.faded(0.45, |d| d.stroke(shape, 64.0, color));
            }
            d.stroke(shape, 32.0, if matches!(look, Look::Lit(_)) { WHITE } else { INK });
            d.stroke(shape, 16.0, rim);
            d.fill(shape, face);
            d.stroke(shape, 4.0, face);
            if matches!(look, Look::Note) && shape == ARROW {
                d.stroke("M-24 -10L0 -35L24 -10", 11.0, color.light());
                d.fill(Shape::rect(-26.0, 44.0, 52.0, 16.0), color.shade());
            }
        });
    });
    drawing.render_with(Edges::SoftInk, size.0, size.1)
}

/// A hold that comes down from above the origin and ends at `tip`.
fn hold(d: &mut Drawing, color: Color, tip: f32) {
    let line = format!("M0 -100V{}", tip - HOLD_WIDTH / 2.0);
    d.stroke(&*line, HOLD_WIDTH, INK);
    d.stroke(&*line, HOLD_WIDTH - 12.0, color);
    d.stroke(line, 10.0, color.light());
}

fn hold_piece(color: Color, tip: f32, (width, height): (u32, u32)) -> Picture {
    let mut drawing = Drawing::new();
    drawing.placed(at(width as f32 / 2.0, 0.0), |d| hold(d, color, tip));
    drawing.render(width, height)
}

pub fn write(pack: &Pack) -> io::Result<()> {
    const ENDLESS: f32 = 400.0;
    let (mut notes, mut receptors, mut psych) = (Sheet::default(), Sheet::default(), Sheet::default());
    let mut holds = Picture::blank(8 * HOLD_COLUMN.0, HOLD_COLUMN.1);
    for (column, lane) in (0..).step_by(2).zip(LANES) {
        let (direction, hue) = (lane.direction, lane.hue.to_lowercase());
        let note = arrow(lane, Look::Note, lane.turn(NOTE));
        let press = PRESS.map(|look| arrow(lane, look, lane.turn(PRESSED)));
        let confirm = CONFIRM.map(|look| arrow(lane, look, LIT));

        notes.add(&format!("note{direction}"), [&note]);
        receptors.add(&format!("static{direction}"), [arrow(lane, Look::Waiting, LIT)]);
        receptors.add(&format!("press{direction}"), &press);
        receptors.add(&format!("confirm{direction}"), &confirm);
        receptors.add(&format!("confirmHold{direction}"), &confirm);
        holds.paste(&hold_piece(lane.color, ENDLESS, HOLD_COLUMN), column * HOLD_COLUMN.0, 0);
        holds.paste(&hold_piece(lane.color, HOLD_TIP, HOLD_COLUMN), (column + 1) * HOLD_COLUMN.0, 0);

        let end = hold_piece(lane.color, HOLD_TIP, (50, 64));
        psych.add(
            &format!("arrow{}", direction.to_uppercase()),
            [arrow(lane, Look::Waiting, lane.turn(NOTE))],
        );
        psych.add(&hue, [&note]);
        psych.add(&format!("{hue} hold piece"), [hold_piece(lane.color, ENDLESS, (50, 44))]);
        psych.add(&format!("{hue} hold end"), [&end]);
        if hue == "purple" {
            // Older engines ask for this misspelling.
            psych.add("pruple end hold", [&end]);
        }
        psych.add(&format!("{} press", direction.to_lowercase()), &press);
        psych.add(&format!("{} confirm", direction.to_lowercase()), &confirm);
    }
    pack.sparrow("shared/images/notes", &notes)?;
    pack.sparrow("shared/images/noteStrumline", &receptors)?;
    pack.sparrow("shared/images/NOTE_assets", &psych)?;
    pack.image("images/NOTE_hold_assets", &holds)
}
