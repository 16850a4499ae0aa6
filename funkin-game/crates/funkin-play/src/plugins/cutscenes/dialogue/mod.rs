//! Plays a dialogue, whichever engine's it is.

mod figure;
mod sound;
mod typing;

use funkin_assets::{Font, Frame};
use funkin_character::Sprite;
use funkin_core::Flow;
use funkin_core::geometry::{SCREEN, Vec2};
use funkin_core::model::Dialogue;
use funkin_core::time::{Millis, TICK};
use funkin_stage::{CameraId, CutsceneEvent, Place, Scene, SpriteId};

use self::figure::Actor;
use self::sound::Sounds;
use self::typing::Typing;
use super::parts::{add_group, add_hint, add_to, edit, empty_group, is_pressed, remove_group};

/// However slow its file makes a dialogue's end, it is over after this.
const LONGEST_CLOSING: Millis = Millis(10_000.0);
/// A plugin gets no more in one tick.
const MOST_PRESSES: u32 = 100;

type Tell<'a> = &'a dyn Fn(&mut Scene, CutsceneEvent<'_>) -> Flow;

struct BoxActors {
    panel: Actor,
    prompt: Option<Actor>,
    font: Font,
}

pub(super) struct DialoguePlayer {
    dialogue: Dialogue,
    group: SpriteId,
    /// The group is a plugin's.
    is_group_lent: bool,
    backdrop: SpriteId,
    scenery: Vec<Actor>,
    /// Each with how long it has been coming in, less how long it has been going.
    speakers: Vec<Option<(Actor, Millis)>>,
    boxes: Vec<BoxActors>,
    text: SpriteId,
    hint: SpriteId,
    typing: Typing,
    sounds: Sounds,
    line: usize,
    /// The listener has heard that the line is typed.
    is_typed: bool,
    elapsed: Millis,
    /// When it started to close.
    closed_at: Option<Millis>,
}

impl DialoguePlayer {
    pub(super) fn start(scene: &mut Scene, dialogue: Dialogue, camera: CameraId, tell: Tell<'_>) -> Self {
        let lent =
            std::mem::take(&mut scene.cutscenes.dialogue).group.filter(|&id| scene.sprites.get(id).is_some());
        let group = lent.unwrap_or_else(|| add_group(scene, "dialogue", camera));
        if let Some(node) = scene.sprites.get_mut(group) {
            (node.cameras, node.z) = (vec![camera], i64::MAX);
        }
        scene.sprites.move_to(group, Place::Front);
        // It reaches past the screen, as the HUD's camera may be zoomed out.
        let mut backdrop = Sprite::from(
            dialogue.backdrop.map_or_else(Frame::default, |(color, _)| Frame::solid(SCREEN * 2.0, color)),
        );
        backdrop.position = -SCREEN / 2.0;
        let backdrop = add_to(scene, group, "dialogueBackdrop", backdrop);
        let scenery = dialogue.scenery.iter().filter_map(|figure| Actor::add(scene, group, figure)).collect();
        let speakers = dialogue
            .speakers
            .iter()
            .map(|speaker| Some((Actor::add(scene, group, &speaker.figure)?, Millis::ZERO)));
        let speakers = speakers.collect();
        let mut boxes = Vec::new();
        for def in &dialogue.boxes {
            let panel = def.figure.as_ref().and_then(|figure| Actor::add(scene, group, figure));
            boxes.push(BoxActors {
                panel: panel.unwrap_or_else(|| Actor::add_panel(scene, group, &def.text)),
                prompt: def.prompt.as_ref().and_then(|figure| Actor::add(scene, group, figure)),
                font: typing::font(def.text.font.as_deref(), &scene.assets),
            });
        }
        let mut player = Self {
            text: add_to(scene, group, "dialogueText", Sprite::default()),
            hint: add_hint(
                scene,
                group,
                if dialogue.back_skips { "Enter: next    Esc: skip" } else { "Enter: next" },
            ),
            sounds: Sounds::load(scene, &dialogue),
            typing: Typing::default(),
            line: 0,
            is_typed: false,
            elapsed: Millis::ZERO,
            closed_at: None,
            dialogue,
            group,
            is_group_lent: lent.is_some(),
            backdrop,
            scenery,
            speakers,
            boxes,
        };
        player.rank(scene);
        player.begin_line(scene, 0, tell);
        player.show(scene);
        player
    }

    /// Gives the sprites V-Slice's ranks, between which a plugin may put its own.
    fn rank(&self, scene: &mut Scene) {
        let behind = self.scenery.iter().map(|actor| actor.id).chain([self.backdrop]).map(|id| (id, 10));
        let speakers = self.speakers.iter().flatten().map(|(actor, _)| (actor.id, 200));
        let boxes = self.boxes.iter().flat_map(|own| [&own.panel].into_iter().chain(&own.prompt));
        let in_front = boxes.map(|actor| actor.id).chain([self.text]).map(|id| (id, 300));
        for (id, z) in behind.chain(speakers).chain(in_front).chain([(self.hint, i64::MAX)]) {
            if let Some(node) = scene.sprites.get_mut(id) {
                node.z = z;
            }
        }
        scene.sprites.move_to(self.backdrop, Place::In(self.group, 0));
        scene.sprites.sort_by_z(Some(self.group));
    }

    fn begin_line(&mut self, scene: &mut Scene, index: usize, tell: Tell<'_>) {
        let lines = &self.dialogue.lines;
        let Some((line, actors)) =
            lines.get(index).and_then(|line| Some((line, self.boxes.get_mut(line.dialogue_box)?)))
        else {
            return self.close(scene, tell);
        };
        let is_new_speaker = index == 0 || lines[index - 1].speaker != line.speaker;
        self.line = index;
        let speaker = line.speaker.and_then(|speaker| self.speakers.get_mut(speaker)?.as_mut());
        let controls = &mut scene.cutscenes.dialogue;
        controls.speaker = speaker.as_ref().map(|(speaker, _)| speaker.id);
        (controls.backdrop, controls.panel, controls.text) = (self.backdrop, actors.panel.id, self.text);
        let keeps_box_animation = std::mem::take(&mut controls.keeps_box_animation);
        if let Some((speaker, _)) = speaker {
            speaker.act(scene, &line.speaker_acting, is_new_speaker);
        }
        actors.panel.mirror(scene, line.mirrored);
        if !keeps_box_animation {
            actors.panel.act(scene, &line.box_acting, true);
        }
        self.is_typed = false;
        self.typing.start(line, &self.dialogue.boxes[line.dialogue_box].text, &actors.font);
        edit(scene, self.text, |sprite| self.typing.show_on(sprite));
        for sound in &line.sounds {
            self.sounds.play(scene, sound);
        }
        if let Some(music) = &line.music {
            self.sounds.change_music(scene, music);
        }
        tell(scene, CutsceneEvent::Line(index, line.callback.as_deref()));
    }

    fn close(&mut self, scene: &mut Scene, tell: Tell<'_>) {
        self.closed_at = Some(self.elapsed);
        if let Some((name, reversed)) = self.dialogue.closing.clone()
            && let Some(actors) = self.current_box()
        {
            actors.panel.close(scene, &name, reversed);
        }
        tell(scene, CutsceneEvent::Closing);
    }

    fn current_box(&mut self) -> Option<&mut BoxActors> {
        self.boxes.get_mut(self.dialogue.lines.get(self.line)?.dialogue_box)
    }

    /// Lets a tick pass, and tells whether the dialogue is over.
    pub(super) fn update(&mut self, scene: &mut Scene, tell: Tell<'_>) -> bool {
        self.elapsed += TICK;
        if self.closed_at.is_none() {
            let shown = self.typing.shown();
            self.take_keys(scene, tell);
            self.type_on(scene);
            self.tell_if_typed(scene, tell);
            if self.typing.shown() != shown {
                edit(scene, self.text, |sprite| self.typing.show_on(sprite));
            }
        }
        self.show(scene);
        let Some(since) = self.closed_at.map(|time| self.elapsed - time) else { return false };
        let is_box_closed = self.dialogue.closing.is_none()
            || self.current_box().is_none_or(|actors| actors.panel.is_finished(scene));
        (since >= self.dialogue.outro.duration && is_box_closed) || since >= LONGEST_CLOSING
    }

    fn take_keys(&mut self, scene: &mut Scene, tell: Tell<'_>) {
        let is_skipped = scene.cutscenes.skip || (self.dialogue.back_skips && is_pressed(scene, "back"));
        let is_accepted = is_pressed(scene, "accept");
        if let Some(sound) = self.dialogue.key_sound.as_ref().filter(|_| is_skipped || is_accepted) {
            self.sounds.play(scene, sound);
        }
        if is_skipped {
            tell(scene, CutsceneEvent::Skip);
            return self.close(scene, tell);
        }
        let asked = std::mem::take(&mut scene.cutscenes.dialogue.presses).min(MOST_PRESSES);
        for _ in 0..asked + u32::from(is_accepted) {
            if self.closed_at.is_some() {
                break;
            } else if !self.typing.is_done() {
                if tell(scene, CutsceneEvent::CompleteLine(self.line)) == Flow::Continue {
                    self.typing.complete();
                    self.tell_if_typed(scene, tell);
                }
            } else if tell(scene, CutsceneEvent::Advance(self.line)) == Flow::Continue {
                self.begin_line(scene, self.line + 1, tell);
            }
        }
    }

    fn tell_if_typed(&mut self, scene: &mut Scene, tell: Tell<'_>) {
        if self.typing.is_done() && !std::mem::replace(&mut self.is_typed, true) {
            tell(scene, CutsceneEvent::Typed(self.line));
        }
    }

    fn type_on(&mut self, scene: &mut Scene) {
        let Some(line) = self.dialogue.lines.get(self.line) else { return };
        let is_held_up = line.waits_for_box
            && self.boxes.get(line.dialogue_box).is_some_and(|actors| actors.panel.is_opening());
        let controls = &scene.cutscenes.dialogue;
        if !is_held_up && self.typing.update(controls.letter_time.unwrap_or(line.letter_time)) {
            let usual = || line.letter_sound.as_ref().map(|own| (self.sounds.file(&own.sound), own.volume));
            if let Some((Some(file), volume)) = controls.letter_sound.clone().or_else(usual) {
                Sounds::play_letter(scene, file, volume);
            }
        }
        let is_idle = self.typing.is_done() || self.closed_at.is_some();
        scene.cutscenes.idle_time = if is_idle { scene.cutscenes.idle_time + TICK } else { Millis::ZERO };
    }

    /// Gives every sprite its place, its opacity and its animation for this tick.
    fn show(&mut self, scene: &mut Scene) {
        let Some(line) = self.dialogue.lines.get(self.line) else { return };
        let (is_closing, is_typing) = (self.closed_at.is_some(), !self.typing.is_done());
        let outro = self.dialogue.outro;
        let left = self
            .closed_at
            .filter(|_| outro.duration > Millis::ZERO)
            .map_or(1.0, |time| 1.0 - outro.progress(self.elapsed - time));
        // A box with an animation for its end does not fade, and drops its text at once.
        let is_animated = is_closing && self.dialogue.closing.is_some();
        self.sounds.update(scene, left);
        let backdrop = self.dialogue.backdrop.map_or(0.0, |(_, fade)| fade.progress(self.elapsed));
        for (id, alpha) in [
            (self.backdrop, backdrop * left),
            (self.text, if is_animated { 0.0 } else { left }),
            (self.hint, f32::from(!is_closing)),
        ] {
            edit(scene, id, |sprite| sprite.alpha = alpha);
        }
        for actor in &mut self.scenery {
            actor.show(scene, left, Vec2::ZERO);
        }
        for (index, (def, speaker)) in self.dialogue.speakers.iter().zip(&mut self.speakers).enumerate() {
            let Some((actor, presence)) = speaker else { continue };
            let is_speaking = line.speaker == Some(index) && !is_animated;
            let length = def.fade.duration;
            *presence =
                Millis((presence.0 + if is_speaking { TICK.0 } else { -TICK.0 }).min(length.0).max(0.0));
            let share =
                if length > Millis::ZERO { def.fade.progress(*presence) } else { f32::from(is_speaking) };
            actor.update(scene, is_typing && is_speaking);
            actor.show(scene, share * left, def.away * (1.0 - share).powi(3));
        }
        for (index, BoxActors { panel, prompt, .. }) in self.boxes.iter_mut().enumerate() {
            let alpha = f32::from(index == line.dialogue_box);
            panel.update(scene, is_typing);
            let box_left = if is_animated { f32::from(!panel.is_finished(scene)) } else { left };
            panel.show(scene, alpha * box_left, Vec2::ZERO);
            if let Some(prompt) = prompt {
                prompt.show(scene, alpha * left * f32::from(!is_typing), Vec2::ZERO);
            }
        }
    }

    pub(super) fn remove(self, scene: &mut Scene) {
        self.sounds.stop(scene);
        if self.is_group_lent {
            empty_group(scene, self.group);
            scene.sprites.move_to(self.group, Place::Offstage);
        } else {
            remove_group(scene, self.group);
        }
    }
}
