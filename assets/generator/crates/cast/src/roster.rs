//! The characters, under the ids that charts ask for.

use easel::Color;
use easel::palette::{ORANGE, PINK};

use crate::designs::crocodile;
use crate::sheets::{SheetPlan, leads};

/// What the character files say beyond the sheet.
#[derive(Clone, Debug)]
pub struct Character {
    pub id: &'static str,
    pub name: &'static str,
    pub sheet: SheetPlan,
    pub icon: &'static str,
    pub color: Color,
    /// Psych's `position`: the customary one, since stages are laid out for it.
    pub position: [i32; 2],
    /// Psych's `camera_position`.
    pub camera: [i32; 2],
    /// Where the feet stand from a V-Slice slot.
    pub stance: [i32; 2],
    /// How long a note's pose is held, in steps.
    pub sing_steps: f64,
    /// Whether V-Slice has this id too.
    pub in_vslice: bool,
}

impl Character {
    fn new(id: &'static str, name: &'static str, sheet: SheetPlan, color: Color) -> Self {
        Self {
            id,
            name,
            sheet,
            icon: id,
            color,
            position: [0, 0],
            camera: [0, 0],
            stance: [0, 0],
            sing_steps: 4.0,
            in_vslice: true,
        }
    }
}

pub fn all() -> Vec<Character> {
    let bf = Character { position: [0, 350], ..Character::new("bf", "Pip", leads::player(), ORANGE) };
    vec![
        Character { id: "bf-dead", sheet: leads::player_defeated(), in_vslice: false, ..bf.clone() },
        bf,
        Character::new("gf", "Lulu", leads::sitter(), PINK),
        Character {
            sing_steps: 6.1,
            stance: [-60, 0],
            ..Character::new("dad", "Big Croon", leads::opponent(), crocodile::SCALES)
        },
    ]
}
