//! The wordmark, the menus' backdrop, the levels' titles and banner, and the health bar's frame.

use std::io;

use easel::palette::{CREAM, DUSK, GOLD, INK, NIGHT, ORANGE, WHITE};
use easel::{Drawing, Lettering, Pack, Shape, at, scaled, turned};

use crate::arrows::ARROW;
use crate::centred;
use crate::lane::LANES;

const LOGO: (u32, u32) = (560, 220);
const SCREEN: (u32, u32) = (1280, 720);
const TITLE: (u32, u32) = (560, 100);
const BANNER: (u32, u32) = (1280, 386);
const BAR: (u32, u32) = (601, 19);

pub fn write(pack: &Pack) -> io::Result<()> {
    pack.image("images/logo", &logo().render(LOGO.0, LOGO.1))?;
    pack.with_colors(12).image("images/menuBG", &backdrop().render(SCREEN.0, SCREEN.1))?;
    for (path, text) in [("titles/sunrise", "SUNRISE"), ("night-line", "NIGHT LINE")] {
        pack.with_colors(12)
            .image(&format!("images/storymenu/{path}"), &title(text).render(TITLE.0, TITLE.1))?;
    }
    pack.with_colors(12).image("images/menubackgrounds/menu_philly", &banner().render(BANNER.0, BANNER.1))?;

    let mut bar = Drawing::new();
    bar.fill(Shape::rounded(0.0, 0.0, BAR.0 as f32, BAR.1 as f32, 6.0), INK);
    bar.fill(Shape::rect(4.0, 4.0, BAR.0 as f32 - 8.0, BAR.1 as f32 - 8.0), WHITE);
    pack.image("shared/images/healthBar", &bar.render(BAR.0, BAR.1))
}

fn logo() -> Drawing {
    let [left, down, up, right] = LANES.map(|lane| lane.color);
    let colors = [ORANGE, left, down, up, GOLD, right];
    let word = Lettering { weight: 0.29, ..Lettering::new("funkin", 110.0, &colors) };
    centred(LOGO, |d| {
        d.placed(turned(-4.0), |d| {
            Lettering { colors: &[CREAM], ..word }.draw_halo(d, 19.0);
            d.pen.width = 8.0;
            word.draw(d);
        });
    })
}

fn title(text: &str) -> Drawing {
    centred(TITLE, |d| Lettering::new(text, 52.0, &[WHITE]).draw(d))
}

/// A train on a viaduct in front of a city, in shades of the story menu's yellow.
fn banner() -> Drawing {
    const HEIGHTS: [f32; 7] = [150.0, 230.0, 120.0, 270.0, 190.0, 250.0, 140.0];
    let (width, height) = (BANNER.0 as f32, BANNER.1 as f32);
    let shade = |depth| GOLD.mix(DUSK, depth);
    let mut d = Drawing::new();
    d.fill(Shape::rect(0.0, 0.0, width, height), GOLD);
    d.fill(Shape::circle(1060.0, 96.0, 64.0), CREAM);
    for (tall, x) in HEIGHTS.into_iter().cycle().zip((0..BANNER.0).step_by(108).map(|x| x as f32)) {
        d.fill(Shape::rect(x, height - tall - 50.0, 96.0, tall + 50.0), shade(0.2));
        for (across, down) in [(16.0, 20.0), (56.0, 20.0), (16.0, 60.0), (56.0, 60.0)] {
            d.fill(Shape::rect(x + across, height - tall - 50.0 + down, 22.0, 22.0), GOLD);
        }
    }
    for x in [-120.0, 170.0, 460.0] {
        d.fill(Shape::rounded(x, 222.0, 280.0, 84.0, 20.0), shade(0.6));
        for window in [24.0, 106.0, 188.0] {
            d.fill(Shape::rounded(x + window, 240.0, 66.0, 32.0, 8.0), CREAM);
        }
    }
    d.fill(Shape::rect(0.0, 308.0, width, 22.0), shade(0.8));
    for x in (40..BANNER.0).step_by(200) {
        d.fill(Shape::rect(x as f32, 328.0, 36.0, height), shade(0.8));
    }
    d
}

fn backdrop() -> Drawing {
    let mut d = Drawing::new();
    d.fill(Shape::rect(0.0, 0.0, SCREEN.0 as f32, SCREEN.1 as f32), NIGHT.mix(INK, 0.35));
    for (radius, glow) in [(980.0, 0.0), (700.0, 0.22), (440.0, 0.44)] {
        d.fill(Shape::circle(1120.0, 660.0, radius), NIGHT.mix(DUSK, glow));
    }
    let arrows = [
        (96.0, 610.0, 1.1, 14.0),
        (800.0, 660.0, 0.8, -16.0),
        (1150.0, 130.0, 0.9, 12.0),
        (1130.0, 540.0, 1.7, -14.0),
    ];
    for (lane, (x, y, size, tilt)) in LANES.into_iter().zip(arrows) {
        d.placed(at(x, y) * turned(lane.angle + tilt) * scaled(size, size), |d| {
            let color = DUSK.mix(NIGHT, 0.4).mix(lane.color, 0.08);
            d.stroke(ARROW, 28.0, color);
            d.fill(ARROW, color);
        });
    }
    d
}
