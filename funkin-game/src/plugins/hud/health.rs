//! The health bar and its icons.

use funkin_assets::{Assets, Frame};
use funkin_character::{Character, HealthIcon, Sprite};
use funkin_core::Plugin;
use funkin_core::color::Color;
use funkin_core::geometry::{SCREEN, SCREEN_CENTER, Vec2, vec2};
use funkin_core::model::{Action, AssetRef, Event, IconDef, PerSide, SheetFormat, SheetRef, Side};
use funkin_core::play::Score;
use funkin_stage::{Body, Node, Place, Scene, SpriteId, StandIn};

use super::{names, node};

const USUAL_COLORS: PerSide<Color> = PerSide { player: Color::rgb(0x66FF33), opponent: Color::rgb(0xFF0000) };
const USUAL_ICON: &str = "face";
/// The size of the frame, should its image be broken.
const USUAL_SIZE: Vec2 = vec2(601.0, 19.0);
/// From the frame's edge to the fills.
const INSET: f32 = 4.0;
/// How far each icon reaches over the point where the fills meet.
const OVERLAP: f32 = 26.0;
/// The share of the way to the true health that the bar covers in a tick.
const EASING: f64 = 0.15;

#[derive(Default)]
pub(super) struct HealthBar {
    frame: SpriteId,
    fills: PerSide<SpriteId>,
    icons: PerSide<SpriteId>,
    /// Those of every character and event, loaded before the song.
    loaded: Vec<(Side, IconDef, HealthIcon)>,
    /// The id of the character whose icon and colour each side shows.
    owners: PerSide<Option<String>>,
    shown: f64,
    /// The top of each icon as it was last placed.
    tops: PerSide<Option<f32>>,
    /// The height of the middle of an icon that a plugin has moved up or down, where it then stays.
    heights: PerSide<Option<f32>>,
}

/// The top of the frame.
pub(super) fn top(scene: &Scene) -> f32 {
    let top = scene.song.hud.health_bar_top;
    if scene.options.downscroll { SCREEN.y - top } else { top }
}

impl Plugin<Scene> for HealthBar {
    fn create_post(&mut self, scene: &mut Scene) {
        let frames =
            scene.assets.try_frames(&SheetRef::new(AssetRef::image("healthBar"), SheetFormat::Image));
        let mut frame = frames.map_or_else(|| Frame::solid(USUAL_SIZE, Color::BLACK).into(), Sprite::new);
        frame.align(vec2(0.5, 0.0), vec2(SCREEN_CENTER.x, top(scene)));
        self.frame = scene.sprites.add(node(names::HEALTH_BAR, frame), Place::Front);
        let mut add = |name, sprite| scene.sprites.add(node(name, sprite), Place::Front);
        self.fills = PerSide::from_fn(|side| {
            add(names::HEALTH_FILLS[side], Frame::solid(Vec2::ONE, Color::WHITE).into())
        });
        self.icons = PerSide::from_fn(|side| add(names::ICONS[side], Sprite::default()));

        for side in Side::ALL {
            let troupe = scene.troupe().into_iter().filter(|(role, _)| *role == side.role());
            for character in troupe.map(|(_, character)| character.clone()).collect::<Vec<_>>() {
                self.icon_of(scene, side, &character);
            }
            self.follow_character(scene, side, true);
        }
        for action in scene.song.chart.clone().events.iter().flat_map(|event| &event.actions) {
            if let Action::SetIcon(side, def) = action {
                self.icon(scene, *side, def, &scene.assets.clone());
            }
        }
        self.shown = scene.score.health;
        self.lay_out(scene);
    }

    fn event_called(&mut self, scene: &mut Scene, event: &Event) {
        for action in &event.actions {
            if let Action::SetIcon(side, def) = action {
                let icon = self.icon(scene, *side, def, &scene.assets.clone());
                self.show(scene, *side, icon);
            }
        }
    }

    fn update(&mut self, scene: &mut Scene) {
        Side::ALL.into_iter().for_each(|side| self.follow_character(scene, side, false));
        self.shown += (scene.score.health.clamp(0.0, Score::FULL_HEALTH) - self.shown) * EASING;
        self.lay_out(scene);
    }
}

impl HealthBar {
    fn icon_of(&mut self, scene: &mut Scene, side: Side, character: &Character) -> HealthIcon {
        self.icon(scene, side, &character.def.icon, &scene.source_of(character).0)
    }

    fn icon(&mut self, scene: &mut Scene, side: Side, def: &IconDef, assets: &Assets) -> HealthIcon {
        if let Some((.., icon)) = self.loaded.iter().find(|known| (known.0, &known.1) == (side, def)) {
            return icon.clone();
        }
        let load = |def: &IconDef| {
            let frames = assets.try_frames(&SheetRef::new(def.image.clone(), SheetFormat::Any))?;
            Some(HealthIcon::new(def, frames, side))
        };
        let icon = load(def).unwrap_or_else(|| {
            let name = def.image.path().rsplit('/').next().unwrap_or_default();
            if !def.image.optional {
                scene.note_stand_in(StandIn::new("icon", name.trim_start_matches("icon-"), USUAL_ICON));
            }
            let usual = IconDef::with_id(USUAL_ICON, Default::default());
            load(&usual).unwrap_or_else(|| HealthIcon::new(&usual, Default::default(), side))
        });
        scene.preload(&icon.sprite);
        self.loaded.push((side, def.clone(), icon.clone()));
        icon
    }

    /// Shows the icon and colour of whoever sings on a side, if that is someone new.
    fn follow_character(&mut self, scene: &mut Scene, side: Side, is_first: bool) {
        let character = scene.character(side.role());
        if !is_first && character.map(|character| &character.id) == self.owners[side].as_ref() {
            return;
        }
        let character = character.cloned();
        if let Some(fill) = scene.sprites.sprite_mut(self.fills[side]) {
            fill.tint =
                character.as_ref().and_then(|character| character.bar_color).unwrap_or(USUAL_COLORS[side]);
        }
        if let Some(character) = &character {
            let icon = self.icon_of(scene, side, character);
            self.show(scene, side, icon);
        }
        self.owners[side] = character.map(|character| character.id);
    }

    fn show(&mut self, scene: &mut Scene, side: Side, mut icon: HealthIcon) {
        if let Some(node) = scene.sprites.get_mut(self.icons[side]) {
            (icon.sprite.alpha, icon.sprite.visible) = (node.sprite().alpha, node.sprite().visible);
            if self.tops[side].take().is_some_and(|top| top != node.sprite().position.y) {
                self.heights[side] = Some(node.sprite().midpoint().y);
            }
            node.body = Body::Icon(icon.into());
        }
    }

    fn lay_out(&mut self, scene: &mut Scene) {
        let Some(frame) = scene.sprites.sprite(self.frame) else { return };
        let (corner, inner) = (frame.position + INSET, (frame.size - 2.0 * INSET).max(Vec2::ZERO));

        let split = inner.x * (1.0 - self.shown / Score::FULL_HEALTH) as f32;
        let share = scene.score.health / Score::FULL_HEALTH;
        let sides = [
            (Side::Opponent, 0.0..split, 1.0 - share, OVERLAP),
            (Side::Player, split..inner.x, share, -OVERLAP),
        ];
        for (side, span, share, overlap) in sides {
            if let Some(fill) = scene.sprites.sprite_mut(self.fills[side]) {
                fill.position = corner + Vec2::X * span.start;
                fill.resize(vec2(span.end - span.start, inner.y));
            }
            if let Some(Node { body: Body::Icon(icon), .. }) = scene.sprites.get_mut(self.icons[side]) {
                icon.show_health(share);
                if self.tops[side].is_some_and(|top| top != icon.sprite.position.y) {
                    self.heights[side] = Some(icon.sprite.midpoint().y);
                }
                icon.place(vec2(corner.x + split + overlap, self.heights[side].unwrap_or(corner.y)));
                self.tops[side] = Some(icon.sprite.position.y);
            }
        }
    }
}
