//! A mansion's library at midnight, lit by the moon and now and then by lightning.

use std::io;

use easel::palette::{BERRY, BLUE, CREAM, GOLD, INK, NIGHT, ORANGE, TEAL, VIOLET, WHITE, WOOD};
use easel::{Color, Drawing, Pack, Shape, Sheet};

use crate::kit::{Brush, Haze, Library, Random, Size, picture, steps};

const SIZE: Size = (2114, 1075);
const STRIKE_BOX: Size = (2114, 1090);
const FLOOR: f32 = 770.0;
const MIDDLE: f32 = 930.0;
const MOONLIGHT: Color = Color(0xA8C8FF);
const GLOOM: Haze = Haze(NIGHT, 0.55);
/// Three arches around x = 0.
const PANES: &str = "M-130 640V300Q-130 190 0 130Q130 190 130 300V640Z\
                     M-340 640V370Q-340 290-255 245Q-170 290-170 370V640Z\
                     M170 640V370Q170 290 255 245Q340 290 340 370V640Z";

pub fn draw(pack: &Pack) -> io::Result<()> {
    let [calm, flash] = [false, true].map(|flash| picture(SIZE, |d| room(d, flash)));
    let mut sheet = Sheet::default();
    sheet.add("halloweem bg", [&calm]);
    for number in 0..=20 {
        let frame = if matches!(number, 0..=2 | 5..=10) { &flash } else { &calm };
        let name = format!("halloweem bg lightning strike{number:04}");
        sheet.add_boxed(&name, frame, (0, 0), STRIKE_BOX);
    }
    sheet.add_frame("halloweem bg lightning strike0029", &calm);
    let library = Library::new(pack, "week2/images").with_colors(128);
    library.sparrow("halloween_bg", &sheet)
}

fn room(d: &mut Drawing, flash: bool) {
    d.pen = Haze::CLEAR.pen(4.0);
    wall(d);
    floor(d);
    for (x, seed) in [(130.0, 4), (1500.0, 9), (1830.0, 12)] {
        d.put(x, FLOOR + 16.0, 1.0, |d| bookcase(d, Random(seed)));
    }
    d.put(MIDDLE, 0.0, 1.0, |d| {
        window(d, flash);
        let beams = "M-130 800H130L230 1075H-230ZM-340 800H-170L-300 1075H-600Z\
                     M170 800H340L600 1075H300Z";
        d.wash(beams, MOONLIGHT, if flash { 0.7 } else { 0.16 });
    });
    for x in [462.0, 1424.0] {
        d.put(x, 470.0, 1.0, sconce);
    }
    for (x, y, scale) in [(190.0, 880.0, 1.0), (1470.0, 860.0, 1.0), (1590.0, 890.0, 0.7)] {
        d.put(x, y, scale, pumpkin);
    }
}

fn wall(d: &mut Drawing) {
    let panel = GLOOM.on(Color(0x5A3A5E));
    d.below(0.0, Color(0x33265E));
    for x in steps(0.0, 2114.0, 96.0) {
        d.block([x, 0.0, 44.0, FLOOR], Color(0x2D2155));
    }
    d.stripe(0.0, 96.0, NIGHT.mix(INK, 0.5));
    d.stripe(96.0, 14.0, panel);
    d.below(600.0, panel);
    d.stripe(594.0, 6.0, INK);
    d.stripe(600.0, 14.0, GLOOM.on(WOOD));
    for x in steps(20.0, 2114.0, 140.0) {
        d.block([x, 640.0, 110.0, 100.0], panel.shade());
    }
}

fn floor(d: &mut Drawing) {
    let (boards, rug) = (Color(0x43305A), GLOOM.on(BERRY));
    d.below(FLOOR, boards);
    d.stripe(FLOOR - 4.0, 6.0, INK);
    d.stripe(FLOOR + 2.0, 20.0, boards.shade());
    let mut random = Random(2);
    for (y, height) in [(792.0, 36.0), (828.0, 46.0), (874.0, 58.0), (932.0, 70.0), (1002.0, 80.0)] {
        d.stripe(y, 3.0, boards.shade());
        for x in steps(random.between(0.0, 300.0), 2114.0, 380.0) {
            d.block([x, y, 4.0, height], boards.shade());
        }
    }
    d.inked(Shape::ellipse(MIDDLE - 40.0, 935.0, 600.0, 108.0), rug);
    d.stroke(Shape::ellipse(MIDDLE - 40.0, 932.0, 540.0, 82.0), 9.0, GLOOM.on(ORANGE));
}

fn window(d: &mut Drawing, flash: bool) {
    let frame = GLOOM.on(Color(0x8A78B8));
    d.stroke(PANES, 44.0, INK);
    d.stroke(PANES, 34.0, frame);
    d.clipped(PANES, |d| {
        outdoors(d, flash);
        d.stroke("M0 100V650M-255 200V650M255 200V650M-350 380H350M-350 510H350", 8.0, INK);
    });
    d.line(PANES);
    d.slab([-380.0, 644.0, 760.0, 26.0], 6.0, frame);
    d.tube("M-450 140H-200M200 140H450", 10.0, GLOOM.on(GOLD));
    d.mirrored(|d| {
        let velvet = GLOOM.on(TEAL);
        d.cel_with("M230 130H430V740H350Q350 600 384 520Q250 380 230 130Z", velvet, |d| {
            d.stroke("M296 130Q310 370 400 510M366 130Q370 360 412 510", 9.0, velvet.shade());
        });
        d.slab([374.0, 506.0, 60.0, 20.0], 8.0, GLOOM.on(GOLD));
    });
}

fn outdoors(d: &mut Drawing, flash: bool) {
    if flash {
        d.sky(200.0, 600.0, &[Color(0xB9C4FF), WHITE]);
        let bolt = "M-20 120L-90 300H-30L-110 480L70 260H0L70 120ZM250 240L210 400H250L220 540\
                    L310 360H268L310 240Z";
        d.inked(bolt, GOLD.light());
    } else {
        d.sky(200.0, 600.0, &[Color(0x2B3A86), Color(0x5C86C4)]);
        d.stars([-340.0, 150.0, 680.0, 300.0], 26, MOONLIGHT);
        d.glow([-250.0, 400.0, 120.0], MOONLIGHT, 0.15);
        d.disc([-250.0, 400.0, 52.0], CREAM.mix(MOONLIGHT, 0.4));
        d.cloud(-40.0, 330.0, 330.0, Color(0x26306E));
    }
    let far = Color(0x232A60);
    d.fill("M-350 590Q-200 520-40 585Q160 500 350 570V650H-350Z", far);
    d.stroke("M262 560Q240 480 272 430M252 500L208 462L200 430M258 470L304 456L320 424", 12.0, far);
    for (x, y) in [(-70.0, 440.0), (64.0, 410.0)] {
        let bat = "M0-4L6-12V-4Q20-18 36-4Q24-4 22 6Q12 0 0 14Z";
        d.put(x, y, 1.0, |d| d.mirrored(|d| d.fill(bat, far)));
    }
}

/// From its bottom left corner.
fn bookcase(d: &mut Drawing, mut random: Random) {
    let wood = GLOOM.on(WOOD.shade());
    d.slab([0.0, -600.0, 280.0, 600.0], 4.0, wood);
    d.slab([-14.0, -626.0, 308.0, 30.0], 6.0, wood);
    for shelf in steps(-470.0, 0.0, 110.0) {
        d.block([20.0, shelf - 94.0, 240.0, 94.0], INK);
        let mut x = 24.0;
        while x < 230.0 {
            let (width, height) = (random.between(16.0, 28.0), random.between(56.0, 86.0));
            if random.chance(0.85) {
                let cover = GLOOM.on(random.pick(&[BERRY, TEAL.shade(), VIOLET, BLUE, WOOD]));
                d.block([x, shelf - height, width, height], cover);
                d.block([x, shelf - height + 12.0, width, 5.0], GLOOM.on(GOLD));
            }
            x += width + 3.0;
        }
    }
}

fn sconce(d: &mut Drawing) {
    d.glow([0.0, -84.0, 76.0], ORANGE, 0.13);
    d.tube("M0 0V30q0 22-18 14", 7.0, GLOOM.on(GOLD));
    d.inked(Shape::rect(-10.0, -62.0, 20.0, 60.0), Color(0xD9BFA8));
    d.inked("M-24-4H24Q20 12 0 12T-24-4Z", GLOOM.on(GOLD));
    d.fill("M0-108Q22-70 0-68Q-22-70 0-108Z", GOLD);
}

fn pumpkin(d: &mut Drawing) {
    let rind = Haze(NIGHT, 0.3).on(ORANGE);
    d.tube("M0-108q0-20 16-26", 10.0, GLOOM.on(TEAL));
    let lobes = Shape::ellipse(-32.0, -56.0, 44.0, 54.0) + Shape::ellipse(32.0, -56.0, 44.0, 54.0);
    d.cel(lobes + Shape::ellipse(0.0, -56.0, 40.0, 58.0), rind);
    d.mirrored(|d| d.fill("M14-62L30-86L44-62ZM-1-40H12V-32H24V-42L48-46Q36-14-1-14Z", GOLD));
}
