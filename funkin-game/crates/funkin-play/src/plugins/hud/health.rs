//! The health bar and its icons.

use funkin_assets::Assets;
use funkin_character::{Character, HealthIcon, Sprite};
use funkin_core::Plugin;
use funkin_core::geometry::{Vec2, vec2};
use funkin_core::model::{Action, AssetRef, Event, IconDef, PerSide, SheetFormat, SheetRef, Side};
use funkin_stage::{Body, Node, Scene, SpriteId, StandIn, hud};

use super::bar::{Bar, Design};
use super::groups::{self, z};

const USUAL_IMAGE: &str = "healthBar";
const USUAL_ICON: &str = "face";
/// The size of the frame, should its image be broken.
const USUAL_SIZE: Vec2 = vec2(601.0, 19.0);

#[derive(Default)]
pub(super) struct HealthBar {
    bar: Bar,
    icons: PerSide<SpriteId>,
    /// Those of every character and event, loaded before the song.
    loaded: Vec<(Side, IconDef, HealthIcon)>,
    /// The id of the character whose icon and colour each side shows.
    owners: PerSide<Option<String>>,
    /// The share of the bar that the player's side is seen to have.
    shown: f64,
    /// The top of each icon as it was last placed.
    tops: PerSide<Option<f32>>,
    /// The height of the middle of an icon that a plugin has moved up or down, where it then stays.
    heights: PerSide<Option<f32>>,
}

impl Plugin<Scene> for HealthBar {
    fn create_post(&mut self, scene: &mut Scene) {
        let layout = scene.song.hud.health_bar;
        let design = Design {
            name: hud::HEALTH_BAR,
            fills: hud::HEALTH_FILLS,
            image: AssetRef::image(layout.image).or("images", USUAL_IMAGE),
            usual_size: USUAL_SIZE,
            top: scene.cameras.screen().y / funkin_core::geometry::SCREEN.y
                * if scene.lays_out_downscroll() { layout.downscroll_top } else { layout.top },
        };
        let visible = !scene.options.hide_hud;
        self.bar = Bar::add(scene, design, |sprite| sprite.visible = visible);
        self.icons = PerSide::from_fn(|side| {
            let mut icon = Sprite::default();
            icon.visible = visible;
            groups::add(scene, hud::UI_GROUP, Node::new(hud::ICONS[side], icon).at_z(z::ICONS))
        });

        for side in Side::ALL {
            let loaded = scene.loaded_characters().into_iter().filter(|(role, _)| *role == side.role());
            for character in loaded.map(|(_, character)| character.clone()).collect::<Vec<_>>() {
                self.icon_of(scene, side, &character);
            }
            self.follow_character(scene, side, true);
        }
        for action in scene.song.chart.clone().events.iter().flat_map(|event| &event.actions) {
            if let Action::SetIcon(side, def) = action {
                self.icon(scene, *side, def, &scene.assets.clone());
            }
        }
        self.shown = players_share(scene);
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
        for side in Side::ALL {
            self.follow_character(scene, side, false);
        }
        self.shown += (players_share(scene) - self.shown) * scene.song.hud.health_bar.easing;
        self.shown = scene.hud.shown_health.take().map_or(self.shown, |share| share.clamp(0.0, 1.0));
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
        if let Some(fill) = scene.sprites.sprite_mut(self.bar.fills[side]) {
            fill.tint = character
                .as_ref()
                .and_then(|character| character.bar_color)
                .unwrap_or(hud::HEALTH_COLORS[side]);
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
            icon.settling = scene.song.hud.health_bar.icon_bop;
            node.body = Body::Icon(icon.into());
        }
    }

    fn lay_out(&mut self, scene: &mut Scene) {
        let left = if scene.hud.health_from_left { self.shown } else { 1.0 - self.shown };
        let Some(meeting) = self.bar.fill(scene, left, scene.hud.health_fill_sides) else { return };
        let (layout, share) = (scene.song.hud.health_bar, players_share(scene));
        let icon_height = meeting.y + layout.icon_drop;
        let sides = [
            (Side::Opponent, 1.0 - share, layout.icon_overlap.opponent),
            (Side::Player, share, -layout.icon_overlap.player),
        ];
        for (side, share, overlap) in sides {
            if let Some(successor) =
                scene.sprites.named(hud::ICONS[side]).filter(|&id| id != self.icons[side])
            {
                (self.icons[side], self.tops[side]) = (successor, None);
                self.heights[side] = scene.sprites.sprite(successor).map(|icon| icon.midpoint().y);
            }
            if let Some(Node { body: Body::Icon(icon), .. }) = scene.sprites.get_mut(self.icons[side]) {
                icon.show_health(share);
                if scene.hud.unplaced_icons {
                    continue;
                }
                if self.tops[side].is_some_and(|top| top != icon.sprite.position.y) {
                    self.heights[side] = Some(icon.sprite.midpoint().y);
                }
                let place = vec2(meeting.x + overlap, self.heights[side].unwrap_or(icon_height));
                if scene.hud.unscaled_icons {
                    icon.place_unscaled(place);
                } else {
                    icon.place(place);
                }
                self.tops[side] = Some(icon.sprite.position.y);
            }
        }
    }
}

/// The share of the bar, from 0 to 1, that belongs to the player's side. The health is that of
/// whoever holds the keys, so it is the other side's if they play the opponent alone.
fn players_share(scene: &Scene) -> f64 {
    let (share, played) = (scene.score.health_share(), scene.options.played_sides);
    if played.opponent && !played.player { 1.0 - share } else { share }
}
