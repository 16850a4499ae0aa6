//! A box or a portrait on the screen, and the animations that it goes through in a line.

use funkin_assets::Frame;
use funkin_character::{Play, Sprite};
use funkin_core::color::Color;
use funkin_core::geometry::{Vec2, vec2};
use funkin_core::model::{Acting, DialogueText, Figure};
use funkin_stage::{Scene, SpriteId, build_prop};

use crate::plugins::cutscenes::parts::{add_to, edit};

pub(super) struct Actor {
    pub(super) id: SpriteId,
    /// Where it stands, and its opacity there.
    home: Vec2,
    alpha: f32,
    /// The place and the opacity that it was last given.
    shown: (Vec2, f32),
    is_mirrored: bool,
    acting: Acting,
    is_opening: bool,
}

impl Actor {
    /// Adds a figure, hidden, unless its image cannot be had.
    pub(super) fn add(scene: &mut Scene, group: SpriteId, figure: &Figure) -> Option<Self> {
        let mut sprite = build_prop(&figure.prop, &scene.assets)?.sprite;
        sprite.position -= sprite.size * figure.pivot;
        Some(Self::of(scene, group, &figure.prop.name, sprite))
    }

    /// Adds a plain panel in place of a box, in whichever of black and white sets its text off.
    pub(super) fn add_panel(scene: &mut Scene, group: SpriteId, text: &DialogueText) -> Self {
        const MARGIN: f32 = 24.0;
        const ROWS: f32 = 4.0;
        let color = if text.color.channels().element_sum() > 1.5 { 0xE010_1018 } else { 0xF0FF_FCF4 };
        let size = vec2(text.width, text.size * 1.2 * ROWS) + 2.0 * MARGIN;
        let mut sprite = Sprite::from(Frame::solid(size, Color::argb(color)));
        sprite.position = text.position - MARGIN;
        Self::of(scene, group, "dialoguePanel", sprite)
    }

    fn of(scene: &mut Scene, group: SpriteId, name: &str, mut sprite: Sprite) -> Self {
        let (home, alpha, is_mirrored) = (sprite.position, std::mem::take(&mut sprite.alpha), sprite.flip_x);
        // Its name must not hide that of a sprite of the stage.
        let id = add_to(scene, group, &format!("dialogue:{name}"), sprite);
        Self {
            id,
            home,
            alpha,
            shown: (home, 0.0),
            is_mirrored,
            acting: Acting::default(),
            is_opening: false,
        }
    }

    /// Shows it at a share of its opacity, some way from its place. A plugin's change to either stays.
    pub(super) fn show(&mut self, scene: &mut Scene, alpha: f32, shift: Vec2) {
        let Some(sprite) = scene.sprites.sprite_mut(self.id) else { return };
        self.home += sprite.position - self.shown.0;
        if sprite.alpha != self.shown.1 {
            self.alpha = sprite.alpha;
        }
        self.shown = (self.home + shift, self.alpha * alpha);
        (sprite.position, sprite.alpha) = self.shown;
    }

    pub(super) fn mirror(&self, scene: &mut Scene, is_mirrored: bool) {
        edit(scene, self.id, |sprite| sprite.flip_x = self.is_mirrored != is_mirrored);
    }

    /// Starts the animations of a line, with its opening if it `opens`.
    pub(super) fn act(&mut self, scene: &mut Scene, acting: &Acting, opens: bool) {
        let Some(sprite) = scene.sprites.sprite_mut(self.id) else { return };
        self.acting = acting.clone();
        if let (Some(main), Some(fps)) = (&acting.main, acting.fps) {
            sprite.change_animation(main, |animation| animation.fps = fps);
        }
        self.is_opening =
            opens && acting.opening.as_ref().is_some_and(|name| sprite.play(name, Play::RESTART));
        if !self.is_opening {
            self.play_main(sprite);
        }
    }

    fn play_main(&self, sprite: &mut Sprite) {
        let mut names = [&self.acting.main, &self.acting.rest].into_iter().flatten();
        _ = names.any(|name| sprite.play(name, Play::CONTINUE));
    }

    pub(super) fn is_opening(&self) -> bool {
        self.is_opening
    }

    /// Goes on to the next animation if one has ended.
    pub(super) fn update(&mut self, scene: &mut Scene, is_typing: bool) {
        let Some(sprite) = scene.sprites.sprite_mut(self.id).filter(|sprite| sprite.is_finished()) else {
            return;
        };
        match &self.acting.rest {
            _ if std::mem::take(&mut self.is_opening) => self.play_main(sprite),
            Some(_) if is_typing => self.play_main(sprite),
            Some(rest) => _ = sprite.play(rest, Play::CONTINUE),
            None => {}
        }
    }

    /// Plays a last animation.
    pub(super) fn close(&mut self, scene: &mut Scene, name: &str, reversed: bool) {
        (self.acting, self.is_opening) = (Acting::default(), false);
        edit(scene, self.id, |sprite| _ = sprite.play(name, Play::new(true, reversed, 0)));
    }

    pub(super) fn is_finished(&self, scene: &Scene) -> bool {
        let is_moving =
            |sprite: &Sprite| !sprite.is_finished() && sprite.playing().is_some_and(|(def, _)| !def.looped);
        !scene.sprites.sprite(self.id).is_some_and(is_moving)
    }
}
