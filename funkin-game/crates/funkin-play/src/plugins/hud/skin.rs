//! All that a strumline is drawn with. A skin for four keys is recoloured for the further lanes.

use funkin_assets::{Assets, Frame};
use funkin_core::color::Color;
use funkin_core::model::{AnimationDef, Arrow, AssetRef, LaneArt, NoteStyle, Picture, SheetFormat, SheetRef};
use funkin_core::time::Millis;
use funkin_stage::Scene;

use super::art::{Art, Chain};

/// The base pack's sheet of the diamond and its scale, for smooth skins and for pixel ones.
const DIAMONDS: [(&str, f32); 2] = [("extraKeys/diamond", 0.7), ("extraKeys/diamond-pixel", 6.0)];
/// How near to black the outline of a colour that the player has chosen is.
const OUTLINE_SHADE: f32 = 0.65;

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

/// See [`funkin_core::model::HoldArt`] for its numbers.
pub(super) struct HoldArt {
    pub(super) art: Art,
    pub(super) body: Reel,
    pub(super) end: Reel,
    pub(super) end_lead: f32,
    pub(super) end_shown: f32,
    pub(super) end_scale: Option<f32>,
    pub(super) end_is_a_piece: bool,
    pub(super) stretched: bool,
}

pub(super) struct SplashArt {
    pub(super) art: Art,
    /// The names of its animations, in a fixed order.
    pub(super) variants: Vec<String>,
    pub(super) fps_spread: f32,
}

/// The art of one arrow.
pub(super) struct LaneSkin {
    pub(super) note: Option<NoteArt>,
    pub(super) receptor: Option<Art>,
    pub(super) hold: Option<HoldArt>,
    pub(super) splash: Option<SplashArt>,
    pub(super) cover: Option<Art>,
}

/// The art of each arrow, in the order of [`Arrow::ALL`].
pub(super) struct Skin(Vec<LaneSkin>);

impl Skin {
    /// Loads so many `arrows`, the usual four in the `colors` that the player has chosen. A skin
    /// that only some notes have needs no receptors.
    pub(super) fn load(
        chain: &Chain,
        arrows: usize,
        has_receptors: bool,
        colors: [Option<Color>; 4],
    ) -> Self {
        let lane = |&arrow: &Arrow| {
            let color = colors.get(arrow.index()).copied().flatten();
            Loader { chain, arrow, color }.load(has_receptors)
        };
        Self(Arrow::ALL.iter().take(arrows).map(lane).collect())
    }

    pub(super) fn lane(&self, arrow: Arrow) -> Option<&LaneSkin> {
        self.0.get(arrow.index())
    }

    pub(super) fn preload(&self, scene: &mut Scene) {
        for LaneSkin { note, receptor, hold, splash, cover } in &self.0 {
            let (note, hold) = (note.as_ref().map(|note| &note.art), hold.as_ref().map(|hold| &hold.art));
            let splash = splash.as_ref().map(|splash| &splash.art);
            for art in [note, hold, splash, receptor.as_ref(), cover.as_ref()].into_iter().flatten() {
                scene.preload(&art.sprite);
            }
        }
    }
}

struct Loader<'a> {
    chain: &'a Chain,
    arrow: Arrow,
    /// The colour that the player has chosen for it.
    color: Option<Color>,
}

impl Loader<'_> {
    fn load(&self, has_receptors: bool) -> LaneSkin {
        let chain = self.chain;
        let note = chain.first(|style, assets| {
            let art = self.shaped(style.notes.as_ref()?, &["note"], assets)?;
            Some(NoteArt { reel: Reel::of(&art, "note")?, art })
        });
        let receptor = |style: &NoteStyle, assets: &Assets| {
            // Every skin has a receptor at rest in each direction, but not in each colour when lit.
            let needed: &[&str] = if self.is_usual() { &["static"] } else { &["static", "confirm"] };
            self.shaped(style.receptors.as_ref()?, needed, assets)
        };
        let splash = chain.first(|style, assets| {
            let splashes = style.splashes.as_ref()?;
            Some(self.unless_off(&splashes.lanes, &[], assets)?.map(|art| {
                let mut variants: Vec<_> = art.sprite.animations().map(|def| def.name.clone()).collect();
                variants.sort();
                SplashArt { art, variants, fps_spread: splashes.fps_spread }
            }))
        });
        let cover =
            chain.first_of_own(|style, assets| self.unless_off(style.covers.as_ref()?, &["hold"], assets));
        LaneSkin {
            note,
            receptor: has_receptors.then(|| chain.first(receptor)).flatten(),
            hold: chain.first(|style, assets| self.hold(style, assets)),
            splash: splash.flatten(),
            cover: cover.flatten(),
        }
    }

    fn hold(&self, style: &NoteStyle, assets: &Assets) -> Option<HoldArt> {
        let holds = style.holds.as_ref()?;
        let art = self.art(&holds.lanes, &["body", "end"], assets)?;
        Some(HoldArt {
            body: Reel::of(&art, "body")?,
            end: Reel::of(&art, "end")?,
            art,
            end_lead: holds.end_lead,
            end_shown: holds.end_shown,
            end_scale: holds.end_scale,
            end_is_a_piece: holds.end_is_a_piece,
            stretched: holds.stretched,
        })
    }

    fn is_usual(&self) -> bool {
        matches!(self.arrow, Arrow::First(_))
    }

    /// A part without animations is switched off, and no later style fills in for it.
    fn unless_off(&self, lanes: &[LaneArt], needed: &[&str], assets: &Assets) -> Option<Option<Art>> {
        let is_off = lanes.get(self.arrow.direction() as usize)?.animations.is_empty();
        if is_off { Some(None) } else { self.art(lanes, needed, assets).map(Some) }
    }

    /// The art of a part that shows the arrow's shape, for which no direction can stand in.
    fn shaped(&self, lanes: &[LaneArt], needed: &[&str], assets: &Assets) -> Option<Art> {
        if self.arrow != Arrow::Diamond {
            return self.art(lanes, needed, assets);
        }
        self.own(lanes, needed, assets).or_else(|| {
            let usual = Art::of_lane(lanes.first()?, needed, assets, false)?;
            diamond(!usual.sprite.smooth, needed, assets)
        })
    }

    /// The arrow's own art, or that of its direction in its colours.
    fn art(&self, lanes: &[LaneArt], needed: &[&str], assets: &Assets) -> Option<Art> {
        let usual = Arrow::First(self.arrow.direction());
        let recolored = |art: Art, palette| {
            let drawn = usual.palette(!art.sprite.smooth)[0];
            art.recolored(drawn, palette)
        };
        match (self.own(lanes, needed, assets), self.color) {
            (Some(art), Some(color)) => {
                Some(recolored(art, [color, Color::WHITE, color.lerp(Color::BLACK, OUTLINE_SHADE)]))
            }
            (Some(art), None) => Some(art),
            (None, _) if self.is_usual() => None,
            (None, _) => {
                let art = Art::of_lane(lanes.get(usual.index())?, needed, assets, false)?;
                let palette = self.arrow.palette(!art.sprite.smooth);
                Some(recolored(art, palette))
            }
        }
    }

    fn own(&self, lanes: &[LaneArt], needed: &[&str], assets: &Assets) -> Option<Art> {
        let is_required = self.is_usual() && !needed.is_empty();
        Art::of_lane(lanes.get(self.arrow.index())?, needed, assets, is_required)
    }
}

fn diamond(pixel: bool, needed: &[&str], assets: &Assets) -> Option<Art> {
    let (key, scale) = DIAMONDS[usize::from(pixel)];
    let sheet = SheetRef::new(AssetRef::image(key), SheetFormat::Sparrow);
    let names: &[&str] = if needed == ["note"] { needed } else { &["static", "press", "confirm"] };
    let animations = names.iter().map(|&name| AnimationDef::by_prefix(name, name)).collect();
    Art::of_lane(&LaneArt::new(Picture::new(sheet, scale, !pixel), animations), needed, assets, true)
}
