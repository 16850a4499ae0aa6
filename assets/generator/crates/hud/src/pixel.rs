//! The notes of the pixel style, for V-Slice, Psych and Codename.

use std::io;

use easel::palette::{INK, NIGHT, SLATE, STEEL, WHITE};
use easel::{Color, Drawing, Edges, Pack, Picture, Shape, Sheet, at, scaled, turned};

use crate::bursts::{burst, spark};
use crate::centred;
use crate::lane::LANES;

/// `#` is the outline, `o` the rim and `x` the face.
const ARROW: [&str; 17] = [
    ".......###.......",
    "......#ooo#......",
    ".....#ooxoo#.....",
    "....#ooxxxoo#....",
    "...#ooxxxxxoo#...",
    "..#ooxxxxxxxoo#..",
    ".#ooxxxxxxxxxoo#.",
    "#ooxxxxxxxxxxxoo#",
    "#oxxxxxxxxxxxxxo#",
    "#oooooxxxxxooooo#",
    ".####oxxxxxo####.",
    "....#oxxxxxo#....",
    "....#oxxxxxo#....",
    "....#oxxxxxo#....",
    "....#oxxxxxo#....",
    "....#ooooooo#....",
    ".....#######.....",
];
const HOLD: [&str; 6] = ["#oxxxo#"; 6];
const HOLD_END: [&str; 6] = ["#oxxxo#", "#oxxxo#", "#oxxxo#", "#ooxoo#", ".#ooo#.", "..###.."];
const CELL: u32 = ARROW.len() as u32;
const HOLD_CELL: (u32, u32) = (7, 6);

/// Outline, rim and face.
type Inks = [Color; 3];

const WAITING: Inks = [INK, STEEL, SLATE];
/// Psych replaces red, green and blue with a lane's own face, rim and outline.
const CHANNELS: Inks = [Color(0x0000FF), Color(0x00FF00), Color(0xFF0000)];

fn bitmap(rows: &[&str], inks: Inks, angle: f32) -> Picture {
    let (width, height) = (rows[0].len() as u32, rows.len() as u32);
    let drawing = centred((width, height), |d| {
        d.placed(turned(angle) * at(width as f32 / -2.0, height as f32 / -2.0), |d| {
            for (y, row) in rows.iter().enumerate() {
                for (x, mark) in row.chars().enumerate() {
                    if let Some(ink) = "#ox".find(mark) {
                        d.fill(Shape::rect(x as f32, y as f32, 1.0, 1.0), inks[ink]);
                    }
                }
            }
        });
    });
    drawing.render_with(Edges::Hard, width, height)
}

/// Psych's five rows: waiting, a note, pressed, and two of a hit.
fn states([outline, rim, face]: Inks, dark: Color) -> [Inks; 5] {
    [
        WAITING,
        [outline, rim, face],
        [outline, face, face.mix(dark, 0.6)],
        [rim, face, rim],
        [rim, face, face.mix(rim, 0.7)],
    ]
}

/// A shape in a colour, in each of the five [`states`].
pub fn in_each_state(rows: &[&str], color: Color, angle: f32) -> [Picture; 5] {
    states([INK, WHITE, color], NIGHT).map(|inks| bitmap(rows, inks, angle))
}

pub fn write(pack: &Pack) -> io::Result<()> {
    psych(pack)?;
    codename(pack)?;
    vslice(pack)?;
    bursts(pack)
}

/// Writes a grid of notes and one of holds, with a column for each lane. `inks` turns a lane's colour
/// into its inks and the colour that darkens it.
fn grids(
    pack: &Pack,
    [notes_path, holds_path]: [&str; 2],
    inks: fn(Color) -> (Inks, Color),
) -> io::Result<()> {
    let mut notes = Picture::blank(4 * CELL, 5 * CELL);
    let mut holds = Picture::blank(4 * HOLD_CELL.0, 2 * HOLD_CELL.1);
    for (column, lane) in (0..).zip(LANES) {
        let (inks, dark) = inks(lane.color);
        for (row, inks) in (0..).zip(states(inks, dark)) {
            notes.paste(&bitmap(&ARROW, inks, lane.angle), column * CELL, row * CELL);
        }
        for (row, part) in (0..).zip([HOLD, HOLD_END]) {
            holds.paste(&bitmap(&part, inks, 0.0), column * HOLD_CELL.0, row * HOLD_CELL.1);
        }
    }
    pack.image(notes_path, &notes)?;
    pack.image(holds_path, &holds)
}

fn psych(pack: &Pack) -> io::Result<()> {
    let paths =
        ["shared/images/pixelUI/noteSkins/NOTE_assets", "shared/images/pixelUI/noteSkins/NOTE_assetsENDS"];
    grids(pack, paths, |_| (CHANNELS, CHANNELS[0]))
}

/// Codename's scripts load these as plain images, so their colours are drawn in.
fn codename(pack: &Pack) -> io::Result<()> {
    let paths = ["shared/images/stages/school/ui/arrows-pixels", "shared/images/stages/school/ui/arrowEnds"];
    grids(pack, paths, |color| ([INK, WHITE, color], NIGHT))
}

fn vslice(pack: &Pack) -> io::Result<()> {
    const COLUMN: u32 = HOLD_CELL.0 + 2;
    let mut arrows = Sheet::default();
    let mut holds = Picture::blank(8 * COLUMN, HOLD_CELL.1);
    for (column, lane) in (0..).step_by(2).zip(LANES) {
        let inks = [INK, WHITE, lane.color];
        let [waiting, note, pressed, flash, lit] = in_each_state(&ARROW, lane.color, lane.angle);
        arrows.add(&format!("static{}", lane.direction), [waiting]);
        arrows.add(&format!("note{}", lane.direction), [note]);
        arrows.add(&format!("pressed{}", lane.direction), [&pressed; 2]);
        arrows.add(&format!("confirm{}", lane.direction), [flash, lit]);
        for (column, part) in (column..).zip([HOLD, HOLD_END]) {
            holds.paste(&bitmap(&part, inks, 0.0), column * COLUMN + 1, 0);
        }
    }
    pack.sparrow("week6/images/weeb/pixelUI/arrows-pixels", &arrows)?;
    pack.image("week6/images/weeb/pixelUI/arrowEndsNew", &holds)
}

fn bursts(pack: &Pack) -> io::Result<()> {
    const SPLASH: (u32, u32) = (48, 48);
    const COVER: (u32, u32) = (200, 59);
    let stages = || (0..8u8).map(|frame| f32::from(frame) / 7.0);

    let mut splashes = Sheet::default();
    for lane in LANES {
        for (variant, rays) in [(1, 4), (2, 6), (3, 8)] {
            splashes.add(
                &lane.pixel_splash(variant),
                stages().map(|progress| {
                    let drawing = centred(SPLASH, |d| {
                        d.placed(scaled(0.18, 0.18), |d| burst(d, lane.color, rays, progress))
                    });
                    drawing.render_with(Edges::Hard, SPLASH.0, SPLASH.1)
                }),
            );
        }
    }
    pack.sparrow("week6/images/pixelNoteSplash", &splashes)?;

    // The style's customary offsets put this point of the frame on the receptor.
    let cover = |content: &dyn Fn(&mut Drawing)| {
        let mut drawing = Drawing::new();
        drawing.placed(at(74.0, 26.0) * scaled(0.15, 0.15), content);
        drawing.render_with(Edges::Hard, COVER.0, COVER.1)
    };
    let mut covers = Sheet::default();
    covers.add("loop", (0..8u8).map(|frame| cover(&|d| spark(d, STEEL, f32::from(frame / 2 % 2) / 2.0))));
    covers.add("explode", stages().map(|progress| cover(&|d| burst(d, WHITE, 4, progress))));
    pack.sparrow("week6/images/pixelNoteHoldCover", &covers)
}
