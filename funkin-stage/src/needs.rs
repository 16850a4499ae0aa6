//! What a song may come to draw and to read, so that this is ready and little else.

use std::collections::HashSet;
use std::time::Instant;

use funkin_assets::ReadAhead;
use funkin_character::Character;
use funkin_core::draw::{Blend, Region};
use funkin_core::model::{Action, Note, Role, Singer};

use crate::cast::USUAL;
use crate::{Node, Scene};

/// How the names begin of the girlfriend's answers to a combo.
const REACTIONS: [&str; 3] = ["sad", "drop", "combo"];

/// Whether an animation answers a miss or a combo.
fn is_reaction(name: &str, role: Role, sings: bool) -> bool {
    sings && name.contains("miss")
        || role == Role::Girlfriend && REACTIONS.iter().any(|start| name.starts_with(start))
}

impl Scene {
    /// Tells that a plugin plays characters' animations other than their dances and poses. Without this
    /// call, made while the scene is created, one may be seen late the first time.
    pub fn expect_any_animation(&mut self) {
        self.expects_any_animation = true;
    }

    /// Whether any animation of a character may begin at any time.
    pub fn may_play_any_animation(&self) -> bool {
        let chart = &self.song.chart;
        let animates = |action: &Action| {
            matches!(action, Action::PlayAnimation { .. } | Action::PlayOnSingers { .. } | Action::Cheer(..))
        };
        self.expects_any_animation
            || !self.scripts.loaded.is_empty()
            || chart.kinds.iter().any(|kind| kind.cheers || kind.hurts)
            || chart.events.iter().flat_map(|event| &event.actions).any(animates)
    }

    /// The regions of the loaded characters that this song may well never show. The first frame of an
    /// animation that can begin is not among them, which leaves time to fetch the others.
    pub fn rare_regions(&self) -> HashSet<Region> {
        let (loaded, mut rare) = (self.loaded_characters(), HashSet::new());
        for (_, character) in &loaded {
            character.sprite().regions(&mut |region| _ = rare.insert(region));
        }
        let mut keep = |region| _ = rare.remove(&region);
        let may_play_any = self.may_play_any_animation();
        for (role, character) in loaded {
            let sings = role != Role::Girlfriend || self.has_notes(role);
            let may_begin = |name: &str| may_play_any || is_reaction(name, role, sings);
            character.usual_regions(sings, &mut keep);
            character.sprite().opening_regions(may_begin, &mut keep);
        }
        for node in self.sprites.all().filter(|node| node.character().is_none()) {
            node.sprite().regions(&mut keep);
        }
        rare
    }

    /// The [rare regions](Self::rare_regions) that nothing in this song can show, and that need not be loaded.
    /// They are the girlfriend's, whose sheet is mostly for other stages and songs.
    pub fn unreachable_regions(&self, rare: &HashSet<Region>) -> HashSet<Region> {
        let mut unreachable = if self.may_play_any_animation() { HashSet::new() } else { rare.clone() };
        let sings = self.has_notes(Role::Girlfriend);
        for (role, character) in self.loaded_characters() {
            let may_begin = |name: &str| role != Role::Girlfriend || is_reaction(name, role, sings);
            character.sprite().reachable_regions(may_begin, &mut |region| _ = unreachable.remove(&region));
        }
        unreachable
    }

    /// Has each character [follow the pixels](Character::follow_pixels) that are ready. Gives the
    /// regions of the animations that they have begun.
    pub fn follow_pixels(&mut self, is_ready: impl Fn(Region) -> bool) -> Vec<Region> {
        let mut wanted = Vec::new();
        self.for_each_awake(
            |_| true,
            |scene, id| {
                if let Some(character) = scene.sprites.moving(id).and_then(Node::character_mut) {
                    character.follow_pixels(&is_ready, &mut wanted);
                }
            },
        );
        wanted
    }

    fn has_notes(&self, role: Role) -> bool {
        let chart = &self.song.chart;
        let is_own = |note: &Note| {
            let line = chart.strumlines.get(usize::from(note.lane.line));
            line.is_some_and(|line| line.singers.contains(&Singer::Role(role)))
        };
        chart.kinds.iter().any(|kind| kind.singer == Some(role)) || chart.notes.iter().any(is_own)
    }

    /// Starts reading what its scripts and cutscenes may ask for. All else has loaded what it needs by the
    /// time that the scene is created. `since` is when the song began to load.
    pub fn read_ahead(&self, since: Instant) -> ReadAhead {
        if self.scripts.loaded.is_empty() && !self.cutscenes.are_automatic {
            return ReadAhead::default();
        }
        let scripts = self.scripts.loaded.iter().map(|script| script.file.as_str());
        ReadAhead::start(self.assets.view(), since, scripts.chain(Role::ALL.map(|role| USUAL[role])))
    }

    /// Whether it may draw with masks, filters, or blend modes other than normal and add.
    pub fn may_draw_effects(&self) -> bool {
        let waiting = self.waiting.values().map(Character::sprite);
        !self.scripts.loaded.is_empty()
            || self.sprites.all().map(Node::sprite).chain(waiting).any(|sprite| {
                !matches!(sprite.blend, Blend::Normal | Blend::Add)
                    || sprite.frames().timelines().next().is_some()
            })
    }
}
