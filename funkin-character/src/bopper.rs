//! A sprite that dances to the beat.

use std::borrow::Cow;
use std::fmt;
use std::rc::Rc;

use funkin_core::text::shortenings;
use funkin_core::time::{Beats, Millis, Steps};

use crate::{Play, Sprite};

/// The usual names of dances.
pub(crate) const DANCES: [&str; 3] = ["idle", "danceLeft", "danceRight"];

/// What becomes of a request for an animation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It plays.
    Allow,
    /// This one plays instead.
    Replace(String),
    /// Nothing changes.
    Veto,
}

#[derive(Clone)]
struct Interceptor(Rc<dyn Fn(&str) -> Verdict>);

impl fmt::Debug for Interceptor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Interceptor")
    }
}

/// A sprite that plays `idle`, or `danceLeft` and `danceRight` in turn, every so many beats.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Bopper {
    /// Its sprite.
    pub sprite: Sprite,
    /// The time between dances; 0 is never.
    pub dance_every: Beats,
    /// Shifts its dances earlier.
    pub dance_offset: Beats,
    /// The animations that it dances in turn, the next first, if not those with the usual names.
    /// One that it does not have is a rest.
    pub dances: Vec<String>,
    /// It goes on by itself to the animation that is meant to follow one that has finished.
    pub plays_follow_ups: bool,
    /// Whether it dances at all.
    pub should_bop: bool,
    /// It does not dance before the song's start.
    pub skips_countdown: bool,
    /// Follows the names of its dances, such as `-alt`.
    pub idle_suffix: String,
    /// Its next dance goes to the left.
    pub left_is_next: bool,
    /// Its dance, if it has none of the usual names.
    pub other_dance: Option<String>,
    /// Whether it dances left and right in turn. If absent: when it has both dances.
    pub alternating: Option<bool>,
    /// Until the animation ends, only singing replaces it.
    locked: bool,
    interceptors: Vec<Interceptor>,
}

impl From<Sprite> for Bopper {
    fn from(sprite: Sprite) -> Self {
        Self {
            sprite,
            dance_every: Beats(0.0),
            dance_offset: Beats(0.0),
            dances: Vec::new(),
            plays_follow_ups: false,
            should_bop: true,
            skips_countdown: false,
            idle_suffix: String::new(),
            left_is_next: true,
            other_dance: None,
            alternating: None,
            locked: false,
            interceptors: Vec::new(),
        }
    }
}

impl Bopper {
    /// Has every request for an animation, the bopper's own dances included, put to `judge` first.
    /// Each judge sees the name that the one before it has left.
    pub fn intercept(&mut self, judge: impl Fn(&str) -> Verdict + 'static) {
        self.interceptors.push(Interceptor(Rc::new(judge)));
    }

    /// Plays an animation or, if it is missing, the one whose name lacks its last `-part`.
    /// Tells whether anything played.
    pub fn play(&mut self, name: &str, play: Play) -> bool {
        let mut replaced = None;
        for Interceptor(judge) in &self.interceptors {
            match judge(replaced.as_deref().unwrap_or(name)) {
                Verdict::Allow => {}
                Verdict::Replace(other) => replaced = Some(other),
                Verdict::Veto => return false,
            }
        }
        let found =
            shortenings(replaced.as_deref().unwrap_or(name)).find_map(|name| self.sprite.find_clip(name));
        let Some(clip) = found else { return false };
        if let Some(current) = self.sprite.animator.current().filter(|_| !self.sprite.is_finished()) {
            let (current, wanted) = (&current.def, &clip.def);
            let locked_out = self.locked && current.name != wanted.name && !wanted.name.starts_with("sing");
            let outranked = current
                .priority
                .zip(wanted.priority)
                .is_some_and(|(own, other)| other < own && !current.looped);
            if locked_out || outranked || current.oneshot && !wanted.oneshot {
                return false;
            }
        }
        self.locked &= !self.sprite.is_finished() && self.sprite.animation() == Some(&clip.def.name);
        self.sprite.play(&clip.def.name, play)
    }

    /// Keeps anything but singing from replacing the current animation until it ends.
    pub fn lock(&mut self) {
        self.locked = true;
    }

    /// Whether [`lock`](Self::lock) still keeps other animations out.
    pub fn is_locked(&self) -> bool {
        self.locked && !self.sprite.is_finished()
    }

    /// Undoes [`lock`](Self::lock).
    pub fn unlock(&mut self) {
        self.locked = false;
    }

    /// Ends the current animation, so that neither its lock nor its priority keeps the next one out.
    pub(crate) fn interrupt(&mut self) {
        self.locked = false;
        self.sprite.finish();
    }

    /// Whether it dances left and right in turn.
    pub fn alternates(&self) -> bool {
        let has = |dance, suffix: &str| self.sprite.has_animation(&suffixed(dance, suffix));
        let has_both = |suffix| has("danceLeft", suffix) && has("danceRight", suffix);
        let suffix = self.idle_suffix.as_str();
        self.alternating != Some(false) && (has_both(suffix) || !has("idle", suffix) && has_both(""))
    }

    /// The name of its next dance.
    pub(crate) fn next_dance(&self) -> String {
        if let Some(next) = self.dances.first() {
            return next.clone();
        }
        let [idle, left, right] = DANCES;
        let choices = match (self.alternates(), self.left_is_next) {
            (true, true) => [left; 4],
            (true, false) => [right; 4],
            (false, _) => [idle, self.other_dance.as_deref().unwrap_or(idle), left, right],
        };
        let mut forms =
            choices.into_iter().flat_map(|dance| [suffixed(dance, &self.idle_suffix), dance.into()]);
        forms.find(|name| self.sprite.has_animation(name)).map_or_else(|| idle.to_owned(), Cow::into_owned)
    }

    /// Plays its next dance. Tells whether anything played.
    pub fn dance(&mut self, play: Play) -> bool {
        let played = self.play(&self.next_dance(), play);
        self.advance_dance(played);
        played
    }

    /// Makes the dance after this one the next.
    pub(crate) fn advance_dance(&mut self, has_danced: bool) {
        self.left_is_next ^= has_danced && self.alternates();
        if !self.dances.is_empty() {
            self.dances.rotate_left(1);
        }
    }

    /// Whether a dance is due on a step, every so many beats.
    pub(crate) fn is_due(&self, step: i64, every: Beats) -> bool {
        let period = Steps::from(every).0;
        self.should_bop
            && (step >= 0 || !self.skips_countdown)
            && period > 0.0
            && (step as f64 + Steps::from(self.dance_offset).0).rem_euclid(period) == 0.0
    }

    /// Starts a dance anew, if one is due on this step.
    pub fn step_hit(&mut self, step: i64) {
        if self.is_due(step, self.dance_every) {
            self.dance(Play::RESTART);
        }
    }

    /// Moves it on.
    pub fn update(&mut self, time: Millis) {
        self.sprite.update(time);
        if self.plays_follow_ups
            && self.sprite.is_finished()
            && let Some(next) = self.sprite.animator.current().and_then(|clip| clip.def.then.clone())
        {
            self.play(&next, Play::CONTINUE);
        }
    }
}

fn suffixed<'a>(name: &'a str, suffix: &str) -> Cow<'a, str> {
    if suffix.is_empty() { name.into() } else { format!("{name}{suffix}").into() }
}
