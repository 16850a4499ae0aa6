//! The four lanes, and what frame names call them.

use easel::Color;

#[derive(Clone, Copy, Debug)]
pub struct Lane {
    pub direction: &'static str,
    pub hue: &'static str,
    pub color: Color,
    /// Degrees clockwise from up.
    pub angle: f32,
}

pub const LANES: [Lane; 4] = [
    Lane { direction: "Left", hue: "Purple", color: Color(0xD24FE0), angle: -90.0 },
    Lane { direction: "Down", hue: "Blue", color: Color(0x1FD2FF), angle: 180.0 },
    Lane { direction: "Up", hue: "Green", color: Color(0x3FE63A), angle: 0.0 },
    Lane { direction: "Right", hue: "Red", color: Color(0xFF414D), angle: 90.0 },
];

impl Lane {
    /// The size of this lane's arrow, given that of the one that points up.
    pub fn turn(self, (width, height): (u32, u32)) -> (u32, u32) {
        if self.angle.abs() == 90.0 { (height, width) } else { (width, height) }
    }

    /// The prefix of splash 1 or 2. The original's first blue one has a stray space, and mods'
    /// styles repeat it.
    pub fn splash(self, variant: usize) -> String {
        let stray = if (self.hue, variant) == ("Blue", 1) { " " } else { "" };
        format!("note impact {variant} {stray}{}", self.hue.to_lowercase())
    }

    /// The pixel splashes call the red lane orange.
    pub fn pixel_splash(self, variant: usize) -> String {
        format!("{}{variant}", self.hue.to_lowercase().replace("red", "orange"))
    }
}
