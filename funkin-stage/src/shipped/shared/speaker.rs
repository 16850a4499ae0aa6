//! A-Bot, the speaker that shows the instrumental's spectrum and watches whoever sings.

use funkin_assets::File;
use funkin_assets::sound::Spectrum;
use funkin_character::{Character, Play};
use funkin_core::Plugin;
use funkin_core::color::Color;
use funkin_core::geometry::{Vec2, vec2};
use funkin_core::model::{
    Action, Anchor, AnimateOrigin, AnimationDef, AssetRef, Event, Focus, Role, SheetFormat, SheetRef,
};

use super::{SceneProps, symbol_frames};
use crate::{Place, Prop, Scene, SpriteId};

/// The start of its parts' names.
const NAME: &str = "abot";
/// In Psych it belongs to these stages. In V-Slice it belongs to its rider.
const HOMES: [&str; 2] = ["phillyStreets", "phillyBlazin"];
const RIDER: &str = "nene";
const FROM_SLOT_CORNER: Vec2 = vec2(0.0, 550.0);
const FROM_RIDER_FEET: Vec2 = vec2(-282.0, -261.0);

const BARS: [Vec2; 7] = [
    vec2(140.0, 74.0),
    vec2(199.0, 66.0),
    vec2(255.0, 62.5),
    vec2(321.0, 62.1),
    vec2(375.0, 62.6),
    vec2(427.0, 67.3),
    vec2(478.0, 74.3),
];
/// A bar's first frame is this high, and each later one a step lower.
const FULL_BAR: usize = 5;
/// A bar one step short of full starts a thump only when the last has got this far.
const THUMP_SETTLED: usize = 3;

/// Whether a sprite's name is that of one of its parts.
pub(in crate::shipped) fn is_speaker_part(name: &str) -> bool {
    name.starts_with(NAME)
}

/// The girlfriend, if she is one who brings the speaker to any stage.
pub(super) fn rider(scene: &Scene) -> Option<&Character> {
    let rides = |girlfriend: &&Character| {
        girlfriend.id.split('-').next() == Some(RIDER) && stands_on_feet(girlfriend) && girlfriend.def.smooth
    };
    scene.character(Role::Girlfriend).filter(rides)
}

fn stands_on_feet(character: &Character) -> bool {
    matches!(character.def.anchor, Anchor::Feet { .. })
}

fn position(scene: &Scene) -> Option<Vec2> {
    if let Some(rider) = rider(scene) {
        return Some(rider.feet() + FROM_RIDER_FEET);
    }
    let is_home = HOMES.iter().any(|home| scene.stage.is(home));
    let is_on_the_floor = scene.character(Role::Girlfriend).is_some_and(stands_on_feet);
    let corner = scene.stage.def.slots.girlfriend.corner(Role::Girlfriend);
    (is_home && !is_on_the_floor).then_some(corner + FROM_SLOT_CORNER)
}

fn part(name: &str, key: &str, format: SheetFormat) -> Prop {
    let image = AssetRef::image(&format!("abot/{key}")).or("images/characters/abot", key);
    let mut sheet = SheetRef::new(image, format);
    sheet.animate.origin = AnimateOrigin::Registration;
    Prop::of(&format!("{NAME}{name}"), sheet)
}

#[derive(Default)]
pub(in crate::shipped) struct Speaker {
    bars: Vec<SpriteId>,
    eyes: SpriteId,
    body: SpriteId,
    spectrum: Option<Spectrum>,
    tallest: usize,
}

impl Speaker {
    fn look_at(&self, scene: &mut Scene, role: Role) {
        let look = if role == Role::Player { "lookRight" } else { "lookLeft" };
        scene.edit(self.eyes, |eyes| {
            if eyes.animation() != Some(look) {
                eyes.play(look, Play::RESTART);
            }
        });
    }
}

impl Plugin<Scene> for Speaker {
    fn can_retry(&self) -> bool {
        true
    }

    fn create_post(&mut self, scene: &mut Scene) {
        let Some(position) = position(scene) else { return };
        let girlfriend = scene.sprites.of_role(Role::Girlfriend);
        let place = scene.sprites.get(girlfriend).map_or(Place::BehindCast, |_| Place::Behind(girlfriend));
        let mut add = |prop: Prop, offset: Vec2| prop.at(position + offset).add(scene, place);

        add(part("Screen", "stereoBG", SheetFormat::Image), vec2(90.0, 20.0));
        for (offset, number) in BARS.into_iter().zip(1..) {
            let mut level = AnimationDef::by_prefix("level", format!("viz{number}"));
            level.fps = 0.0;
            let bar = part(&format!("Bar{number}"), "aBotViz", SheetFormat::Sparrow).animation(level);
            self.bars.push(add(bar, offset));
        }
        add(Prop::solid(&format!("{NAME}EyeWhites"), Color::WHITE, vec2(160.0, 60.0)), vec2(-30.0, 215.0));
        let look = |name, frames| AnimationDef::new(name, symbol_frames("a bot eyes lookin", frames));
        let eyes = part("Eyes", "systemEyes", SheetFormat::Animate)
            .animation(look("lookRight", 18..=35))
            .animation(look("lookLeft", 0..=17));
        self.eyes = add(eyes, vec2(-10.0, 230.0));
        let thump = AnimationDef::new("thump", symbol_frames("Abot System", []));
        self.body =
            add(part("Body", "abotSystem", SheetFormat::Animate).animation(thump), vec2(-65.0, -10.0));

        self.section_hit(scene, 0);
        for &id in self.bars.iter().chain([&self.eyes, &self.body]) {
            scene.edit(id, |sprite| sprite.finish());
        }
        // It is decoded as the song goes, which must never wait for a disk.
        let in_memory = |file: File| Some(File::in_memory(file.name(), file.bytes().ok()?));
        self.spectrum = scene.instrumental().and_then(in_memory).map(Spectrum::new);
    }

    fn update(&mut self, scene: &mut Scene) {
        let Some(spectrum) = &mut self.spectrum else { return };
        let levels =
            spectrum.levels(scene.conductor.time() - scene.song.instrumental.offset, Spectrum::USUAL_RANGE);
        let heights = levels.map(|level| ((level * FULL_BAR as f32).round() as usize).min(FULL_BAR));
        for (&bar, height) in self.bars.iter().zip(heights) {
            // A sprite without a frame rate is always finished, so this sets its frame.
            scene.edit(bar, |bar| _ = bar.play("level", Play::new(true, false, FULL_BAR - height)));
        }
        let tallest = heights.into_iter().max().unwrap_or(0);
        let is_rising = tallest >= std::mem::replace(&mut self.tallest, tallest);
        let is_settled =
            scene.sprites.sprite(self.body).is_some_and(|body| body.frame_index() >= THUMP_SETTLED);
        if is_rising && (tallest == FULL_BAR || tallest == FULL_BAR - 1 && is_settled) {
            scene.edit(self.body, |body| _ = body.play("thump", Play::RESTART));
        }
    }

    fn section_hit(&mut self, scene: &mut Scene, section: usize) {
        if let Some(singer) = scene.song.chart.sections.get(section).map(|section| section.singer) {
            self.look_at(scene, singer);
        }
    }

    fn event_called(&mut self, scene: &mut Scene, event: &Event) {
        for action in &event.actions {
            if let Action::FocusCamera(Focus { role: Some(role @ (Role::Player | Role::Opponent)), .. }, _) =
                action
            {
                self.look_at(scene, *role);
            }
        }
    }
}
