//! Reading a song, once for all attempts at it.

use funkin_assets::{Assets, File, ListedSong, Mods, sound};
use funkin_core::diagnostic::{Code, Diagnostic, Report};
use funkin_core::dialect::{Dialect, Kind, SongChoice};
use funkin_core::model::{PerRole, Role, Side, Song, SongEntry, Variation};
use funkin_core::time::Millis;
use funkin_stage::{Options, Scene, Stage};

use crate::note_skins::note_skins;
use crate::{Error, Library};

const USUAL_DIFFICULTY: &str = "normal";

/// What is played otherwise than a song's own files say.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Choices {
    /// If absent: `normal`, else the first.
    pub difficulty: Option<String>,
    /// If absent: the song itself.
    pub variation: Option<String>,
    /// A stage of any loaded mod.
    pub stage: Option<String>,
    /// Characters of any loaded mod.
    pub cast: PerRole<Option<String>>,
}

impl Choices {
    /// These, and where they are silent, the `others`.
    pub fn or(mut self, mut others: Self) -> Self {
        Self {
            difficulty: self.difficulty.or(others.difficulty),
            variation: self.variation.or(others.variation),
            stage: self.stage.or(others.stage),
            cast: PerRole::from_fn(|role| self.cast[role].take().or(others.cast[role].take())),
        }
    }
}

/// One of a song's sound files, found.
#[derive(Clone, Debug)]
pub struct Track {
    /// The sound.
    pub file: File,
    /// The chart's time at its first sample.
    pub offset: Millis,
    /// Whose voice it is, unless it is the instrumental.
    pub voice: Option<Side>,
}

/// A song that is ready to be played. Whatever its attempts load stays until it is dropped.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Setup {
    /// The song's id.
    pub id: String,
    /// The difficulty, in lower case.
    pub difficulty: String,
    /// The variation, unless it is the song itself.
    pub variation: Option<String>,
    /// The song, with the chosen cast and stage.
    pub song: Song,
    /// What it has loaded, and its diagnostics.
    pub assets: Assets,
    dialect: &'static dyn Dialect,
    difficulties: Vec<String>,
    stage: Stage,
    cast_assets: PerRole<Assets>,
    /// The roles in which the player's choices bring together what no author has.
    recast: PerRole<bool>,
    /// All of the library's, as the player's note skin may be of any.
    mods: Mods,
    stems: Vec<Track>,
    /// The chart's time at which the instrumental ends, if there is one that can be read.
    music_end: Option<Millis>,
}

impl Setup {
    /// Reads a song of a library.
    ///
    /// # Errors
    /// It has no such difficulty or variation, or its chart cannot be read. All else degrades.
    pub fn load(library: &Library, listed: &ListedSong, choices: &Choices) -> Result<Self, Error> {
        Self::load_into(
            library,
            listed,
            choices,
            &Assets::new(library.mods().view_for(listed), Report::default()),
        )
    }

    /// The same with the sheets that other `assets` have loaded, which are taken to be unchanged.
    pub fn load_again(
        library: &Library,
        listed: &ListedSong,
        choices: &Choices,
        assets: &Assets,
    ) -> Result<Self, Error> {
        Self::load_into(
            library,
            listed,
            choices,
            &assets.reporting_to(&Report::default()).seeing(library.mods().view_for(listed)),
        )
    }

    /// The same through the view of `assets`, which keep what is loaded.
    pub fn load_into(
        library: &Library,
        listed: &ListedSong,
        choices: &Choices,
        assets: &Assets,
    ) -> Result<Self, Error> {
        let (variation, difficulty) = version(&listed.entry, choices)?;
        let view = assets.view();
        let read = |difficulty| {
            let choice = SongChoice { entry: &listed.entry, variation: variation.id.as_deref(), difficulty };
            Ok((listed.dialect.song(choice, view, assets.report())?, difficulty))
        };
        // A song may list a difficulty of which it has no chart.
        let (mut song, difficulty) = read(difficulty).or_else(|fault: Diagnostic| {
            let may_choose = choices.difficulty.is_none() && fault.code == Code::MissingField;
            let others = variation.difficulties.iter().filter(|_| may_choose);
            others.map(|other| read(other)).find_map(Result::ok).ok_or(fault)
        })?;
        let assets = assets.seeing(view.in_library(song.library.as_deref()));

        // What the player chooses may be of a mod that the song does not see.
        let of_choice = |assets: &Assets, kind, id: Option<&String>| {
            let owner = id.and_then(|id| {
                let mut mods = assets.view().mods().iter().chain(library.mods().all());
                mods.find(|package| {
                    package.entries(kind).iter().any(|entry| entry.id.eq_ignore_ascii_case(id))
                })
            });
            owner.map_or_else(|| assets.clone(), |package| assets.seeing(assets.view().with_first(package)))
        };
        song.stage = choices.stage.as_deref().map_or(song.stage, Into::into);
        let stage = Stage::load(
            &song.stage,
            listed.dialect,
            &of_choice(&assets, Kind::Stage, choices.stage.as_ref()),
        );
        let assets = assets.seeing(assets.view().in_library(stage.def.library.as_deref()));
        for role in Role::ALL {
            song.cast[role] = choices.cast[role].as_deref().map(Into::into).or(song.cast[role].take());
        }
        if let Some(game_over) = song.game_over.as_mut().filter(|_| choices.cast.player.is_some()) {
            game_over.character = None;
        }
        song.style.ui = stage.ui();

        let stems = find_stems(&song, &assets);
        let lengths: Vec<_> = stems.iter().map(|stem| sound::verify(&stem.file, assets.report())).collect();
        let music = stems.iter().zip(lengths).find(|(stem, _)| stem.voice.is_none());
        let music_end = music.and_then(|(stem, length)| Some(stem.offset + length?));
        Ok(Self {
            id: listed.entry.id.clone(),
            difficulty: difficulty.to_owned(),
            variation: variation.id.clone(),
            dialect: listed.dialect,
            difficulties: variation.difficulties.clone(),
            cast_assets: PerRole::from_fn(|role| {
                of_choice(&assets, Kind::Character, choices.cast[role].as_ref())
            }),
            recast: PerRole::from_fn(|role| choices.cast[role].is_some() || choices.stage.is_some()),
            music_end,
            stage,
            mods: library.mods().clone(),
            stems,
            song,
            assets,
        })
    }

    /// All in which its files are looked for.
    pub fn views(&self) -> impl Iterator<Item = &funkin_assets::View> {
        Role::ALL.into_iter().map(|role| self.cast_assets[role].view()).chain([&self.stage.view])
    }

    /// The instrumental and the voices, those that exist.
    pub fn stems(&self) -> &[Track] {
        &self.stems
    }

    /// The chart's time at which the song ends: with its instrumental, as in every engine, or
    /// without one at its last note.
    pub fn end(&self) -> Millis {
        self.music_end.unwrap_or_else(|| self.song.chart.end())
    }

    /// Whether it has an instrumental to end with.
    pub(super) fn ends_with_music(&self) -> bool {
        self.music_end.is_some()
    }

    /// Reads the atlases of the stage and the cast, so that an attempt finds them at hand.
    pub fn warm_up(&self) {
        let mut scene = self.scene(Options::default());
        scene.add_props();
        scene.enter_cast(&self.cast_assets);
    }

    /// A scene with no props or characters yet.
    pub(super) fn scene(&self, options: Options) -> Scene {
        let song = (self.id.as_str(), self.song.clone(), self.dialect);
        let mut scene = Scene::new(song, self.stage.clone(), self.assets.clone(), options);
        scene.difficulty =
            self.difficulties.iter().position(|own| *own == self.difficulty).unwrap_or_default();
        scene.variation.clone_from(&self.variation);
        scene.difficulties.clone_from(&self.difficulties);
        scene.end = self.end();
        if let Some(id) = &scene.options.note_skin {
            let skin = note_skins(&self.mods).into_iter().find(|skin| skin.id == *id);
            scene.note_skin_source = skin.map(|skin| skin.source(&self.mods));
        }
        scene
    }

    /// Brings the characters into a scene.
    pub(super) fn enter_cast(&self, scene: &mut Scene) {
        scene.enter_cast(&self.cast_assets);
        for role in Role::ALL.into_iter().filter(|&role| self.recast[role]) {
            scene.keep_in_view(role);
        }
    }
}

fn version<'a>(entry: &'a SongEntry, choices: &Choices) -> Result<(&'a Variation, &'a str), Error> {
    let unknown = |what, wanted: &str, known: Vec<String>| Error::UnknownVersion {
        song: entry.id.clone(),
        what,
        wanted: wanted.to_owned(),
        known,
    };
    let difficulty = choices.difficulty.as_deref().map(str::to_lowercase);
    let variations: Vec<_> = match choices.variation.as_deref() {
        None => entry.variations.iter().collect(),
        Some(wanted) => {
            let is_wanted = |variation: &&Variation| {
                variation.id.as_deref().unwrap_or("default").eq_ignore_ascii_case(wanted)
            };
            let known = || entry.variations.iter().filter_map(|variation| variation.id.clone()).collect();
            vec![
                entry
                    .variations
                    .iter()
                    .find(is_wanted)
                    .ok_or_else(|| unknown("variation", wanted, known()))?,
            ]
        }
    };
    // A difficulty such as `erect` is enough to name the variation that has it.
    let found = variations.iter().find_map(|&variation| {
        let named = |name: &str| variation.difficulties.iter().find(|own| *own == name);
        let found = match &difficulty {
            Some(wanted) => named(wanted),
            None => named(USUAL_DIFFICULTY).or(variation.difficulties.first()),
        };
        Some((variation, found?.as_str()))
    });
    found.ok_or_else(|| {
        let mut known = Vec::new();
        for name in variations.iter().flat_map(|variation| &variation.difficulties) {
            if !known.contains(name) {
                known.push(name.clone());
            }
        }
        unknown("difficulty", difficulty.as_deref().unwrap_or(USUAL_DIFFICULTY), known)
    })
}

fn find_stems(song: &Song, assets: &Assets) -> Vec<Track> {
    let voices =
        Side::ALL.into_iter().flat_map(|side| song.voices[side].iter().map(move |stem| (stem, Some(side))));
    let all = [(&song.instrumental, None)].into_iter().chain(voices);
    all.filter_map(|(stem, voice)| {
        Some(Track { file: assets.sound(&stem.sound)?, offset: stem.offset, voice })
    })
    .collect()
}
