//! A battle of toys in a sandbox, seen from their height on a golden evening.

mod landscape;
mod toys;

use std::io;

use easel::palette::{SKY, WHITE};
use easel::{Drawing, Pack, Picture, Shape, Vec2, vec2};

use crate::kit::Species::{Bear, Cat, Mouse, Rabbit};
use crate::kit::{Brush, Library, Size, bop, picture, steps};

pub fn draw(pack: &Pack) -> io::Result<()> {
    let library = Library::new(pack, "week7/images");
    library.still("tankSky", (1857, 980), landscape::sky)?;
    library.still("tankClouds", (2075, 235), landscape::clouds)?;
    library.still("tankMountains", (1485, 741), landscape::dunes)?;
    library.still("tankBuildings", (1597, 726), landscape::blocks)?;
    library.still("tankRuins", (1597, 726), landscape::castles)?;
    library.still("tankGround", (1920, 1080), landscape::ground)?;

    let tower = bop((369, 682), 14, toys::watchtower);
    library.animation("tankWatchtower", "watchtower gradient color instance 1", &tower)?;
    let tank = [0.0, 1.0, 2.0].map(|phase| picture((319, 328), |d| toys::tank(d, phase)));
    library.animation("tankRolling", "BG tank w lighting instance 1", &tank)?;
    library.sparrow("tankmanKilled1", &toys::runner())?;

    let library = library.with_colors(10);
    let left = bubbles((511, 843), vec2(120.0, 800.0), vec2(350.0, 170.0));
    library.animation("smokeLeft", "SmokeBlurLeft instance 1", &left)?;
    let right = bubbles((568, 938), vec2(400.0, 880.0), vec2(130.0, 170.0));
    library.animation("smokeRight", "SmokeRight instance 1", &right)?;
    for (key, prefix, size, frames, species) in [
        ("tank0", "fg tankhead far right", (314, 450), 14, Some(Rabbit)),
        ("tank1", "fg tankhead 5", (472, 122), 15, None),
        ("tank2", "foreground man 3", (295, 322), 14, Some(Bear)),
        ("tank3", "fg tankhead 4", (590, 135), 15, None),
        ("tank4", "fg tankman bobbin 3", (401, 330), 14, Some(Mouse)),
        ("tank5", "fg tankhead far right", (315, 450), 14, Some(Cat)),
    ] {
        let frames = bop(size, frames, |d, dip| toys::spectator(d, size, species, dip));
        library.animation(key, &format!("{prefix} instance 1"), &frames)?;
    }
    Ok(())
}

/// Forty-eight frames of soap bubbles. Each one takes the place of the next, so the loop is short.
fn bubbles(size: Size, source: Vec2, top: Vec2) -> Vec<Picture> {
    const COUNT: f32 = 7.0;
    const POSES: usize = 8;
    let poses: Vec<_> = steps(0.0, 1.0, 1.0 / POSES as f32)
        .map(|phase| {
            picture(size, |d| {
                for age in steps(phase, COUNT, 1.0).map(|place| place / COUNT) {
                    let centre = source.lerp(top, age) + vec2(46.0 * (13.0 * age).sin(), 0.0);
                    let radius = (10.0 + 40.0 * age) * (12.0 * (1.0 - age)).min(1.0);
                    d.put(centre.x, centre.y, radius / 40.0, bubble);
                }
            })
        })
        .collect();
    (0..48).map(|frame| poses[frame / 2 % POSES].clone()).collect()
}

fn bubble(d: &mut Drawing) {
    d.wash(Shape::circle(0.0, 0.0, 40.0), SKY.light(), 0.25);
    d.faded(0.7, |d| {
        d.stroke(Shape::circle(0.0, 0.0, 40.0) + "M-27-8a28 28 0 0 1 19-19", 4.0, WHITE);
    });
}
