//! The paint can that is kicked across the street, its bursts, and the cork that pops it.

use std::{io, iter};

use easel::palette::{CORAL, CREAM, GOLD, LIME, PINK, SKY, STEEL, TEAL, VIOLET, WHITE, WOOD};
use easel::{Color, Drawing, Pack, Picture, Shape, Sheet, Vec2, at, scaled, turned, vec2};

use crate::kit::{Brush, Haze, Library, Size, Timeline, confetti, held, picture, puff};

const PAINTS: [Color; 3] = [PINK, SKY, VIOLET];

/// A throw along a parabola.
struct Hop {
    from: Vec2,
    to: Vec2,
    /// How far the middle rises over the straight line.
    rise: f32,
    frames: u16,
}

impl Hop {
    /// One point for each frame, the last of them at the end.
    fn points(&self) -> impl Iterator<Item = Vec2> {
        (1..=self.frames).map(|frame| {
            let t = f32::from(frame) / f32::from(self.frames);
            self.from.lerp(self.to, t) - Vec2::Y * 4.0 * self.rise * t * (1.0 - t)
        })
    }
}

pub fn draw(pack: &Pack) -> io::Result<()> {
    let library = Library::new(pack, "weekend1/images");
    library.still("SpraycanPile", (309, 199), pile)?;
    library.sparrow("PicoBullet", &cork())?;
    library.with_colors(24).animate("spraycanAtlas", &flight())?;
    let bursts = [0.0, 0.35, 0.65, 1.0].map(|age| burst((1020, 963), 330.0, age));
    let frames = held(&bursts, [3, 4, 4, 3]);
    library.with_colors(16).animation("spraypaintExplosionEZ", "explosion round 1 short", frames)
}

fn can(d: &mut Drawing, paint: Color) {
    d.pen = Haze::CLEAR.pen(4.0);
    d.inked(Shape::rect(-7.0, -62.0, 14.0, 16.0), WHITE);
    d.cel("M-24-30a24 20 0 0 1 48 0Z", STEEL);
    d.cel_with(Shape::rounded(-27.0, -30.0, 54.0, 88.0, 6.0), paint, |d| {
        d.stripe(-6.0, 36.0, CREAM);
        d.fill("M0-2q-20 28 0 28t0-28Z", paint);
    });
}

fn pile(d: &mut Drawing) {
    for (x, y, degrees, paint) in [
        (120.0, 110.0, -6.0, TEAL),
        (182.0, 118.0, 8.0, CORAL),
        (72.0, 160.0, -84.0, GOLD),
        (236.0, 162.0, 98.0, LIME),
    ] {
        d.placed(at(x, y) * turned(degrees), |d| can(d, paint));
    }
}

fn burst(size: Size, radius: f32, age: f32) -> Picture {
    picture(size, |d| {
        d.pen = Haze::CLEAR.pen(5.0);
        d.put(size.0 as f32 / 2.0, size.1 as f32 / 2.0, 1.0, |d| {
            puff(d, radius, age, &PAINTS);
            confetti(d, radius, age);
        });
    })
}

fn flight() -> Timeline {
    let (foot, knee, player) = (vec2(-495.0, 130.0), vec2(-490.0, 80.0), vec2(650.0, 25.0));
    let kick = Hop { from: foot, to: knee, rise: 160.0, frames: 8 };
    let lob = Hop { from: knee, to: player, rise: 210.0, frames: 11 };
    let bonk = Hop { from: player, to: vec2(520.0, 0.0), rise: 70.0, frames: 7 };

    let mut timeline = Timeline::new("Can with Labels");
    let can = timeline.piece(picture((70, 132), |d| d.put(34.0, 66.0, 1.0, |d| can(d, VIOLET))));
    for (label, hops) in [("Can Start", &[kick, lob][..]), ("Hit Pico", &[bonk])] {
        timeline.label(label);
        for (point, turn) in hops.iter().flat_map(Hop::points).zip(0_u16..) {
            let place = at(point.x, point.y) * turned(50.0 * f32::from(turn));
            timeline.key(1, &[(can, place)]);
        }
    }
    timeline.label("Can Shot");
    for (age, keys) in [
        (0.0, [(1, 0.6), (2, 1.2)]),
        (0.35, [(2, 1.3), (2, 1.42)]),
        (0.65, [(2, 1.42), (3, 1.5)]),
        (1.0, [(2, 1.5), (3, 1.56)]),
    ] {
        let cloud = timeline.piece(burst((540, 540), 260.0, age));
        for (duration, scale) in keys {
            timeline.key(duration, &[(cloud, at(130.0, -110.0) * scaled(scale, scale))]);
        }
    }
    timeline
}

/// Forty-nine frames of a cork that flies, bounces and settles, and one of it alone.
fn cork() -> Sheet {
    let turns = [0.0, 45.0, 90.0, 135.0].map(|degrees| {
        picture((24, 25), |d| {
            d.pen = Haze::CLEAR.pen(2.0);
            d.placed(at(12.0, 12.0) * turned(degrees), |d| {
                d.inked("M-7-8H7L5 8H-5Z", WOOD.mix(CREAM, 0.4));
            });
        })
    });
    let stops = [(0.0, 130.0), (195.0, 296.0), (290.0, 296.0), (323.0, 296.0)].map(Vec2::from);
    let hops = [(190.0, 16), (55.0, 10), (10.0, 14)];
    let points = stops.windows(2).zip(hops).flat_map(|(ends, (rise, frames))| {
        Hop { from: ends[0], to: ends[1], rise, frames }.points().collect::<Vec<_>>()
    });
    let mut sheet = Sheet::default();
    sheet.add("Bullet", [&turns[0]]);
    let tumbling = points.zip(turns.iter().cycle());
    for (number, (point, cork)) in (1..=49).zip(tumbling.chain(iter::repeat((stops[3], &turns[0])))) {
        let corner = (point.x as i32, point.y as i32);
        sheet.add_boxed(&format!("Pop{number:04}"), cork, corner, (350, 323));
    }
    sheet
}
