//! Drives a character of any dialect through four bars, and prints what it shows and where.
//!
//! ```text
//! cargo run -p funkin-character --example rehearse -- assets/pack bf
//! ```

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;

use funkin_assets::{Assets, Mod, Mods};
use funkin_character::Character;
use funkin_core::diagnostic::Report;
use funkin_core::dialect::BASE_DIALECT;
use funkin_core::model::{Casting, Direction, Role, StageDef};
use funkin_core::time::{Millis, TICK};

/// At 150 beats a minute.
const STEP: Millis = Millis(100.0);
const STEPS: i64 = 64;
/// The steps on which it sings, and where to.
const NOTES: [(i64, Direction); 4] =
    [(16, Direction::Left), (20, Direction::Down), (24, Direction::Up), (28, Direction::Right)];
const MISS_STEP: i64 = 44;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [folder, id] = arguments.as_slice() else {
        eprintln!("usage: rehearse MOD CHARACTER");
        return ExitCode::from(2);
    };
    let report = Report::default();
    let result = load(Path::new(folder), id, &report).map(rehearse);
    for diagnostic in report.diagnostics() {
        eprintln!("{diagnostic}");
    }
    if let Err(error) = result {
        eprintln!("{error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn load(folder: &Path, id: &str, report: &Report) -> Result<Character, Box<dyn Error>> {
    let mut mods = Mods::new(Mod::new("nothing", []));
    for package in Mod::open(folder, report)? {
        mods.mount(package);
    }
    let assets = Assets::new(mods.view(), report.clone());
    let file = assets.character(id, BASE_DIALECT).ok_or(format!("the mod has no character \"{id}\""))??;
    let slot = StageDef::default().slots.player;
    Ok(Character::load(id, &file.def, (&Casting::from(Role::Player), &slot), &assets)?)
}

fn rehearse(mut character: Character) {
    println!("The camera aims at {}.", character.camera_focus());
    let (mut now, mut shown) = (Millis::ZERO, None);
    for step in 0..STEPS {
        character.step_hit(step, |_| 0.0);
        if let Some(&(_, direction)) = NOTES.iter().find(|note| note.0 == step) {
            character.sing(direction, "");
        } else if step == MISS_STEP {
            character.miss(Direction::Up, "");
        }
        while now < STEP * (step + 1) as f64 {
            let sprite = character.sprite();
            if sprite.animation() != shown.as_deref() {
                shown = sprite.animation().map(str::to_owned);
                println!(
                    "{:5.2} s  {:<14} at {}",
                    now.seconds(),
                    shown.as_deref().unwrap_or("-"),
                    sprite.bounds().min
                );
            }
            character.update(TICK, STEP);
            now += TICK;
        }
    }
}
