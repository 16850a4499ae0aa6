//! The scene: all that a song's plugins see and change.

mod options;
mod outside;
mod requests;
mod sound;
mod sprites;
mod tween;

use funkin_assets::{Assets, File};
use funkin_character::{Character, Sprite};
use funkin_core::Random;
use funkin_core::dialect::Dialect;
use funkin_core::draw::{DrawList, Region};
use funkin_core::model::{GameOver, PerRole, PropDef, Role, Song, Variable};
use funkin_core::play::{Conductor, NoteField, Score};
use funkin_core::time::{Millis, STEPS_PER_BEAT, TICK};
use hashbrown::HashMap;
pub use options::{CrossFade, Options};
pub use outside::{Controls, Outside, SaveData};
pub use requests::{Departure, HudRequests, Requests};
pub use sound::Cue;
pub use sprites::{Body, Node, Painter, Place, SpriteId, Sprites};
pub use tween::Property;
use tween::Tween;

use crate::cast::Source;
use crate::{CameraId, Cameras, Director, Stage, StandIn, build_prop};

/// One attempt at a song, as it stands at this moment.
#[derive(Debug)]
#[non_exhaustive]
pub struct Scene {
    /// The song.
    pub song: Song,
    /// Its id.
    pub song_id: String,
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
    /// The cameras.
    pub cameras: Cameras,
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
    /// The ids by which the characters on stage were asked for.
    pub(crate) cast_ids: PerRole<Option<String>>,
    pub(crate) understudies: HashMap<(Role, String), Character>,
    pub(crate) sources: HashMap<(Role, String), Source>,
    tweens: Vec<Tween>,
    preloads: Vec<Region>,
    time: Millis,
}

impl Scene {
    /// A scene with its stage's props in place, and no characters yet.
    pub fn new(
        (song_id, song, dialect): (&str, Song, &'static dyn Dialect),
        stage: Stage,
        assets: Assets,
        options: Options,
    ) -> Self {
        let mut scene = Self {
            song_id: song_id.to_owned(),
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
            cameras: Cameras::default(),
            director: Director::new(&song.camera, &stage.def),
            conductor: Conductor::new(song.chart.clone()),
            notes: NoteField::new(song.chart.clone(), song.rules.clone()),
            score: Score::default(),
            game_over: song.game_over.clone().unwrap_or_else(|| GameOver::with_suffix("")),
            random: Random::default(),
            cues: Vec::new(),
            stand_ins: stage.stand_in.clone().into_iter().collect(),
            cast_ids: PerRole::default(),
            understudies: HashMap::new(),
            sources: HashMap::new(),
            tweens: Vec::new(),
            preloads: Vec::new(),
            time: Millis::ZERO,
            song,
            stage,
        };
        scene.notes.haste = scene.options.scroll_speed;
        scene.cameras.game.zoom = scene.stage.def.zoom;
        scene.cameras.game.whole_pixels = scene.stage.ui().pixel;
        scene.lay_out();
        scene
    }

    /// A scene of the same song with nothing on its stage, to trade places with this one while it is lent out.
    pub fn vacant(&self) -> Self {
        let mut stage = self.stage.clone();
        stage.def.props = None;
        Self::new(
            (&self.song_id, self.song.clone(), self.dialect),
            stage,
            self.assets.clone(),
            self.options.clone(),
        )
    }

    /// Props go in file order among equals, and characters in front of them.
    fn lay_out(&mut self) {
        enum Item<'a> {
            Prop(&'a PropDef),
            Role(Role),
        }
        let def = &self.stage.def;
        let props =
            def.props.iter().flatten().filter(|prop| self.shows(prop)).map(|prop| (prop.z, Item::Prop(prop)));
        let roles = [Role::Girlfriend, Role::Player, Role::Opponent]
            .map(|role| (def.slots[role].z, Item::Role(role)));
        let mut items: Vec<_> = props.chain(roles).collect();
        items.sort_by_key(|&(z, _)| z);
        let assets = self.stage_assets();
        for (_, item) in items {
            match item {
                Item::Role(role) => self.sprites.reserve(role),
                Item::Prop(prop) => {
                    if let Some(bopper) = build_prop(prop, &assets) {
                        self.sprites.add(Node::new(&prop.name, bopper), Place::Front);
                    }
                }
            }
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
        self.character_mut(role).into_iter().for_each(&mut change);
        self.understudies
            .iter_mut()
            .filter(|((own, _), _)| *own == role)
            .for_each(|(_, other)| change(other));
    }

    /// Has the pixels of a sprite that is not yet in the scene got ready.
    pub fn preload(&mut self, sprite: &Sprite) {
        sprite.regions(&mut |region| self.preloads.push(region));
    }

    /// The regions that were asked for since they were last taken.
    pub fn take_preloads(&mut self) -> Vec<Region> {
        std::mem::take(&mut self.preloads)
    }

    /// The regions of every sprite in the scene, and those asked for since this was last called.
    pub fn take_regions(&mut self) -> Vec<Region> {
        let mut regions = self.take_preloads();
        self.sprites.all().for_each(|node| node.sprite().regions(&mut |region| regions.push(region)));
        regions
    }

    /// Starts a tick: notes where everything stands, and moves sprites and their animations on.
    pub fn begin_tick(&mut self) {
        self.time += TICK;
        CameraId::ALL.into_iter().for_each(|id| self.cameras[id].begin_tick());
        let step = self.conductor.tempo().step_length;
        self.sprites.for_each_mut(|node| {
            node.sprite_mut().begin_tick();
            match &mut node.body {
                _ if self.requests.freeze && node.camera != CameraId::Other => {}
                Body::Prop(bopper) => bopper.update(TICK),
                Body::Character(character) => character.update(TICK, step),
                Body::Icon(icon) => icon.update(TICK),
                Body::Label(label) => label.sprite.update(TICK),
            }
        });
    }

    /// Ends a tick: moves tweens and the cameras' effects on.
    pub fn end_tick(&mut self) {
        self.controls.end_tick();
        if !self.requests.freeze {
            self.update_tweens(TICK);
        }
        for id in CameraId::ALL {
            self.cameras[id].update(TICK, &mut self.random, self.options.shaking);
        }
    }

    /// Has everything dance that is due to on a step.
    pub fn step_hit(&mut self, step: i64) {
        let score = &self.score;
        let value = |variable| match variable {
            Variable::Beat => step.div_euclid(STEPS_PER_BEAT) as f64,
            Variable::Step => step as f64,
            Variable::Health => score.health,
            Variable::Combo => score.combo.into(),
            Variable::Misses => score.misses.into(),
            Variable::Accuracy => score.accuracy().unwrap_or(0.0) * 100.0,
            _ => f64::NAN,
        };
        self.sprites.for_each_mut(|node| match &mut node.body {
            Body::Prop(bopper) => bopper.step_hit(step),
            Body::Character(character) => character.step_hit(step, value),
            Body::Icon(icon) if step % STEPS_PER_BEAT == 0 => icon.bop(),
            Body::Icon(_) | Body::Label(_) => {}
        });
    }

    /// Draws what a camera shows at the song time `now`, `progress` of the way from the tick
    /// before the last to the last.
    pub fn draw(&self, id: CameraId, now: Millis, progress: f32, list: &mut DrawList) {
        let camera = &self.cameras[id];
        if !camera.visible {
            return;
        }
        let viewpoint = camera.viewpoint(progress);
        camera.draw_background(list);
        for (_, node) in self.sprites.iter().filter(|(_, node)| node.camera == id && node.sprite().visible) {
            match (&node.painter, &node.body) {
                (Some(painter), _) => painter.paint(node, self, &viewpoint, now, list),
                (None, Body::Character(character)) => character.draw(&viewpoint, list),
                (None, _) => node.sprite().draw(&viewpoint, list),
            }
        }
        camera.draw_veils(list);
    }
}
