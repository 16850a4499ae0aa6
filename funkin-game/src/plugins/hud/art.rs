//! From a chain of note styles to sprites.

use funkin_assets::Assets;
use funkin_character::Sprite;
use funkin_core::dialect::{BASE_DIALECT, Dialect};
use funkin_core::draw::ColorMatrix;
use funkin_core::geometry::Vec2;
use funkin_core::model::{AssetRef, LaneArt, NoteStyle, OffsetRule, Picture, StyleRequest};
use funkin_stage::Scene;

/// The styles that answer a request, each with what loads it, and then those that never fail.
pub(super) struct Chain {
    styles: Vec<(NoteStyle, Assets)>,
    /// How many of them the request's own dialect gave.
    own: usize,
}

impl Chain {
    pub(super) fn new(request: &StyleRequest, assets: &Assets, dialect: &dyn Dialect) -> Self {
        let mut styles = Vec::new();
        let mut add = |dialect: &dyn Dialect, request: &StyleRequest, assets: &Assets| {
            let found = dialect.note_styles(request, assets.view(), assets.report());
            styles.extend(found.into_iter().map(|style| (style, assets.clone())));
            styles.len()
        };
        let own = add(dialect, request, assets);
        let mut usual = StyleRequest::default();
        usual.ui = request.ui.clone();
        add(BASE_DIALECT, &usual, assets);
        add(BASE_DIALECT, &StyleRequest::default(), &assets.seeing(assets.view().base()));
        Self { styles, own }
    }

    pub(super) fn of_song(scene: &Scene) -> Self {
        Self::new(&scene.song.style, &scene.assets, scene.dialect)
    }

    /// What `load` makes of the first style of which it makes anything.
    pub(super) fn first<T>(&self, load: impl Fn(&NoteStyle, &Assets) -> Option<T>) -> Option<T> {
        self.styles.iter().find_map(|(style, assets)| load(style, assets))
    }

    /// As [`first`](Self::first), for a part that not every engine has.
    pub(super) fn first_of_own<T>(&self, load: impl Fn(&NoteStyle, &Assets) -> Option<T>) -> Option<T> {
        let own = if self.own == 0 { &self.styles } else { &self.styles[..self.own] };
        own.iter().find_map(|(style, assets)| load(style, assets))
    }

    /// A picture of the first style that has it, with another image.
    pub(super) fn repainted(
        &self,
        pick: impl Fn(&NoteStyle) -> &Option<Picture>,
        image: &AssetRef,
    ) -> Option<Art> {
        self.first(|style, assets| {
            let mut picture = pick(style).clone()?;
            picture.sheet.image = image.clone();
            Art::new(&picture, assets)
        })
    }

    pub(super) fn picture(&self, pick: impl Fn(&NoteStyle) -> &Option<Picture>) -> Option<Art> {
        self.first(|style, assets| Art::new(pick(style).as_ref()?, assets))
    }
}

/// A sprite to be copied, and how it stands at a place.
#[derive(Clone)]
pub(super) struct Art {
    pub(super) sprite: Sprite,
    pivot: Vec2,
    shift: Vec2,
}

impl Art {
    fn new(picture: &Picture, assets: &Assets) -> Option<Self> {
        let mut sprite = Sprite::new(assets.try_frames(&picture.sheet)?);
        sprite.resize(Vec2::splat(picture.scale));
        (sprite.alpha, sprite.smooth, sprite.blend) = (picture.alpha, picture.smooth, picture.blend);
        sprite.offset_rule = OffsetRule::Unscaled;
        Some(Self { sprite, pivot: picture.pivot, shift: picture.shift })
    }

    /// The art of a lane, if it has each of the `needed` animations, or any when none is named.
    pub(super) fn of_lane(lane: &LaneArt, needed: &[&str], assets: &Assets) -> Option<Self> {
        let mut art = Self::new(&lane.picture, assets)?;
        if needed.is_empty() {
            lane.animations.iter().for_each(|animation| _ = art.sprite.add_animation(animation));
        } else {
            art.sprite.add_animations(&lane.animations, assets.report());
        }
        art.sprite.recolor = lane.palette.map_or(ColorMatrix::IDENTITY, ColorMatrix::palette);
        let is_whole = needed.iter().all(|name| art.sprite.has_animation(name));
        (is_whole && art.sprite.animations().next().is_some()).then_some(art)
    }

    /// From a place to the corner of a box of a size that stands there.
    pub(super) fn corner(&self, size: Vec2) -> Vec2 {
        self.shift - self.pivot * size
    }

    /// Stands a copy of its sprite at a place.
    pub(super) fn place(&self, sprite: &mut Sprite, place: Vec2) {
        sprite.position = place + self.corner(sprite.size);
    }

    pub(super) fn at(&self, place: Vec2) -> Sprite {
        let mut sprite = self.sprite.clone();
        self.place(&mut sprite, place);
        sprite
    }
}
