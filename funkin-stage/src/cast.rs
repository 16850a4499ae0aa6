//! Loading characters, with stand-ins, and putting them on the stage.

use std::sync::Arc;

use funkin_assets::{Assets, Loaded};
use funkin_character::Character;
use funkin_core::diagnostic::{Code, Diagnostic, suggestion};
use funkin_core::dialect::{Dialect, Kind};
use funkin_core::geometry::SCREEN;
use funkin_core::model::{Casting, CharacterDef, Named, PerRole, Role, Slot};
use funkin_core::time::Beats;

use crate::{Body, Scene};

/// Who stands in for a character that has no relative.
pub(crate) const USUAL: PerRole<&str> = PerRole { player: "bf", opponent: "dad", girlfriend: "gf" };

/// How often an opponent dances who has taken the girlfriend's place, as in Psych.
const SEATED_OPPONENT_DANCES: Beats = Beats(2.0);

/// Something that could not be had, and what is used instead.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StandIn {
    /// `character`, `stage` or `icon`.
    pub kind: &'static str,
    /// The id that was asked for.
    pub wanted: String,
    /// The id that is used.
    pub used: String,
}

impl StandIn {
    /// `used` in place of `wanted`.
    pub fn new(kind: &'static str, wanted: impl Into<String>, used: impl Into<String>) -> Self {
        Self { kind, wanted: wanted.into(), used: used.into() }
    }
}

/// A character, and where its other files are looked for.
#[derive(Clone, Debug)]
pub(crate) struct Member {
    pub(crate) character: Character,
    pub(crate) source: Source,
}

/// A role, and the slot to stand on if not that role's.
pub(crate) type Part = (Role, Option<Slot>);

/// The view and the dialect in which a character's icon, sounds and notes are found.
pub(crate) type Source = (Assets, &'static dyn Dialect);

impl Scene {
    /// Notes a stand-in, once.
    pub fn note_stand_in(&mut self, stand_in: StandIn) {
        if !self.stand_ins.contains(&stand_in) {
            self.stand_ins.push(stand_in);
        }
    }

    /// The character with an id as it stands in a role on this stage, if it can be had. It is
    /// looked for where the one who has that role was found, and is not put in the scene.
    pub fn try_character(&self, id: &str, role: Role) -> Option<Character> {
        let assets = self.character(role).map_or_else(|| self.assets.clone(), |own| self.source_of(own).0);
        assets.report().ok(self.build(id, (role, None), &assets)?).map(|member| member.character)
    }

    /// The character with an id or, with one diagnostic, a stand-in. It is not put in the scene.
    pub fn character_or_stand_in(
        &mut self,
        wanted: &Named,
        role: Role,
        assets: &Assets,
    ) -> Option<Character> {
        self.load_or_stand_in(wanted, (role, None), assets).map(|member| member.character)
    }

    /// The same, standing on a slot that is not its role's.
    pub fn character_on(
        &mut self,
        wanted: &Named,
        (role, slot): (Role, Slot),
        assets: &Assets,
    ) -> Option<Character> {
        self.load_or_stand_in(wanted, (role, Some(slot)), assets).map(|member| member.character)
    }

    /// Loads a character, so that [`change_character`](Self::change_character) needs no file.
    /// Gives it as it waits.
    pub fn prepare_character(&mut self, wanted: &Named, role: Role) -> Option<&mut Character> {
        let key = (role, wanted.id.clone());
        let is_on_stage = self.cast_ids[role].as_ref() == Some(&wanted.id);
        if is_on_stage {
            return self.character_mut(role);
        }
        if !self.waiting.contains_key(&key) {
            let member = self.load_or_stand_in(wanted, (role, None), &self.assets.clone())?;
            self.preload(member.character.sprite());
            self.sources.insert((role, member.character.id.clone()), member.source);
            self.waiting.insert(key.clone(), member.character);
        }
        self.waiting.get_mut(&key)
    }

    /// Puts another character in a role that is filled. It takes over the opacity and the pace
    /// of the one that leaves.
    pub fn change_character(&mut self, wanted: &Named, role: Role) {
        let Some(leaving_id) = self.cast_ids[role].clone().filter(|id| *id != wanted.id) else { return };
        self.prepare_character(wanted, role);
        let Some(mut other) = self.waiting.remove(&(role, wanted.id.clone())) else { return };
        let Some(character) = self.character_mut(role) else { return };
        std::mem::swap(character, &mut other);
        character.take_over_from(&other);
        let (sits, sat) = (character.def.manner.sits_on_speakers, other.def.manner.sits_on_speakers);
        if role == Role::Opponent
            && sits != sat
            && let Some(girlfriend) = self.character_mut(Role::Girlfriend)
        {
            girlfriend.sprite_mut().visible = !sits;
        }
        self.waiting.insert((role, leaving_id), other);
        self.cast_ids[role] = Some(wanted.id.clone());
    }

    /// The id by which the character in a role was asked for, which a stand-in's own is not.
    pub fn cast_id(&self, role: Role) -> Option<&str> {
        self.cast_ids[role].as_deref()
    }

    /// Every character that is on stage or waits to be, with its role.
    pub fn loaded_characters(&self) -> Vec<(Role, &Character)> {
        let mut waiting: Vec<_> = self.waiting.iter().collect();
        waiting.sort_by_key(|((role, id), _)| (*role as u8, id));
        let on_stage = Role::ALL.into_iter().filter_map(|role| Some((role, self.character(role)?)));
        on_stage.chain(waiting.into_iter().map(|((role, _), character)| (*role, character))).collect()
    }

    /// Where a character's icon, sounds and notes are looked for, and in which dialect.
    pub fn source_of(&self, character: &Character) -> (Assets, &'static dyn Dialect) {
        let source = character.role.and_then(|role| self.sources.get(&(role, character.id.clone())));
        source.cloned().unwrap_or_else(|| (self.assets.clone(), self.dialect))
    }

    /// Fills the roles with the song's cast. Each is loaded through its own `assets`, which
    /// differ from the scene's when the player has chosen it from another mod.
    pub fn enter_cast(&mut self, assets: &PerRole<Assets>) {
        for role in [Role::Girlfriend, Role::Opponent, Role::Player] {
            let hidden = role == Role::Girlfriend && self.stage.def.hide_girlfriend;
            let nobody = |named: &Named| {
                self.dialect.layout().nobody.contains(&named.id.as_str())
                    && assets[role].view().entry(Kind::Character, &[&named.id], self.dialect).is_none()
            };
            let wanted = self.song.cast[role].clone().filter(|named| !hidden && !nobody(named));
            let member =
                wanted.as_ref().and_then(|wanted| self.load_or_stand_in(wanted, (role, None), &assets[role]));
            let Some(Member { mut character, source }) = member else {
                self.sprites.remove(self.sprites.of_role(role));
                continue;
            };
            if role == Role::Opponent
                && character.def.manner.sits_on_speakers
                && self.slot_of(role).facing.is_none()
            {
                self.take_the_speakers(&mut character);
            }
            self.cast_ids[role] = wanted.map(|wanted| wanted.id);
            self.sources.insert((role, character.id.clone()), source);
            if let Some(node) = self.sprites.get_mut(self.sprites.of_role(role)) {
                node.body = Body::Character(character.into());
            }
        }
        self.enter_extras();
    }

    /// Makes sure that the camera shows whoever has a role. It is for a pairing of character,
    /// role and stage that the player has chosen, and so no author has tuned.
    pub fn keep_in_view(&mut self, role: Role) {
        let (view, offset) = (SCREEN / self.stage.def.zoom, self.slot_of(role).camera);
        if let Some(character) = self.character_mut(role) {
            character.keep_in_view(view, offset);
        }
    }

    /// Psych's starting opponent sits exactly on the slot, whatever its file says, and moves with
    /// the camera as an opponent does.
    fn take_the_speakers(&mut self, opponent: &mut Character) {
        let slots = &self.stage.def.slots;
        let shift = opponent.def.stances.opponent.position * slots.girlfriend.scale;
        opponent.sprite_mut().position -= shift;
        opponent.sprite_mut().scroll = slots.opponent.scroll;
        if let Some(girlfriend) = self.character_mut(Role::Girlfriend) {
            girlfriend.sprite_mut().visible = false;
        }
    }

    /// The wanted character or, with one diagnostic, the nearest relative that can be had.
    pub(crate) fn load_or_stand_in(&mut self, wanted: &Named, part: Part, assets: &Assets) -> Option<Member> {
        let fault = match self.build(&wanted.id, part, assets) {
            Some(Ok(member)) => return Some(member),
            Some(Err(fault)) => Some(fault),
            None => None,
        };
        let base = assets.seeing(assets.view().base());
        let mut candidates =
            wanted.families().chain([USUAL[part.0]]).flat_map(|id| [(id, assets), (id, &base)]).skip(1);
        let member = candidates.find_map(|(id, assets)| self.build(id, part, assets)?.ok());
        let used = member.as_ref().map_or("nobody", |member| &member.character.id);
        let mut diagnostic = fault.unwrap_or_else(|| {
            let known: Vec<_> =
                assets.view().mods().iter().flat_map(|package| package.entries(Kind::Character)).collect();
            let hint =
                suggestion(&wanted.id, known.iter().map(|entry| entry.id.as_str()).filter(|id| *id != used));
            wanted
                .location
                .warning(Code::MissingCharacter, format!("no mod has the character \"{}\"{hint}", wanted.id))
        });
        diagnostic.message += &format!(" (\"{used}\" stands in)");
        assets.report().add(diagnostic);
        self.note_stand_in(StandIn::new("character", &wanted.id, used));
        member
    }

    /// A role in this song and on this stage, by which a character chooses its skin.
    pub fn casting(&self, role: Role) -> Casting {
        let mut casting = Casting::from(role);
        casting.song_names = vec![self.song_id.clone(), self.song.name.clone()];
        casting.stage_names.clone_from(&self.stage.names);
        casting.stage_tags.clone_from(&self.stage.def.tags);
        casting
    }

    fn build(&self, id: &str, (role, slot): Part, assets: &Assets) -> Option<Result<Member, Diagnostic>> {
        let slot = slot.unwrap_or_else(|| self.slot_of(role));
        let casting = self.casting(slot.facing.unwrap_or(role));
        let make = |Loaded { def, dialect, package, .. }: Loaded<CharacterDef>| {
            let base = assets.view().base();
            let is_shipped = base.mods().iter().any(|own| Arc::ptr_eq(own, &package));
            let own_art = (is_shipped && is_mismatched(id, &def, assets)).then(|| assets.seeing(base));
            let on_speakers = role == Role::Opponent && def.manner.sits_on_speakers && slot.facing.is_none();
            let slot = if on_speakers { self.speakers_for_opponent() } else { slot };
            let mut character =
                Character::load(id, &def, (&casting, &slot), own_art.as_ref().unwrap_or(assets))?;
            character.role = Some(role);
            if on_speakers {
                character.bopper.dance_every = SEATED_OPPONENT_DANCES;
            }
            Ok(Member { character, source: (assets.clone(), dialect) })
        };
        Some(assets.character(id, self.dialect)?.and_then(make))
    }

    /// The girlfriend's corner, with the opponent's camera.
    fn speakers_for_opponent(&self) -> Slot {
        let slots = &self.stage.def.slots;
        let mut slot = slots.girlfriend;
        slot.feet += (slot.corner(Role::Girlfriend) - slot.corner(Role::Opponent)) * slot.scale;
        slot.camera = slots.opponent.camera;
        slot
    }
}

/// Whether a mod has a sheet under the name of a base pack's character's that is made for another
/// description, so that the character could not even dance. That is reported.
fn is_mismatched(id: &str, def: &CharacterDef, assets: &Assets) -> bool {
    let Ok(frames) = assets.pooled(&def.sheets, def.keeps_clashing_frames) else { return false };
    let is_dance = |name: &str| name == "idle" || name.starts_with("dance");
    let dance = def.animations.iter().find(|animation| is_dance(&animation.name));
    let Some(dance) = dance.filter(|dance| frames.select(&dance.frames).is_empty()) else { return false };
    let message =
        format!("no mod describes \"{id}\", whose sheet lacks the usual frames; a stand-in is drawn");
    assets.report().add(dance.location.warning(Code::MissingCharacter, message));
    true
}
