//! The animals of the crowds.

use easel::palette::{BERRY, CREAM, GOLD, ORANGE, PINK, STEEL, WOOD};
use easel::{Color, Drawing, Shape, at, turned, vec2};

use super::{Brush, Haze};

#[derive(Clone, Copy, PartialEq)]
pub enum Species {
    Bear,
    Cat,
    Duck,
    Frog,
    Mouse,
    Rabbit,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Mood {
    #[default]
    Content,
    Cheering,
    Glum,
}

#[derive(Clone, Copy, Default)]
pub struct Pose {
    /// How far the knees are bent, from 0 to 1.
    pub dip: f32,
    /// The head's tilt in degrees.
    pub tilt: f32,
    pub mood: Mood,
}

/// An onlooker in a jumper, about 360 tall without its ears.
#[derive(Clone, Copy)]
pub struct Critter {
    pub species: Species,
    pub coat: Color,
    pub haze: Haze,
}

impl Species {
    fn fur(self) -> Color {
        match self {
            Self::Bear => WOOD,
            Self::Cat => ORANGE.mix(CREAM, 0.25),
            Self::Duck => GOLD.mix(CREAM, 0.35),
            Self::Frog => Color(0x6FC276),
            Self::Mouse => STEEL,
            Self::Rabbit => CREAM,
        }
    }

    /// The head with its ears, around the middle of the face.
    pub fn outline(self) -> Shape {
        let pair = |x: f32, y, rx, ry| Shape::ellipse(-x, y, rx, ry) + Shape::ellipse(x, y, rx, ry);
        Shape::ellipse(0.0, 0.0, 94.0, 78.0)
            + match self {
                Self::Bear => pair(66.0, -62.0, 28.0, 28.0),
                Self::Cat => "M-88-20L-84-108L-20-68ZM20-68L84-108L88-20Z".into(),
                Self::Duck => "M-22-70Q-34-104-6-100Q4-122 20-98Q34-88 20-70Z".into(),
                Self::Frog => pair(46.0, -62.0, 34.0, 34.0),
                Self::Mouse => pair(72.0, -66.0, 44.0, 44.0),
                Self::Rabbit => pair(38.0, -108.0, 23.0, 66.0),
            }
    }
}

impl Critter {
    /// Draws it standing on the origin.
    pub fn draw(&self, d: &mut Drawing, pose: Pose) {
        let [fur, coat, trim] = [self.species.fur(), self.coat, CREAM].map(|c| self.haze.on(c));
        let (elbow, paw) = match pose.mood {
            Mood::Content => (vec2(104.0, -150.0), vec2(92.0, -112.0)),
            Mood::Cheering => (vec2(124.0, -196.0), vec2(132.0, -270.0)),
            Mood::Glum => (vec2(84.0, -140.0), vec2(80.0, -84.0)),
        };
        d.mirrored(|d| d.cel("M16-90H54V-28Q80-24 80 0H16Z", fur));
        d.put(0.0, (16.0 * pose.dip).round(), 1.0, |d| {
            d.mirrored(|d| {
                d.tube(Shape::curve(vec2(46.0, -186.0), elbow, paw), 30.0, coat);
                d.inked(Shape::circle(paw.x, paw.y, 21.0), fur);
            });
            d.cel_with("M-50-216H50Q76-140 72-66H-72Q-76-140-50-216Z", coat, |d| {
                d.stripe(-134.0, 20.0, coat.mix(trim, 0.6));
            });
            let nod = at(0.0, (10.0 * pose.dip).round() - 210.0) * turned(pose.tilt);
            d.placed(nod * at(0.0, -66.0), |d| self.head(d, pose.mood));
        });
    }

    /// Draws only the head, around the origin.
    pub fn head(&self, d: &mut Drawing, mood: Mood) {
        let [fur, pink] = [self.species.fur(), PINK].map(|color| self.haze.on(color));
        let eye_level = if self.species == Species::Frog { -62.0 } else { -8.0 };
        d.cel(self.species.outline(), fur);
        d.mirrored(|d| {
            match self.species {
                Species::Mouse => d.disc([78.0, -72.0, 22.0], pink),
                Species::Rabbit => d.pill([29.0, -154.0, 18.0, 72.0], pink),
                _ => d.pill([50.0, 16.0, 28.0, 16.0], pink),
            }
            d.put(42.0, eye_level, 1.0, |d| eye(d, mood));
        });
        self.mouth(d, mood);
    }

    fn mouth(&self, d: &mut Drawing, mood: Mood) {
        let ink = d.pen.ink;
        match mood {
            Mood::Content => d.stroke("M-20 32q20 18 40 0", 7.0, ink),
            Mood::Cheering => d.inked("M-24 28h48q-2 34-24 34t-24-34Z", self.haze.on(BERRY)),
            Mood::Glum => d.stroke("M-18 48q18-18 36 0", 7.0, ink),
        }
        match self.species {
            Species::Duck => {
                let bill = "M-46 28Q-26 20-16 6Q0-4 16 6Q26 20 46 28Q0 72-46 28Z";
                d.inked(bill, self.haze.on(ORANGE));
                d.line("M-46 28Q0 44 46 28");
            }
            Species::Frog => {}
            _ => d.pill([-11.0, 6.0, 22.0, 14.0], ink),
        }
    }
}

fn eye(d: &mut Drawing, mood: Mood) {
    let ink = d.pen.ink;
    match mood {
        Mood::Content => d.pill([-9.0, -14.0, 18.0, 28.0], ink),
        Mood::Cheering => d.stroke("M-14 6q14-24 28 0", 8.0, ink),
        Mood::Glum => d.fill("M-16-14L18-2V4H10V12H-8V-2H-16Z", ink),
    }
}
