//! The characters, under the ids that charts ask for.

use easel::Color;
use easel::palette::{GOLD, LIME, ORANGE, PINK, VIOLET};

use crate::designs::{cat, crocodile, flamingo, frog, walrus};
use crate::sheets::{SheetPlan, guests, leads, pixel, street};

/// What the character files say beyond the sheet.
#[derive(Clone, Debug)]
pub struct Character {
    pub id: &'static str,
    pub name: &'static str,
    pub sheet: SheetPlan,
    /// More sheets, whose frames are pooled with the first's.
    pub extras: Vec<SheetPlan>,
    /// The game-over sheet, which V-Slice pools too and Psych makes a character of.
    pub defeat: Option<SheetPlan>,
    /// Whether the character stands on the side that the sheet was not drawn for.
    pub mirrored: bool,
    pub scale: f64,
    pub icon: &'static str,
    pub color: Color,
    /// Psych's `position`: the customary one, since stages are laid out for it.
    pub position: [i32; 2],
    /// Psych's `camera_position`.
    pub camera: [i32; 2],
    /// How long Psych holds a note's pose, in steps.
    pub sing_steps: f64,
    /// Where the feet stand from a V-Slice slot, or nothing for an id that V-Slice lacks.
    pub stance: Option<[i32; 2]>,
    /// V-Slice's `cameraOffsets`.
    pub focus: [i32; 2],
}

impl Character {
    fn new(id: &'static str, name: &'static str, sheet: SheetPlan, color: Color) -> Self {
        Self {
            id,
            name,
            scale: sheet.finish.zoom().into(),
            sheet,
            extras: Vec::new(),
            defeat: None,
            mirrored: false,
            icon: id,
            color,
            position: [0, 0],
            camera: [0, 0],
            sing_steps: 4.0,
            stance: Some([0, 0]),
            focus: [0, 0],
        }
    }

    fn placed(self, position: [i32; 2], camera: [i32; 2]) -> Self {
        Self { position, camera, ..self }
    }

    /// The same character under another id.
    fn alias(&self, id: &'static str) -> Self {
        Self { id, ..self.clone() }
    }

    /// Another id that only Psych has.
    fn psych_alias(&self, id: &'static str) -> Self {
        Self { stance: None, ..self.alias(id) }
    }

    fn with_sheet(self, sheet: SheetPlan) -> Self {
        Self { scale: sheet.finish.zoom().into(), sheet, ..self }
    }
}

pub fn all() -> Vec<Character> {
    [lead_roles(), guest_roles(), pixel_roles(), street_roles()].concat()
}

fn pip() -> Character {
    Character::new("bf", "Pip", leads::player(), ORANGE).placed([0, 350], [0, 0])
}

fn lulu() -> Character {
    Character::new("gf", "Lulu", leads::sitter(), PINK)
}

fn lead_roles() -> Vec<Character> {
    let (bf, gf) = (pip(), lulu());
    let dad = Character::new("dad", "Big Croon", leads::opponent(), crocodile::SCALES);
    vec![
        bf.alias("bf-car"),
        bf.alias("bf-christmas"),
        bf.psych_alias("bf-dead").with_sheet(leads::player_defeated()),
        bf.psych_alias("bf-holding-gf-dead").with_sheet(leads::player_defeated()),
        Character {
            defeat: Some(leads::player_defeated()),
            ..bf.alias("bf-holding-gf").with_sheet(guests::piggyback())
        },
        bf,
        gf.alias("gf-car"),
        gf.alias("gf-christmas"),
        gf.alias("gf-tankmen").placed([104, 0], [0, 140]),
        gf,
        Character { sing_steps: 6.1, stance: Some([-60, 0]), ..dad },
    ]
}

fn guest_roles() -> Vec<Character> {
    let mom = Character::new("mom", "Coco", guests::diva(), flamingo::FEATHERS);
    let parents =
        Character::new("parents-christmas", "Coco and Big Croon", guests::duet(), crocodile::SCALES);
    let monster = Character::new("monster", "Static", guests::television(), LIME).placed([0, 100], [0, 0]);
    let tankman =
        Character::new("tankman", "Captain Tusk", guests::captain(), walrus::HIDE).placed([0, 240], [0, 0]);
    vec![
        mom.alias("mom-car"),
        mom,
        Character { icon: "parents", stance: Some([-240, 0]), ..parents.placed([-500, 0], [0, 0]) },
        monster.alias("monster-christmas").placed([0, 130], [0, 0]),
        monster,
        Character::new("spooky", "Flit", guests::bat(), VIOLET).placed([0, 200], [0, 0]),
        tankman.psych_alias("tankman-playable"),
        Character { mirrored: true, ..tankman },
    ]
}

fn pixel_roles() -> Vec<Character> {
    let bf = Character::new("bf-pixel", "Pip", pixel::player(), ORANGE).placed([0, 350], [50, -60]);
    let mut senpai =
        Character::new("senpai", "Duke", pixel::cat(), cat::FUR).placed([150, 360], [-240, -330]);
    (senpai.icon, senpai.focus) = ("senpai-pixel", [0, 180]);
    // Both moods share a sheet, and each plays its own half of it.
    let mut angry = senpai.alias("senpai-angry");
    let (calm, furious) =
        (&mut senpai.sheet.clips[pixel::CALM_CLIPS..], &mut angry.sheet.clips[..pixel::CALM_CLIPS]);
    for clip in calm.iter_mut().chain(furious) {
        clip.animations.clear();
    }
    let spirit = Character::new("spirit", "Duke's Ninth Life", pixel::ghost(), cat::ECTOPLASM);
    vec![
        Character {
            mirrored: true,
            scale: 6.8,
            ..bf.psych_alias("bf-pixel-opponent").placed([80, 480], [50, -160])
        },
        bf.psych_alias("bf-pixel-dead").with_sheet(pixel::player_defeated()),
        Character { defeat: Some(pixel::player_defeated()), ..bf },
        lulu().alias("gf-pixel").with_sheet(pixel::sitter()).placed([0, 0], [-20, 80]),
        senpai,
        angry,
        Character { icon: "spirit-pixel", focus: [0, 80], ..spirit.placed([-150, 100], [0, 0]) },
    ]
}

fn street_roles() -> Vec<Character> {
    let pico = Character::new("pico", "Rascal", street::raccoon(), GOLD).placed([0, 300], [0, 0]);
    let darnell = Character::new("darnell", "Fizz", street::frog(), frog::SKIN).placed([0, 200], [-150, 100]);
    let dead =
        pico.psych_alias("pico-dead").with_sheet(street::raccoon_defeated()).placed([15, 335], [-320, -80]);
    // Both fighters aim the camera at the same point, between them.
    let fighter = |character: Character, stance, focus| Character {
        scale: 1.5,
        sing_steps: 999.0,
        stance: Some(stance),
        focus,
        ..character
    };
    let pico_fighting =
        pico.alias("pico-blazin").with_sheet(street::raccoon_fighting()).placed([-45, 285], [205, -135]);
    let darnell_fighting =
        darnell.alias("darnell-blazin").with_sheet(street::frog_fighting()).placed([125, 285], [-75, 320]);
    vec![
        pico.psych_alias("pico-player"),
        Character {
            extras: vec![street::raccoon_popping()],
            defeat: Some(street::raccoon_defeated()),
            ..pico.alias("pico-playable").placed([0, 300], [200, 40])
        },
        dead.alias("pico-explosion-dead"),
        dead,
        pico.alias("pico-speaker").with_sheet(street::raccoon_on_boombox()).placed([120, -125], [-310, 100]),
        Character {
            extras: vec![street::raccoon_defeated()],
            ..fighter(pico_fighting, [-84, 0], [-200, -35])
        },
        Character { mirrored: true, ..pico },
        fighter(darnell_fighting, [70, 0], [85, 420]),
        Character { sing_steps: 6.1, ..darnell },
        Character::new("nene", "Clover", street::rabbit(), PINK).placed([0, 200], [-150, 100]),
    ]
}
