//! A level's picture, and the figures that dance in it.

use funkin_assets::{Assets, Frame};
use funkin_character::{Bopper, Play, Viewpoint};
use funkin_core::color::Color;
use funkin_core::draw::Paint;
use funkin_core::geometry::Rect;
use funkin_core::model::{AssetRef, Level, SheetFormat, SheetRef};
use funkin_core::time::STEPS_PER_BEAT;
use funkin_stage::build_prop;

use crate::screens::Canvas;
use crate::screens::ui::area;

/// Where the other engines have it, and so where mods place their figures.
pub(super) const PLACE: Rect = area(0.0, 56.0, 1280.0, 386.0);

pub(super) struct Banner {
    color: Color,
    picture: Option<Frame>,
    figures: Vec<Bopper>,
    /// The step of the music that they have danced to.
    step: i64,
    is_cheering: bool,
}

pub(super) fn picture(image: Option<&AssetRef>, assets: &Assets) -> Option<Frame> {
    Some(assets.frames(&SheetRef::new(image?.clone(), SheetFormat::Image)).ok()?.first())
}

impl Banner {
    pub(super) fn new(level: &Level, assets: &Assets) -> Self {
        let mut figures: Vec<_> =
            level.figures.iter().filter_map(|figure| build_prop(figure, assets)).collect();
        figures.iter_mut().for_each(|figure| _ = figure.dance(Play::CONTINUE));
        let own = picture(level.banner.as_ref(), assets);
        let usual = || {
            picture(Some(&AssetRef::image("menubackgrounds/menu_philly")), assets)
                .filter(|_| figures.is_empty())
        };
        Self { color: level.background, picture: own.or_else(usual), figures, step: -1, is_cheering: false }
    }

    pub(super) fn cheer(&mut self) {
        self.is_cheering = true;
        self.figures.iter_mut().for_each(|figure| _ = figure.play("confirm", Play::RESTART));
    }

    pub(super) fn draw(&mut self, canvas: &mut Canvas) {
        canvas.fill(PLACE, self.color);
        self.picture.iter().for_each(|picture| canvas.picture(picture, PLACE, Paint::default()));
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
