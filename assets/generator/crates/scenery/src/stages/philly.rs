//! The end of a riverside railway platform, late in the evening.

use std::io;

use easel::palette::{CORAL, CREAM, GOLD, INK, NIGHT, SLATE, STEEL, TEAL, WHITE, WOOD};
use easel::{Color, Drawing, Lettering, Pack, Shape, vec2};

use crate::kit::{Brush, Haze, Library, Random, Size, Skyline, steps};

const SIZE: Size = (1729, 955);
const EVENING: Haze = Haze(NIGHT, 0.45);
const RIVER: Color = Color(0x1F2558);
const LAMPLIGHT: Color = Color(0xFFD98A);
const PLATFORM: f32 = 596.0;
const TOWERS: Skyline = Skyline { seed: 5, span: (40.0, 1729.0), roofs: (230.0, 440.0), ground: 640.0 };
/// The train moves 400 at a step and jumps back by two steps, so a car of this length repeats.
const CAR_LENGTH: f32 = 800.0;

pub fn draw(pack: &Pack) -> io::Result<()> {
    let library = Library::new(pack, "week3/images/philly");
    library.still("sky", SIZE, sky)?;
    library.still("city", SIZE, city)?;
    library.still("window", SIZE, |d| TOWERS.windows(d, 0.55, WHITE))?;
    library.still("behindTrain", SIZE, gantries)?;
    library.still("train", (4096, 512), train)?;
    library.still("street", SIZE, platform)?;
    library.still("gradient", (5, 400), |d| {
        for y in steps(0.0, 400.0, 25.0) {
            d.wash(Shape::rect(0.0, y, 5.0, 25.0), WHITE, (y + 25.0) / 400.0);
        }
    })?;
    library.still("particle", (21, 21), |d| {
        d.fill(Shape::star(vec2(10.5, 10.5), 4, 10.5, 4.5), WHITE);
    })
}

fn sky(d: &mut Drawing) {
    let colors = [0x1D1850, 0x3B3585, 0x4C7DA8, 0x8FCBB8].map(Color);
    d.sky(60.0, 470.0, &colors);
    d.stars([0.0, 0.0, 1729.0, 270.0], 70, Color(0x9FA6E8));
    d.glow([330.0, 130.0, 105.0], CREAM, 0.07);
    d.fill("M340 82A50 50 0 1 0 376 150A40 40 0 0 1 340 82Z", CREAM);
    for (x, y, width) in [(520.0, 230.0, 300.0), (1080.0, 170.0, 380.0), (60.0, 300.0, 260.0)] {
        d.cloud(x, y, width, Color(0x55569E));
    }
    let far = Skyline { seed: 21, span: (0.0, 1729.0), roofs: (330.0, 440.0), ground: 540.0 };
    far.walls(d, Color(0x456698), Color(0x456698));
    d.below(530.0, RIVER);
}

fn city(d: &mut Drawing) {
    TOWERS.walls(d, Color(0x2B2A66), Color(0x3D4684));
    TOWERS.windows(d, 0.55, Color(0x211F52));
    TOWERS.windows(d, 0.07, Color(0x9C8478));
    d.below(620.0, RIVER);
    d.pill([30.0, 612.0, 1720.0, 24.0], NIGHT);
    let mut random = Random(7);
    for y in steps(650.0, 950.0, 14.0).flat_map(|y| [y; 3]) {
        let ripple = [random.between(0.0, 1650.0), y, random.between(40.0, 130.0), 4.0];
        d.pill(ripple, Color(0x33407E));
    }
}

fn gantries(d: &mut Drawing) {
    let iron = Color(0x1C1A48);
    for x in [250.0, 1330.0] {
        d.block([x, 150.0, 8.0, 520.0], iron);
        d.block([x + 40.0, 150.0, 8.0, 520.0], iron);
        for y in steps(154.0, 620.0, 80.0) {
            d.stroke(format!("M{} {y}l40 40-40 40", x + 4.0), 5.0, iron);
        }
        d.block([x - 24.0, 140.0, 96.0, 14.0], iron);
    }
    d.stroke("M274 160Q810 260 1354 160M274 232H1354", 3.0, iron);
    d.pill([1286.0, 290.0, 40.0, 84.0], iron);
    d.disc([1306.0, 312.0, 11.0], EVENING.on(CORAL));
    d.disc([1306.0, 350.0, 11.0], TEAL);
}

fn train(d: &mut Drawing) {
    d.pen = Haze::CLEAR.pen(5.0);
    let [shell, livery] = [STEEL, CORAL].map(|color| Haze(NIGHT, 0.25).on(color));
    d.block([400.0, 70.0, 2400.0, 250.0], INK);
    for x in steps(20.0, 3200.0, CAR_LENGTH) {
        d.put(x, 0.0, 1.0, |d| {
            d.slab([240.0, 8.0, 290.0, 40.0], 12.0, SLATE);
            d.cel_with(Shape::rounded(0.0, 30.0, 770.0, 310.0, 56.0), shell, |d| {
                d.stripe(204.0, 44.0, livery);
                d.stripe(256.0, 10.0, livery);
            });
            for left in [50.0, 180.0, 480.0, 610.0] {
                d.inked(Shape::rounded(left, 84.0, 110.0, 96.0, 20.0), LAMPLIGHT);
            }
            for left in [325.0, 385.0] {
                d.inked(Shape::rect(left, 70.0, 60.0, 262.0), shell.shade());
                d.inked(Shape::rounded(left + 13.0, 92.0, 34.0, 100.0, 14.0), LAMPLIGHT);
            }
        });
    }
}

fn platform(d: &mut Drawing) {
    d.pen = Haze::CLEAR.pen(4.0);
    let stone = Color(0x514A86);
    // A camera on the opponent sees past the picture's left edge, so the platform ends in view.
    let deck = format!("M130 {PLATFORM}H1740V960H8V900L90 620Q98 {PLATFORM} 130 {PLATFORM}Z");
    d.cel_with(deck, stone, |d| {
        d.stripe(PLATFORM, 14.0, stone.mix(STEEL, 0.4));
        d.stripe(PLATFORM + 26.0, 16.0, EVENING.on(GOLD));
        for y in [668.0, 722.0, 792.0, 880.0] {
            d.stripe(y, 3.0, stone.shade());
        }
        for x in steps(240.0, 1729.0, 190.0) {
            d.stroke(format!("M{x} 670L{} 960", x + (x - 810.0) * 0.3), 3.0, stone.shade());
        }
        d.stroke("M100 600L10 910", 40.0, stone.mix(STEEL, 0.4));
    });
    for x in [170.0, 1440.0] {
        d.put(x, 690.0, 1.0, lamp);
    }
    d.put(1230.0, 690.0, 1.0, bench);
    d.slab([1338.0, 380.0, 204.0, 60.0], 14.0, EVENING.on(TEAL));
    d.put(1440.0, 408.0, 1.0, |d| {
        d.pen.width = 1.0;
        Lettering { bounce: 0.0, weight: 0.22, ..Lettering::new("UPTOWN", 24.0, &[CREAM]) }.draw(d);
    });
}

fn lamp(d: &mut Drawing) {
    let iron = EVENING.on(TEAL.shade());
    d.wash(Shape::ellipse(60.0, 40.0, 150.0, 40.0), LAMPLIGHT, 0.16);
    d.wash("M40-470H80L210 40H-90Z", LAMPLIGHT, 0.08);
    d.tube("M0 0V-500a30 30 0 0 1 60 0", 12.0, iron);
    d.slab([-17.0, -80.0, 34.0, 84.0], 8.0, iron);
    d.disc([60.0, -468.0, 19.0], LAMPLIGHT);
    d.cel("M22-472a38 32 0 0 1 76 0Z", iron);
}

fn bench(d: &mut Drawing) {
    d.tube("M-80 0V-130M80 0V-130", 8.0, EVENING.on(SLATE));
    for y in [-140.0, -108.0] {
        d.slab([-110.0, y, 220.0, 20.0], 6.0, EVENING.on(WOOD));
    }
    d.slab([-120.0, -64.0, 240.0, 20.0], 6.0, EVENING.on(WOOD));
}
