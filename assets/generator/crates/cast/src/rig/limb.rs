//! Rubber-hose limbs.

use easel::{Shape, Vec2};

/// Enough capsules that a bend looks smooth.
const SEGMENTS: u8 = 8;

/// Two discs and the taper between them. It winds as [`Shape::circle`] does, so that they merge.
pub fn capsule(start: Vec2, start_radius: f32, end: Vec2, end_radius: f32) -> Shape {
    let side = (end - start).normalize_or(Vec2::X).perp();
    let (near, far) = (side * start_radius, side * end_radius);
    Shape::polygon([start - near, end - far, end + far, start + near])
        + Shape::circle(start.x, start.y, start_radius)
        + Shape::circle(end.x, end.y, end_radius)
}

/// A tapering curve from the first point to the last, pulled towards the middle one.
pub fn hose([start, control, end]: [Vec2; 3], [first, last]: [f32; 2]) -> Shape {
    let sample = |step: u8| {
        let t = f32::from(step) / f32::from(SEGMENTS);
        (start.lerp(control, t).lerp(control.lerp(end, t), t), first + (last - first) * t)
    };
    (0..SEGMENTS).fold(Shape::default(), |shape, step| {
        let ((from, from_radius), (to, to_radius)) = (sample(step), sample(step + 1));
        shape + capsule(from, from_radius, to, to_radius)
    })
}

/// The curve of a limb of this length, whose slack bulges to one `side` (1 or -1). A limb that
/// must reach further simply stretches.
pub fn bend(root: Vec2, tip: Vec2, length: f32, side: f32) -> [Vec2; 3] {
    let slack = (length * length - root.distance_squared(tip)).max(0.0).sqrt();
    let bulge = 0.62 * slack + 0.06 * length;
    [root, root.midpoint(tip) + (tip - root).normalize_or(Vec2::X).perp() * side * bulge, tip]
}
