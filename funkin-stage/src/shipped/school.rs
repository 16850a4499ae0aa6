//! The pixel school with its fans, and the same school corrupted.

use funkin_character::Play;
use funkin_core::Plugin;
use funkin_core::geometry::{Vec2, vec2};
use funkin_core::model::{AnimationDef, Event, Role};

use super::shared::{Death, SceneProps};
use super::{Shipped, new};
use crate::{Place, Prop, Scene, SpriteId};

pub(super) const STAGE: Shipped = Shipped {
    ids: &["school"],
    tags: &["outside", "pixel"],
    details: &["treesFG", "petals", FANS],
    pixel: true,
    behaviours: || vec![Box::new(DEATH), new::<Fans>()],
};

pub(super) const EVIL_STAGE: Shipped = Shipped {
    ids: &["schoolEvil", "school-evil"],
    details: &[],
    behaviours: || vec![Box::new(DEATH), new::<Haunting>()],
    ..STAGE
};

const DEATH: Death = Death { character: "bf-pixel-dead", sound: "-pixel", music: "-pixel" };
const FANS: &str = "freaks";
const MOOD_EVENT: &str = "BG Freaks Expression";
const UPSET: &str = "-scared";
/// V-Slice has no such event, and upsets the fans for the whole of this song.
const UPSETTING_SONG: &str = "roses";
const GHOULS_EVENT: &str = "Trigger BG Ghouls";

#[derive(Debug, Default)]
struct Fans;

fn change_mood(scene: &mut Scene) {
    scene.edit_dance(scene.prop(FANS), |fans| {
        fans.idle_suffix = if fans.idle_suffix.is_empty() { UPSET } else { "" }.to_owned();
        fans.dance(Play::RESTART);
    });
}

impl Plugin<Scene> for Fans {
    fn create(&mut self, scene: &mut Scene) {
        // Psych's wait for the music and go right on even beats, where V-Slice's go left.
        if scene.stage.inherits_scenery {
            scene.edit_dance(scene.prop(FANS), |fans| {
                (fans.left_is_next, fans.should_bop) = (false, false);
                fans.play("danceLeft", Play::RESTART);
            });
        }
        if scene.song_id.eq_ignore_ascii_case(UPSETTING_SONG) && !scene.has_event(MOOD_EVENT) {
            change_mood(scene);
        }
    }

    fn song_start(&mut self, scene: &mut Scene) {
        scene.edit_dance(scene.prop(FANS), |fans| fans.should_bop = true);
    }

    fn handles_event(&self, name: &str) -> bool {
        name == MOOD_EVENT
    }

    fn event_called(&mut self, scene: &mut Scene, event: &Event) {
        if event.name == MOOD_EVENT {
            change_mood(scene);
        }
    }
}

#[derive(Debug, Default)]
struct Haunting {
    ghouls: SpriteId,
}

impl Plugin<Scene> for Haunting {
    fn create(&mut self, scene: &mut Scene) {
        let school = scene.prop("school");
        if !scene.options.low_quality && scene.has_event(GHOULS_EVENT) {
            let ghouls =
                Prop::sheet("bgGhouls", "weeb/bgGhouls").at(vec2(-100.0, 190.0)).scroll(Vec2::splat(0.9));
            let glitch = AnimationDef::by_prefix("glitch", "BG freaks glitch instance");
            let ghouls = ghouls.scale(Vec2::splat(6.0)).pixelated().animation(glitch);
            self.ghouls = ghouls.hidden().add(scene, Place::BehindCast);
        } else if scene.options.low_quality && !scene.is_finished(school) {
            scene.hold_still(school, "weeb/animatedEvilSchool_low", Vec2::splat(0.5));
        }
    }

    fn create_post(&mut self, scene: &mut Scene) {
        if let Some(opponent) = scene.character_mut(Role::Opponent) {
            opponent.trail.get_or_insert_default();
        }
    }

    fn handles_event(&self, name: &str) -> bool {
        name == GHOULS_EVENT
    }

    fn event_called(&mut self, scene: &mut Scene, event: &Event) {
        if event.name == GHOULS_EVENT {
            scene.replay(self.ghouls, "glitch");
        }
    }

    fn update(&mut self, scene: &mut Scene) {
        scene.edit(self.ghouls, |ghouls| ghouls.visible &= !ghouls.is_finished());
    }
}
