//! A living radio whose screen shows the music's spectrum.
//!
//! The stage stacks it from parts. The screen, the bars and the eyes show through holes in the case.

use std::io;

use easel::palette::{CORAL, CREAM, GOLD, INK, LIME, ORANGE, SKY, SLATE, STEEL, TEAL, WHITE};
use easel::{Color, Drawing, Pack, Shape, Sheet, at, scaled};

use crate::kit::{Brush, Library, Timeline, picture, steps};

/// Each bar's frame size, and where its lamps start in that frame. The stage spaces the frames
/// unevenly, and these insets even the lamps out.
const BARS: [((u32, u32), (f32, f32)); 7] = [
    ((68, 196), (8.0, 0.0)),
    ((58, 209), (7.0, 8.0)),
    ((58, 215), (9.0, 11.0)),
    ((57, 216), (1.0, 12.0)),
    ((62, 215), (5.0, 11.0)),
    ((67, 207), (11.0, 7.0)),
    ((71, 193), (18.0, 0.0)),
];
/// A bar's lamps, from the top down.
const LAMPS: [Color; 5] = [CORAL, ORANGE, GOLD, LIME, TEAL];
const LAMP_PITCH: f32 = 36.0;

pub fn draw(pack: &Pack) -> io::Result<()> {
    let library = Library::new(pack, "weekend1/images/abot");
    library.still("stereoBG", (485, 285), |d| {
        d.below(0.0, Color(0x14283C));
        for y in steps(14.0, 285.0, LAMP_PITCH) {
            d.stripe(y, 2.0, Color(0x1E4256));
        }
    })?;
    library.sparrow("aBotViz", &bars())?;
    library.animate("abotSystem", &body())?;
    library.animate("systemEyes", &eyes())
}

/// Frame 0 of each bar is full, and frame 5 is empty.
fn bars() -> Sheet {
    let mut sheet = Sheet::default();
    for (number, (size, (x, y))) in (1..).zip(BARS) {
        let frames = (0..=LAMPS.len()).map(|unlit| {
            picture(size, |d| {
                for (top, color) in steps(y, 216.0, LAMP_PITCH).zip(LAMPS).skip(unlit) {
                    d.fill(Shape::rounded(x, top, 46.0, 30.0, 6.0), color);
                }
                d.pill([x, y + 5.0 * LAMP_PITCH, 46.0, 8.0], SKY);
            })
        });
        sheet.add(&format!("viz{number}"), frames);
    }
    sheet
}

fn body() -> Timeline {
    let mut timeline = Timeline::new("Abot System");
    let case = timeline.piece(picture((812, 364), case));
    let woofer = timeline.piece(picture((140, 140), |d| {
        d.pen.width = 5.0;
        d.inked(Shape::circle(70.0, 70.0, 64.0), CREAM);
        d.cel(Shape::circle(70.0, 70.0, 46.0), SLATE);
        d.inked(Shape::circle(70.0, 70.0, 18.0), CORAL);
    }));
    for (duration, swell) in [(2, 1.16), (2, 1.07), (12, 1.0)] {
        let [left, right] = [104.0, 712.0].map(|x| (woofer, at(x, 122.0) * scaled(swell, swell)));
        timeline.key(duration, &[(case, at(406.0, 182.0)), left, right]);
    }
    timeline
}

fn case(d: &mut Drawing) {
    // The holes wind the other way from the outline.
    let screen = "M224 60q-24 0-24 24V270q0 24 24 24H596q24 0 24-24V84q0-24-24-24Z";
    let visor = "M58 228q-18 0-18 18V264q0 18 18 18H154q18 0 18-18V246q0-18-18-18Z";
    for x in [80.0, 622.0] {
        d.slab([x, 320.0, 110.0, 34.0], 12.0, SLATE);
    }
    let shell = Color(0x4E8FB0);
    d.cel_with(Shape::rounded(9.0, 9.0, 792.0, 322.0, 54.0) + screen + visor, shell, |d| {
        d.stripe(9.0, 26.0, shell.light());
    });
    d.stroke("M86 302q20 14 40 0", 6.0, INK);
    d.pen.width = 5.0;
    for x in [678.0, 746.0] {
        d.inked(Shape::circle(x, 244.0, 22.0), GOLD);
        d.line(format!("M{x} 244l9-14"));
    }
    d.stroke("M660 294H764", 8.0, STEEL);
}

/// Eighteen frames that end looking left, and eighteen that end looking right.
fn eyes() -> Timeline {
    let mut timeline = Timeline::new("a bot eyes lookin");
    let pupils = timeline.piece(picture((76, 34), |d| {
        for x in [0.0, 50.0] {
            d.pill([x, 0.0, 26.0, 34.0], INK);
            d.disc([x + 9.0, 10.0, 4.0], WHITE);
        }
    }));
    for (from, to) in [(66.0, 38.0), (38.0, 66.0)] {
        for (duration, x, open) in [(2, from, 0.6), (2, 52.0, 0.2), (2, to, 0.7), (12, to, 1.0)] {
            timeline.key(duration, &[(pupils, at(x, 17.0) * scaled(1.0, open))]);
        }
    }
    timeline
}
