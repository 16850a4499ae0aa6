//! Small mods, written out here and read by the real readers.

mod arrival;
mod dancing;
mod fnfbr;
mod icons;
mod overrides;
mod placement;
mod properties;
mod sheets;
mod singing;
mod sprites;

use funkin_assets::{Assets, File, Mod, Mods};
use funkin_core::diagnostic::{Diagnostic, Report};
use funkin_core::dialect::BASE_DIALECT;
use funkin_core::draw::{DrawList, Quad};
use funkin_core::geometry::{Rect, Vec2, vec2};
use funkin_core::model::{Casting, CharacterDef, Role, Slot, StageDef};
use funkin_core::time::Millis;
use serde_json::{Value, json};

use crate::{Character, Sprite, Viewpoint};

/// A step at 150 beats a minute.
const STEP: Millis = Millis(100.0);

/// The prefixes of every sheet, with their numbers of frames. Each has a row of the image.
const ROWS: [(&str, u32); 8] = [
    ("first", 1),
    ("idle", 14),
    ("left", 6),
    ("down", 6),
    ("up", 6),
    ("right", 6),
    ("oops", 12),
    ("extra", 24),
];

/// The animations that every character has, with their prefixes.
const USUAL: [(&str, &str); 5] =
    [("idle", "idle"), ("singLEFT", "left"), ("singDOWN", "down"), ("singUP", "up"), ("singRIGHT", "right")];

fn png(name: &str, [width, height]: [u32; 2]) -> File {
    let mut bytes = Vec::new();
    let mut writer = png::Encoder::new(&mut bytes, width, height).write_header().unwrap();
    writer.write_image_data(&vec![0; (width * height) as usize]).unwrap();
    drop(writer);
    File::in_memory(name, bytes)
}

/// A Sparrow sheet whose frames are one pixel, in the corner of a box of the size that `size` gives.
fn sparrow(size: impl Fn(&str) -> [u32; 2]) -> String {
    let frames = ROWS.iter().enumerate().flat_map(|(y, &(prefix, count))| {
        let [width, height] = size(prefix);
        (0..count).map(move |x| {
            format!(
                r#"<SubTexture name="{prefix}{x:04}" x="{x}" y="{y}" width="1" height="1"
                    frameX="0" frameY="0" frameWidth="{width}" frameHeight="{height}"/>"#
            )
        })
    });
    format!("<TextureAtlas>{}</TextureAtlas>", frames.collect::<String>())
}

/// A mod with the character `c`, and the place where that is to appear.
#[derive(Clone)]
struct Fixture {
    files: Vec<File>,
    id: &'static str,
    sheet: &'static str,
    casting: Casting,
    slot: Option<Slot>,
}

/// `base` with `fields` set. Their `animations` follow the usual ones, or replace them under the
/// key `only_animations`.
fn merged(mut base: Value, fields: Value, entry: impl Fn(&str, &str) -> Value) -> String {
    let mut animations: Vec<_> = USUAL.iter().map(|(name, prefix)| entry(name, prefix)).collect();
    for (key, value) in fields.as_object().unwrap() {
        match key.as_str() {
            "animations" => animations.extend(value.as_array().unwrap().clone()),
            "only_animations" => animations.clone_from(value.as_array().unwrap()),
            _ => base[key] = value.clone(),
        }
    }
    base["animations"] = animations.into();
    base.to_string()
}

fn vslice_entry(name: &str, prefix: &str) -> Value {
    json!({"name": name, "prefix": prefix})
}

/// An animation of Psych or FNF Battle Royale.
fn entry(name: &str, prefix: &str) -> Value {
    json!({"anim": name, "name": prefix})
}

fn vslice(fields: Value) -> Fixture {
    Fixture::new(
        "data/characters/c.json",
        merged(json!({"assetPath": "c"}), fields, vslice_entry),
        "images/c",
    )
}

fn psych(fields: Value) -> Fixture {
    Fixture::new("characters/c.json", merged(json!({"image": "c"}), fields, entry), "images/c")
}

fn fnfbr(fields: Value) -> Fixture {
    Fixture::new("characters/c/config.json", merged(json!({}), fields, entry), "characters/c/character")
}

impl Fixture {
    fn new(path: &str, text: String, sheet: &'static str) -> Self {
        let fixture = Self { files: Vec::new(), id: "c", sheet, casting: Role::Opponent.into(), slot: None };
        fixture.with_file(path, text).with_image(sheet, [32, 32]).sized([400, 400])
    }

    /// Of two files with one path, the later counts.
    fn with_file(mut self, path: &str, content: impl ToString) -> Self {
        self.files.push(File::in_memory(path, content.to_string()));
        self
    }

    fn with_image(mut self, stem: &str, size: [u32; 2]) -> Self {
        self.files.push(png(&format!("{stem}.png"), size));
        self
    }

    fn with_sheet(self, stem: &str, extension: &str, description: impl ToString) -> Self {
        self.with_image(stem, [32, 32]).with_file(&format!("{stem}.{extension}"), description)
    }

    fn sized(self, size: [u32; 2]) -> Self {
        self.sized_by(|_| size)
    }

    fn sized_by(self, size: impl Fn(&str) -> [u32; 2]) -> Self {
        let path = format!("{}.xml", self.sheet);
        self.with_file(&path, sparrow(size))
    }

    /// Gives a Psych character another id.
    fn called(mut self, id: &'static str) -> Self {
        self.files[0] = File::in_memory(format!("characters/{id}.json"), self.files[0].bytes().unwrap());
        Self { id, ..self }
    }

    fn made_for(self, api_version: &str) -> Self {
        self.with_file("_polymod_meta.json", json!({"api_version": api_version}))
    }

    fn role(mut self, role: Role) -> Self {
        self.casting.role = role;
        self
    }

    fn on(self, slot: Slot) -> Self {
        Self { slot: Some(slot), ..self }
    }

    fn assets(&self) -> Assets {
        Assets::new(Mods::new(Mod::new("test", self.files.clone())).view(), Report::default())
    }

    fn def(&self) -> CharacterDef {
        self.assets().character(self.id, BASE_DIALECT).unwrap().unwrap().def
    }

    /// Without a slot of its own, it stands on Psych's usual one.
    fn try_load(&self) -> (Result<Character, Diagnostic>, Vec<Diagnostic>) {
        let (assets, slot) =
            (self.assets(), self.slot.unwrap_or(StageDef::default().slots[self.casting.role]));
        let file = assets.character(self.id, BASE_DIALECT).unwrap();
        let character =
            file.and_then(|file| Character::load(self.id, &file.def, (&self.casting, &slot), &assets));
        (character, assets.report().diagnostics())
    }

    #[track_caller]
    fn load(&self) -> Character {
        let (character, diagnostics) = self.try_load();
        assert_eq!(diagnostics, []);
        character.unwrap()
    }
}

fn name(character: &Character) -> &str {
    character.sprite().animation().unwrap()
}

/// The prefix and the number of the frame that a sprite shows.
fn shown(sprite: &Sprite) -> (&'static str, u32) {
    let mut corner = None;
    sprite.frame().regions(&mut |region| corner = Some(region.corner));
    corner.map(|corner| (ROWS[corner.y as usize].0, corner.x)).unwrap()
}

/// Lets `millis` pass, ten at a time.
fn wait(character: &mut Character, millis: u32) {
    for _ in 0..millis / 10 {
        character.update(Millis(10.0), STEP);
    }
}

fn step(character: &mut Character, step: i64) {
    character.step_hit(step, |_| 0.0);
}

fn drawn(character: &Character) -> Vec<Quad> {
    let mut list = DrawList::default();
    character.draw(&Viewpoint::default(), &mut list);
    list.quads().copied().collect()
}

fn top_left(character: &Character) -> Vec2 {
    character.sprite().bounds().min
}

fn rect(x: f32, y: f32, width: f32, height: f32) -> Rect {
    Rect::new(vec2(x, y), vec2(width, height))
}

#[track_caller]
fn assert_near(actual: Vec2, expected: [f32; 2]) {
    assert!(actual.abs_diff_eq(expected.into(), 0.01), "{actual} is not {expected:?}");
}
