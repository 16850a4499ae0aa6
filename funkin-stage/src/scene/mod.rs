//! The scene: all that a song's plugins see and change.

mod actor;
mod cutscenes;
mod node;
mod options;
mod outside;
mod plugins;
mod property;
mod requests;
mod rest;
mod scheduler;
mod scripts;
mod sound;
mod sprites;
mod subtitles;
mod tick;
mod video;

use funkin_assets::{Assets, File, View};
use funkin_character::{Character, Resting, Sprite};
use funkin_core::color::Color;
use funkin_core::dialect::Dialect;
use funkin_core::draw::{DrawList, Paint, Quad, Region};
use funkin_core::geometry::Rect;
use funkin_core::model::{GameOver, PerRole, PropDef, Role, Song};
use funkin_core::play::{Conductor, NoteField, Score};
use funkin_core::time::Millis;
use funkin_core::{Random, SpriteId};
use hashbrown::HashMap;

pub use actor::{Actor, Overrides};
pub use cutscenes::{
    Cutscene, CutsceneEvent, CutsceneListener, CutsceneSummary, Cutscenes, DialogueControls, Fit,
    VideoCutscene,
};
pub use node::{Body, Group, Node, Painter};
pub use options::{CrossFade, Options};
pub use outside::{Controls, Outside, SaveData};
pub use plugins::PluginList;
pub use property::Property;
pub use requests::{Departure, HudRequests, Requests};
pub use scheduler::{Callback, Number, Repeat, Scheduler, Suspended, Timer, TimerId, Tween, TweenId};
pub use scripts::{LoadedScript, Scripts};
pub use sound::Cue;
pub use sprites::{Place, Sprites};
pub use subtitles::Subtitles;
pub use video::{Playback, Videos};

use crate::cast::Source;
use crate::singers::Extra;
use crate::{CameraId, Cameras, Director, Stage, StandIn, build_prop};

/// One attempt at a song, as it stands at this moment.
#[derive(Debug)]
#[non_exhaustive]
pub struct Scene {
    /// The song.
    pub song: Song,
    /// Its id.
    pub song_id: String,
    /// Its variation, unless it is the song itself.
    pub variation: Option<String>,
    /// The place in `difficulties` of the one that is played.
    pub difficulty: usize,
    /// The song's difficulties, in lower case.
    pub difficulties: Vec<String>,
    /// The chart's time at which the song ends.
    pub end: Millis,
    /// The dialect of its chart.
    pub dialect: &'static dyn Dialect,
    /// Its stage.
    pub stage: Stage,
    /// Loads whatever else it needs.
    pub assets: Assets,
    /// The player's choices.
    pub options: Options,
    /// The clock and the saved data.
    pub outside: Outside,
    /// The keys, buttons and pointer.
    pub controls: Controls,
    /// What is asked of the playthrough.
    pub requests: Requests,
    /// What is asked of the HUD.
    pub hud: HudRequests,
    /// Every sprite.
    pub sprites: Sprites,
    /// The videos that sprites show.
    pub videos: Videos,
    /// The dialogues and videos that the song waits for.
    pub cutscenes: Cutscenes,
    /// The subtitles that are running.
    pub subtitles: Subtitles,
    /// The cameras.
    pub cameras: Cameras,
    /// The tweens and timers.
    pub scheduler: Scheduler,
    /// The plugins, which hear of events and animations.
    pub plugins: PluginList,
    /// The scripts that were loaded, and what they keep.
    pub scripts: Scripts,
    /// Where the game camera is headed.
    pub director: Director,
    /// The song's time and tempo.
    pub conductor: Conductor,
    /// The notes near now.
    pub notes: NoteField,
    /// Score, health and combo.
    pub score: Score,
    /// What a death will look and sound like.
    pub game_over: GameOver,
    /// The only source of chance, so that a seed decides a run.
    pub random: Random,
    /// Sounds asked for since they were last taken.
    pub cues: Vec<Cue>,
    /// What could not be had.
    pub stand_ins: Vec<StandIn>,
    /// The dialect and the mods of the player's note skin, where they need not be the song's.
    pub note_skin_source: Option<(&'static dyn Dialect, View)>,
    /// The ids by which the characters on stage were asked for.
    pub(crate) cast_ids: PerRole<Option<String>>,
    pub(crate) extras: Vec<Extra>,
    /// The singers that have taken the place of a strumline's own.
    pub(crate) recast: HashMap<usize, Vec<SpriteId>>,
    pub(crate) waiting: HashMap<(Role, String), Character>,
    pub(crate) sources: HashMap<(Role, String), Source>,
    pub(crate) expects_any_animation: bool,
    /// Kept from tick to tick, so that a walk through the sprites allocates nothing.
    walked: Vec<SpriteId>,
    preloads: Vec<Region>,
    time: Millis,
}

impl Scene {
    /// A scene with no props or characters yet.
    pub fn new(
        (song_id, song, dialect): (&str, Song, &'static dyn Dialect),
        stage: Stage,
        assets: Assets,
        options: Options,
    ) -> Self {
        let mut scene = Self {
            song_id: song_id.to_owned(),
            variation: None,
            difficulty: 0,
            difficulties: Vec::new(),
            end: song.chart.end(),
            dialect,
            assets,
            options,
            outside: Outside::default(),
            controls: Controls::default(),
            requests: Requests::default(),
            hud: HudRequests::default(),
            sprites: Sprites::default(),
            videos: Videos::default(),
            cutscenes: Cutscenes::default(),
            subtitles: Subtitles::default(),
            cameras: Cameras::default(),
            director: Director::new(&song.camera, &stage.def),
            conductor: Conductor::new(song.chart.clone()),
            notes: NoteField::new(song.chart.clone(), song.rules.clone()),
            score: Score::default(),
            game_over: song.game_over.clone().unwrap_or_else(|| GameOver::with_suffix("")),
            random: Random::default(),
            cues: Vec::new(),
            note_skin_source: None,
            stand_ins: stage.stand_in.clone().into_iter().collect(),
            cast_ids: PerRole::default(),
            extras: Vec::new(),
            recast: HashMap::new(),
            waiting: HashMap::new(),
            sources: HashMap::new(),
            walked: Vec::new(),
            scheduler: Scheduler::default(),
            plugins: PluginList::default(),
            scripts: Scripts::default(),
            expects_any_animation: false,
            preloads: Vec::new(),
            time: Millis::ZERO,
            song,
            stage,
        };
        scene.notes.scroll_multiplier = scene.options.scroll_speed;
        scene.notes.constant_speed = scene.options.constant_scroll_speed;
        scene.cameras.game.zoom = scene.stage.def.zoom;
        scene.cameras.game.pixel_art = scene.stage.ui().pixel;
        scene.cameras.hud.upside_down = scene.options.downscroll && scene.song.hud.turns_over;
        scene
    }

    /// A scene of the same song with nothing on its stage, to trade places with this one while it is lent out.
    pub fn vacant(&self) -> Self {
        Self::new(
            (&self.song_id, self.song.clone(), self.dialect),
            self.stage.clone(),
            self.assets.clone(),
            self.options.clone(),
        )
    }

    /// Adds the stage's props, each behind the first sprite with a higher z or the first role with
    /// as high a one. So among equals, props go in file order, and characters in front of them.
    pub fn add_props(&mut self) {
        let assets = self.stage_assets();
        let mut props: Vec<_> =
            self.stage.def.props.iter().flatten().filter(|prop| self.shows(prop)).collect();
        props.sort_by_key(|prop| prop.z);
        let others = self.sprites.members(None).to_vec();
        let roles = Role::ALL.map(|role| self.sprites.of_role(role));
        for prop in props {
            let Some(bopper) = build_prop(prop, &assets) else { continue };
            let is_in_front = |id: &&SpriteId| {
                self.sprites
                    .get(**id)
                    .is_some_and(|node| node.z > prop.z || node.z == prop.z && roles.contains(id))
            };
            let place = others.iter().find(is_in_front).map_or(Place::Front, |&id| Place::Behind(id));
            self.sprites.add(Node::new(&prop.name, bopper).at_z(prop.z), place);
        }
    }

    fn shows(&self, prop: &PropDef) -> bool {
        let when = &prop.visibility;
        let is_this_song = |song: &String| {
            [&self.song_id, &self.song.name].iter().any(|name| name.eq_ignore_ascii_case(song))
        };
        let in_this_quality = if self.options.low_quality { when.low_quality } else { when.high_quality };
        in_this_quality
            && (self.options.story || !when.story_only)
            && when.song.as_ref().is_none_or(is_this_song)
    }

    /// Whether the HUD's parts have their places for downscroll, as its camera does not turn them over.
    pub fn lays_out_downscroll(&self) -> bool {
        self.options.downscroll && !self.song.hud.turns_over
    }

    /// Loads as the stage's props do, whose mod need not be the song's.
    pub fn stage_assets(&self) -> Assets {
        self.assets.seeing(self.stage.view.clone())
    }

    /// The instrumental's file, if it exists.
    pub fn instrumental(&self) -> Option<File> {
        self.assets.sound(&self.song.instrumental.sound)
    }

    /// The game time: how long this attempt has run, whether or not the song has.
    pub fn time(&self) -> Millis {
        self.time
    }

    /// Whoever has a role.
    pub fn character(&self, role: Role) -> Option<&Character> {
        self.sprites.get(self.sprites.of_role(role))?.character()
    }

    /// Whoever has a role, to change.
    pub fn character_mut(&mut self, role: Role) -> Option<&mut Character> {
        self.sprites.get_mut(self.sprites.of_role(role))?.character_mut()
    }

    /// Changes whoever has a role, and each that waits to take it over.
    pub fn for_each_in_role(&mut self, role: Role, mut change: impl FnMut(&mut Character)) {
        if let Some(character) = self.character_mut(role) {
            change(character);
        }
        for (_, other) in self.waiting.iter_mut().filter(|((own, _), _)| *own == role) {
            change(other);
        }
    }

    /// Has the pixels of a sprite that is not yet in the scene got ready.
    pub fn preload(&mut self, sprite: &Sprite) {
        sprite.regions(&mut |region| self.preloads.push(region));
    }

    /// Has the pixels of some regions got ready.
    pub fn preload_regions(&mut self, regions: impl IntoIterator<Item = Region>) {
        self.preloads.extend(regions);
    }

    /// The regions that were asked for since they were last taken.
    pub fn take_preloads(&mut self) -> Vec<Region> {
        std::mem::take(&mut self.preloads)
    }

    /// The regions of every sprite in the scene, and those asked for since this was last called.
    pub fn take_regions(&mut self) -> Vec<Region> {
        let mut regions = self.take_preloads();
        for node in self.sprites.all() {
            node.sprite().regions(&mut |region| regions.push(region));
        }
        regions
    }

    /// The cameras that show a sprite: its own, else those of the nearest group that has any, else the defaults.
    pub fn cameras_of(&self, id: SpriteId) -> &[CameraId] {
        let mut lists = self.sprites.lineage(id).filter_map(|id| Some(&self.sprites.get(id)?.cameras));
        lists.find(|cameras| !cameras.is_empty()).unwrap_or(&self.cameras.defaults)
    }

    /// The sprites that a camera would show if they were visible, from back to front.
    pub fn sprites_on(&self, camera: CameraId) -> impl Iterator<Item = (SpriteId, &Node)> {
        self.sprites.iter().filter(move |(id, _)| self.cameras_of(*id).contains(&camera))
    }

    /// Draws what a camera shows at the song time `now`, `progress` of the way from the tick
    /// before the last to the last.
    pub fn draw(&self, id: CameraId, now: Millis, progress: f32, list: &mut DrawList) {
        let camera = &self.cameras[id];
        if !camera.visible {
            return;
        }
        self.seek_videos(progress, list);
        camera.draw(progress, self.cameras.screen(), list, |viewpoint, list| {
            // The stage's camera is black behind everything, which shows only to a filter.
            if id == CameraId::GAME && camera.background.is_none() && !camera.filters.active().is_empty() {
                list.push(Quad::solid(Rect::SCREEN, Paint::tinted(Color::BLACK)));
            }
            let (is_default, suits_resting) =
                (self.cameras.defaults.contains(&id), Resting::suits(viewpoint));
            let rest = &self.sprites.rest;
            for (sprite, awake) in self.sprites.descend_awake(|node| node.sprite().visible) {
                let is_shown = if rest.is_on_default_cameras(sprite) {
                    is_default
                } else {
                    self.cameras_of(sprite).contains(&id)
                };
                if !is_shown {
                    continue;
                }
                if awake.is_none() && suits_resting {
                    rest.picture(sprite).draw(viewpoint, list);
                    continue;
                }
                let Some(node) = awake.or_else(|| self.sprites.get(sprite)) else { continue };
                match (&node.painter, &node.body) {
                    (Some(painter), _) => painter.paint(node, self, viewpoint, now, list),
                    (None, Body::Character(character)) => character.draw(viewpoint, list),
                    (None, Body::Group(_)) => {}
                    (None, Body::Prop(_) | Body::Icon(_) | Body::Label(_)) => {
                        node.sprite().draw(viewpoint, list)
                    }
                }
            }
        });
    }
}
