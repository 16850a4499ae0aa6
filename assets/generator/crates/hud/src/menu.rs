//! The wordmark, the menus' backdrop and the health bar's frame.

use std::io;

use easel::palette::{CREAM, DUSK, GOLD, INK, NIGHT, ORANGE, WHITE};
use easel::{Drawing, Lettering, Pack, Shape, at, scaled, turned};

use crate::arrows::ARROW;
use crate::centred;
use crate::lane::LANES;

const LOGO: (u32, u32) = (560, 220);
const SCREEN: (u32, u32) = (1280, 720);
const BAR: (u32, u32) = (601, 19);

pub fn write(pack: &Pack) -> io::Result<()> {
    pack.image("images/logo", &logo().render(LOGO.0, LOGO.1))?;
    pack.with_colors(12).image("images/menuBG", &backdrop().render(SCREEN.0, SCREEN.1))?;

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
