//! Assembles a design in a pose.

use easel::palette::{INK, WHITE};
use easel::{Affine2, Color, Drawing, Shape, Vec2, at, scaled, turned, vec2};

use super::effect::Anchors;
use super::limb::{bend, hose};
use super::pose::Hand;
use super::{Foot, Grip, Pose, hand, props};

/// Proportions, in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Build {
    /// From the ground to the hip.
    pub legs: f32,
    /// From the hip to the neck.
    pub torso: f32,
    pub arms: f32,
    /// The scale of the head.
    pub head: f32,
    /// From the neck to the middle of the head.
    pub face: f32,
    /// From the spine to a shoulder, a hip joint and a foot.
    pub spread: [f32; 3],
    /// Radii at the shoulder and the wrist.
    pub sleeve: [f32; 2],
    /// Radii at the hip and the ankle.
    pub trouser: [f32; 2],
    /// The scale of hands and shoes.
    pub extremities: f32,
    /// How much of a pose's movement the body makes. A tall one needs less to travel as far.
    pub limber: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Outfit {
    pub sleeves: Color,
    pub hands: Color,
    pub trousers: Color,
    pub shoes: Color,
}

/// A character's look. Each part is drawn about the point where it joins the body.
#[derive(Clone, Copy, Debug)]
pub struct Design {
    pub build: Build,
    pub outfit: Outfit,
    /// About the neck.
    pub head: fn(&mut Drawing, &Pose),
    /// About the hip.
    pub torso: fn(&mut Drawing),
    /// About the hip, behind everything else.
    pub tail: fn(&mut Drawing, &Pose),
    /// Upright, about the hand that holds it.
    pub prop: fn(&mut Drawing),
}

/// Paints a marking of another colour on a cel-shaded shape, continuing that shape's shade.
pub fn patch(d: &mut Drawing, whole: impl Into<Shape>, marking: impl Into<Shape>, color: Color) {
    let (marking, shade) = (marking.into(), d.pen.shade);
    d.fill(&marking, color.shade());
    d.clipped(marking, |d| d.placed(at(-shade.x, -shade.y), |d| d.fill(whole, color)));
}

const SHOE: &str = "M-28 0C-36 -20 -30 -46 -14 -48H12C22 -40 34 -40 46 -36C68 -30 72 -10 66 0Z";
const ANKLE: Vec2 = vec2(-2.0, -38.0);
const HEEL: f32 = -28.0;
const TOE: f32 = 60.0;

impl Design {
    /// Draws the figure over its shadow.
    pub fn stand(&self, d: &mut Drawing, pose: &Pose) {
        let width = self.build.spread[2] + 105.0 * self.build.extremities;
        d.faded(0.3, |d| d.fill(Shape::ellipse(0.0, 0.0, width, 20.0), INK));
        self.draw(d, pose);
    }

    pub fn draw(&self, d: &mut Drawing, pose: &Pose) {
        let body = self.body(pose);
        let arms = [self.arm(body, pose.free, -1.0), self.arm(body, pose.lead, 1.0)];
        let sleeve = |d: &mut Drawing, arm| d.cel(hose(arm, self.build.sleeve), self.outfit.sleeves);
        // Behind the torso an arm's root is hidden, so only one that crosses the chest goes in front.
        let crossing = [pose.free.reach.x > 0.0, pose.lead.reach.x < 0.0];
        let sleeves = |d: &mut Drawing, in_front: bool| {
            for (arm, _) in arms.into_iter().zip(crossing).filter(|&(_, crosses)| crosses == in_front) {
                sleeve(d, arm);
            }
        };

        d.placed(body, |d| (self.tail)(d, pose));
        self.leg(d, body, pose.feet[1], 1.0);
        self.leg(d, body, pose.feet[0], -1.0);
        sleeves(d, false);
        d.placed(body, self.torso);
        sleeves(d, true);
        let neck =
            body * at(4.0, -self.build.torso) * turned(pose.tilt) * scaled(self.build.head, self.build.head);
        d.placed(neck, |d| (self.head)(d, pose));
        let free = self.hand(d, arms[0], pose.free);
        let lead = self.hand(d, arms[1], pose.lead);
        let (holder, angle) =
            if pose.free.grip == Grip::Prop { (free, pose.free.angle) } else { (lead, pose.lead.angle) };
        let head = neck.transform_point2(vec2(0.0, -self.build.face));
        pose.effect.draw(d, Anchors { head, free_hand: free, prop: at(holder.x, holder.y) * turned(angle) });
    }

    /// The upper body's frame, with its origin on the hip.
    pub fn body(&self, pose: &Pose) -> Affine2 {
        let Build { legs, limber, .. } = self.build;
        let hip = (pose.hip * limber - Vec2::Y) * legs;
        let stretch = pose.stretch.powf(limber);
        at(hip.x, hip.y) * scaled(stretch.powf(-0.7), stretch) * turned(pose.lean * limber)
    }

    fn arm(&self, body: Affine2, hand: Hand, side: f32) -> [Vec2; 3] {
        let Build { arms, torso, spread, sleeve, .. } = self.build;
        let shoulder = body.transform_point2(vec2(side * spread[0], sleeve[0] + 6.0 - torso));
        // Elbows hang, except that a lowered arm goes akimbo.
        let outwards = hand.reach.x * side > 0.0;
        let akimbo = outwards && hand.reach.y > 0.45;
        let elbow = if akimbo || !outwards { -side } else { side };
        bend(shoulder, shoulder + hand.reach * arms, arms, elbow)
    }

    /// Draws a hand, and returns its centre.
    fn hand(&self, d: &mut Drawing, [_, elbow, wrist]: [Vec2; 3], hand: Hand) -> Vec2 {
        let size = self.build.extremities;
        let heading = (wrist - elbow).normalize_or(Vec2::X);
        let centre = wrist + heading * 14.0 * size;
        d.placed(at(centre.x, centre.y) * scaled(size, size), |d| {
            let held = match hand.grip {
                Grip::Prop => self.prop,
                Grip::Can => props::can,
                grip => return hand::draw(d, grip, heading, self.outfit.hands),
            };
            d.placed(turned(hand.angle), |d| {
                held(d);
                hand::draw(d, hand.grip, Vec2::NEG_X, self.outfit.hands);
            });
        });
        centre
    }

    /// Knees and toes point outwards, to the leg's own `side`.
    fn leg(&self, d: &mut Drawing, body: Affine2, foot: Foot, side: f32) {
        let Build { legs, spread, trouser, extremities, limber, .. } = self.build;
        let ground = vec2(side * spread[2], 0.0) + foot.shift * legs * limber;
        let pivot = if foot.rock > 0.0 { TOE } else { HEEL };
        let shoe = at(ground.x, ground.y)
            * scaled(side * extremities, extremities)
            * at(pivot, 0.0)
            * turned(foot.rock)
            * at(-pivot, 0.0);
        let hip = body.transform_point2(vec2(side * spread[1], 0.0));
        let length = vec2(spread[2] - spread[1], legs + ANKLE.y * extremities).length() * 1.02;
        d.cel(hose(bend(hip, shoe.transform_point2(ANKLE), length, -side), trouser), self.outfit.trousers);
        d.placed(shoe, |d| {
            d.cel_with(SHOE, self.outfit.shoes, |d| {
                d.fill("M34 -50Q24 -28 32 -13H-50V9H90V-50Z", WHITE);
                d.stroke("M34 -50Q24 -28 32 -13M-50 -13H90M4 -32L14 -41", 4.5, INK);
            });
        });
    }
}
