//! The built-in events that act on characters, props, notes and sound.

use funkin_assets::File;
use funkin_character::Play;
use funkin_core::Plugin;
use funkin_core::diagnostic::{Code, suggestion};
use funkin_core::model::{Action, Event, Role, Side, Target};
use funkin_stage::{Body, Node, Property, Scene, SpriteId};
use hashbrown::HashMap;

#[derive(Default)]
pub(super) struct Events {
    sounds: HashMap<String, Option<File>>,
}

impl Plugin<Scene> for Events {
    fn create_post(&mut self, scene: &mut Scene) {
        for action in scene.song.chart.clone().events.iter().flat_map(|event| &event.actions) {
            match action {
                Action::ChangeCharacter(role, wanted) if scene.character(*role).is_some() => {
                    scene.prepare_character(wanted, *role);
                }
                Action::PlaySound(sound, _) => {
                    self.sounds.entry_ref(sound.path()).or_insert_with(|| scene.load_sound(sound));
                }
                _ => {}
            }
        }
    }

    fn event_called(&mut self, scene: &mut Scene, event: &Event) {
        for action in &event.actions {
            self.act(scene, event, action);
        }
    }
}

impl Events {
    /// Gives nothing if what it acts on is not there.
    fn act(&mut self, scene: &mut Scene, event: &Event, action: &Action) -> Option<()> {
        match action {
            Action::PlayAnimation { target, animation, restart, lock } => {
                let node = scene.sprites.get_mut(find(scene, event, target)?)?;
                let play = if *restart { Play::RESTART } else { Play::CONTINUE };
                let played = match &mut node.body {
                    Body::Character(character) => character.play_for_event(animation, play),
                    _ => node.bopper_mut()?.play(animation, play),
                };
                if played && *lock {
                    node.bopper_mut()?.lock();
                } else if !played && !node.sprite().has_animation(animation) {
                    let message = no_animation(node, animation);
                    scene.assets.report().add(event.location.warning(Code::MissingAnimation, message));
                }
            }
            Action::Cheer(role, time) => {
                let opponent_sits =
                    scene.character(Role::Opponent).is_some_and(|dad| dad.def.manner.sits_on_speakers);
                let role = if *role == Role::Girlfriend && opponent_sits { Role::Opponent } else { *role };
                scene.character_mut(role)?.cheer(*time);
            }
            Action::SetDanceRate(target, every) => {
                scene.sprites.get_mut(find(scene, event, target)?)?.bopper_mut()?.dance_every = *every;
            }
            Action::SlowDance(role, factor) => scene.character_mut(*role)?.dance_slowness = *factor,
            Action::SetIdleSuffix(role, suffix) => scene.character_mut(*role)?.set_idle_suffix(suffix),
            Action::ChangeCharacter(role, wanted) => scene.change_character(wanted, *role),
            Action::ScrollSpeed { side, speed, relative, transition } => {
                let speed = if *relative { speed * scene.song.chart.speed } else { *speed };
                for own in Side::ALL.into_iter().filter(|&own| side.is_none_or(|side| side == own)) {
                    scene.finish_tween(Property::ScrollSpeed(own));
                    scene.tween(Property::ScrollSpeed(own), speed, *transition);
                }
            }
            Action::PlaySound(sound, volume) => {
                let file = self.sounds.entry_ref(sound.path()).or_insert_with(|| scene.load_sound(sound));
                scene.play_sound(file.as_ref(), *volume);
            }
            _ => {}
        }
        Some(())
    }
}

fn find(scene: &Scene, event: &Event, target: &Target) -> Option<SpriteId> {
    let of_role = |role| scene.sprites.of_role(role);
    match target {
        Target::Role(role) => Some(of_role(*role)),
        Target::Prop { name, otherwise } => {
            scene.sprites.named(name).or(otherwise.map(of_role)).or_else(|| {
                let hint = suggestion(name, scene.sprites.iter().map(|(_, node)| node.name()));
                let message = format!("the stage \"{}\" has no prop \"{name}\"{hint}", scene.stage.id());
                scene.assets.report().add(event.location.warning(Code::MissingProp, message));
                None
            })
        }
        _ => None,
    }
}

fn no_animation(node: &Node, animation: &str) -> String {
    let owner = node.character().map_or(node.name(), |character| &character.id);
    let mut known: Vec<_> = node.sprite().animations().map(|def| def.name.as_str()).collect();
    known.sort_unstable();
    format!("\"{owner}\" has no animation \"{animation}\"{}", suggestion(animation, known))
}
