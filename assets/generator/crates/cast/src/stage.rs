//! The main stage: a small theatre, with a painted moon and cardboard scenery.

use std::io;

use easel::palette::{BERRY, BLUE, CREAM, DUSK, GOLD, INK, NIGHT, PINK, SLATE, STEEL, TEAL, VIOLET, WOOD};
use easel::{Color, Drawing, Pack, Pen, Shape, Value, at, json, scaled, turned, vec2};

const WIDTH: u32 = 2560;
const HEIGHT: u32 = 1400;
const FLOOR_HEIGHT: u32 = 581;

pub fn write(pack: &Pack) -> io::Result<()> {
    let pack = pack.with_colors(64);
    pack.image("shared/images/stageback", &backdrop().render(WIDTH, HEIGHT))?;
    pack.with_colors(24).image("shared/images/stagefront", &floor().render(WIDTH, FLOOR_HEIGHT))?;
    pack.with_colors(16).image("shared/images/stagecurtains", &curtains().render(WIDTH, HEIGHT))?;
    pack.image("shared/images/stage_light", &lamp().render(230, 244))?;
    pack.json("data/stages/mainStage", &layout())
}

fn layout() -> Value {
    let prop = |name: &str, image: &str, z: i32, position: [i32; 2], scale: f64, scroll: f64| {
        json!({
            "name": name, "assetPath": image, "zIndex": z, "position": position,
            "scale": [scale, scale], "scroll": [scroll, scroll],
        })
    };
    let mut right_lamp = prop("stageLightRight", "stage_light", 25, [1225, -100], 1.1, 0.9);
    right_lamp["flipX"] = true.into();
    json!({
        "version": "1.0.0",
        "name": "The Paper Moon",
        "cameraZoom": 0.9,
        "props": [
            prop("stageBack", "stageback", 10, [-600, -200], 1.0, 0.9),
            prop("stageFront", "stagefront", 20, [-650, 600], 1.1, 0.9),
            prop("stageLightLeft", "stage_light", 25, [-125, -100], 1.1, 0.9),
            right_lamp,
            prop("stageCurtains", "stagecurtains", 30, [-500, -300], 0.9, 1.3),
        ],
        "characters": {
            "bf": {"zIndex": 300, "position": [989.5, 885], "cameraOffsets": [-100, -100]},
            "dad": {"zIndex": 200, "position": [335, 885], "cameraOffsets": [150, -100]},
            "gf": {"zIndex": 100, "position": [751.5, 787], "cameraOffsets": [0, 0], "scroll": [0.95, 0.95]},
        },
    })
}

/// The pen for scenery of this colour.
fn scenery_pen(color: Color) -> Pen {
    Pen { ink: color.mix(INK, 0.7), width: 5.0, shade: vec2(12.0, 14.0) }
}

fn backdrop() -> Drawing {
    const MOON: (f32, f32) = (1345.0, 610.0);
    let mut d = Drawing::new();
    d.fill(Shape::rect(0.0, 0.0, WIDTH as f32, HEIGHT as f32), NIGHT);
    for (radius, glow) in [(860.0, 0.25), (640.0, 0.55), (460.0, 0.95)] {
        d.fill(Shape::circle(MOON.0, MOON.1, radius), NIGHT.mix(DUSK, glow));
    }
    let moon = DUSK.mix(VIOLET, 0.5).mix(CREAM, 0.16);
    d.fill(Shape::circle(MOON.0, MOON.1, 320.0), moon);
    for (x, y, radius) in [
        (-190.0, -130.0, 48.0),
        (-110.0, -225.0, 24.0),
        (185.0, -150.0, 36.0),
        (235.0, -40.0, 22.0),
        (-245.0, -10.0, 20.0),
    ] {
        d.fill(Shape::circle(MOON.0 + x, MOON.1 + y, radius), moon.mix(DUSK, 0.3));
    }

    let tin = GOLD.mix(DUSK, 0.58);
    for (x, y, size, angle) in [
        (560.0, 520.0, 30.0, 10.0),
        (730.0, 400.0, 22.0, -12.0),
        (1010.0, 330.0, 20.0, 14.0),
        (1730.0, 420.0, 24.0, -8.0),
        (1900.0, 560.0, 34.0, 12.0),
        (2080.0, 450.0, 22.0, -14.0),
        (260.0, 420.0, 30.0, 0.0),
        (2340.0, 540.0, 30.0, 0.0),
    ] {
        d.fill(Shape::rect(x - 1.0, 0.0, 3.0, y), DUSK.mix(STEEL, 0.08));
        d.placed(at(x, y) * turned(angle), |d| {
            let star = Shape::star(vec2(0.0, 0.0), 5, size, size * 0.5);
            d.with_pen(Pen { ink: tin, ..Pen::BOLD }, |d| d.inked(star, tin));
        });
    }
    let cloud = "M-150 40C-200 40 -200 -24 -140 -22C-140 -80 -60 -92 -34 -50\
         C0 -120 110 -96 104 -26C180 -40 190 40 130 40Z";
    let card = DUSK.mix(PINK, 0.2);
    for (x, y, flip) in [(960.0, 610.0, 1.0), (1720.0, 640.0, -0.9)] {
        d.placed(at(x, y) * scaled(flip, 0.9), |d| d.with_pen(scenery_pen(card), |d| d.cel(cloud, card)));
    }
    skyline(&mut d);
    for x in [640.0, 2010.0] {
        d.placed(at(x, 880.0), amplifier);
    }
    d.with_pen(scenery_pen(SLATE), |d| d.tube("M0 104H2560", 18.0, SLATE));
    d
}

fn skyline(d: &mut Drawing) {
    const ROOFS: [f32; 7] = [150.0, 96.0, 190.0, 120.0, 70.0, 165.0, 105.0];
    let wall = NIGHT.mix(BLUE, 0.2);
    for house in 0..22u8 {
        let (left, top) = (f32::from(house) * 120.0 - 20.0, 860.0 - ROOFS[usize::from(house) % ROOFS.len()]);
        let gable = if house % 3 == 0 { -44.0 } else { 0.0 };
        let outline = format!("M{left} 1400V{top}l58 {gable}l58 {}V1400Z", -gable);
        d.with_pen(scenery_pen(wall), |d| d.cel(outline, wall.mix(DUSK, f32::from(house % 2) * 0.4)));
        for window in (0..6u8).filter(|window| (window * 3 + house * 5) % 7 < 4) {
            let (x, y) =
                (left + 24.0 + 42.0 * f32::from(window % 2), top + 22.0 + 46.0 * f32::from(window / 2));
            d.fill(Shape::rect(x, y, 20.0, 26.0), GOLD.mix(wall, 0.5));
        }
    }
}

fn amplifier(d: &mut Drawing) {
    let case = TEAL.mix(NIGHT, 0.62);
    d.with_pen(scenery_pen(case), |d| {
        d.cel(Shape::rounded(-100.0, -190.0, 200.0, 200.0, 16.0), case);
        d.cel(Shape::rounded(-80.0, -262.0, 160.0, 66.0, 12.0), case);
        d.inked(Shape::circle(0.0, -100.0, 64.0), NIGHT);
        d.inked(Shape::circle(0.0, -100.0, 24.0), case);
        for x in [-44.0, -4.0, 36.0] {
            d.inked(Shape::circle(x, -234.0, 11.0), GOLD.mix(case, 0.45));
        }
    });
}

fn floor() -> Drawing {
    const MIDDLE: f32 = 1268.0;
    const BACK: f32 = 56.0;
    const FRONT: f32 = 306.0;
    let boards = WOOD.mix(DUSK, 0.42);
    let band = |top: f32, bottom: f32| Shape::rect(-20.0, top, WIDTH as f32 + 40.0, bottom - top);
    let mut d = Drawing::new();
    d.fill(band(BACK, FRONT), boards);
    d.fill(Shape::ellipse(MIDDLE - 50.0, 206.0, 760.0, 124.0), WOOD.mix(DUSK, 0.18));
    d.fill(Shape::ellipse(MIDDLE - 50.0, 212.0, 590.0, 84.0), WOOD.mix(GOLD, 0.16));
    d.fill(band(BACK, BACK + 22.0), boards.shade());
    let seam = boards.mix(INK, 0.35);
    for (row, [top, bottom]) in
        [[78.0, 112.0], [112.0, 152.0], [152.0, 198.0], [198.0, 250.0], [250.0, FRONT]]
            .into_iter()
            .enumerate()
    {
        d.fill(band(top - 1.0, top + 2.0), seam);
        for joint in -4..=4i8 {
            let along = 380.0 * f32::from(joint) + [0.0, 190.0, 70.0, 260.0, 130.0][row];
            let point = |y: f32| vec2(MIDDLE + along * (0.8 + y / 700.0), y);
            d.stroke(Shape::polyline([point(top), point(bottom)]), 3.0, seam);
        }
    }
    d.fill(band(BACK - 3.0, BACK + 3.0), INK);
    d.inked(band(FRONT, 600.0), NIGHT);
    d.inked(band(FRONT - 8.0, FRONT + 26.0), boards.shade());
    for bulb in 0..16u8 {
        d.placed(at(80.0 + 160.0 * f32::from(bulb), FRONT + 70.0), |d| {
            d.fill(Shape::circle(0.0, 0.0, 32.0), NIGHT.mix(GOLD, 0.16));
            d.inked(Shape::circle(0.0, 0.0, 16.0), GOLD);
        });
    }
    d
}

fn curtains() -> Drawing {
    let velvet = BERRY.mix(NIGHT, 0.3);
    let braid = GOLD.mix(BERRY, 0.35);
    let mut d = Drawing::new();
    d.placed(at(1326.0, 0.0), |d| {
        d.mirrored(|d| {
            d.placed(at(90.0, 0.0), |d| {
                d.cel_with(
                    "M780 0C790 500 880 800 1000 960\
                 C950 1100 930 1260 936 1388H1340V0Z",
                    velvet,
                    |d| {
                        d.fill(
                            "M860 0C870 500 930 800 1024 960C990 1100 984 1260 990 1400H1030\
                         C1020 1260 1020 1100 1044 960C970 780 920 500 916 0Z\
                     M1010 0C1010 500 1040 800 1080 960C1070 1100 1080 1260 1090 1400H1140\
                          C1120 1260 1104 1100 1104 960C1080 780 1070 500 1076 0Z\
                     M1180 0V1400H1240V0Z",
                            velvet.shade(),
                        );
                    },
                );
                d.tube("M998 958Q1120 1000 1340 930", 20.0, braid);
            });
        });
    });
    for swag in 0..8u8 {
        d.placed(at(206.0 + 320.0 * f32::from(swag), 0.0), |d| {
            d.cel_with("M-210 -20H160V290Q0 400 -160 290H-210Z", velvet, |d| {
                d.stroke("M-160 210Q0 320 160 210M-160 110Q0 220 160 110", 22.0, velvet.shade());
                d.stroke("M-160 290Q0 400 160 290", 24.0, braid);
            });
        });
    }
    d
}

/// Dark, because it hangs right behind the opponent's arrows.
fn lamp() -> Drawing {
    let housing = NIGHT.mix(INK, 0.3);
    let mut d = Drawing::new();
    d.pen = scenery_pen(housing);
    d.tube("M100 10V100", 14.0, housing);
    d.placed(at(110.0, 136.0) * turned(-38.0), |d| {
        d.cel("M-42 -50Q0 -84 42 -50L56 50H-56Z", housing);
        d.cel(Shape::ellipse(0.0, 52.0, 62.0, 24.0), housing);
        d.inked(Shape::ellipse(0.0, 54.0, 46.0, 14.0), GOLD.mix(DUSK, 0.35));
    });
    d
}
