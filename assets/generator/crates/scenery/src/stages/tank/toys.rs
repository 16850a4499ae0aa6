//! The army: bath ducks and clockwork penguins, with saucepans for helmets.

use easel::palette::{BLUE, CORAL, CREAM, GOLD, NIGHT, ORANGE, SLATE, STEEL, TEAL, WHITE, WOOD};
use easel::{Color, Drawing, Shape, Sheet, at, turned};

use super::landscape::AIR;
use crate::kit::{Brush, Critter, Haze, Mood, Size, Species, held, picture, puff, steps};

const MIDDLE_DISTANCE: Haze = Haze(AIR, 0.3);

pub fn watchtower(d: &mut Drawing, dip: f32) {
    let air = MIDDLE_DISTANCE;
    d.pen = air.pen(3.0);
    d.put(184.0, 0.0, 1.0, |d| {
        d.tube("M0 60V300", 6.0, air.on(CREAM));
        for y in steps(380.0, 670.0, 56.0) {
            d.tube(format!("M-70 {y}H70"), 10.0, air.on(WOOD));
        }
        d.mirrored(|d| d.tube("M70 320V670", 18.0, air.on(WOOD)));
        d.put(10.0, 206.0 + 12.0 * dip, 0.55, lookout);
        d.cel_with("M-112 246H112L90 350H-90Z", air.on(CORAL), |d| {
            d.stripe(282.0, 22.0, air.on(CREAM));
        });
        d.slab([-122.0, 238.0, 244.0, 18.0], 8.0, air.on(CORAL));
        let parasol = "M-170 120Q-130 24 0 24T170 120q-42-22-85 0q-42-22-85 0q-42-22-85 0q-42-22-85 0Z";
        d.cel_with(parasol, air.on(TEAL), |d| {
            d.fill("M0 20Q-70 50-85 124H0ZM0 20Q70 50 85 124H180V20Z", air.on(CREAM));
        });
    });
}

/// It has a trumpet for a barrel. The stage turns it by 15 degrees, which the picture undoes.
pub fn tank(d: &mut Drawing, phase: f32) {
    let air = MIDDLE_DISTANCE;
    d.pen = air.pen(3.0);
    d.placed(at(168.0, 250.0) * turned(-15.0), |d| {
        d.put(0.0, phase % 2.0 * 2.0, 1.0, |d| {
            d.put(-20.0, -156.0, 0.42, lookout);
            d.cel("M40-104H100Q130-106 148-132V-56Q130-82 100-84H40Z", air.on(GOLD));
            d.slab([-80.0, -128.0, 124.0, 80.0], 30.0, air.on(TEAL));
            d.slab([-116.0, -66.0, 226.0, 60.0], 20.0, air.on(TEAL));
            d.disc([-20.0, -96.0, 14.0], air.on(CREAM));
        });
        d.slab([-136.0, -24.0, 266.0, 64.0], 32.0, air.on(SLATE));
        for x in steps(-102.0, 110.0, 66.0) {
            d.placed(at(x, 8.0) * turned(30.0 * phase), |d| {
                d.inked(Shape::circle(0.0, 0.0, 22.0), air.on(CORAL));
                d.line("M-12 0H12M0-12V12");
            });
        }
    });
}

/// A penguin that runs to the left, and then sits down and vanishes in a puff of sand.
pub fn runner() -> Sheet {
    let mut sheet = Sheet::default();
    let fall = [0.0, 0.25, 0.5, 0.75, 1.0].map(|age| {
        picture((520, 520), |d| {
            d.pen = MIDDLE_DISTANCE.pen(4.0);
            if age < 0.3 {
                d.placed(at(190.0, 430.0) * turned(20.0 + 80.0 * age), |d| penguin(d, 1.0));
            }
            if age > 0.0 {
                d.put(260.0, 260.0, 1.0, |d| puff(d, 240.0, age, &[CREAM]));
            }
            d.placed(at(300.0 + 110.0 * age, 130.0 - 40.0 * age) * turned(170.0 * age), saucepan);
        })
    });
    // A mirrored runner is shifted as it falls. These corners share the jump between both ways.
    for (prefix, size, corner, last) in
        [("John Shot 1", (1044, 622), (100, 40), 4), ("John Shot 2", (1221, 828), (190, 40), 3)]
    {
        for (number, frame) in held(&fall, [4, 4, 4, 4, last]).enumerate() {
            sheet.add_boxed(&format!("{prefix}{number:04}"), frame, corner, size);
        }
    }
    let run = [1.0_f32, 0.0, -1.0, 0.0].map(|stride| {
        picture((505, 478), |d| {
            d.pen = MIDDLE_DISTANCE.pen(4.0);
            d.placed(at(270.0, 420.0 + 18.0 * stride.abs()) * turned(4.0 * stride - 10.0), |d| {
                penguin(d, stride);
                d.put(0.0, -300.0, 1.0, saucepan);
            });
        })
    });
    sheet.add("tankman running", held(&run, [4, 3, 4, 3]));
    sheet
}

/// Someone in the front row, from behind and against the light. With no species, only the top of
/// a colander shows.
pub fn spectator(d: &mut Drawing, (width, height): Size, species: Option<Species>, dip: f32) {
    let (width, height) = (width as f32, height as f32);
    let (shadow, rim) = (NIGHT.mix(WOOD, 0.12), Color(0xB8705E));
    let (shape, top, scale) = match species {
        Some(species) => {
            let shoulders = "M-60 50H60Q112 80 112 170V400H-112V170Q-112 80-60 50Z";
            let ears = if species == Species::Rabbit { 180.0 } else { 118.0 };
            (species.outline() + shoulders, ears, 1.25)
        }
        None => (Shape::ellipse(0.0, 0.0, 108.0, 70.0), 72.0, (width / 240.0).min(height / 56.0)),
    };
    d.put(width / 2.0, (top * scale + 14.0 * dip).round(), scale, |d| {
        d.fill(&shape, rim);
        d.clipped(&shape, |d| d.put(-3.0, 6.0, 1.0, |d| d.fill(&shape, shadow)));
        if species.is_none() {
            for x in steps(-48.0, 50.0, 24.0) {
                d.disc([x, -44.0, 4.0], rim);
            }
        }
    });
}

fn lookout(d: &mut Drawing) {
    let duck = Critter { species: Species::Duck, coat: TEAL, haze: MIDDLE_DISTANCE };
    d.with_pen(MIDDLE_DISTANCE.pen(6.0), |d| {
        duck.head(d, Mood::Content);
        d.put(0.0, -44.0, 1.1, saucepan);
    });
}

/// Upside down, with its rim on the origin.
fn saucepan(d: &mut Drawing) {
    let steel = MIDDLE_DISTANCE.on(STEEL);
    d.tube("M70-10H126", 12.0, MIDDLE_DISTANCE.on(SLATE));
    d.cel("M-72 0V-46q0-20 20-20H52q20 0 20 20V0Z", steel);
    d.tube("M-78 0H78", 8.0, steel);
}

fn penguin(d: &mut Drawing, stride: f32) {
    let air = Haze(AIR, 0.15);
    d.tube("M90-150H140M140-150c40-70 60 0 0 0c60 0 40 70 0 0", 9.0, air.on(GOLD));
    for side in [-1.0, 1.0] {
        d.placed(at(0.0, -70.0) * turned(38.0 * side * stride), |d| {
            d.cel("M-12 0H14V84H-66Q-60 58-12 56Z", air.on(ORANGE));
        });
    }
    let tin = air.on(BLUE.shade());
    d.cel_with("M-76-290H76Q120-160 100-80Q80-26 0-26T-100-80Q-120-160-76-290Z", tin, |d| {
        d.fill(Shape::ellipse(-66.0, -120.0, 70.0, 96.0), air.on(CREAM));
    });
    d.inked(Shape::circle(-40.0, -254.0, 21.0), WHITE);
    d.disc([-46.0, -254.0, 9.0], d.pen.ink);
    d.cel("M-84-244L-144-222L-90-204Z", air.on(ORANGE));
    d.placed(at(24.0, -190.0) * turned(-30.0 - 30.0 * stride), |d| {
        d.cel("M-22 0H22Q30 70 0 110Q-30 70-22 0Z", tin);
    });
}
