//! The vehicles. The limos head left, and `bump` is the second of their two frames.

use easel::palette::{CORAL, CREAM, GOLD, INK, PINK, SKY, SLATE, STEEL, TEAL, WHITE};
use easel::{Color, Drawing, Shape, Vec2, turned};

use crate::kit::{Brush, Critter, Haze, Mood, Species, steps};

const GLASS: Color = Color(0x2C2358);
const GLINT: Color = Color(0x4A3A82);
const DUSK: Haze = Haze(Color(0x5A3380), 0.4);

/// The stage. The opponent stands on the bonnet at (455, 312), the player on the roof at (1370, 92).
pub fn near_limo(d: &mut Drawing, bump: bool) {
    let paint = Color(0x2A8C9A);
    let (top, chrome) = (paint.mix(Color(0xFFD0B0), 0.35), DUSK.on(WHITE));
    d.pen = Haze::CLEAR.pen(6.0);
    d.put(0.0, if bump { 2.0 } else { 0.0 }, 1.0, |d| {
        let body = "M30 560V370Q30 214 210 214H930L1100 50Q1124 30 1170 30H1930Q2030 30 2030 150V560Z";
        d.cel_with(body, paint, |d| {
            d.fill("M0 200H950L1000 350H120Q50 350 0 420Z", top);
            d.fill("M1090 0H2048V128H1190Z", top);
            d.pill([200.0, 232.0, 520.0, 10.0], top.light());
            d.pill([1260.0, 44.0, 600.0, 8.0], top.light());
            d.stripe(400.0, 16.0, chrome);
            d.stripe(424.0, 8.0, DUSK.on(CORAL));
            d.below(500.0, paint.shade());
        });
        d.inked("M930 216L1100 52L1184 130L1000 350Z", GLINT);
        d.stroke("M990 216L1096 108M1010 252L1074 184", 12.0, DUSK.on(PINK));
        let cab = "M1050 350L1210 160H1420V350Z";
        d.fill(cab, GLASS);
        d.clipped(cab, |d| d.put(1300.0, 300.0, 0.85, chauffeur));
        d.line(cab);
        for x in [1460.0, 1740.0] {
            side_window(d, [x, 160.0, 245.0, 190.0]);
            d.slab([x + 10.0, 366.0, 60.0, 12.0], 6.0, chrome);
        }
        d.line("M1440 150V556M1030 372V556");
        d.cel(Shape::ellipse(56.0, 410.0, 30.0, 44.0), GOLD.light());
        d.slab([10.0, 500.0, 230.0, 54.0], 24.0, chrome);
        d.tube("M130 290V240", 6.0, GOLD);
        d.cel(Shape::star(Vec2::new(130.0, 220.0), 5, 30.0, 15.0), GOLD);
    });
    d.fill("M430 566a150 150 0 0 1 300 0Z", INK);
    for x in [580.0, 1830.0] {
        d.put(x, 540.0, 1.0, |d| wheel(d, bump));
    }
}

/// The dancers stand along its roof, from x = 500 onwards.
pub fn far_limo(d: &mut Drawing, bump: bool) {
    let paint = DUSK.on(Color(0xD8628E));
    d.pen = DUSK.pen(4.0);
    let body = "M20 320V220Q20 160 100 156L340 146L430 24Q444 6 480 6H2130Q2206 6 2206 100V320Z";
    d.cel_with(body, paint, |d| {
        d.stripe(0.0, 26.0, paint.mix(GOLD, 0.3));
        d.stripe(196.0, 12.0, DUSK.on(CREAM));
        d.below(280.0, paint.shade());
    });
    d.inked("M384 156L460 50H580V156Z", GLASS);
    for x in steps(610.0, 2100.0, 196.0) {
        side_window(d, [x, 50.0, 170.0, 106.0]);
    }
    d.inked(Shape::ellipse(36.0, 216.0, 16.0, 26.0), GOLD.light());
    d.slab([6.0, 276.0, 130.0, 36.0], 16.0, DUSK.on(STEEL));
    for x in [330.0, 1960.0] {
        d.put(x, 308.0, 0.7, |d| wheel(d, bump));
    }
}

/// It crosses the screen to the right in a frame or two, so it is mostly streaks.
pub fn van(d: &mut Drawing) {
    for (y, x) in steps(260.0, 600.0, 60.0).zip([160.0, 40.0, 120.0].into_iter().cycle()) {
        d.faded(0.6, |d| d.pill([x, y, 600.0, 22.0], CREAM));
    }
    let body = "M380 590V290Q380 222 450 222H980Q1040 222 1070 280L1130 400Q1260 410 1260 500V590Z";
    d.cel_with(body, GOLD, |d| d.stripe(440.0, 44.0, TEAL));
    d.inked("M880 264H1010L1076 400H880Z", SKY);
    for x in [440.0, 660.0] {
        d.inked(Shape::rounded(x, 264.0, 180.0, 136.0, 24.0), SKY);
    }
    for x in [560.0, 1070.0] {
        d.put(x, 578.0, 0.8, |d| wheel(d, false));
    }
}

fn side_window(d: &mut Drawing, [x, y, width, height]: [f32; 4]) {
    let pane = Shape::rounded(x, y, width, height, 20.0);
    d.fill(&pane, GLASS);
    d.clipped(&pane, |d| {
        d.fill(format!("M{} {y}h50l-{height} {height}h-50Z", x + 0.7 * width), GLINT);
    });
    d.line(pane);
}

fn chauffeur(d: &mut Drawing) {
    let bear = Critter { species: Species::Bear, coat: SLATE, haze: Haze(GLASS, 0.3) };
    bear.head(d, Mood::Content);
    d.fill("M-80-28H80V-12Q76 14 44 14T8-12H-8Q-12 14-44 14T-80-12Z", INK);
    d.cel("M-104-50Q-90-66-64-66L-70-112Q0-134 66-112L60-50Z", SLATE);
}

fn wheel(d: &mut Drawing, bump: bool) {
    d.inked(Shape::circle(0.0, 0.0, 100.0), Color(0x2E2848));
    d.disc([0.0, 0.0, 70.0], DUSK.on(CREAM));
    d.inked(Shape::circle(0.0, 0.0, 48.0), SLATE);
    d.placed(turned(if bump { 45.0 } else { 0.0 }), |d| {
        d.fill(Shape::star(Vec2::ZERO, 4, 44.0, 14.0), STEEL);
    });
}
