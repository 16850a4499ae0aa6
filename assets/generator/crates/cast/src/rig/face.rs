//! Eyes and mouths, shared by every head.

use easel::palette::{BERRY, CORAL, INK, SKY, WHITE};
use easel::{Color, Drawing, Shape, Vec2, at, scaled, vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Eyes {
    /// Whatever suits the character: see [`EyePair::own`].
    Own,
    Open,
    Cool,
    Fierce,
    Wide,
    Sad,
    Crying,
    Wink,
    Happy,
    Shut,
    Squeezed,
    Dizzy,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mouth {
    Smirk,
    Frown,
    Wobble,
    Grin,
    Grimace,
    Ee,
    Oh,
    Ah,
    Wail,
}

/// An expression.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Face {
    pub eyes: Eyes,
    pub mouth: Mouth,
    /// Where the pupils point, up to 1 each way.
    pub look: Vec2,
    /// Scales an open mouth.
    pub volume: f32,
}

/// Where a head keeps its eyes.
#[derive(Clone, Copy, Debug)]
pub struct EyePair {
    /// The nearer eye's centre, then the further one's.
    pub centres: [Vec2; 2],
    pub radii: Vec2,
    pub lid: Color,
    /// The character's resting look.
    pub own: Eyes,
    pub lashes: bool,
}

/// The further eye is seen at an angle.
const FORESHORTENING: f32 = 0.86;
const FEATURE_LINE: f32 = 6.0;

impl Face {
    pub const fn new(eyes: Eyes, mouth: Mouth) -> Self {
        Self { eyes, mouth, look: vec2(0.8, 0.0), volume: 1.0 }
    }

    /// How far the jaw drops: 0 is shut and 1 wide open.
    pub fn gape(&self) -> f32 {
        self.volume
            * match self.mouth {
                Mouth::Smirk | Mouth::Frown | Mouth::Wobble => 0.0,
                Mouth::Grin | Mouth::Grimace => 0.2,
                Mouth::Ee => 0.55,
                Mouth::Oh => 0.7,
                Mouth::Ah | Mouth::Wail => 1.0,
            }
    }

    /// Whether the corners of the mouth turn down.
    pub fn is_glum(&self) -> bool {
        matches!(self.mouth, Mouth::Frown | Mouth::Wobble | Mouth::Grimace | Mouth::Wail)
    }

    /// Draws a mouth about 80 wide, hanging from the origin.
    pub fn draw_mouth(&self, d: &mut Drawing) {
        let (outline, teeth, tongue) = match self.mouth {
            Mouth::Smirk => return d.stroke("M-40 -2C-22 22 14 22 32 6M-46 3L-35 -7", FEATURE_LINE, INK),
            Mouth::Frown => return d.stroke("M-26 22Q0 0 26 20", FEATURE_LINE, INK),
            Mouth::Wobble => return d.stroke("M-34 18q8 -14 16 -2t17 0t17 0t16 2", FEATURE_LINE, INK),
            Mouth::Grin => ("M-46 -6Q0 10 38 -2C34 40 -36 44 -46 -6Z", 50.0, 90.0),
            Mouth::Grimace => {
                ("M-34 4Q0 8 30 2C46 6 46 38 30 36Q0 30 -34 40C-52 40 -52 4 -34 4Z", 50.0, 90.0)
            }
            Mouth::Ee => ("M-50 -8Q0 8 42 -4C40 58 -44 62 -50 -8Z", 15.0, 30.0),
            Mouth::Oh => ("M0 0C32 0 32 54 0 54S-32 0 0 0Z", 0.0, 34.0),
            Mouth::Ah => ("M-44 -4Q0 4 38 -4C44 86 -44 90 -44 -4Z", 13.0, 38.0),
            Mouth::Wail => ("M-40 54C-44 -16 38 -16 38 50Q0 66 -40 54Z", 13.0, 38.0),
        };
        d.placed(scaled(1.0, self.volume), |d| {
            d.fill(outline, BERRY.mix(INK, 0.55));
            d.clipped(outline, |d| {
                d.fill(Shape::ellipse(-6.0, tongue + 22.0, 30.0, 22.0), CORAL);
                d.fill(Shape::rect(-60.0, -20.0, 120.0, 20.0 + teeth), WHITE);
            });
            d.stroke(outline, FEATURE_LINE, INK);
            match self.mouth {
                Mouth::Grimace => d.stroke("M-22 7V35M-2 7V33M18 6V32", 4.0, INK),
                Mouth::Grin => d.stroke("M-18 2V16M10 3V17", 4.0, INK),
                _ => {}
            }
        });
    }

    pub fn draw_eyes(&self, d: &mut Drawing, pair: &EyePair) {
        let eyes = if self.eyes == Eyes::Own { pair.own } else { self.eyes };
        let [near, far] = pair.centres;
        let (near_eyes, far_eyes) = if eyes == Eyes::Wink { (Eyes::Happy, Eyes::Open) } else { (eyes, eyes) };
        // The further eye is a mirror image, so +x is always towards the nose.
        d.placed(at(far.x, far.y) * scaled(-FORESHORTENING, 0.96), |d| {
            eye(d, pair, far_eyes, self.look * vec2(-1.0, 1.0));
        });
        d.placed(at(near.x, near.y), |d| eye(d, pair, near_eyes, self.look));
    }
}

fn eye(d: &mut Drawing, pair: &EyePair, eyes: Eyes, look: Vec2) {
    let point = |x: f32, y: f32| vec2(x, y) * pair.radii;
    let arc =
        |ends: f32, middle: f32| Shape::curve(point(-0.95, ends), point(0.0, middle), point(0.95, ends));
    // The brow's outer and inner heights.
    let (outer, inner) = match eyes {
        Eyes::Fierce | Eyes::Squeezed => (-1.3, -0.85),
        Eyes::Sad | Eyes::Crying | Eyes::Dizzy => (-1.1, -1.5),
        Eyes::Wide => (-1.45, -1.65),
        Eyes::Happy | Eyes::Shut => (-0.95, -1.1),
        _ => (-1.3, -1.32),
    };
    match eyes {
        Eyes::Happy => d.stroke(arc(0.35, -0.85), 9.0, INK),
        Eyes::Shut => d.stroke(arc(0.05, 0.85), 9.0, INK),
        Eyes::Crying => {
            let tear = super::capsule(point(-0.3, 0.4), 8.0, point(-0.55, 1.9), 13.0);
            d.cel(tear, SKY);
            d.stroke(arc(0.3, -0.2), 9.0, INK);
        }
        Eyes::Squeezed => {
            d.stroke(Shape::polyline([point(-0.8, -0.5), point(0.8, 0.15), point(-0.85, 0.55)]), 9.0, INK);
        }
        _ => open_eye(d, pair, eyes, look),
    }
    let arch = point(-0.1, (outer + inner) / 2.0 - 0.25);
    d.stroke(Shape::curve(point(-0.7, outer), arch, point(0.6, inner)), 8.0, INK);
}

fn open_eye(d: &mut Drawing, pair: &EyePair, eyes: Eyes, look: Vec2) {
    let radii = pair.radii * if eyes == Eyes::Wide { 1.14 } else { 1.0 };
    let point = |x: f32, y: f32| vec2(x, y) * radii;
    let disc = |centre: Vec2, size: f32| Shape::ellipse(centre.x, centre.y, radii.x * size, radii.y * size);
    // The lid's outer and inner heights.
    let lid = match eyes {
        Eyes::Cool => Some((-0.2, -0.16)),
        Eyes::Fierce => Some((-0.85, -0.2)),
        Eyes::Sad => Some((-0.1, -0.8)),
        _ => None,
    };
    let (ball, pupil) = (disc(Vec2::ZERO, 1.0), look * radii * 0.3 + point(0.0, 0.06));
    d.fill(&ball, WHITE);
    d.clipped(&ball, |d| {
        match eyes {
            Eyes::Wide => d.fill(disc(pupil, 0.24), INK),
            Eyes::Dizzy => {
                let turn = |step: f32| Vec2::from_angle(step * 0.4 + look.to_angle()) * radii * step / 34.0;
                d.stroke(Shape::polyline((0..32u8).map(|step| turn(step.into()))), 5.0, INK);
            }
            _ => {
                d.fill(disc(pupil, 0.62), INK);
                let glint = pupil + point(0.2 * look.x.signum(), lid.map_or(-0.26, |_| 0.02));
                d.fill(Shape::circle(glint.x, glint.y, radii.x * 0.21), WHITE);
            }
        }
        if let Some((outer, inner)) = lid {
            let edge = [point(-1.2, outer), point(1.2, inner)];
            d.fill(Shape::polygon(edge.into_iter().chain([point(1.2, -1.2), point(-1.2, -1.2)])), pair.lid);
            d.stroke(Shape::polyline(edge), 8.0, INK);
        }
    });
    d.stroke(ball, FEATURE_LINE, INK);
    if pair.lashes {
        let lash = |from: Vec2, to: Vec2| Shape::polyline([from, to]);
        let lashes =
            lash(point(-0.95, -0.3), point(-1.45, -0.45)) + lash(point(-0.8, -0.62), point(-1.2, -0.92));
        d.stroke(lashes, FEATURE_LINE, INK);
    }
}
