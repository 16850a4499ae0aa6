//! `FlxSimplex`: smooth noise, which scripts shake cameras with.

use glam::DVec2;

use crate::runtime::prelude::*;

/// `FlxSimplex`.
pub(crate) static SIMPLEX: Class = Class {
    statics: &[
        function!("simplex(x, y)", "Noise from -1 to 1.", |_: &mut Context, x: f64, y: f64| Ok(simplex(
            DVec2::new(x, y)
        ))),
        function!(
            "simplexOctaves(x, y, scale = 1, persistence = 1, octaves = 1)",
            "The mean of ever finer noise.",
            octaves
        ),
    ],
    lacks: "simplexTiles",
    ..Class::new(
        "flixel.addons.util.FlxSimplex",
        "Noise with the character of Flixel's, though not its very values.",
    )
};

fn simplex(point: DVec2) -> f64 {
    let (skew, unskew) = ((3_f64.sqrt() - 1.0) / 2.0, (3.0 - 3_f64.sqrt()) / 6.0);
    let cell = (point + point.element_sum() * skew).floor();
    let within = point - cell + cell.element_sum() * unskew;
    let middle = if within.x > within.y { DVec2::X } else { DVec2::Y };
    let share = |corner: DVec2| {
        let away = within - corner + corner.element_sum() * unskew;
        (0.5 - away.length_squared()).max(0.0).powi(4) * gradient(cell + corner).dot(away)
    };
    70.0 * (share(DVec2::ZERO) + share(middle) + share(DVec2::ONE))
}

/// One of the four diagonals, by a hash of a corner.
fn gradient(corner: DVec2) -> DVec2 {
    let [x, y] = corner.to_array().map(|along| along as i64 as u64);
    let hash = (x.wrapping_mul(0x9E37_79B9_7F4A_7C15) ^ y).wrapping_mul(0xD6E8_FEB8_6659_FD93) >> 62;
    DVec2::new(if hash & 1 == 0 { 1.0 } else { -1.0 }, if hash & 2 == 0 { 1.0 } else { -1.0 })
}

fn octaves(cx: &mut Context, x: f64, y: f64, scale: f64, persistence: f64, count: u8) -> Result<f64> {
    cx.spend(5 * usize::from(count))?;
    let (mut sum, mut weights) = (0.0, 0.0);
    for octave in 0..i32::from(count) {
        sum += persistence.powi(octave) * simplex(DVec2::new(x, y) * scale * 2_f64.powi(octave));
        weights += persistence.powi(octave);
    }
    Ok(sum / weights)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn noise_is_smooth_and_fills_its_range() {
        let path: Vec<_> = (0..20_000)
            .map(|step| simplex(DVec2::new(f64::from(step) * 0.01, f64::from(step) * 0.003)))
            .collect();
        assert!(path.iter().all(|level| level.abs() <= 1.0) && path.iter().any(|level| level.abs() > 0.8));
        assert!(path.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.1));
    }
}
