//! A schoolhouse in pixels: on a spring afternoon, and as a corrupted memory of one.

mod campus;
mod pupils;

use std::io;

use easel::palette::{LIME, PINK};
use easel::{Color, Drawing, Pack, Picture, Shape, Sheet};

use crate::kit::{Brush, Haze, Library, Random, Size, picture, steps};
use campus::Campus;

const SIZE: Size = (311, 161);
const SPRING: Campus = Campus { air: Haze(Color(0x9A86C0), 0.2), glass: Color(0x8CC4DE) };

pub fn draw(pack: &Pack) -> io::Result<()> {
    let library = Library::new(pack, "week6/images/weeb").with_colors(64);
    library.still("weebSky", SIZE, |d| crisp(d, sky))?;
    library.still("weebSchool", SIZE, |d| crisp(d, |d| SPRING.house(d)))?;
    library.still("weebStreet", SIZE, |d| crisp(d, |d| SPRING.yard(d)))?;
    library.still("weebTreesBack", SIZE, |d| crisp(d, |d| SPRING.hedges(d)))?;
    library.packer("weebTrees", &trees())?;
    library.animation("petals", "PETALS ALL", &petals())?;
    library.sparrow("bgFreaks", &pupils::fans())?;

    let glitches = [0, 1, 2, 3].map(|phase| picture((513, 512), |d| crisp(d, |d| corrupted(d, phase))));
    let frames = (0..40).map(|frame| &glitches[frame / 5 % 4]);
    library.animation("animatedEvilSchool", "background 2 instance 1", frames)?;
    library.animation("bgGhouls", "BG freaks glitch instance 1", &pupils::ghosts())
}

/// Draws with no smoothing, one unit to a pixel of the art.
fn crisp(d: &mut Drawing, content: impl FnOnce(&mut Drawing)) {
    d.svg(r#"<g shape-rendering="crispEdges">"#);
    content(d);
    d.svg("</g>");
}

fn sky(d: &mut Drawing) {
    d.sky(10.0, 82.0, &[0x5A78C8, 0x8CB0DC, 0xF0CDB8].map(Color));
    for (x, y, width) in [(8.0, 34.0, 52.0), (84.0, 20.0, 36.0), (150.0, 38.0, 64.0), (240.0, 24.0, 48.0)] {
        d.cloud(x, y + 2.0, width, Color(0xBDB8E0));
        d.cloud(x, y, width, Color(0xE8E2F0));
    }
    d.fill("M0 76Q30 52 70 72Q120 56 160 74Q210 48 260 72Q290 62 311 70V161H0Z", Color(0x86A0B8));
    d.below(88.0, SPRING.lawn());
    // A low camera sees under the yard's picture.
    d.below(108.0, SPRING.paving());
}

fn trees() -> Sheet {
    let poses = [0.0, 1.0, 2.0, 1.0].map(|sway| {
        picture((512, 512), |d| {
            crisp(d, |d| {
                for x in [118.0, 410.0] {
                    d.put(x, 294.0, 1.0, |d| SPRING.blossom_tree(d, sway));
                }
            });
        })
    });
    let mut sheet = Sheet::untrimmed();
    for number in 0..20 {
        sheet.add_frame(&format!("trees_{number}"), &poses[number / 5]);
    }
    sheet
}

/// Each petal drifts down for the length of the loop, from a start of its own.
fn petals() -> Vec<Picture> {
    const POSES: f32 = 28.0;
    let pose = |time: f32| {
        picture(SIZE, |d| {
            let mut random = Random(5);
            for left in steps(30.0, 311.0, 16.0) {
                let age = (time + random.between(0.0, POSES)) % POSES;
                let x = (left - 1.2 * age + 3.0 * (age / 2.5).sin()).round();
                let y = random.between(20.0, 70.0) + 3.0 * age;
                let (width, height) = if age % 6.0 < 3.0 { (2.0, 1.0) } else { (1.0, 2.0) };
                d.block([x, y, width, height], random.pick(&[PINK, PINK.light()]));
            }
        })
    };
    steps(0.0, POSES, 1.0).map(pose).flat_map(|pose| [pose.clone(), pose]).collect()
}

fn corrupted(d: &mut Drawing, phase: u64) {
    let night = Campus { air: Haze(Color(0x1E1040), 0.74), glass: Color(0xC2386E) };
    let scene = |d: &mut Drawing| {
        d.sky(4.0, 92.0, &[0x120A28, 0x2E1248, 0x74204E].map(Color));
        d.disc([204.0, 32.0, 11.0], night.glass);
        d.disc([204.0, 32.0, 9.0], Color(0x120A28));
        night.house(d);
        night.yard(d);
        for x in [34.0, 282.0] {
            d.put(x, 116.0, 1.0, |d| night.bare_tree(d));
        }
    };
    d.put(101.0, 178.0, 1.0, |d| {
        scene(d);
        let mut random = Random(phase + 11);
        for top in [30.0, 56.0, 82.0] {
            let (y, height) = (top + random.between(0.0, 20.0), random.between(2.0, 4.0));
            d.clipped(Shape::rect(-101.0, y, 513.0, height), |d| {
                d.put(random.pick(&[-3.0, -2.0, 2.0, 4.0]), 0.0, 1.0, scene);
            });
        }
        for x in steps(0.0, 311.0, 24.0) {
            let fleck = [x, random.between(20.0, 150.0), random.between(2.0, 7.0), 1.0];
            d.block(fleck, random.pick(&[night.glass, LIME.mix(night.air.0, 0.6)]));
        }
    });
}
