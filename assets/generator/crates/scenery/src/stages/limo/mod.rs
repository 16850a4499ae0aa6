//! Two stretched cars on a coast road at sunset.

mod cars;
mod robot;

use std::io;

use easel::palette::{CREAM, GOLD, SLATE, STEEL};
use easel::{Color, Drawing, Pack, Shape, at, turned};

use crate::kit::{Brush, Library, Random, picture, steps};

const HORIZON: f32 = 560.0;

pub fn draw(pack: &Pack) -> io::Result<()> {
    let road = Library::new(pack, "week4/images/limo");
    road.still("limoSunset", (1968, 1313), sunset)?;
    road.with_colors(24).still("fastCarLol", (1280, 720), cars::van)?;
    let far = [false, true].map(|bump| picture((2218, 384), |d| cars::far_limo(d, bump)));
    road.animation("bgLimo", "background limo pink", [0, 0, 1, 1].map(|i| &far[i]))?;
    let near = [false, true].map(|bump| picture((2048, 646), |d| cars::near_limo(d, bump)));
    road.with_colors(64).animation("limoDrive", "Limo stage", [0, 0, 1, 1].map(|i| &near[i]))?;
    road.animation("limoDancer", "bg dancer sketch PINK", &robot::dance())?;

    let crash = Library::new(pack, "week4/images/gore").with_colors(32);
    crash.still("metalPole", (56, 959), |d| d.slab([10.0, 10.0, 36.0, 940.0], 10.0, STEEL))?;
    crash.still("coldHeartKiller", (426, 339), street_lamp)?;
    crash.sparrow("noooooo", &robot::parts())?;
    crash.animation("stupidBlood", "blood 1", &robot::pop())
}

fn sunset(d: &mut Drawing) {
    let colors = [0x3B2A78, 0x8A3C8C, 0xDD5F78, 0xF8A860].map(Color);
    let (sun, isle) = (Color(0xFFDC94), Color(0x86407E));
    d.sky(70.0, HORIZON - 10.0, &colors);
    d.stars([0.0, 0.0, 1968.0, 130.0], 36, Color(0xB48CD0));
    d.glow([800.0, 480.0, 330.0], sun, 0.13);
    d.disc([800.0, 480.0, 165.0], sun);
    for (x, y, width) in [(110.0, 270.0, 380.0), (1040.0, 230.0, 440.0), (1560.0, 330.0, 320.0)] {
        d.cloud(x, y + 8.0, width, Color(0xEE8A86));
        d.cloud(x, y, width, Color(0xA04A8E));
    }
    d.fill("M0 560V470L90 430L170 480L250 452L420 560ZM1130 560L1290 470L1360 496L1500 410L1760 560Z", isle);
    d.below(HORIZON, Color(0x62408E));
    d.below(HORIZON + 60.0, Color(0x503684));
    let mut random = Random(4);
    for y in steps(HORIZON + 8.0, 740.0, 16.0) {
        let reach = random.between(70.0, 190.0);
        d.pill([800.0 - reach, y, 2.0 * reach, 6.0], colors[3]);
        d.pill([random.between(0.0, 460.0), y, reach, 4.0], colors[1]);
        d.pill([random.between(1050.0, 1800.0), y, reach, 4.0], colors[1]);
    }
    for (x, lean) in [(150.0, 6.0), (270.0, -8.0), (1420.0, -5.0)] {
        d.placed(at(x, 770.0 - 6.0 * lean) * turned(lean), palm);
    }
    d.below(730.0, Color(0x33244F));
    d.stripe(700.0, 14.0, Color(0x7A5A9A));
    d.stripe(742.0, 6.0, GOLD.mix(SLATE, 0.6));
}

fn palm(d: &mut Drawing) {
    let tone = Color(0x42276A);
    d.fill("M-12 0Q10-200-6-400H8Q30-200 14 0Z", tone);
    d.put(0.0, -400.0, 1.0, |d| {
        d.mirrored(|d| {
            for degrees in [-50.0, -12.0, 28.0] {
                d.placed(turned(degrees), |d| d.fill("M0 0Q60-50 125 14Q60-8 0 8Z", tone));
            }
        });
    });
}

fn street_lamp(d: &mut Drawing) {
    d.glow([208.0, 165.0, 160.0], GOLD, 0.2);
    d.cel(Shape::circle(208.0, 165.0, 70.0), CREAM);
    d.cel("M128 140a80 70 0 0 1 160 0Z", SLATE);
}
