//! From a chain of note styles to sprites.

use std::borrow::Cow;

use funkin_assets::Assets;
use funkin_character::Sprite;
use funkin_core::color::Color;
use funkin_core::dialect::{BASE_DIALECT, Dialect};
use funkin_core::draw::ColorMatrix;
use funkin_core::geometry::Vec2;
use funkin_core::model::{AssetRef, LaneArt, NoteStyle, OffsetRule, Picture, Spot, StyleRequest};
use funkin_stage::Scene;
use glam::{Mat3, Vec3};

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
        Self::in_scene(&scene.song.style, scene)
    }

    /// The styles of the song's mods, after any that a script has made.
    pub(super) fn in_scene(request: &StyleRequest, scene: &Scene) -> Self {
        let mut chain = Self::new(request, &scene.assets, scene.dialect);
        if let Some(scripted) = request.skin.as_ref().and_then(|skin| scene.hud.styles.get(&skin.id)) {
            chain.put_first(scripted.clone(), scene.assets.clone());
        }
        chain
    }

    pub(super) fn put_first(&mut self, style: NoteStyle, assets: Assets) {
        self.styles.insert(0, (style, assets));
        self.own += 1;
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
    /// Every frame is centred in the sprite's box.
    boxed: bool,
    /// What its red, green and blue stand for, if it is drawn in those.
    palette: Option<[Color; 3]>,
}

impl Art {
    fn new(picture: &Picture, assets: &Assets) -> Option<Self> {
        let mut sprite = Sprite::new(assets.try_frames(&picture.sheet)?);
        let width = sprite.frame().size().x.max(1.0);
        // The sum absorbs rounding, where the product should be whole.
        let whole = (width * picture.scale + 1e-3).trunc().max(1.0) / width;
        sprite.resize(Vec2::splat(if picture.boxed { whole } else { picture.scale }));
        (sprite.alpha, sprite.smooth, sprite.blend) = (picture.alpha, picture.smooth, picture.blend);
        (sprite.tint, sprite.offset_rule) = (picture.tint, OffsetRule::Unscaled);
        Some(Self { sprite, pivot: picture.pivot, shift: picture.shift, boxed: picture.boxed, palette: None })
    }

    /// The art of a lane, if it has each of the `needed` animations, or any when none is named.
    /// Animations without frames are reported if it `is_required`.
    pub(super) fn of_lane(
        lane: &LaneArt,
        needed: &[&str],
        assets: &Assets,
        is_required: bool,
    ) -> Option<Self> {
        let mut art = Self::new(&lane.picture, assets)?;
        if is_required {
            // Of an animation's spellings, the last is the usual one, by which it is reported.
            art.sprite.add_animations(&lane.animations, assets.report());
        } else {
            for animation in &lane.animations {
                art.sprite.add_animation(animation);
            }
        }
        art.palette = lane.palette;
        art.sprite.recolor = lane.palette.map_or(ColorMatrix::IDENTITY, ColorMatrix::palette);
        let is_whole = needed.iter().all(|name| art.sprite.has_animation(name));
        (is_whole && art.sprite.animations().next().is_some()).then_some(art)
    }

    /// This art in the colours of a palette. If its colours are drawn in, what is `drawn` in them
    /// turns to the palette's first, and white, grey and black stay.
    pub(super) fn recolored(mut self, drawn: Color, palette: [Color; 3]) -> Self {
        if self.palette.is_some() {
            (self.palette, self.sprite.recolor) = (Some(palette), ColorMatrix::palette(palette));
            return self;
        }
        let (from, to) = (drawn.channels(), palette[0].channels());
        let hue = from - Vec3::splat(from.element_sum() / 3.0);
        let [red, green, blue] = (hue / hue.length_squared()).to_array().map(|share| (to - from) * share);
        self.sprite.recolor.rgb = Mat3::IDENTITY + Mat3::from_cols(red, green, blue);
        self
    }

    /// How it is recoloured with some other colours in its palette, if it has a palette.
    pub(super) fn with_palette(&self, colors: [Option<Color>; 3]) -> Option<ColorMatrix> {
        let own = self.palette?;
        Some(ColorMatrix::palette(std::array::from_fn(|channel| colors[channel].unwrap_or(own[channel]))))
    }

    /// This art so many times larger, about the place at which it stands.
    pub(super) fn scaled(&self, factor: f32) -> Cow<'_, Self> {
        if factor == 1.0 {
            return Cow::Borrowed(self);
        }
        let mut art = Self { shift: self.shift * factor, ..self.clone() };
        art.sprite.resize(self.sprite.scale * factor);
        for animation in self.sprite.animations() {
            let mut animation = animation.clone();
            animation.offset = animation.offset.map(|offset| offset * factor);
            art.sprite.add_animation(&animation);
        }
        Cow::Owned(art)
    }

    /// From a place to the middle of a frame of a size that stands there.
    pub(super) fn center(&self, frame: Vec2) -> Vec2 {
        let size = if self.boxed { self.sprite.size } else { frame * self.sprite.scale };
        self.corner(size) + size / 2.0
    }

    /// A copy of its sprite on a spot, whose pivot takes the place of its own.
    pub(super) fn on_spot(&self, spot: Spot) -> Sprite {
        let mut sprite = self.sprite.clone();
        let size = if spot.unscaled { sprite.frame().size() } else { sprite.size };
        sprite.position = spot.at + self.shift - spot.pivot * size;
        sprite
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
