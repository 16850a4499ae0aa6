//! The cars that pass behind the pavement, and their signal.

use easel::palette::{CORAL, CREAM, GOLD, INK, LIME, NIGHT, SKY, SLATE, STEEL, TEAL, VIOLET};
use easel::{Drawing, Shape, Sheet};

use super::{LAMPLIGHT, MIST};
use crate::kit::{Brush, Haze, Size, held, picture};

pub const SIGNAL_SIZE: Size = (336, 448);
const AIR: Haze = Haze(NIGHT, 0.45);

/// Each heads right, and is drawn upwards from the middle of its wheelbase.
pub fn cars() -> Sheet {
    let beetle = "M-206-36Q-210-100-150-110Q-110-188-10-188T120-112Q208-106 208-36Z";
    let coupe = "M-226-36V-104L-150-112L-90-166H40L110-108L226-88V-36Z";
    let pickup = "M-222-36V-130H-30V-226H80L130-134L222-120V-36Z";
    let van = "M-212-36V-206q0-30 30-30H120Q160-236 212-120V-36Z";
    let mut sheet = Sheet::default();
    for (name, size, body, glass, paint) in [
        ("car1", (438, 197), beetle, "M-112-116Q-80-168-16-168V-116ZM2-168Q64-164 90-116H2Z", GOLD),
        ("car2", (470, 175), coupe, "M-116-112L-80-148H30L72-112Z", CORAL),
        ("car3", (463, 237), pickup, "M-8-138V-204H68L102-138Z", TEAL),
        ("car4", (443, 247), van, "M-180-206h100v64h-100ZM-56-206h100v64h-100ZM68-206h56l46 64H68Z", VIOLET),
    ] {
        let car = picture(size, |d| {
            d.pen = AIR.pen(4.0);
            d.put(size.0 as f32 / 2.0, size.1 as f32, 1.0, |d| {
                d.cel_with(body, AIR.on(paint), |d| {
                    d.stripe(-84.0, 8.0, AIR.on(CREAM));
                    d.pill([184.0, -92.0, 60.0, 24.0], LAMPLIGHT);
                    d.pill([-250.0, -92.0, 54.0, 22.0], CORAL);
                });
                d.inked(glass, MIST.mix(SKY, 0.3));
                for x in [-120.0, 120.0] {
                    d.disc([x, -42.0, 41.0], INK);
                    d.disc([x, -42.0, 19.0], AIR.on(STEEL));
                }
            });
        });
        sheet.add(name, [car]);
    }
    sheet
}

pub fn signal() -> Sheet {
    let [red, amber, green] = [0, 1, 2].map(|lit| picture(SIGNAL_SIZE, |d| signal_post(d, lit)));
    let mut sheet = Sheet::default();
    let to_green = [red.clone(), green.clone()];
    let to_red = [green, amber, red];
    for (prefix, frames) in [
        ("redtogreen", held(&to_green, [4, 16]).collect::<Vec<_>>()),
        ("greentored", held(&to_red, [4, 40, 13]).collect()),
    ] {
        for (number, frame) in (1..).zip(frames) {
            sheet.add_frame(&format!("{prefix}{number:04}"), frame);
        }
    }
    sheet
}

pub fn signal_glow(d: &mut Drawing) {
    for (rx, ry) in [(92.0, 60.0), (76.0, 42.0)] {
        d.wash(Shape::ellipse(94.0, 68.0, rx, ry), CREAM, 0.08);
    }
}

fn signal_post(d: &mut Drawing, lit: usize) {
    d.pen = AIR.pen(4.0);
    d.tube("M290 440V110q0-44-44-44H160", 14.0, AIR.on(STEEL.shade()));
    d.slab([272.0, 350.0, 36.0, 92.0], 8.0, SLATE);
    d.slab([20.0, 40.0, 148.0, 56.0], 18.0, AIR.on(GOLD));
    for (index, (x, color)) in [(48.0, CORAL), (93.0, GOLD), (138.0, LIME)].into_iter().enumerate() {
        let lamp = if index == lit { color } else { color.mix(INK, 0.8) };
        d.inked(Shape::circle(x, 67.0, 17.0), lamp);
        if index == lit {
            d.wash(Shape::circle(x, 67.0, 34.0), color, 0.25);
        }
    }
}
