//! What is seen and heard from a death until the retry.

use funkin_assets::{File, sound};
use funkin_character::{Character, Performer, Play};
use funkin_core::color::Color;
use funkin_core::diagnostic::Code;
use funkin_core::draw::ColorMatrix;
use funkin_core::geometry::Vec2;
use funkin_core::model::{Anchor, Death, DeathFocus, Role};
use funkin_core::time::{Millis, TICK};
use funkin_stage::{Body, Cameras, Cue, Place, Scene, SpriteId, StandIn, Suspended};

const WAIT: &str = "deathLoop";
const RISE: &str = "deathConfirm";
const USUAL_DEATH_CHARACTER: &str = "bf-dead";
/// The pixels of a death are fetched when health first falls this low.
const LOW_HEALTH: f64 = 0.5;
/// The share of the way to its zoom that the camera covers in a tick: 99% in half a second.
const ZOOM: f32 = 0.142;
/// A retry fades out after this share of its sound, or the longest pause.
const SHARE_BEFORE_FADE: f64 = 1.0 / 7.0;
const LONGEST_PAUSE: Millis = Millis(700.0);
const FADE: Millis = Millis(1000.0);
/// Upstream's tweens and timers run on behind a game over. Ours make up for no more ticks than these.
const MOST_TICKS_MADE_UP: f64 = 600.0;
/// The retry's sound replaces the music on this channel.
const CHANNEL: u32 = u32::MAX;

/// The sound of a retry, whose length decides when the picture fades.
#[derive(Clone)]
struct MeasuredSound {
    file: File,
    length: Millis,
}

impl MeasuredSound {
    fn of(file: File) -> Self {
        Self { length: sound::length(&file).unwrap_or_default(), file }
    }
}

/// Who dies in the player's place, loaded before the song so that a death waits for no file.
pub(super) struct DeathCharacter {
    /// The ids that it was chosen among.
    candidates: Vec<String>,
    character: Option<Character>,
    is_preloaded: bool,
    confirm_sound: Option<MeasuredSound>,
}

impl DeathCharacter {
    pub(super) fn new(scene: &mut Scene) -> Self {
        let candidates = Self::candidates(scene);
        let character =
            candidates.iter().filter_map(|id| scene.try_character(id, Role::Player)).find(Character::can_die);
        report_if_passed_over(scene, character.as_ref());
        scene.load_sound(&scene.game_over.sound.clone().optional());
        let confirm_sound =
            scene.assets.sound(&scene.game_over.confirm.clone().optional()).map(MeasuredSound::of);
        Self { candidates, character, is_preloaded: false, confirm_sound }
    }

    /// The song's choice; then, unless the player can die as it is, its twins and the usual one.
    fn candidates(scene: &Scene) -> Vec<String> {
        let own = scene.character(Role::Player).and_then(|player| player.def.death_character.as_ref());
        let chosen = scene.game_over.character.iter().chain(own).map(|named| named.id.clone());
        let player = scene.character(Role::Player).filter(|player| !player.can_die());
        let twins = player.into_iter().flat_map(|player| {
            let families = funkin_core::text::shortenings(&player.id);
            families.map(|id| format!("{id}-dead")).chain([USUAL_DEATH_CHARACTER.to_owned()])
        });
        chosen.chain(twins).collect()
    }

    pub(super) fn watch(&mut self, scene: &mut Scene) {
        if scene.score.health < LOW_HEALTH
            && !std::mem::replace(&mut self.is_preloaded, true)
            && let Some(character) = &self.character
        {
            scene.preload(character.sprite());
        }
    }

    fn take(&mut self, scene: &mut Scene) -> Option<Character> {
        if self.candidates != Self::candidates(scene) {
            *self = Self::new(scene);
        }
        // A reset, or a note that kills, gave no warning.
        self.watch(scene);
        self.character.take()
    }
}

/// Says so if the song names who dies, and that is not who will.
fn report_if_passed_over(scene: &mut Scene, dying: Option<&Character>) {
    let Some(used) = dying.or(scene.character(Role::Player)).map(|dying| dying.id.clone()) else { return };
    let Some(wanted) = scene.game_over.character.clone().filter(|wanted| wanted.id != used) else { return };
    let message = format!(
        "no mod has a character \"{}\" with a \"firstDeath\" for the game over (\"{used}\" stands in)",
        wanted.id
    );
    scene.assets.report().add(wanted.location.warning(Code::MissingCharacter, message));
    scene.note_stand_in(StandIn::new("character", wanted.id, used));
}

#[derive(Clone, Copy, PartialEq)]
enum Act {
    /// The stage stays until a game time.
    Stunned(Millis),
    Falling,
    Waiting,
    /// The picture starts to fade at a game time.
    Rising(Millis),
    /// It has faded at a game time.
    Fading(Millis),
}

/// The scene as it was before the stage went dark.
struct Hidden {
    since: Millis,
    cameras: Cameras,
    scheduled: Suspended,
    visible: Vec<SpriteId>,
    /// What lay outside any group.
    order: Vec<SpriteId>,
    /// The player, with the group and the place in it.
    player: Option<(SpriteId, Body, Place)>,
}

impl Hidden {
    fn hide(scene: &mut Scene) -> Self {
        let (sprites, id) = (&scene.sprites, scene.sprites.of_role(Role::Player));
        let place = match (sprites.parent(id), sprites.index_of(id)) {
            (Some(group), Some(index)) => Place::In(group, index),
            (None, Some(index)) => Place::At(index),
            (_, None) => Place::Offstage,
        };
        let mut hidden = Self {
            since: scene.time(),
            cameras: scene.cameras.clone(),
            visible: Vec::new(),
            order: sprites.members(None).to_vec(),
            player: sprites.get(id).map(|node| (id, node.body.clone(), place)),
            scheduled: scene.scheduler.suspend(),
        };
        for id in scene.sprites.ids() {
            if let Some(sprite) = scene.sprites.sprite_mut(id)
                && std::mem::take(&mut sprite.visible)
            {
                hidden.visible.push(id);
            }
        }
        hidden
    }

    fn restore(self, scene: &mut Scene) {
        for id in scene.sprites.members(None).to_vec() {
            if !self.order.contains(&id) {
                scene.sprites.move_to(id, Place::Offstage);
            }
        }
        for id in self.visible {
            if let Some(sprite) = scene.sprites.sprite_mut(id) {
                sprite.visible = true;
            }
        }
        if let Some((id, body, place)) = self.player
            && let Some(node) = scene.sprites.get_mut(id)
        {
            node.body = body;
            scene.sprites.move_to(id, place);
        }
        scene.cameras.restore(self.cameras);
        let ticks = ((scene.time() - self.since) / TICK).min(MOST_TICKS_MADE_UP);
        scene.catch_up(self.scheduled, ticks as u32);
    }
}

pub(super) struct GameOver {
    act: Act,
    hidden: Option<Hidden>,
    /// Who takes the player's place once the stage has gone.
    replacement: Option<Character>,
    death: Death,
    focus: Vec2,
    /// The animation that the dead are falling with, which a plugin may have chosen.
    fall: Option<String>,
    /// As it was when the song began. A script may choose another.
    confirm_sound: Option<MeasuredSound>,
}

impl GameOver {
    pub(super) fn new(scene: &mut Scene, dying: &mut DeathCharacter) -> Self {
        scene.cues.push(Cue::StopSong);
        let replacement = dying.take(scene);
        let death = replacement
            .as_ref()
            .or(scene.character(Role::Player))
            .map(|dead| dead.def.death)
            .unwrap_or_default();
        Self {
            act: Act::Stunned(scene.time() + death.delay),
            hidden: None,
            replacement,
            death,
            focus: scene.cameras.game.center,
            fall: None,
            confirm_sound: dying.confirm_sound.clone(),
        }
    }

    pub(super) fn update(&mut self, scene: &mut Scene) {
        let has_fallen = |dead: &Character| {
            dead.sprite().is_finished() || dead.sprite().animation() != self.fall.as_deref()
        };
        match self.act {
            Act::Stunned(until) if scene.time() < until => return,
            Act::Stunned(_) => self.fall(scene),
            Act::Falling if scene.character(Role::Player).is_none_or(has_fallen) => {
                self.enter(Act::Waiting, WAIT, scene);
                play(scene, scene.assets.sound(&scene.game_over.music), true);
            }
            Act::Rising(until) if scene.time() >= until => {
                scene.cameras.other.fade_out(Color::BLACK, FADE);
                self.act = Act::Fading(scene.time() + FADE + TICK);
            }
            _ => {}
        }
        let camera = &mut scene.cameras.game;
        camera.center = camera.center.lerp(self.focus, scene.song.camera.death.follow);
        camera.zoom += (scene.stage.def.zoom * self.death.zoom - camera.zoom) * ZOOM;
    }

    /// Leaves the player alone in the dark.
    fn fall(&mut self, scene: &mut Scene) {
        self.hidden = Some(Hidden::hide(scene));
        let before = scene.cameras.game.clone();
        scene.cameras.reset();
        let game = &mut scene.cameras.game;
        (game.center, game.zoom) = (before.center, before.zoom);
        (game.whole_pixels, game.pixel_art) = (before.whole_pixels, before.pixel_art);

        let player = scene.sprites.of_role(Role::Player);
        if scene.sprites.parent(player).is_some() {
            scene.sprites.move_to(player, Place::Front);
        }

        if let Some((replacement, node)) =
            self.replacement.take().zip(scene.sprites.get_mut(scene.sprites.of_role(Role::Player)))
        {
            node.body = Body::Character(replacement.into());
        }
        if let Some(dead) = scene.character_mut(Role::Player) {
            let sprite = dead.sprite_mut();
            (sprite.visible, sprite.alpha, sprite.tint) = (true, 1.0, Color::WHITE);
            sprite.recolor = ColorMatrix::IDENTITY;
        }
        let has_fallen = scene.actor(player).die();
        if let Some(dead) = scene.character(Role::Player) {
            self.fall = dead.sprite().animation().filter(|_| has_fallen).map(str::to_owned);
            self.focus = focus_of(dead, scene.song.camera.death.focus);
        }
        self.act = Act::Falling;
        let sound = scene.assets.sound(&scene.game_over.sound);
        scene.play_sound(sound.as_ref(), 1.0);
    }

    fn enter(&mut self, act: Act, animation: &str, scene: &mut Scene) {
        self.act = act;
        scene.actor_in(Role::Player).play(animation, Play::RESTART);
    }

    pub(super) fn confirm(&mut self, scene: &mut Scene) {
        if matches!(self.act, Act::Falling | Act::Waiting) {
            let file = scene.assets.sound(&scene.game_over.confirm);
            let known = self.confirm_sound.take().filter(|known| Some(&known.file) == file.as_ref());
            let length = known
                .or_else(|| file.clone().map(MeasuredSound::of))
                .map_or(Millis::ZERO, |sound| sound.length);
            self.enter(
                Act::Rising(scene.time() + (length * SHARE_BEFORE_FADE).min(LONGEST_PAUSE)),
                RISE,
                scene,
            );
            play(scene, file, false);
        }
    }

    /// Brings the stage and the living player back.
    pub(super) fn undo(self, scene: &mut Scene) {
        if let Some(hidden) = self.hidden {
            hidden.restore(scene);
            scene.cameras.game.flash(Color::BLACK, FADE);
        }
    }

    /// Whether the stage has gone.
    pub(super) fn has_begun(&self) -> bool {
        !matches!(self.act, Act::Stunned(_))
    }

    pub(super) fn is_confirmed(&self) -> bool {
        matches!(self.act, Act::Rising(_) | Act::Fading(_))
    }

    pub(super) fn is_over(&self, scene: &Scene) -> bool {
        matches!(self.act, Act::Fading(until) if scene.time() >= until)
    }
}

fn focus_of(dead: &Character, rule: DeathFocus) -> Vec2 {
    match rule {
        _ if matches!(dead.def.anchor, Anchor::Feet { .. }) => dead.death_focus(),
        DeathFocus::Figure => dead.death_focus(),
        DeathFocus::Singing => dead.camera_focus(),
        // A living player's offset points to the left, but Psych does not mirror that of the dead.
        DeathFocus::Frame => {
            let (sprite, offset) = (dead.sprite(), dead.def.stances.player.camera * Vec2::new(-1.0, 1.0));
            sprite.position + sprite.frame().size() / 2.0 + offset
        }
    }
}

fn play(scene: &mut Scene, file: Option<File>, looped: bool) {
    scene.cues.push(file.map_or(Cue::Stop(CHANNEL), |file| Cue::Play {
        file,
        volume: 1.0,
        looped,
        channel: Some(CHANNEL),
    }));
}
