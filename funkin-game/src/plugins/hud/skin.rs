//! All that a strumline is drawn with, and which skin each side wears when.

use std::rc::Rc;

use funkin_assets::{Assets, Frame};
use funkin_character::Character;
use funkin_core::model::{Action, AnimationDef, Lane, LaneArt, Named, Note, PerSide, Side, Tuning};
use funkin_core::time::Millis;
use funkin_stage::Scene;

use super::art::{Art, Chain};

/// The frames of one animation, for what is too numerous to be a sprite each.
pub(super) struct Reel {
    frames: Vec<Frame>,
    pub(super) def: AnimationDef,
}

impl Reel {
    fn of(art: &Art, name: &str) -> Option<Self> {
        let def = art.sprite.animations().find(|def| def.name == name)?.clone();
        Some(Self { frames: art.sprite.frames().select(&def.frames), def })
    }

    pub(super) fn frame(&self, now: Millis) -> Option<&Frame> {
        let count = self.frames.len().max(1) as f64;
        self.frames.get((now.seconds() * f64::from(self.def.fps)).rem_euclid(count) as usize)
    }
}

pub(super) struct NoteArt {
    pub(super) art: Art,
    pub(super) reel: Reel,
}

pub(super) struct HoldArt {
    pub(super) art: Art,
    pub(super) body: Reel,
    pub(super) end: Reel,
    pub(super) end_lead: f32,
    pub(super) end_shown: f32,
    pub(super) stretched: bool,
}

pub(super) struct SplashArt {
    pub(super) art: Art,
    /// The names of its animations, in a fixed order.
    pub(super) variants: Vec<String>,
    pub(super) fps_spread: f32,
}

/// The art of one direction.
pub(super) struct LaneSkin {
    pub(super) note: Option<NoteArt>,
    pub(super) receptor: Option<Art>,
    pub(super) hold: Option<HoldArt>,
    pub(super) splash: Option<SplashArt>,
    pub(super) cover: Option<Art>,
}

impl LaneSkin {
    /// A skin that only some notes wear need have no receptors.
    fn load(chain: &Chain, lane: usize, has_receptors: bool) -> Self {
        /// A part without animations is switched off, and no later style fills in for it.
        fn unless_off(art: &LaneArt, needed: &[&str], assets: &Assets) -> Option<Option<Art>> {
            if art.animations.is_empty() { Some(None) } else { Art::of_lane(art, needed, assets).map(Some) }
        }
        let note = chain.first(|style, assets| {
            let art = Art::of_lane(&style.notes.as_ref()?[lane], &["note"], assets)?;
            Some(NoteArt { reel: Reel::of(&art, "note")?, art })
        });
        let hold = chain.first(|style, assets| {
            let holds = style.holds.as_ref()?;
            let art = Art::of_lane(&holds.lanes[lane], &["body", "end"], assets)?;
            let (end_lead, end_shown, stretched) = (holds.end_lead, holds.end_shown, holds.stretched);
            Some(HoldArt {
                body: Reel::of(&art, "body")?,
                end: Reel::of(&art, "end")?,
                art,
                end_lead,
                end_shown,
                stretched,
            })
        });
        let splash = chain.first(|style, assets| {
            let splashes = style.splashes.as_ref()?;
            Some(unless_off(&splashes.lanes[lane], &[], assets)?.map(|art| {
                let mut variants: Vec<_> = art.sprite.animations().map(|def| def.name.clone()).collect();
                variants.sort();
                SplashArt { art, variants, fps_spread: splashes.fps_spread }
            }))
        });
        Self {
            note,
            receptor: chain.first(|style, assets| {
                Art::of_lane(&style.receptors.as_ref().filter(|_| has_receptors)?[lane], &["static"], assets)
            }),
            hold,
            splash: splash.flatten(),
            cover: chain
                .first_of_own(|style, assets| unless_off(&style.covers.as_ref()?[lane], &["hold"], assets))
                .flatten(),
        }
    }

    fn arts(&self) -> impl Iterator<Item = &Art> {
        let (note, hold) =
            (self.note.as_ref().map(|note| &note.art), self.hold.as_ref().map(|hold| &hold.art));
        let splash = self.splash.as_ref().map(|splash| &splash.art);
        [note, hold, splash, self.receptor.as_ref(), self.cover.as_ref()].into_iter().flatten()
    }
}

type Skin = Rc<[LaneSkin; 4]>;

/// A skin that a plugin asks for.
#[derive(Clone, Default, PartialEq)]
struct Extra {
    skin: Option<String>,
    splashes: Option<String>,
    recolor: Option<bool>,
    has_receptors: bool,
}

/// The song's skin, those of its characters, and the times at which each side changes.
#[derive(Clone, Default)]
pub(super) struct Wardrobe {
    skins: Vec<(Option<Named>, Skin)>,
    /// Those that plugins have asked for.
    extras: Vec<(Extra, Skin)>,
    /// The skin of each kind of note, if it has its own.
    kinds: Vec<Option<Skin>>,
    /// The skin that a plugin has given each receptor, with its name.
    receptors: PerSide<[Option<(String, Skin)>; 4]>,
    changes: PerSide<Vec<(Millis, usize)>>,
}

impl Wardrobe {
    pub(super) fn load(scene: &mut Scene) -> Self {
        let mut wardrobe = Self::default();
        for side in Side::ALL {
            let first = (Millis(f64::NEG_INFINITY), scene.character(side.role()).cloned());
            let mut wearers = vec![first];
            for event in &scene.song.chart.clone().events {
                for action in &event.actions {
                    if let Action::ChangeCharacter(role, wanted) = action
                        && *role == side.role()
                    {
                        wearers.push((event.time, scene.prepare_character(wanted, *role).cloned()));
                    }
                }
            }
            wardrobe.changes[side] = wearers
                .into_iter()
                .map(|(time, wearer)| (time, wardrobe.skin_of(wearer.as_ref(), scene)))
                .collect();
        }
        let lanes = wardrobe.skins.iter().flat_map(|(_, lanes)| lanes.iter());
        lanes.flat_map(LaneSkin::arts).for_each(|art| scene.preload(&art.sprite));
        wardrobe
    }

    fn skin_of(&mut self, wearer: Option<&Character>, scene: &Scene) -> usize {
        let own = wearer.and_then(|wearer| wearer.def.note_skin.clone());
        let id = |skin: &Option<Named>| skin.as_ref().map(|skin| skin.id.clone());
        self.skins.iter().position(|(known, _)| id(known) == id(&own)).unwrap_or_else(|| {
            let chain = match wearer.filter(|_| own.is_some()) {
                Some(wearer) => {
                    let (assets, dialect) = scene.source_of(wearer);
                    let mut request = scene.song.style.clone();
                    (request.skin, request.recolor) = (own.clone(), Some(false));
                    Chain::new(&request, &assets, dialect)
                }
                None => Chain::of_song(scene),
            };
            self.skins.push((own, Rc::new(std::array::from_fn(|lane| LaneSkin::load(&chain, lane, true)))));
            self.skins.len() - 1
        })
    }

    /// The number of the skin that a side wears at a time.
    pub(super) fn worn(&self, side: Side, time: Millis) -> usize {
        let changes = &self.changes[side];
        let passed = changes.partition_point(|&(since, _)| since <= time);
        changes[..passed].last().map_or(0, |&(_, skin)| skin)
    }

    /// Whether it has all that plugins ask for.
    pub(super) fn is_complete(&self, scene: &Scene) -> bool {
        let has_own = |lane: Lane| {
            let worn = self.receptors[lane.side][lane.direction as usize].as_ref().map(|(name, _)| name);
            worn == scene.hud.receptor_skins[lane.side][lane.direction as usize].as_ref()
        };
        self.kinds.len() == scene.notes.kinds.len() && super::lanes::all().all(has_own)
    }

    /// Loads what plugins ask for.
    pub(super) fn complete(&mut self, scene: &mut Scene) {
        for kind in self.kinds.len()..scene.notes.kinds.len() {
            let Tuning { skin, splashes, recolor, .. } = scene.notes.kinds[kind].tuning.clone();
            let extra = Some(Extra { skin, splashes, recolor, has_receptors: false });
            let skin = extra.filter(|extra| *extra != Extra::default()).map(|extra| self.extra(extra, scene));
            self.kinds.push(skin);
        }
        for Lane { side, direction } in super::lanes::all() {
            self.receptors[side][direction as usize] =
                scene.hud.receptor_skins[side][direction as usize].clone().map(|name| {
                    let extra = Extra { skin: Some(name.clone()), has_receptors: true, ..Extra::default() };
                    (name, self.extra(extra, scene))
                });
        }
    }

    fn extra(&mut self, extra: Extra, scene: &mut Scene) -> Skin {
        if let Some((_, skin)) = self.extras.iter().find(|(known, _)| *known == extra) {
            return skin.clone();
        }
        let mut request = scene.song.style.clone();
        request.skin = extra.skin.as_deref().map(Named::from).or(request.skin);
        request.splashes = extra.splashes.as_deref().map(Named::from).or(request.splashes);
        request.recolor = extra.recolor.or(request.recolor);
        let chain = Chain::new(&request, &scene.assets, scene.dialect);
        let skin: Skin =
            Rc::new(std::array::from_fn(|lane| LaneSkin::load(&chain, lane, extra.has_receptors)));
        skin.iter().flat_map(LaneSkin::arts).for_each(|art| scene.preload(&art.sprite));
        self.extras.push((extra, skin.clone()));
        skin
    }

    pub(super) fn of_note(&self, note: &Note) -> Option<&LaneSkin> {
        match self.kinds.get(usize::from(note.kind.0)) {
            Some(Some(skin)) => Some(&skin[note.lane.direction as usize]),
            _ => self.lane(note.lane, note.time),
        }
    }

    pub(super) fn receptor(&self, lane: Lane, time: Millis) -> Option<&Art> {
        match &self.receptors[lane.side][lane.direction as usize] {
            Some((_, skin)) => skin[lane.direction as usize].receptor.as_ref(),
            None => self.lane(lane, time)?.receptor.as_ref(),
        }
    }

    pub(super) fn lane(&self, lane: Lane, time: Millis) -> Option<&LaneSkin> {
        Some(&self.skins.get(self.worn(lane.side, time))?.1[lane.direction as usize])
    }
}
