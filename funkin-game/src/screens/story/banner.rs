//! A week's picture, and the figures that dance in it.

use funkin_assets::{Assets, Frame};
use funkin_character::{Bopper, Play, Viewpoint};
use funkin_core::color::Color;
use funkin_core::diagnostic::Report;
use funkin_core::dialect::SongChoice;
use funkin_core::draw::Paint;
use funkin_core::geometry::{Rect, Vec2, vec2};
use funkin_core::model::{AssetRef, Role, SheetFormat, SheetRef};
use funkin_core::time::STEPS_PER_BEAT;
use funkin_stage::build_prop;

use crate::Library;
use crate::host::Host;
use crate::screens::dancer::{CHEERS, Dancer};
use crate::screens::weeks::Week;
use crate::ui::{Canvas, area};

/// Where the other engines have it, and so where mods place their figures.
pub(super) const PLACE: Rect = area(0.0, 56.0, 1280.0, 386.0);
/// Who stands at each place from the left, and where a stand-in's feet are.
const PLACES: [(Role, Vec2); 3] = [
    (Role::Opponent, vec2(300.0, 430.0)),
    (Role::Player, vec2(630.0, 430.0)),
    (Role::Girlfriend, vec2(980.0, 430.0)),
];
const LARGEST_STAND_IN: Vec2 = vec2(370.0, 360.0);
const LARGEST_SCALE: f32 = 0.68;

pub(super) struct Banner {
    color: Color,
    picture: Option<Frame>,
    figures: Vec<Bopper>,
    /// The characters themselves, for the menu characters that no mod has. Each with its feet and its scale.
    stand_ins: Vec<(Dancer, Vec2, f32)>,
    /// The step of the music that the figures have danced to.
    step: i64,
    is_cheering: bool,
}

pub(super) fn picture(image: Option<&AssetRef>, assets: &Assets) -> Option<Frame> {
    Some(assets.frames(&SheetRef::new(image?.clone(), SheetFormat::Image)).ok()?.first())
}

/// The ids of a week's first song's cast, for a week that says nothing of its banner.
fn first_cast(week: &Week, library: &Library) -> Option<Vec<String>> {
    let listed = &library.songs()[*week.songs.first()?];
    let choice = SongChoice { entry: &listed.entry, variation: None, difficulty: week.difficulties.first()? };
    let song = listed.dialect.song(choice, &week.view, &Report::default()).ok()?;
    Some(
        PLACES
            .map(|(role, _)| song.cast[role].as_ref().map(|named| named.id.clone()).unwrap_or_default())
            .into(),
    )
}

impl Banner {
    pub(super) fn new(week: &Week, library: &Library, assets: &Assets) -> Self {
        let level = &week.level;
        let (mut figures, mut built) = (Vec::new(), Vec::new());
        for def in &level.figures {
            if let Some(mut figure) = build_prop(def, assets) {
                figure.dance(Play::CONTINUE);
                figures.push(figure);
                built.push(&def.name);
            }
        }
        let is_bare = level.figure_ids.is_empty() && level.banner.is_none();
        let ids =
            if is_bare { first_cast(week, library).unwrap_or_default() } else { level.figure_ids.clone() };
        let stand_in = |(id, (role, feet)): (&String, (Role, Vec2))| {
            // V-Slice's menu has another name for them than its songs.
            let dancer =
                Dancer::load(if id == "parents-xmas" { "parents-christmas" } else { id }, role, assets)?;
            let scale = (LARGEST_STAND_IN / dancer.size()).min_element().min(LARGEST_SCALE);
            Some((dancer, feet, scale))
        };
        let lacking = ids.iter().zip(PLACES).filter(|(id, _)| !id.is_empty() && !built.contains(id));
        let stand_ins: Vec<_> = lacking.filter_map(stand_in).collect();

        let mut picture = self::picture(level.banner.as_ref(), assets);
        if picture.is_none() && figures.is_empty() {
            picture = self::picture(Some(&AssetRef::image("menubackgrounds/menu_philly")), assets);
        }
        Self { color: level.background, picture, figures, stand_ins, step: -1, is_cheering: false }
    }

    pub(super) fn preload(&self, host: &mut Host) {
        for (dancer, ..) in &self.stand_ins {
            dancer.preload(host, &CHEERS);
        }
    }

    pub(super) fn cheer(&mut self) {
        self.is_cheering = true;
        for figure in &mut self.figures {
            figure.play("confirm", Play::RESTART);
        }
        for (dancer, ..) in &mut self.stand_ins {
            dancer.perform(&CHEERS);
        }
    }

    pub(super) fn draw(&mut self, canvas: &mut Canvas) {
        canvas.fill(PLACE, self.color);
        if let Some(picture) = &self.picture {
            canvas.picture(picture, PLACE, Paint::default());
        }
        for (dancer, feet, scale) in self.stand_ins.iter_mut().rev() {
            dancer.draw(canvas, *feet, *scale);
        }
        let step = (canvas.beats * STEPS_PER_BEAT as f64) as i64;
        let dances = std::mem::replace(&mut self.step, step) != step && !self.is_cheering;
        for figure in &mut self.figures {
            if dances {
                figure.step_hit(step);
            }
            figure.update(canvas.elapsed);
            canvas.custom(|_, list| figure.sprite.draw(&Viewpoint::default(), list));
        }
    }
}

#[cfg(test)]
mod tests {
    use funkin_assets::{File, Mod};

    use super::*;

    #[test]
    fn characters_stand_in_for_the_menu_characters_that_no_mod_has() {
        let mut library = Library::default();
        let week = r#"{"songs": [["First Light"]], "weekCharacters": ["", "bf", "gf"]}"#;
        library.mount(Mod::new("mine", [File::in_memory("weeks/a.json", week)]));
        let figures = |week: &Week| {
            Banner::new(week, &library, &Assets::new(week.view.clone(), Report::default())).stand_ins.len()
        };
        // The mod's week, and the base pack's two.
        assert_eq!(Week::all(&library).iter().map(figures).collect::<Vec<_>>(), [2, 3, 3]);
    }
}
