//! The built-in events that act on characters, props, notes and sound.

use funkin_assets::File;
use funkin_character::{Performer, Play};
use funkin_core::Plugin;
use funkin_core::diagnostic::{Code, suggestion};
use funkin_core::model::{Action, Event, Role, Side, Target, Until};
use funkin_stage::{Node, Number, Property, Scene, SpriteId};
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
                let id = find(scene, event, target)?;
                if play(scene, event, id, animation, *restart) && *lock {
                    scene.sprites.get_mut(id)?.bopper_mut()?.lock();
                }
            }
            Action::PlayOnSingers { line, animation, restart, until } => {
                for id in scene.singers(*line) {
                    if play(scene, event, id, animation, *restart) {
                        keep(scene, id, *until);
                    }
                }
            }
            Action::SetSingersIdleSuffix(line, suffix) => {
                for id in scene.singers(*line) {
                    scene.sprites.get_mut(id)?.character_mut()?.set_idle_suffix(suffix);
                }
            }
            Action::Cheer(role, time) => {
                let opponent_sits =
                    scene.character(Role::Opponent).is_some_and(|dad| dad.def.manner.sits_on_speakers);
                let role = if *role == Role::Girlfriend && opponent_sits { Role::Opponent } else { *role };
                scene.actor_in(role).cheer(*time);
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
            Action::TweenScrollSpeed { speed, multiplies, transition } => {
                for side in Side::ALL {
                    let property = Property::ScrollSpeed(side);
                    let factor = if *multiplies { property.get(scene)? as f32 } else { 1.0 };
                    scene.tween(property, speed * factor, *transition);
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

/// Tells whether it played.
fn play(scene: &mut Scene, event: &Event, id: SpriteId, animation: &str, restart: bool) -> bool {
    let played =
        scene.actor(id).play_for_event(animation, if restart { Play::RESTART } else { Play::CONTINUE });
    if let Some(node) =
        scene.sprites.get(id).filter(|node| !played && !node.sprite().has_animation(animation))
    {
        scene
            .assets
            .report()
            .add(event.location.warning(Code::MissingAnimation, no_animation(node, animation)));
    }
    played
}

/// Has a character keep the animation that it has just begun.
fn keep(scene: &mut Scene, id: SpriteId, until: Until) {
    let step = scene.conductor.tempo().step_length;
    if let Some(character) = scene.sprites.get_mut(id).and_then(Node::character_mut) {
        character.keep(until, step);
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
    }
}

fn no_animation(node: &Node, animation: &str) -> String {
    let owner = node.character().map_or(node.name(), |character| &character.id);
    let mut known: Vec<_> = node.sprite().animations().map(|def| def.name.as_str()).collect();
    known.sort_unstable();
    format!("\"{owner}\" has no animation \"{animation}\"{}", suggestion(animation, known))
}
