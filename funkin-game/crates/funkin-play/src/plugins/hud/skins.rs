//! Which skin each lane and each kind of note has when.

use std::rc::Rc;

use funkin_character::Character;
use funkin_core::color::Color;
use funkin_core::model::{Action, Arrow, Lane, Named, Note, PerSide, Side, StyleRequest, Tuning};
use funkin_core::time::Millis;
use funkin_stage::Scene;
use hashbrown::HashMap;

use super::art::{Art, Chain};
use super::skin::{LaneSkin, Skin};

/// What charts call the skin that they would have anyway.
const USUAL_SKINS: [&str; 4] = ["funkin", "NOTE_assets", "noteSkins/NOTE_assets", "game/notes/default"];

/// A skin that a plugin or a kind of note asks for.
#[derive(Clone, Default, PartialEq)]
struct Request {
    skin: Option<String>,
    splashes: Option<String>,
    recolor: Option<bool>,
    has_receptors: bool,
}

/// The song's skin, those of its characters, and the times at which each side changes.
#[derive(Default)]
pub(super) struct Skins {
    /// Each with its name if it is a character's own.
    of_sides: Vec<(Option<Named>, Rc<Skin>)>,
    changes: PerSide<Vec<(Millis, usize)>>,
    requested: Vec<(Request, Rc<Skin>)>,
    /// The skin of each kind of note, if it has its own.
    of_kinds: Vec<Option<Rc<Skin>>>,
    /// The skin that a plugin has given a receptor, with its name.
    of_receptors: HashMap<Lane, (String, Rc<Skin>)>,
    /// Whether each strumline repeats the usual four arrows.
    repeats_arrows: Vec<bool>,
    /// How many arrows each skin has been loaded for.
    arrows: usize,
}

impl Skins {
    pub(super) fn load(scene: &mut Scene) -> Self {
        let mut skins = Self { arrows: arrows_needed(scene), ..Self::default() };
        for side in Side::ALL {
            let mut wearers = vec![(Millis(f64::NEG_INFINITY), scene.character(side.role()).cloned())];
            for event in &scene.song.chart.clone().events {
                for action in &event.actions {
                    if let Action::ChangeCharacter(role, wanted) = action
                        && *role == side.role()
                    {
                        wearers.push((event.time, scene.prepare_character(wanted, *role).cloned()));
                    }
                }
            }
            for (time, wearer) in wearers {
                let skin = skins.skin_of(wearer.as_ref(), scene);
                skins.changes[side].push((time, skin));
            }
        }
        skins.follow(scene);
        skins
    }

    fn skin_of(&mut self, wearer: Option<&Character>, scene: &mut Scene) -> usize {
        let own = wearer.and_then(|wearer| wearer.def.note_skin.clone());
        let id = |skin: &Option<Named>| skin.as_ref().map(|skin| skin.id.clone());
        if let Some(known) = self.of_sides.iter().position(|(known, _)| id(known) == id(&own)) {
            return known;
        }
        let mut request = scene.song.style.clone();
        let skin = if let Some(wearer) = wearer.filter(|_| own.is_some()) {
            let (assets, dialect) = scene.source_of(wearer);
            (request.skin, request.recolor) = (own.clone(), Some(false));
            Skin::load(&Chain::new(&request, &assets, dialect), self.arrows, true, [None; 4])
        } else {
            let (chain, colors) = with_players_choices(scene, &request);
            Skin::load(&chain, self.arrows, true, colors)
        };
        skin.preload(scene);
        self.of_sides.push((own, skin.into()));
        self.of_sides.len() - 1
    }

    /// Loads what plugins have asked for since the last call.
    pub(super) fn follow(&mut self, scene: &mut Scene) {
        if self.arrows < Arrow::ALL.len() && arrows_needed(scene) > self.arrows {
            *self = Self::load(scene);
            return;
        }
        self.repeats_arrows.clear();
        self.repeats_arrows.extend(scene.notes.strumlines.iter().map(|line| line.repeats_arrows));
        for kind in self.of_kinds.len()..scene.notes.kinds.len() {
            let Tuning { skin, splashes, recolor, .. } = scene.notes.kinds[kind].tuning.clone();
            // Psych stops recolouring a note that is given a texture.
            let recolor = recolor.or(skin.is_some().then_some(false));
            let request = Request { skin, splashes, recolor, has_receptors: false };
            let skin = (request != Request::default()).then(|| self.requested(request, scene));
            self.of_kinds.push(skin);
        }
        let wanted = &scene.hud.receptor_skins;
        self.of_receptors.retain(|lane, (name, _)| wanted.get(lane) == Some(name));
        if self.of_receptors.len() < wanted.len() {
            let mut wanted: Vec<_> = wanted.clone().into_iter().collect();
            wanted.sort_by_key(|(lane, _)| (lane.line, lane.key));
            for (lane, name) in wanted {
                let request = Request { skin: Some(name.clone()), has_receptors: true, ..Request::default() };
                let skin = self.requested(request, scene);
                self.of_receptors.insert(lane, (name, skin));
            }
        }
    }

    fn requested(&mut self, own: Request, scene: &mut Scene) -> Rc<Skin> {
        if let Some((_, skin)) = self.requested.iter().find(|(known, _)| *known == own) {
            return skin.clone();
        }
        let mut request = scene.song.style.clone();
        request.skin = own.skin.as_deref().map(Named::from).or(request.skin);
        request.splashes = own.splashes.as_deref().map(Named::from).or(request.splashes);
        request.recolor = own.recolor.or(request.recolor);
        let (chain, colors) = with_players_choices(scene, &request);
        let skin = Rc::new(Skin::load(&chain, self.arrows, own.has_receptors, colors));
        skin.preload(scene);
        self.requested.push((own, skin.clone()));
        skin
    }

    fn arrow(&self, lane: Lane) -> Arrow {
        let repeats = self.repeats_arrows.get(usize::from(lane.line)).is_some_and(|&repeats| repeats);
        if repeats { Arrow::First(lane.direction) } else { lane.key.arrow() }
    }

    fn of_side(&self, side: Side, time: Millis) -> Option<&Rc<Skin>> {
        let changes = &self.changes[side];
        let &(_, skin) = changes[..changes.partition_point(|&(since, _)| since <= time)].last()?;
        Some(&self.of_sides.get(skin)?.1)
    }

    /// The skin that a lane's receptor has at a time.
    pub(super) fn of_receptor(&self, lane: Lane, time: Millis) -> Option<&Rc<Skin>> {
        self.of_receptors.get(&lane).map(|(_, skin)| skin).or_else(|| self.of_side(lane.side, time))
    }

    pub(super) fn of_note(&self, note: &Note) -> Option<&LaneSkin> {
        match self.of_kinds.get(usize::from(note.kind.0)) {
            Some(Some(skin)) => skin.lane(self.arrow(note.lane)),
            _ => self.lane(note.lane, note.time),
        }
    }

    pub(super) fn receptor(&self, lane: Lane, time: Millis) -> Option<&Art> {
        self.of_receptor(lane, time)?.lane(self.arrow(lane))?.receptor.as_ref()
    }

    pub(super) fn lane(&self, lane: Lane, time: Millis) -> Option<&LaneSkin> {
        self.of_side(lane.side, time)?.lane(self.arrow(lane))
    }
}

/// The styles for a request. If it names no skin, the player's own comes first, and their colours are given.
fn with_players_choices(scene: &Scene, request: &StyleRequest) -> (Chain, [Option<Color>; 4]) {
    let mut chain = Chain::in_scene(request, scene);
    if request.skin.as_ref().is_some_and(|skin| !USUAL_SKINS.contains(&skin.id.as_str())) {
        return (chain, [None; 4]);
    }
    if let Some(name) = scene.options.note_skin.as_deref() {
        let (dialect, view) =
            scene.note_skin_source.clone().unwrap_or_else(|| (scene.dialect, scene.assets.view().clone()));
        let (mut own, report) = (request.clone(), funkin_core::diagnostic::Report::default());
        own.skin = Some(name.into());
        let style = dialect.note_styles(&own, &view, &report).into_iter().next();
        // Its mod may be gone, or it may have no version for a pixel stage.
        if let Some(style) = style
            && report.diagnostics().is_empty()
        {
            chain.put_first(style, scene.assets.seeing(view));
        }
    }
    (chain, scene.options.note_colors)
}

/// Most songs show only the usual four arrows, and load no others.
fn arrows_needed(scene: &Scene) -> usize {
    let usual = Arrow::USUAL_COUNT;
    let has_others = scene.notes.strumlines.iter().any(|line| {
        let mut counts = line.key_changes.iter().map(|change| change.keys).chain([line.keys]);
        !line.repeats_arrows && counts.any(|keys| usize::from(keys) != usual)
    });
    if has_others { Arrow::ALL.len() } else { usual }
}
