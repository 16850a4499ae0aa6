//! A painted wall under an unfinished overpass, on a wet night.

pub mod corner;
pub mod overpass;
mod traffic;

use std::io;

use easel::{Color, Drawing, Pack};

use crate::kit::{Brush, Haze, Library, Skyline, steps};

pub const MIST: Color = Color(0x454478);
pub const LAMPLIGHT: Color = Color(0xFFC878);

pub fn draw(pack: &Pack) -> io::Result<()> {
    let library = Library::new(pack, "weekend1/images/phillyStreets");
    library.still("phillySkybox", (2522, 718), sky)?;
    library.still("phillySkyline", (2654, 940), skyline)?;
    library.still("phillyForegroundCity", (986, 569), tenements)?;
    library.still("phillyConstruction", (487, 761), building_site)?;
    library.still("phillyHighwayLights", (1082, 197), overpass::lamps)?;
    library.still("phillyHighwayLights_lightmap", (1082, 197), overpass::lamplight)?;
    library.still("phillyHighway", (1731, 655), overpass::deck)?;
    library.still("phillySmog", (2761, 1125), smog)?;
    library.still("phillyForeground", (2641, 1216), corner::draw)?;
    library.sparrow("phillyCars", &traffic::cars())?;
    library.sparrow("phillyTraffic", &traffic::signal())?;
    library.still("phillyTraffic_lightmap", traffic::SIGNAL_SIZE, traffic::signal_glow)
}

/// It is tiled, so no cloud touches a side.
fn sky(d: &mut Drawing) {
    d.sky(330.0, 690.0, &[0x232250, 0x4A3A78, 0x8A5486].map(Color));
    for (x, y) in steps(20.0, 2100.0, 410.0).zip([420.0, 520.0, 450.0].into_iter().cycle()) {
        d.cloud(x, y + 8.0, 420.0, Color(0x6E4C88));
        d.cloud(x, y, 420.0, Color(0x342C62));
    }
}

fn skyline(d: &mut Drawing) {
    let wall = Color(0x453A74);
    let towers = Skyline { seed: 14, span: (0.0, 2654.0), roofs: (410.0, 580.0), ground: 940.0 };
    d.below(610.0, wall);
    towers.walls(d, wall, Color(0x54447E));
    towers.windows(d, 0.14, Color(0x7A5E8C));
}

fn tenements(d: &mut Drawing) {
    let towers = Skyline { seed: 33, span: (6.0, 980.0), roofs: (130.0, 300.0), ground: 569.0 };
    towers.walls(d, Color(0x302A5E), Color(0x423870));
    towers.windows(d, 0.8, Color(0x28224F));
    towers.windows(d, 0.16, LAMPLIGHT.mix(MIST, 0.5));
}

fn building_site(d: &mut Drawing) {
    let air = Haze(MIST, 0.6);
    let (crane, girder) = (air.on(Color(0xE8A030)), Color(0x282250));
    for y in steps(330.0, 761.0, 90.0) {
        d.block([170.0, y, 310.0, 14.0], girder);
    }
    for x in steps(186.0, 480.0, 90.0) {
        d.block([x, 300.0, 12.0, 461.0], girder);
    }
    d.stroke("M192 340l90 84M372 430l90 84M282 514l90-84", 5.0, girder);
    d.stroke("M340 761V120H376V761M20 120H470V150H20ZM358 50L60 120M358 120V50L460 120", 6.0, crane);
    d.stroke(format!("M340 150{}", "l36 36-36 36".repeat(8)), 4.0, crane);
    d.stroke(format!("M20 150{}", "l25-30 25 30".repeat(9)), 4.0, crane);
    d.block([410.0, 150.0, 56.0, 44.0], girder);
    d.stroke("M80 152V270l-40 30h80l-40-30", 3.0, girder);
    d.block([14.0, 300.0, 132.0, 14.0], crane);
    d.glow([358.0, 44.0, 24.0], Color(0xFF5A5F), 0.35);
}

/// Its lower part is opaque, and hides where the buildings end.
fn smog(d: &mut Drawing) {
    let bank = |y: f32| format!("M0 1125V{y}{}V1125Z", "q70-70 170-24q110-70 220 6q50-16 80 18".repeat(6));
    d.wash(bank(530.0), MIST, 0.45);
    d.put(-200.0, 0.0, 1.0, |d| d.fill(bank(600.0), MIST));
    d.fill(bank(700.0), MIST.mix(LAMPLIGHT, 0.1));
}
