//! The scene, and what scripts keep beside it.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use funkin_assets::{Assets, Font, Frames, Mod};
use funkin_character::Sprite;
use funkin_core::diagnostic::{Code, Diagnostic, Location};
use funkin_core::model::{AnimateOrigin, AssetRef, Event, Note, Role, SheetFormat, SheetRef};
use funkin_stage::{Body, CameraId, Node, Place, Scene, SpriteId};
use hashbrown::{HashMap, HashSet};

use super::console::Console;
use super::object;
use super::sounds::Sounds;
use super::tweens::{Timer, Tween};
use super::value::Value;

/// No more sprites, tweens, timers or variables than these are kept, of each.
pub(super) const MOST_OBJECTS: usize = 50_000;

/// How the countdown or the song's end stands.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Gate {
    /// No script has been asked.
    #[default]
    Unasked,
    Held,
    Open,
}

pub(super) struct Substate {
    pub(super) name: String,
    pub(super) members: Vec<SpriteId>,
}

/// What scripts keep. It is the same for all of them, in both languages.
#[derive(Default)]
pub(super) struct State {
    pub(super) variables: HashMap<String, Value>,
    /// Values that the engine reads when it needs them, or only hands back, by their paths.
    pub(super) notes_to_self: HashMap<String, Value>,
    /// The sprites that scripts have made, and the images that they show.
    pub(super) made: HashMap<SpriteId, String>,
    pub(super) tweens: Vec<Tween>,
    pub(super) timers: BTreeMap<String, Timer>,
    pub(super) sounds: Sounds,
    pub(super) fonts: HashMap<String, Font>,
    /// By the ids of their mods.
    pub(super) settings: HashMap<String, serde_json::Map<String, Value>>,
    pub(super) console: Console,
    pub(super) countdown: Gate,
    pub(super) ending: Gate,
    /// A video or a dialogue has been skipped, and what follows it is due.
    pub(super) has_skipped_cutscene: bool,
    pub(super) is_dead: bool,
    pub(super) section: usize,
    pub(super) substate: Option<Substate>,
    /// While the scripts of the stage load, the HUD stays in front of what they add.
    pub(super) ceiling: Option<SpriteId>,
    /// The note that a callback is about.
    pub(super) note_at_hand: Option<Note>,
    /// For each note, how many heads and pieces lie before it. It is counted when first needed.
    pub(super) note_starts: Vec<usize>,
    /// Events that scripts have seen, and the other plugins are yet to.
    pub(super) triggered: VecDeque<Event>,
    /// The x and y of each receptor before any script moved it.
    pub(super) receptor_homes: Vec<[f32; 2]>,
}

pub(super) struct World {
    pub(super) scene: Scene,
    pub(super) state: State,
    /// The mod of the script that is running.
    pub(super) package: Option<Arc<Mod>>,
    /// What the running function has to say, until its caller's line is known.
    pub(super) complaints: Vec<Diagnostic>,
    said: HashSet<(Option<Arc<str>>, String)>,
}

impl World {
    pub(super) fn new(scene: Scene) -> Self {
        Self { scene, state: State::default(), package: None, complaints: Vec::new(), said: HashSet::new() }
    }

    pub(super) fn parts(&mut self) -> (&mut Scene, &mut State) {
        (&mut self.scene, &mut self.state)
    }

    /// Gives nothing, for a function to return.
    pub(super) fn warn<T>(&mut self, code: Code, message: impl Into<String>) -> Option<T> {
        self.complaints.push(Location::default().warning(code, message));
        None
    }

    /// Whether a missing object has not been spoken of, as a script may ask for it on every tick.
    pub(super) fn is_first_mention(&mut self, name: &str) -> bool {
        self.said.len() < MOST_OBJECTS && self.said.insert((None, name.to_owned()))
    }

    pub(super) fn ok<T>(&mut self, result: Result<T, Diagnostic>) -> Option<T> {
        result.map_err(|fault| self.complaints.push(fault)).ok()
    }

    /// Reports the complaints, each once for a file. Those without a place of their own get `location`.
    pub(super) fn report(&mut self, location: &Location) {
        for mut complaint in std::mem::take(&mut self.complaints) {
            if complaint.location.file.is_none() {
                complaint.location = location.clone();
            }
            if self.said.len() < MOST_OBJECTS
                && self.said.insert((complaint.location.file.clone(), complaint.message.clone()))
            {
                self.state.console.announce(&complaint);
                self.scene.assets.report().add(complaint);
            }
        }
    }

    /// Where the running script's art and sounds are looked for.
    pub(super) fn assets(&self) -> Assets {
        let assets = &self.scene.assets;
        let is_seen =
            |package: &&Arc<Mod>| assets.view().mods().iter().any(|seen| Arc::ptr_eq(seen, package));
        let unseen = self.package.as_ref().filter(|package| !is_seen(package));
        unseen.map_or_else(|| assets.clone(), |package| assets.seeing(assets.view().with_first(package)))
    }

    pub(super) fn frames(&mut self, key: &str, format: SheetFormat) -> Option<Frames> {
        let frames = (!key.trim().is_empty()).then(|| self.assets().frames(&sheet(key, format)))?;
        self.ok(frames)
    }

    /// The sprite with a tag or a path.
    pub(super) fn id(&mut self, name: &str) -> Option<SpriteId> {
        self.ids(name).first().copied()
    }

    /// The same with all its parts, if it is a bar or a group.
    pub(super) fn ids(&mut self, name: &str) -> Vec<SpriteId> {
        object::sprites_called(&self.scene, name).or_else(|| object::absent(self, name)).unwrap_or_default()
    }

    pub(super) fn node(&mut self, name: &str) -> Option<&mut Node> {
        let id = self.id(name)?;
        self.scene.sprites.get_mut(id)
    }

    pub(super) fn sprite(&mut self, name: &str) -> Option<&mut Sprite> {
        self.node(name).map(Node::sprite_mut)
    }

    /// What a script has made under a tag.
    pub(super) fn own(&self, tag: &str) -> Option<SpriteId> {
        self.scene.sprites.named(tag).filter(|id| self.state.made.contains_key(id))
    }

    /// Makes a sprite that is not yet shown, in place of any of its tag.
    pub(super) fn make(
        &mut self,
        tag: &str,
        image: &str,
        body: impl Into<Body>,
        camera: CameraId,
    ) -> Option<SpriteId> {
        let tag = tag.replace('.', "");
        self.own(&tag).into_iter().for_each(|old| self.destroy(old));
        if self.state.made.len() >= MOST_OBJECTS {
            return self
                .warn(Code::ScriptLimit, format!("scripts can have at most {MOST_OBJECTS} sprites at once"));
        }
        let node = Node::new(tag, body).on(camera);
        self.scene.preload(node.sprite());
        let id = self.scene.sprites.add(node, Place::Offstage);
        self.state.made.insert(id, image.to_owned());
        Some(id)
    }

    pub(super) fn destroy(&mut self, id: SpriteId) {
        self.state.made.remove(&id);
        if let Some(node) = self.scene.sprites.remove(id) {
            self.state.tweens.iter_mut().for_each(|tween| tween.let_go_of(node.name()));
        }
    }

    pub(super) fn front(&self) -> Place {
        self.state.ceiling.map_or(Place::Front, Place::Behind)
    }

    /// Has the pixels of a sprite got ready.
    pub(super) fn preload(&mut self, id: SpriteId) {
        self.scene.sprites.sprite(id).cloned().iter().for_each(|sprite| self.scene.preload(sprite));
    }
}

pub(super) fn sheet(key: &str, format: SheetFormat) -> SheetRef {
    let mut sheet = SheetRef::new(AssetRef::image(key), format);
    sheet.animate.origin = AnimateOrigin::Registration;
    sheet
}

/// Psych takes any other word for the player.
pub(super) fn role_called(word: &str) -> Role {
    Role::from_word(word).unwrap_or(Role::Player)
}

/// And any other camera for the game's.
pub(super) fn camera_called(word: &str) -> CameraId {
    match word.trim().to_lowercase().as_str() {
        "hud" | "camhud" => CameraId::Hud,
        "other" | "camother" => CameraId::Other,
        _ => CameraId::Game,
    }
}
