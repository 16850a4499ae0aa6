//! A bopper that sings.

mod acting;
mod arrival;
mod performer;
mod placement;
mod singing;
mod trail;

use std::sync::Arc;

use acting::Act;
use arrival::Arrival;
use funkin_assets::{Assets, Frames};
use funkin_core::color::Color;
use funkin_core::diagnostic::{Code, Diagnostic, Location, Report, suggestion};
use funkin_core::draw::{ColorMatrix, DrawList, Region};
use funkin_core::geometry::Vec2;
use funkin_core::model::{Casting, CharacterDef, Role, Slot, Trail};
use funkin_core::time::{Beats, Millis};
pub use performer::Performer;
pub use singing::Pose;
use trail::Samples;

use crate::bopper::DANCES;
use crate::{Bopper, Play, Sprite, Viewpoint};

/// A sing pose stands in for a missing miss in this tint, as in FNF Battle Royale.
const MISS_TINT: Color = Color::rgb(0x330066);

/// A character of any dialect, standing on a slot.
///
/// Its owner calls [`step_hit`](Self::step_hit) on each step of the music, [`sing`](Self::sing)
/// and [`miss`](Self::miss) for its notes, and [`update`](Self::update) on each tick. It finds
/// its own way back from a pose to its dance. All else that it can do is in [`Performer`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Character {
    /// Its dancing, and its sprite.
    pub bopper: Bopper,
    /// Its id.
    pub id: String,
    /// Its role; none for a character that is just scenery, which no note makes sing.
    pub role: Option<Role>,
    /// The role in whose stance it stands.
    pub facing: Role,
    /// Its file, as it applies in its role and on its stage.
    pub def: Arc<CharacterDef>,
    /// Added to its middle to give the point at which the camera aims.
    pub camera_offset: Vec2,
    /// The colour of its side of the health bar.
    pub bar_color: Option<Color>,
    /// Its trail.
    pub trail: Option<Trail>,
    /// How long it has been singing this pose.
    pub hold_timer: Millis,
    /// A key is down, so it does not stop singing.
    pub key_down: bool,
    /// Multiplies the time between its dances.
    pub dance_slowness: u32,
    /// It neither dances nor returns from its animations.
    pub dead: bool,
    /// It is being looked at in a tool: it does nothing of its own accord.
    pub debug: bool,
    /// From its position to its middle.
    middle: Vec2,
    act: Act,
    samples: Samples,
    arrival: Arrival,
}

impl Character {
    /// Chooses a character's skin for `casting`, finds its sheets and puts it on a slot.
    ///
    /// # Errors
    /// Says why its first sheet cannot be had. Lesser faults go to the report of `assets`.
    pub fn load(
        id: &str,
        def: &CharacterDef,
        (casting, slot): (&Casting, &Slot),
        assets: &Assets,
    ) -> Result<Self, Diagnostic> {
        let def = def.cast(casting);
        let frames = assets.pooled(&def.sheets, def.keeps_clashing_frames)?;
        Ok(Self::new(id, def, frames, (casting, slot), assets.report()))
    }

    /// Puts a character on a slot. `def` is what [`CharacterDef::cast`] made of it for `casting`,
    /// and `frames` are those of its sheets.
    pub fn new(
        id: &str,
        def: CharacterDef,
        frames: Frames,
        (casting, slot): (&Casting, &Slot),
        report: &Report,
    ) -> Self {
        let role = casting.role;
        let mut bopper = Bopper::from(Sprite::new(frames));
        bopper.sprite.add_animations(&def.animations, report);
        bopper.alternating = def.manner.alternates;
        bopper.dance_every =
            def.manner.dance_every.unwrap_or(Beats(if bopper.alternates() { 1.0 } else { 2.0 }));
        // Every engine starts a dancer on the right.
        bopper.left_is_next = false;
        let middle = placement::place(&mut bopper, &def, role, slot);
        bopper.dance(Play::RESTART);
        start(&mut bopper, &def, report);
        Self {
            bopper,
            id: id.to_owned(),
            role: Some(role),
            facing: role,
            camera_offset: def.stances[role].camera + slot.camera,
            bar_color: def.stances[role].bar_color,
            trail: def.trail.filter(|_| role != Role::Girlfriend),
            hold_timer: Millis::ZERO,
            key_down: false,
            dance_slowness: 1,
            dead: false,
            debug: false,
            middle,
            act: Act::Free,
            samples: Samples::default(),
            arrival: Arrival::default(),
            def: Arc::new(def),
        }
    }

    /// Its sprite.
    pub fn sprite(&self) -> &Sprite {
        &self.bopper.sprite
    }

    /// Its sprite, to change.
    pub fn sprite_mut(&mut self) -> &mut Sprite {
        &mut self.bopper.sprite
    }

    /// Steps in for a character that leaves, at its opacity and pace, and with nothing left over
    /// from its own last turn on stage.
    pub fn take_over_from(&mut self, leaving: &Self) {
        self.sprite_mut().alpha = leaving.sprite().alpha;
        self.sprite_mut().begin_tick();
        self.dance_slowness = leaving.dance_slowness;
        self.key_down = leaving.key_down;
        self.samples = Samples::default();
        self.arrival = Arrival::default();
        if self.is_singing() || self.is_performing() {
            self.bopper.interrupt();
            performer::resume(self);
        }
    }

    /// Visits the regions that any song shows of it: its present animation, its dances and, if it
    /// `sings`, its poses for notes that are hit.
    pub fn usual_regions(&self, sings: bool, visit: &mut impl FnMut(Region)) {
        let sprite = self.sprite();
        let is_usual = |name: &str| {
            DANCES.iter().any(|dance| name.starts_with(dance))
                || sings && name.starts_with("sing") && !name.contains("miss")
                || sprite.animation() == Some(name)
        };
        let frames =
            sprite.animator.clips().filter(|clip| is_usual(&clip.def.name)).flat_map(|clip| &clip.frames);
        for frame in frames.chain([sprite.frame()]) {
            frame.regions(visit);
        }
    }

    /// Draws it, with its trail behind it.
    pub fn draw(&self, viewpoint: &Viewpoint, list: &mut DrawList) {
        let held = self.arrival.held().map(|picture| picture.on(self.sprite()));
        let sprite = held.as_ref().unwrap_or(self.sprite());
        if !sprite.visible {
            return;
        }
        if self.trail.is_some() && !self.dead {
            self.samples.draw(&Viewpoint { alpha: viewpoint.alpha * sprite.alpha, ..*viewpoint }, list);
        }
        let mut paint = sprite.paint(viewpoint);
        if self.act == (Act::Miss { tinted: true }) && self.is_singing() {
            paint.color = paint.color.then(ColorMatrix::tint(MISS_TINT));
        }
        sprite.draw_with(paint, viewpoint, list);
    }
}

/// Plays the starting animation. Files name a dance there by habit, whether they have it or not.
fn start(bopper: &mut Bopper, def: &CharacterDef, report: &Report) {
    let Some(name) = def.starting_animation.as_deref() else { return };
    let declared = def.animations.iter().map(|animation| animation.name.as_str());
    if bopper.play(name, Play::RESTART) {
        bopper.left_is_next = name != "danceLeft";
    } else if !DANCES.into_iter().chain(declared.clone()).any(|known| known == name) {
        let file = def.animations.iter().find_map(|animation| animation.location.file.clone());
        let message = format!("there is no animation \"{name}\" to start with{}", suggestion(name, declared));
        report.add(file.map(Location::file).unwrap_or_default().warning(Code::MissingAnimation, message));
    }
}
